"""Sorting and counting stored items, for a backup or a restore."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from wordduel.service.events.kinds import EVENT_PREFIX
from wordduel.service.players.guests import GUESTS
from wordduel.service.storage.store import Item
from wordduel.service.venues.storing import ROOMS
from wordduel_local.admin.output import counted

VENUE_PREFIX = ROOMS.key("").partition


@dataclass
class Count:
    players: int = 0
    items: int = 0
    expired: int = 0

    def of_live(self, items: Iterable[Item], now_ms: int) -> Iterator[Item]:
        for item in items:
            if is_live(item, now_ms):
                self.items += 1
                self.players += is_guest(item)
                yield item
            else:
                self.expired += 1

    def __str__(self) -> str:
        left_out = f" (leaving out {self.expired:,} that had expired)" if self.expired else ""
        return f"{counted(self.players, 'player')} in {counted(self.items, 'item')}{left_out}"


def is_live(item: Item, now_ms: int) -> bool:
    return item.expires_s * 1000 > now_ms


def is_guest(item: Item) -> bool:
    return item.key.sort == GUESTS.sort


def is_event(item: Item) -> bool:
    return item.key.partition.startswith(EVENT_PREFIX)


def is_venue(item: Item) -> bool:
    return item.key.partition.startswith(VENUE_PREFIX)
