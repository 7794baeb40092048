"""A consumer that only the simulation has. It adds one for each match, so that an event which
takes effect twice, or never, shows in the sum."""

from dataclasses import dataclass

from wordduel.features.matches import items
from wordduel.features.matches.items import MATCHES_DECIDED
from wordduel.platform.events import Consumer
from wordduel.platform.repository import Repository


@dataclass(frozen=True)
class Count:
    matches: int


COUNTS = Repository(Count, "count", "matches")


def _count(storage, event):
    _, record = items.record_of(storage, event)
    for stored in COUNTS.read_many(storage, record.seats).values():
        count = Count(stored.value.matches + 1 if stored.value else 1)
        yield stored.put(count, items.record_expires_ms(record))


CONSUMER = Consumer("counting", MATCHES_DECIDED, _count)
