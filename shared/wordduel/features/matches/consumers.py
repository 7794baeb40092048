"""What follows from a match that is decided, or that everyone left."""

from collections.abc import Iterator
from dataclasses import replace

from wordduel.features.matches import items, old_data
from wordduel.features.matches.items import (
    MATCHES_DECIDED,
    RATED_MATCHES_ABANDONED,
    MatchDecided,
    RatedMatchAbandoned,
)
from wordduel.features.matches.rules.record import renamed_in_match
from wordduel.features.matches.rules.stakes import is_rated, outcome_of, participants
from wordduel.features.ratings.actions import count_meetings, move_ratings
from wordduel.features.usage import counts
from wordduel.features.usage.counts import Usage
from wordduel.game import names
from wordduel.platform.events import Consumer, Measure
from wordduel.platform.ports import Storage
from wordduel.platform.store import Write
from wordduel.players import guests
from wordduel.players.guests import GUESTS


def _book(storage: Storage, event: MatchDecided) -> Iterator[Write]:
    """It joins its players' lists and tallies in one write, so that those agree."""
    stored_record, record = items.record_of(storage, event)
    players = GUESTS.read_many(storage, record.seats)
    # Forgetting finds matches in a player's list, where this one is not yet.
    if forgotten := [player_id for player_id, stored in players.items() if not stored.value]:
        record = renamed_in_match(record, dict.fromkeys(forgotten, names.FORGOTTEN_NAME))
        yield stored_record.put(record, stored_record.expires_ms)
    for player_id, stored in players.items():
        if stored.value and player_id not in participants(record):
            yield from guests.saving(storage, stored, stored.value)
            yield items.mention_put(player_id, record)
        elif stored.value:
            guest = items.counting(old_data.with_old_matches(storage, stored.value), record)
            guest = guest.established_at(record.finished_ms)  # sparing the rooms' consumer a write
            yield from guests.saving(storage, stored, guest)
            yield items.entry_put(player_id, record)


def _rate_decided(storage: Storage, event: MatchDecided) -> Iterator[Write]:
    if not event.quick:
        return
    stored, record = items.record_of(storage, event)
    if not is_rated(record):
        return
    outcome, meetings = count_meetings(storage, outcome_of(record, record.finished_ms))
    if len(outcome.unrated_pairs) > len(record.unrated_pairs):  # The record must tell the truth.
        record = replace(record, unrated_pairs=tuple(sorted(outcome.unrated_pairs)))
        yield stored.put(record, stored.expires_ms)
    yield from meetings
    yield from move_ratings(storage, outcome, old_data.with_progress)


def _rate_abandoned(storage: Storage, event: RatedMatchAbandoned) -> Iterator[Write]:
    outcome, meetings = count_meetings(storage, event.outcome)
    yield from meetings
    yield from move_ratings(storage, outcome, old_data.with_progress)


def _count_usage(storage: Storage, event: MatchDecided) -> Iterator[Write | Measure]:
    _, record = items.record_of(storage, event)
    if not (people := participants(record)):
        return
    mode, language = record.options.mode, record.options.language
    yield Measure("Matches", 1, {"mode": mode, "language": language})
    one = Usage(matches={f"{mode} {language}": 1})
    yield from counts.add(storage, record.finished_ms, one, people)


CONSUMERS = (
    Consumer("match-lists", MATCHES_DECIDED, _book),
    Consumer("ratings", MATCHES_DECIDED, _rate_decided),
    Consumer("ratings", RATED_MATCHES_ABANDONED, _rate_abandoned),
    Consumer("usage", MATCHES_DECIDED, _count_usage),
)
