"""Rooms and parties under one key, so that a code is one or the other, and one read says which."""

from typing import TypeVar

from wordduel.features.parties.rules.party import Party
from wordduel.features.rooms.rules.room import Room
from wordduel.platform.ports import Storage
from wordduel.platform.repository import Repository, Stored
from wordduel.platform.store import Item, ItemKey

V = TypeVar("V", Room, Party)

FIRST_PARTY_FORMAT = 101


class VenueRepository(Repository[V]):
    def open(self, storage: Storage, item: Item) -> Stored[V]:
        """One of the other kind has no value here, but still has its expiry time."""
        if is_party(item) == (self.first_format == FIRST_PARTY_FORMAT):
            return Repository.open(self, storage, item)
        return Stored(self, item.key, None, item.version, item.expires_s * 1000)


VENUE_PREFIX = "room#"


def find(storage: Storage, code: str) -> Item | None:
    return storage.store.read(ItemKey(VENUE_PREFIX + code, "room"))


def is_party(item: Item | None) -> bool:
    return item is not None and item.format >= FIRST_PARTY_FORMAT


def unseen_version(venue: Room | Party, now_ms: int) -> int:
    """For one that may have lost changes, to a restore or a power cut, which an open tab has seen.
    Versions begin at the time of opening and grow more slowly than it, so none has reached now."""
    return max(venue.version + 1, now_ms)
