"""Sorting and counting stored items, for a backup or a restore. Neither leaves anything out by
this machine's clock, which may be wrong: the site itself ignores and deletes what has expired."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import TypeVar

from wordduel.platform.events import EVENT_PREFIX
from wordduel.platform.ports import Ports, SystemClock
from wordduel.platform.store import Item
from wordduel.platform.venues.items import VENUE_PREFIX
from wordduel.players.guests import GUESTS
from wordduel_local.admin.output import counted

T = TypeVar("T")


@dataclass
class Count:
    players: int = 0
    items: int = 0
    expired: int = 0

    def of(self, items: Iterable[Item], now_ms: int) -> Iterator[Item]:
        for item in items:
            self.items += 1
            self.players += is_guest(item)
            self.expired += item.has_expired(now_ms)
            yield item

    def __str__(self) -> str:
        expired = f" ({self.expired:,} expired, by this machine's clock)" if self.expired else ""
        return f"{counted(self.players, 'player')} in {counted(self.items, 'item')}{expired}"


class _Dawn(SystemClock):
    def now_ms(self) -> int:
        return 0


def timeless(ports: Ports) -> Ports:
    """To which nothing has expired."""
    return replace(ports, clock=_Dawn())


def is_guest(item: Item) -> bool:
    return item.key.sort == GUESTS.sort


def is_event(item: Item) -> bool:
    return item.key.partition.startswith(EVENT_PREFIX)


def is_venue(item: Item) -> bool:
    return item.key.partition.startswith(VENUE_PREFIX)


def batched(things: Iterable[T], size: int = 200) -> Iterator[list[T]]:
    rest = iter(things)
    while batch := list(islice(rest, size)):
        yield batch
