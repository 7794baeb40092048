"""A rated match moves all of its players' ratings in one write, whether it was decided or left."""

from collections.abc import Iterator
from dataclasses import replace

from wordduel.features.matches import items
from wordduel.features.ratings import leaderboards, steps
from wordduel.features.ratings.rules.formula import rate
from wordduel.features.ratings.rules.outcomes import Outcome, is_rated
from wordduel.features.ratings.rules.scale import UNRATED
from wordduel.platform.event_kinds import (
    MATCHES_DECIDED,
    RATED_MATCHES_ABANDONED,
    MatchDecided,
    RatedMatchAbandoned,
)
from wordduel.platform.events import Consumer
from wordduel.platform.ports import Storage
from wordduel.platform.store import Write
from wordduel.players.guests import GUESTS


def _decided(storage: Storage, event: MatchDecided) -> Iterator[Write]:
    if event.quick:
        _, record = items.of(storage, event)
        if is_rated(record):
            yield from _move_ratings(storage, Outcome.of(record))


def _abandoned(storage: Storage, event: RatedMatchAbandoned) -> Iterator[Write]:
    leavers, bots = dict.fromkeys(event.player_ids), [(level, 1) for level in event.bots]
    outcome = Outcome(event.match_id, event.mode, event.abandoned_ms, leavers, bots)
    return _move_ratings(storage, outcome)


def _move_ratings(storage: Storage, outcome: Outcome) -> Iterator[Write]:
    players, mode = GUESTS.read_many(storage, outcome.ranks), outcome.mode
    guests = {player_id: stored.value for player_id, stored in players.items() if stored.value}
    before = {player_id: guest.ratings.get(mode, UNRATED) for player_id, guest in guests.items()}
    after = rate(outcome, before)
    for player_id, guest in guests.items():
        ratings = {**guest.ratings, mode: after[player_id]}
        guest = replace(guest.established_at(outcome.at_ms), ratings=ratings)
        yield from leaderboards.saving(storage, players[player_id], guest)
        yield steps.noting(player_id, outcome, before[player_id], after[player_id])


DECIDED_CONSUMER = Consumer("ratings", MATCHES_DECIDED, _decided)
ABANDONED_CONSUMER = Consumer("ratings", RATED_MATCHES_ABANDONED, _abandoned)
