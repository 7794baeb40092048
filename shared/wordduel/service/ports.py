"""Everything the service needs from the world. AWS and the local server each supply a set."""

import time
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import Literal, NamedTuple, Protocol

from wordduel.rules.lexicon import Lexicons

Metric = Literal["Faults", "MatchesFinished", "RoomsCreated", "TimerLateness"]


class Unavailable(Exception):
    """A port failed, perhaps after it had its effect. The message is safe to log."""


class ItemKey(NamedTuple):
    partition: str
    sort: str


@dataclass(frozen=True, slots=True)
class Item:
    key: ItemKey
    version: int
    format: int
    expires_s: int
    body: bytes


@dataclass(frozen=True, slots=True)
class Write:
    item: Item
    replaces: int | None  # the version that must be there, or None if nothing may be


class Conflict(Exception):
    """Nothing was written. `current` is the first write's item, if the store could tell."""

    def __init__(self, current: Item | None = None) -> None:
        super().__init__()
        self.current = current


class Store(Protocol):
    """Reads are consistent, and may return an item that has expired."""

    def read(self, key: ItemKey) -> Item | None: ...

    def write(self, *writes: Write) -> None:
        """All of them, or none and a Conflict."""

    def delete(self, key: ItemKey) -> None: ...

    def last_items(self, partition: str, limit: int, before: str | None = None) -> list[Item]:
        """A partition's items, from the highest sort key down."""

    def increment(self, key: ItemKey, format: int, expires_s: int) -> int:
        """Atomically add one to the version of a counter that starts at zero."""


@dataclass(frozen=True, slots=True)
class Timer:
    room: str
    due_ms: int
    version: int  # of the room that it was started from


class Timers(Protocol):
    def start(self, timer: Timer) -> None:
        """Have the clock handler called at about the due time, at least once."""


class Sockets(Protocol):
    def send(self, frames: Mapping[str, bytes]) -> set[str]:
        """Try each socket, whatever becomes of the others; return those that are gone for good."""


class Meter(Protocol):
    def record(self, metric: Metric, value: int = 1) -> None: ...


class Clock(Protocol):
    def now_ms(self) -> int: ...
    def sleep(self, duration_ms: float) -> None: ...


class SystemClock:
    def now_ms(self) -> int:
        return time.time_ns() // 1_000_000

    def sleep(self, duration_ms: float) -> None:
        time.sleep(duration_ms / 1000)


@dataclass(frozen=True)
class Storage:
    """Enough for guests and match records."""

    store: Store
    clock: Clock
    rng: Random
    meter: Meter


@dataclass(frozen=True)
class Ports(Storage):
    """Enough for rooms as well."""

    timers: Timers
    sockets: Sockets
    lexicons: Lexicons
