"""Each player's list of their matches."""

from dataclasses import dataclass

from wordduel.features.matches.items import RECORDS, TIME_ORDER, expires_ms, in_time_order
from wordduel.features.matches.models import MatchPage, MatchSummary
from wordduel.features.matches.rules.match import Options, Result
from wordduel.features.matches.rules.record import Record
from wordduel.features.matches.views import summary_view
from wordduel.platform import old_data
from wordduel.platform.cursors import require_cursor
from wordduel.platform.ports import Storage
from wordduel.platform.repository import Repository
from wordduel.platform.store import ItemKey, Put

PAGE_SIZE = 20


@dataclass(frozen=True, slots=True)
class ListEntry:
    match_id: str
    finished_ms: int
    options: Options
    result: Result
    seat: int
    words: tuple[str, ...] = ()
    counted: bool = False  # its player's tally grew in the write that stored it


LISTS = Repository(ListEntry, "matches", converters=[old_data.list_entry])


def key(player_id: str, record: Record) -> ItemKey:
    return LISTS.key(player_id, in_time_order(record.finished_ms, record.id))


def listing(player_id: str, record: Record) -> Put:
    seat = record.seats[player_id]
    entry = ListEntry(
        record.id, record.finished_ms, record.options, record.result, seat, record.words, True
    )
    place = LISTS.empty(player_id, key(player_id, record).sort)
    return place.put(entry, expires_ms(record))


def page(storage: Storage, player_id: str, cursor: str | None) -> MatchPage:
    found, cursor = entries(storage, player_id, cursor, PAGE_SIZE)
    return {"matches": [_summary(storage, entry) for entry in found], "cursor": cursor}


def entries(
    storage: Storage, player_id: str, cursor: str | None, count: int
) -> tuple[list[ListEntry], str | None]:
    """Newest first, and the cursor of any that follow."""
    require_cursor(cursor, TIME_ORDER)
    partition = LISTS.key(player_id).partition
    items = storage.store.read_range(partition, count + 1, after=cursor or None, descending=True)
    live = [entry for item in items if (entry := LISTS.open(storage, item).value)]
    return live[:count], items[count - 1].key.sort if len(live) > count else None


def _summary(storage: Storage, entry: ListEntry) -> MatchSummary:
    words = entry.words
    # Release 1.0 kept the words only in the record.
    if not words and (record := RECORDS.read(storage, entry.match_id).value):
        words = record.words
    return summary_view(
        entry.match_id, entry.finished_ms, entry.options, entry.result, words, entry.seat
    )
