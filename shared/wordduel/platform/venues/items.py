"""Venues of every kind share one key, so that a code is only one's, and one read says whose."""

from collections.abc import Sequence
from typing import TypeVar

from wordduel.game.durations import DAY_MS
from wordduel.platform.ports import Storage
from wordduel.platform.repository import Converter, Repository, Stored
from wordduel.platform.store import Item, ItemKey

T = TypeVar("T")

VENUE_PREFIX = "room#"
IDLE_LIFE_MS = DAY_MS  # For so long after its last change, a venue is worth going back to.
_FORMATS_PER_KIND = 100  # Rooms have those from 1, and parties those from 101.


def venue_key(code: str) -> ItemKey:
    return ItemKey(VENUE_PREFIX + code, "room")


class VenueRepository(Repository[T]):
    def __init__(
        self, model: type[T], *, first_format: int, converters: Sequence[Converter] = ()
    ) -> None:
        super().__init__(
            model, "room", "room", converters, often_read=True, first_format=first_format
        )

    def holds(self, item: Item) -> bool:
        return self._has_own_format(item) and super().holds(item)

    def open(self, storage: Storage, item: Item) -> Stored[T]:
        """One of another kind has no value here, but still has its expiry time."""
        if self._has_own_format(item):
            return super().open(storage, item)
        return Stored(self, item.key, None, item.version, item.expires_s * 1000)

    def _has_own_format(self, item: Item) -> bool:
        return 0 <= item.format - self.first_format < _FORMATS_PER_KIND
