"""A rated match moves all of its players' ratings in one write, whether it was decided or left."""

from collections.abc import Iterator
from dataclasses import replace

from wordduel.features.ratings import items as rating_items
from wordduel.features.ratings.items import noting_step
from wordduel.features.ratings.rules.formula import rate
from wordduel.features.ratings.rules.scale import UNRATED, Outcome
from wordduel.platform.ports import Storage
from wordduel.platform.store import Write
from wordduel.players.guests import GUESTS


def move_ratings(storage: Storage, outcome: Outcome) -> Iterator[Write]:
    players, mode = GUESTS.read_many(storage, outcome.ranks), outcome.mode
    guests = {player_id: stored.value for player_id, stored in players.items() if stored.value}
    before = {player_id: guest.ratings.get(mode, UNRATED) for player_id, guest in guests.items()}
    after = rate(outcome, before)
    for player_id, guest in guests.items():
        ratings = {**guest.ratings, mode: after[player_id]}
        guest = replace(guest.established_at(outcome.at_ms), ratings=ratings)
        yield from rating_items.saving(storage, players[player_id], guest)
        yield noting_step(player_id, outcome, before[player_id], after[player_id])
