"""Records of decided matches, which outlive their rooms."""

import re

from wordduel.rules.match import Match
from wordduel.rules.record import Record, freeze
from wordduel.rules.refusal import Refusal
from wordduel.service.events.kinds import MATCHES_DECIDED, MatchDecided
from wordduel.service.ports import DAY_MS, Storage, Unavailable
from wordduel.service.storage import format_1
from wordduel.service.storage.repository import Repository
from wordduel.service.storage.store import Put

RECORD_LIFE_MS = 30 * DAY_MS
MATCH_ID = "[0-9a-f]{24}"

RECORDS = Repository(Record, "match", "record", converters=[format_1.record])


def expires_ms(record: Record) -> int:
    return record.finished_ms + RECORD_LIFE_MS


def decision_writes(match: Match, *, quick: bool) -> list[Put]:
    """What goes in one transaction with the room. All else follows from the event."""
    record, event = freeze(match), MatchDecided(match.id, quick)
    return [
        RECORDS.empty(match.id).put(record, expires_ms(record)),
        MATCHES_DECIDED.empty(match.id).put(event, expires_ms(record)),
    ]


def of(storage: Storage, event: MatchDecided) -> Record:
    record = RECORDS.read(storage, event.match_id).value
    if record is None:
        raise Unavailable(f"Match {event.match_id} has no record.")
    return record


def find(storage: Storage, player_id: str, match_id: str) -> tuple[Record, int]:
    """A decided match, and the seat that this player had in it."""
    record = RECORDS.read(storage, match_id).value if re.fullmatch(MATCH_ID, match_id) else None
    if record is None or player_id not in record.seats:
        raise Refusal("not_found", "You have no decided match with this id.")
    return record, record.seats[player_id]
