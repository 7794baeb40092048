"""A rated match moves all of its players' ratings in one write, whether it was decided or left."""

from collections.abc import Callable
from dataclasses import replace

from wordduel.features.ratings.items import RATINGS, Met, Step, step_put
from wordduel.features.ratings.rules.formula import rate
from wordduel.features.ratings.rules.meetings import met_too_often, pairs_among
from wordduel.features.ratings.rules.outcome import Outcome
from wordduel.features.ratings.rules.progress import Progress
from wordduel.features.ratings.rules.scale import UNRATED
from wordduel.platform.ports import Storage
from wordduel.platform.store import Write
from wordduel.players import guests
from wordduel.players.guests import GUESTS, Guest


def count_meetings(storage: Storage, outcome: Outcome) -> tuple[Outcome, list[Write]]:
    """The outcome as it is to be rated, and the writes that note its meetings. Its room went by
    what was stored at the time, and so may have missed a match that was on in another."""
    met = Met(storage, pairs_among(outcome.ranks))
    unrated = {*outcome.unrated_pairs, *met_too_often(met.meetings, outcome.began_ms)}
    outcome = replace(outcome, unrated_pairs=unrated)
    return outcome, [met.adding(meeting) for meeting in outcome.meetings]


def move_ratings(
    storage: Storage, outcome: Outcome, with_progress: Callable[[Storage, Guest], Guest]
) -> list[Write]:
    """Outcomes apply in the order in which their events arrive. A rival who has been forgotten by
    then counts as unrated."""
    players, mode = GUESTS.read_many(storage, outcome.ranks), outcome.mode
    found = {id_: with_progress(storage, s.value) for id_, s in players.items() if s.value}
    parts = {player_id: RATINGS.of(guest) for player_id, guest in found.items()}
    before = dict.fromkeys(players, UNRATED)
    before |= {player_id: own.ratings.get(mode, UNRATED) for player_id, own in parts.items()}
    provisional = [player_id for player_id, rating in before.items() if rating.provisional]
    voided = [player_id for player_id, own in parts.items() if own.voided_ms > outcome.began_ms]
    changes = rate(outcome, before, voided)
    writes: list[Write] = []
    for player_id, guest in found.items():
        if change := changes.get(player_id):
            own, rating = parts[player_id], change.rating
            progress = own.progress.get(mode, Progress()).after(outcome, player_id, provisional)
            guest = RATINGS.edited(
                guest,
                ratings={**own.ratings, mode: rating},
                progress={**own.progress, mode: progress},
            ).established_at(outcome.at_ms)
            place = outcome.match_id, mode, outcome.at_ms, own.next_step(mode)
            step = Step(*place, before[player_id].value, rating.value, change.by_rival)
            writes.append(step_put(player_id, step))
        # Even if they are unchanged, so that this conflicts with their being voided just now.
        writes += guests.saving(storage, players[player_id], guest)
    return writes
