"""Who hears of events. A new consumer is a module of its own, and a line here."""

from collections.abc import Collection
from typing import Any

from wordduel.service.events.consuming import Consumer
from wordduel.service.operating import usage
from wordduel.service.parties import prolonging
from wordduel.service.players import bookkeeping, renewal
from wordduel.service.ports import Storage
from wordduel.service.puzzles import outcomes
from wordduel.service.ratings import rating
from wordduel.service.storage.store import ItemKey

CONSUMERS: list[Consumer[Any]] = [
    bookkeeping.CONSUMER,
    renewal.CONSUMER,
    rating.DECIDED_CONSUMER,
    rating.ABANDONED_CONSUMER,
    outcomes.CONSUMER,
    prolonging.CONSUMER,
    *usage.CONSUMERS,
]


def consumers_of(event: ItemKey) -> list[Consumer[Any]]:
    return [consumer for consumer in CONSUMERS if consumer.events.sort == event.sort]


def unconsumed(storage: Storage, events: Collection[ItemKey]) -> list[ItemKey]:
    """Those of these events that a consumer has yet to have, or that none here knows."""
    markers = {event: [c.marker_key(event) for c in consumers_of(event)] for event in events}
    found = storage.store.read_many([key for keys in markers.values() for key in keys])
    return [event for event, keys in markers.items() if not keys or set(keys) - found.keys()]
