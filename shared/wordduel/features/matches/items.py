"""Records of decided matches, which outlive their rooms."""

import re
from collections.abc import Iterable

from wordduel.features.matches.rules.match import Match
from wordduel.features.matches.rules.record import FrozenRound, Record, freeze
from wordduel.features.ratings.rules.outcomes import is_rated
from wordduel.game.durations import DAY_MS
from wordduel.game.refusal import Refusal
from wordduel.platform import old_data
from wordduel.platform.event_kinds import (
    MATCHES_DECIDED,
    RATED_MATCHES_ABANDONED,
    MatchDecided,
    RatedMatchAbandoned,
)
from wordduel.platform.ports import Storage, Unavailable
from wordduel.platform.repository import Repository, Stored
from wordduel.platform.store import Put

RECORD_LIFE_MS = 30 * DAY_MS
MATCH_ID = "[0-9a-f]{24}"
TIME_ORDER = f"[0-9]{{13}}-{MATCH_ID}"

RECORDS = Repository(Record, "match", "record", converters=[old_data.record])


def expires_ms(record: Record) -> int:
    return record.finished_ms + RECORD_LIFE_MS


def in_time_order(at_ms: int, match_id: str) -> str:
    """The sort key of what a player keeps about a match."""
    return f"{at_ms:013}-{match_id}"


def decision_writes(match: Match, *, quick: bool) -> list[Put]:
    """What goes in one transaction with the room. All else follows from the event."""
    record, event = freeze(match), MatchDecided(match.id, quick)
    return [
        RECORDS.empty(match.id).put(record, expires_ms(record)),
        MATCHES_DECIDED.empty(match.id).put(event, expires_ms(record)),
    ]


def abandonment_writes(match: Match, now_ms: int) -> list[Put]:
    """The same, for a match that everyone left. Only a rated one has consequences."""
    if not is_rated(match):
        return []
    people = tuple(player.player_id for player in match.players if player.player_id)
    bots = tuple(player.bot for player in match.players if player.bot)
    event = RatedMatchAbandoned(match.id, match.options.mode, now_ms, people, bots)
    return [RATED_MATCHES_ABANDONED.empty(match.id).put(event, now_ms + RECORD_LIFE_MS)]


def of(storage: Storage, event: MatchDecided) -> tuple[Stored[Record], Record]:
    stored = RECORDS.read(storage, event.match_id)
    if stored.value is None:
        raise Unavailable(f"Match {event.match_id} has no record.")
    return stored, stored.value


def find(storage: Storage, player_id: str, match_id: str) -> tuple[Record, int]:
    """A decided match, and the seat that this player had in it."""
    record = RECORDS.read(storage, match_id).value if re.fullmatch(MATCH_ID, match_id) else None
    if record is None or player_id not in record.seats:
        raise Refusal("not_found", "You have no decided match with this id.")
    return record, record.seats[player_id]


def round_of(record: Record, number: int) -> FrozenRound:
    if number > len(record.rounds):
        raise Refusal("invalid", f"round: the last of this match is {len(record.rounds)}.")
    return record.rounds[number - 1]


def find_many(storage: Storage, match_ids: Iterable[str]) -> list[Record]:
    """Those that are still there, newest first."""
    found = RECORDS.find_many(storage, [RECORDS.key(match_id) for match_id in match_ids])
    return sorted((record for _, record in found), key=lambda r: r.finished_ms, reverse=True)
