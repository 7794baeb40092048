"""What operators have done. It is in the store, so that it is the same for all of them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from wordduel.game.durations import DAY_MS
from wordduel.platform.ports import Storage
from wordduel.platform.repository import Repository
from wordduel.platform.writes import Contended, attempts, try_write

ENTRY_LIFE_MS = 365 * DAY_MS


@dataclass(frozen=True, slots=True)
class Entry:
    at_ms: int
    operator: str
    command: str
    arguments: Mapping[str, str]
    note: str = ""
    finished: bool = True


ENTRIES = Repository(Entry, "log")
_ID = "actions"


def add(storage: Storage, entry: Entry) -> None:
    for attempt in attempts(storage):  # Two can fall in one millisecond.
        place = ENTRIES.empty(_ID, f"{entry.at_ms:013}-{attempt:02}")
        if try_write(storage, place.put(entry, entry.at_ms + ENTRY_LIFE_MS)):
            return
    raise Contended


def newest_first(storage: Storage) -> Iterator[Entry]:
    return (entry for _, entry in ENTRIES.find_all(storage, _ID, descending=True))
