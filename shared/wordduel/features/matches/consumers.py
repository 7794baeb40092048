"""A decided match joins its players' lists and tallies, in one write, so that those agree."""

from collections.abc import Iterator

from wordduel.features.matches import items, old_data
from wordduel.features.matches.items import (
    MATCHES_DECIDED,
    RATED_MATCHES_ABANDONED,
    MatchDecided,
    RatedMatchAbandoned,
)
from wordduel.features.matches.rules.record import is_rated, renamed_in_match
from wordduel.features.ratings.actions import move_ratings
from wordduel.features.ratings.rules.scale import Outcome
from wordduel.game import names
from wordduel.platform.events import Consumer
from wordduel.platform.ports import Storage
from wordduel.platform.store import Write
from wordduel.players.guests import GUESTS


def _book(storage: Storage, event: MatchDecided) -> Iterator[Write]:
    stored_record, record = items.record_of(storage, event)
    players = GUESTS.read_many(storage, record.seats)
    # Forgetting finds matches in a player's list, where this one is not yet.
    if forgotten := [player_id for player_id, stored in players.items() if not stored.value]:
        record = renamed_in_match(record, dict.fromkeys(forgotten, names.FORGOTTEN_NAME))
        yield stored_record.put(record, stored_record.expires_ms)
    for player_id, stored in players.items():
        if stored.value:
            guest = items.counting(old_data.with_old_matches(storage, stored.value), record)
            guest = guest.established_at(record.finished_ms)  # which spares `renewal` its write
            yield stored.put(guest, guest.expires_ms)
            yield items.listing(player_id, record)


CONSUMER = Consumer("match-lists", MATCHES_DECIDED, _book)


def _decided(storage: Storage, event: MatchDecided) -> Iterator[Write]:
    if event.quick:
        _, record = items.record_of(storage, event)
        if is_rated(record):
            yield from move_ratings(storage, Outcome.of(record))


def _abandoned(storage: Storage, event: RatedMatchAbandoned) -> Iterator[Write]:
    leavers, bots = dict.fromkeys(event.player_ids), [(level, 1) for level in event.bots]
    outcome = Outcome(event.match_id, event.mode, event.abandoned_ms, leavers, bots)
    return move_ratings(storage, outcome)


DECIDED_CONSUMER = Consumer("ratings", MATCHES_DECIDED, _decided)
ABANDONED_CONSUMER = Consumer("ratings", RATED_MATCHES_ABANDONED, _abandoned)
