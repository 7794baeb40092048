"""A rated match moves all of its players' ratings in one write, whether it was decided or left."""

from collections.abc import Iterator

from wordduel.features.ratings.items import RATINGS, noting_step
from wordduel.features.ratings.rules.formula import rate
from wordduel.features.ratings.rules.scale import UNRATED, Outcome
from wordduel.platform.ports import Storage
from wordduel.platform.store import Write
from wordduel.players import guests
from wordduel.players.guests import GUESTS


def move_ratings(storage: Storage, outcome: Outcome) -> Iterator[Write]:
    """Outcomes apply in the order in which their events arrive. A rival who has been forgotten by
    then counts as unrated."""
    players, mode = GUESTS.read_many(storage, outcome.ranks), outcome.mode
    found = {player_id: stored.value for player_id, stored in players.items() if stored.value}
    ratings = {player_id: RATINGS.of(guest).ratings for player_id, guest in found.items()}
    before = {player_id: own.get(mode, UNRATED) for player_id, own in ratings.items()}
    after = rate(outcome, before)
    for player_id, guest in found.items():
        guest = RATINGS.edited(guest, ratings={**ratings[player_id], mode: after[player_id]})
        yield from guests.saving(storage, players[player_id], guest.established_at(outcome.at_ms))
        yield noting_step(player_id, outcome, before[player_id], after[player_id])
