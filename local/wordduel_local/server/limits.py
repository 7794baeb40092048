"""What keeps one caller from crowding out the rest: caps, rate limits and taking turns."""

import asyncio
import sys
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from typing import NamedTuple
from weakref import WeakValueDictionary

from wordduel.platform.allowances import Rate

OPEN_FILES = 16_384
_OTHER_FILES = 100


@dataclass(frozen=True, slots=True)
class Cap:
    in_all: int
    each: int


class Quota:
    def __init__(self, cap: Cap) -> None:
        self._cap = cap
        self._held: Counter[str] = Counter()

    def allows(self, caller: str) -> bool:
        return self._held[caller] < self._cap.each and self._held.total() < self._cap.in_all

    @contextmanager
    def held(self, caller: str) -> Iterator[None]:
        self._held[caller] += 1
        try:
            yield
        finally:
            self._held[caller] -= 1
            if not self._held[caller]:
                del self._held[caller]


class Throttle:
    """A bucket for each key."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._full_at_ms: dict[str, int] = {}

    def allows(self, key: str, now_ms: int) -> bool:
        full_at_ms = self._rate.take(self._full_at_ms.get(key, 0), now_ms)
        if full_at_ms is not None:
            self._full_at_ms[key] = full_at_ms
        return full_at_ms is not None

    def forget_idle(self, now_ms: int) -> None:
        self._full_at_ms = {key: at for key, at in self._full_at_ms.items() if at > now_ms}


class Turns:
    """One at a time, and each caller in rotation, however much any of them asks for."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._callers: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def taken(self, caller: str) -> AsyncIterator[None]:
        async with self._callers.setdefault(caller, asyncio.Lock()), self._turn:
            await asyncio.sleep(0)  # The loop first attends to whatever takes no turn.
            yield

    async def wait(self, caller: str) -> None:
        """For work that is over before it next awaits anything."""
        async with self.taken(caller):
            pass


class Caps(NamedTuple):
    """In all, and for each address."""

    http: Cap
    sockets: Cap

    @classmethod
    def within(cls, open_files: int) -> "Caps":
        """A class of 200 has a socket each, and for a moment six HTTP connections each."""
        http = (open_files - _OTHER_FILES) // 4
        sockets = 3 * http
        return cls(Cap(http, min(1_500, http // 2)), Cap(sockets, min(1_000, sockets // 2)))


def claim_open_files() -> int:
    """Raise this process's limit as far as is useful and allowed."""
    if sys.platform == "win32":
        return OPEN_FILES
    import resource

    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    files = OPEN_FILES if most == resource.RLIM_INFINITY else min(OPEN_FILES, most)
    if 0 <= allowed < files:
        resource.setrlimit(resource.RLIMIT_NOFILE, (files, most))
    return files
