"""How many of something may be held at once."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass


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
