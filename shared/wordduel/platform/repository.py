"""Typed values in the store: their encoding, their formats and their expiry."""

import secrets
import zlib
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import Any, Generic, Literal, TypeVar, cast

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json, to_json

from wordduel.platform.ports import Damaged, Storage, Unavailable
from wordduel.platform.store import Delete, Item, ItemKey, Put
from wordduel.platform.writes import Contended, attempts, try_write

T = TypeVar("T")
Json = dict[str, Any]
Converter = Callable[[Json], Json]
# What a later release stored and this one has no place for, by its path in the body.
UnknownFields = Mapping[tuple[int | str, ...], object]

Extra = Literal["forbid", "ignore"]  # what to do about such a field

_PAGE_ITEMS = 128


@dataclass(frozen=True)
class Stored(Generic[T]):
    """What was found under a key. An expired item leaves a version but no value."""

    repository: "Repository[T]"
    key: ItemKey
    value: T | None = None
    version: int | None = None
    expires_ms: int = 0
    unknown: UnknownFields = field(default_factory=dict)

    def put(self, value: T, expires_ms: int, version: int | None = None) -> Put:
        item = Item(
            self.key,
            version or (self.version or 0) + 1,
            self.repository.format,
            expires_s=-(-expires_ms // 1000),
            body=self.repository.encode(value, self.unknown),
            nonce=secrets.token_bytes(8),
            value=value if self.repository.often_read and not self.unknown else None,
        )
        return Put(item, replaces=self.version, lasting=self.repository.lasting)

    def delete(self) -> Delete:
        assert self.version is not None
        return Delete(self.key, self.version)


class Repository(Generic[T]):
    """One kind of value, kept under `prefix#id` and a sort key as zlib-compressed JSON.

    The first converter turns the first format into the second, and so on; the last gives today's.
    A kind that does not `lapse` by itself is only ever read through another item that does.
    """

    def __init__(
        self,
        model: type[T],
        prefix: str,
        sort: str = "",
        converters: Sequence[Converter] = (),
        *,
        often_read: bool = False,
        first_format: int = 1,
        lapses: bool = True,
        lasting: bool = True,
    ) -> None:
        self.often_read = often_read
        self.first_format = first_format
        self.format = first_format + len(converters)
        self.sort = sort
        self.lasting = lasting
        self._lapses = lapses
        self._model = model
        self.prefix = prefix
        self._converters = converters

    def key(self, id_: str, sort: str | None = None) -> ItemKey:
        return ItemKey(f"{self.prefix}#{id_}", sort or self.sort)

    def holds(self, item: Item) -> bool:
        """Whether the item is of this kind. A sort key may go on after a `#`."""
        has_sort = not self.sort or item.key.sort.partition("#")[0] == self.sort
        return has_sort and item.key.prefix == self.prefix

    def empty(self, id_: str, sort: str | None = None) -> Stored[T]:
        return Stored(self, self.key(id_, sort))

    def read(self, storage: Storage, id_: str, sort: str | None = None) -> Stored[T]:
        return self.read_key(storage, self.key(id_, sort))

    def read_key(self, storage: Storage, key: ItemKey) -> Stored[T]:
        item = storage.store.read(key)
        return self.open(storage, item) if item else Stored(self, key)

    def read_many(self, storage: Storage, ids: Iterable[str]) -> dict[str, Stored[T]]:
        keys = {id_: self.key(id_) for id_ in ids}
        items = storage.store.read_many(keys.values())
        return {
            id_: self.open(storage, items[key]) if key in items else self.empty(id_)
            for id_, key in keys.items()
        }

    def find_many(self, storage: Storage, keys: Collection[ItemKey]) -> list[tuple[Stored[T], T]]:
        """Only those that are there, live and undamaged."""
        return list(self.intact(storage, storage.store.read_many(keys).values()))

    def find_all(
        self, storage: Storage, id_: str, *, after: str | None = None, descending: bool = False
    ) -> Iterator[tuple[Stored[T], T]]:
        """The same, of all under one id."""
        return self.intact(storage, self.items(storage, id_, after=after, descending=descending))

    def page(
        self, storage: Storage, id_: str, cursor: str, count: int
    ) -> tuple[dict[str, T], str | None]:
        """So many by their sort keys, last first, and the cursor of any that follow."""
        found = self.find_all(storage, id_, after=cursor or None, descending=True)
        values = {stored.key.sort: value for stored, value in islice(found, count)}
        return values, min(values) if next(found, None) else None

    def items(
        self,
        storage: Storage,
        id_: str,
        *,
        after: str | None = None,
        descending: bool = False,
        at_once: int = _PAGE_ITEMS,
    ) -> Iterator[Item]:
        """All under one id, unopened, by their sort keys. Each page is read when it is needed."""
        partition = self.key(id_).partition
        while True:
            page = storage.store.read_range(partition, at_once, after=after, descending=descending)
            yield from page
            if len(page) < at_once:
                return
            after = page[-1].key.sort

    def open(self, storage: Storage, item: Item) -> Stored[T]:
        try:
            return self._open(item, storage.clock.now_ms())
        except (zlib.error, LookupError, TypeError, ValueError):
            # Their own text could quote a secret.
            message = f"The stored item {item.key.partition}, {item.key.sort} is damaged."
            raise Damaged(message, self.prefix) from None

    def intact(self, storage: Storage, items: Iterable[Item]) -> Iterator[tuple[Stored[T], T]]:
        """Opens those that are live and undamaged."""
        for item in items:
            with suppress(Damaged):
                stored = self.open(storage, item)
                if stored.value is not None:
                    yield stored, stored.value

    def update(self, storage: Storage, id_: str, change: Callable[[T | None], tuple[T, int]]) -> T:
        """Store what `change` makes of the value: a new one and its expiry time."""
        for _ in attempts(storage):
            stored = self.read(storage, id_)
            value, expires_ms = change(stored.value)
            if value == stored.value or try_write(storage, stored.put(value, expires_ms)):
                return value
        raise Contended

    def prolong(self, storage: Storage, keys: Collection[ItemKey], until_ms: int) -> None:
        self.update_each(storage, keys, lambda value: value, until_ms)

    def update_each(
        self,
        storage: Storage,
        keys: Collection[ItemKey],
        change: Callable[[T], T],
        until_ms: int = 0,
    ) -> None:
        """Those of them that are there, each by a write of its own. None gets a shorter life."""
        for _ in attempts(storage):
            puts = (
                own.put(changed, max(own.expires_ms, until_ms))
                for own, value in self.find_many(storage, keys)
                if (changed := change(value)) != value or own.expires_ms < until_ms
            )
            if not (keys := [put.key for put in puts if not try_write(storage, put)]):
                return
        raise Contended

    def to_text(self, value: T) -> str:
        """For keeping a small value inside another item."""
        return self._dump(value).decode()

    def from_text(self, text: str) -> T:
        return self._load(text.encode(), extra="ignore")

    def encode(self, value: T, unknown: UnknownFields) -> bytes:
        # One that is deeper may belong to a seat or a round that has since been replaced.
        if any(len(path) > 1 for path in unknown):
            raise Unavailable(f"A stored {self.prefix} has a later release's fields: upgrade.")
        body = self._dump(value)
        if unknown:
            body = to_json(from_json(body) | {name: kept for (name,), kept in unknown.items()})
        # Bodies are a few KB, for which clearing zlib's usual 256 KB of tables is half the work.
        compressor = zlib.compressobj(wbits=13, memLevel=5)
        return compressor.compress(body) + compressor.flush()

    def _open(self, item: Item, now_ms: int) -> Stored[T]:
        if self._lapses and item.has_expired(now_ms):
            return Stored(self, item.key, None, item.version)
        if item.format > self.format:
            raise Unavailable(f"A stored {self.prefix} has format {item.format}: upgrade.")
        if item.value is not None:
            return Stored(self, item.key, cast(T, item.value), item.version, item.expires_s * 1000)
        body = zlib.decompress(item.body)
        for convert in self._converters[item.format - self.first_format :]:
            body = to_json(convert(from_json(body)))
        value, unknown = self._decode(body)
        return Stored(self, item.key, value, item.version, item.expires_s * 1000, unknown)

    def _decode(self, body: bytes) -> tuple[T, UnknownFields]:
        try:
            return self._load(body, extra="forbid"), {}
        except ValidationError as error:
            value = self._load(body, extra="ignore")  # raises again, if anything else is wrong
            return value, {problem["loc"]: problem["input"] for problem in error.errors()}

    # A kind whose JSON is laid out otherwise than its model overrides these two.

    def _load(self, body: bytes, extra: Extra) -> T:
        return self._adapter.validate_json(body, extra=extra)

    def _dump(self, value: T) -> bytes:
        return self._adapter.dump_json(value, exclude_defaults=True)

    @cached_property
    def _adapter(self) -> TypeAdapter[T]:
        return TypeAdapter(self._model)


@dataclass(frozen=True)
class Counter:
    """One kind of item that has no body: its version is the count."""

    prefix: str
    sort: str

    def key(self, id_: str) -> ItemKey:
        return ItemKey(f"{self.prefix}#{id_}", self.sort)

    def holds(self, item: Item) -> bool:
        return (item.key.prefix, item.key.sort) == (self.prefix, self.sort)

    def read(self, storage: Storage, id_: str) -> int:
        item = storage.store.read(self.key(id_))
        return item.version if item else 0

    def increment(self, storage: Storage, id_: str, life_ms: int) -> int:
        expires_s = (storage.clock.now_ms() + life_ms) // 1000
        return storage.store.increment(self.key(id_), expires_s)
