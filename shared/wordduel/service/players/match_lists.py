"""Each player's list of their matches, kept by consuming `MatchDecided`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from wordduel.protocol.records import summary_view
from wordduel.protocol.replies import MatchPage, MatchSummary
from wordduel.rules.match import Options, Result
from wordduel.rules.refusal import Refusal
from wordduel.service.events.consuming import Consumer
from wordduel.service.events.kinds import MATCHES_DECIDED, MatchDecided
from wordduel.service.matches import records
from wordduel.service.players.guests import GUESTS
from wordduel.service.ports import Storage
from wordduel.service.storage import format_1
from wordduel.service.storage.limits import TRANSACTION_ITEMS
from wordduel.service.storage.repository import Repository
from wordduel.service.storage.store import Delete, Write
from wordduel.service.storage.writing import try_write

PAGE_SIZE = 20

_CURSOR = f"[0-9]{{13}}-{records.MATCH_ID}"


@dataclass(frozen=True, slots=True)
class ListEntry:
    match_id: str
    finished_ms: int
    options: Options
    result: Result
    seat: int
    words: tuple[str, ...] = ()


LISTS = Repository(ListEntry, "matches", converters=[format_1.list_entry])


def page(storage: Storage, player_id: str, cursor: str | None) -> MatchPage:
    if cursor and not re.fullmatch(_CURSOR, cursor):
        raise Refusal("invalid", "cursor: pass back the one that the last page gave.")
    partition = LISTS.key(player_id).partition
    items = storage.store.read_range(partition, PAGE_SIZE + 1, after=cursor, descending=True)
    live = [entry for item in items if (entry := LISTS.open(storage, item).value)]
    return {
        "matches": [_summary(storage, entry) for entry in live[:PAGE_SIZE]],
        "cursor": items[PAGE_SIZE - 1].key.sort if len(live) > PAGE_SIZE else None,
    }


def try_clear(storage: Storage, player_id: str) -> bool:
    while items := storage.store.read_range(LISTS.key(player_id).partition, TRANSACTION_ITEMS):
        if not try_write(storage, *(Delete(item.key, item.version) for item in items)):
            return False
    return True


def _summary(storage: Storage, entry: ListEntry) -> MatchSummary:
    words = entry.words
    # Release 1.0 kept the words only in the record.
    if not words and (record := records.RECORDS.read(storage, entry.match_id).value):
        words = record.words
    return summary_view(
        entry.match_id, entry.finished_ms, entry.options, entry.result, words, entry.seat
    )


def _list(storage: Storage, event: MatchDecided) -> Iterator[Write]:
    record = records.of(storage, event)
    for player_id, guest in GUESTS.read_many(storage, record.seats).items():
        if guest.value:
            seat = record.seats[player_id]
            entry = ListEntry(
                record.id, record.finished_ms, record.options, record.result, seat, record.words
            )
            place = LISTS.empty(player_id, f"{record.finished_ms:013}-{record.id}")
            yield place.put(entry, records.expires_ms(record))
            yield guest.touch()  # so that this and their being forgotten cannot overlap


CONSUMER = Consumer("match-lists", MATCHES_DECIDED, _list)
