"""Typed values in the store: their encoding, their format number and their expiry."""

import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, TypeVar

from pydantic import TypeAdapter

from wordduel.service.ports import Conflict, Item, ItemKey, Storage, Unavailable, Write

FORMAT = 1  # zlib-compressed JSON, with fields at their defaults left out
HOUR_MS = 3_600_000
DAY_MS = 24 * HOUR_MS
MAX_ATTEMPTS = 25

T = TypeVar("T")


class Contended(Unavailable):
    def __init__(self) -> None:
        super().__init__(f"Still in conflict after {MAX_ATTEMPTS} attempts.")


@dataclass(frozen=True)
class Stored(Generic[T]):
    """A place in the store, as it was read. An expired item leaves a version but no value."""

    repository: "Repository[T]"
    key: ItemKey
    value: T | None = None
    version: int | None = None

    def replace(self, value: T, expires_ms: int, version: int | None = None) -> Write:
        version = version or (self.version or 0) + 1
        item = Item(
            self.key, version, FORMAT, -(-expires_ms // 1000), self.repository.encode(value)
        )
        return Write(item, replaces=self.version)


class Repository(Generic[T]):
    """Where values of one kind are kept: under `prefix#id`, with a sort key."""

    def __init__(self, kind: type[T], prefix: str, sort: str) -> None:
        self._kind = kind
        self._prefix = prefix
        self._sort = sort

    def key(self, id_: str, sort: str | None = None) -> ItemKey:
        return ItemKey(f"{self._prefix}#{id_}", sort or self._sort)

    def empty(self, id_: str, sort: str | None = None) -> Stored[T]:
        return Stored(self, self.key(id_, sort))

    def read(self, storage: Storage, id_: str, sort: str | None = None) -> Stored[T]:
        item = storage.store.read(self.key(id_, sort))
        return self.open(storage, item) if item else self.empty(id_, sort)

    def open(self, storage: Storage, item: Item) -> Stored[T]:
        if item.expires_s * 1000 <= storage.clock.now_ms():
            return Stored(self, item.key, None, item.version)
        if item.format != FORMAT:
            raise Unavailable(f"A stored {self._prefix} has format {item.format}: upgrade.")
        value = self._adapter.validate_json(zlib.decompress(item.body))
        return Stored(self, item.key, value, item.version)

    def encode(self, value: T) -> bytes:
        return zlib.compress(self._adapter.dump_json(value, exclude_defaults=True))

    def update(self, storage: Storage, id_: str, change: Callable[[T | None], tuple[T, int]]) -> T:
        """Store what `change` makes of the value: a new one and its expiry time."""
        for _ in attempts(storage):
            stored = self.read(storage, id_)
            value, expires_ms = change(stored.value)
            if value == stored.value or try_write(storage, stored.replace(value, expires_ms)):
                return value
        raise Contended

    @cached_property
    def _adapter(self) -> TypeAdapter[T]:
        return TypeAdapter(self._kind)


def try_write(storage: Storage, write: Write) -> bool:
    try:
        storage.store.write(write)
    except Conflict as conflict:
        return landed(write, conflict)
    return True


def landed(write: Write, conflict: Conflict) -> bool:
    """An SDK's retry can fail its condition against its own first, successful attempt."""
    return conflict.current == write.item


def attempts(storage: Storage) -> Iterator[int]:
    """A bounded number of tries, a short random pause apart."""
    for attempt in range(MAX_ATTEMPTS):
        if attempt:
            storage.clock.sleep(storage.rng.uniform(0, min(2**attempt, 50)))
        yield attempt
