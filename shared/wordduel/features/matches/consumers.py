"""What follows from a match that is decided, or that everyone left."""

from collections.abc import Iterator

from wordduel.features.matches import items, old_data
from wordduel.features.matches.items import (
    MATCHES_DECIDED,
    RATED_MATCHES_ABANDONED,
    MatchDecided,
    RatedMatchAbandoned,
)
from wordduel.features.matches.rules.record import Record, is_rated, renamed_in_match
from wordduel.features.ratings.actions import move_ratings
from wordduel.features.ratings.rules.scale import Outcome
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
        if stored.value:
            guest = items.counting(old_data.with_old_matches(storage, stored.value), record)
            guest = guest.established_at(record.finished_ms)  # sparing the rooms' consumer a write
            yield from guests.saving(storage, stored, guest)
            yield items.entry_put(player_id, record)


def _rate_decided(storage: Storage, event: MatchDecided) -> Iterator[Write]:
    if event.quick:
        _, record = items.record_of(storage, event)
        if is_rated(record):
            yield from move_ratings(storage, _outcome_of(record))


def _rate_abandoned(storage: Storage, event: RatedMatchAbandoned) -> Iterator[Write]:
    leavers, bots = dict.fromkeys(event.player_ids), [(level, 1) for level in event.bots]
    outcome = Outcome(event.match_id, event.mode, event.abandoned_ms, leavers, bots)
    return move_ratings(storage, outcome)


def _outcome_of(record: Record) -> Outcome:
    standings = record.result.standings
    ranks = {
        s.player.player_id: None if s.player.seat in record.retired else s.rank
        for s in standings
        if s.player.player_id
    }
    bots = [(s.player.bot, s.rank) for s in standings if s.player.bot]
    return Outcome(record.id, record.options.mode, record.finished_ms, ranks, bots)


def _count_usage(storage: Storage, event: MatchDecided) -> Iterator[Write | Measure]:
    _, record = items.record_of(storage, event)
    mode, language = record.options.mode, record.options.language
    yield Measure("Matches", 1, {"mode": mode, "language": language})
    one = Usage(matches={f"{mode} {language}": 1})
    yield from counts.add(storage, record.finished_ms, one, record.seats)


CONSUMERS = (
    Consumer("match-lists", MATCHES_DECIDED, _book),
    Consumer("ratings", MATCHES_DECIDED, _rate_decided),
    Consumer("ratings", RATED_MATCHES_ABANDONED, _rate_abandoned),
    Consumer("usage", MATCHES_DECIDED, _count_usage),
)
