"""The store's port: versioned items of bytes, changed only by conditional writes."""

from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple, Protocol


class ItemKey(NamedTuple):
    partition: str
    sort: str

    @property
    def prefix(self) -> str:
        return self.partition.partition("#")[0]

    @property
    def id(self) -> str:
        """What follows the prefix that names its kind."""
        return self.partition.partition("#")[2]


@dataclass(frozen=True, slots=True)
class Item:
    key: ItemKey
    version: int
    format: int
    expires_s: int
    body: bytes = field(repr=False)
    nonce: bytes = b""  # tells the write that stored it from any other; the first release had none
    # What the body decodes to, if its writer said. A store may hand that back, to spare the work.
    value: object = field(default=None, compare=False, repr=False)

    def has_expired(self, now_ms: int) -> bool:
        return self.expires_s * 1000 <= now_ms


@dataclass(frozen=True, slots=True)
class Put:
    item: Item
    replaces: int | None  # the version that must be there, or None if nothing may be
    # For waiting timers, which cannot open a body: the one due time that stands, or NO_DEADLINE.
    deadline_ms: int | None = None
    lasting: bool = True  # It outlives a live match, so it must be on disk before anyone is told.

    @property
    def key(self) -> ItemKey:
        return self.item.key


@dataclass(frozen=True, slots=True)
class Delete:
    key: ItemKey
    replaces: int  # the version that must be there
    lasting: ClassVar[bool] = True


Write = Put | Delete


def created(writes: Iterable[Write]) -> list[ItemKey]:
    return [write.key for write in writes if write.replaces is None]


class Conflict(Exception):
    """Nothing was written. `current` is the first write's item, if the store could tell."""

    def __init__(self, current: Item | None = None) -> None:
        super().__init__()
        self.current = current


class Store(Hashable, Protocol):
    """Reads are consistent, and may return an item that has expired."""

    def read(self, key: ItemKey) -> Item | None: ...

    def read_many(self, keys: Collection[ItemKey]) -> dict[ItemKey, Item]:
        """Those of any number of items that exist."""

    def read_range(
        self, partition: str, limit: int, *, after: str | None = None, descending: bool = False
    ) -> list[Item]:
        """A partition's items by their sort keys, from the one that follows `after`."""

    def write(self, *writes: Write) -> None:
        """All of them, or none and a Conflict. They must be within the limits in `writes.py`."""

    def increment(self, key: ItemKey, expires_s: int) -> int:
        """Atomically add one to the version of a counter that starts at zero."""


class WholeStore(Store, Protocol):
    """For an operator's commands, never for a player's request."""

    scans_one_moment: bool  # If not, each item is as it was when the scan came to it.

    def scan(self, prefix: str = "") -> Iterator[Item]:
        """Every item whose partition begins so, in any order, without holding them all."""

    def load(self, items: Sequence[Item]) -> None:
        """Store these whatever is there, and not in one transaction."""


COUNTER_FORMAT = 1
NO_DEADLINE = 0
