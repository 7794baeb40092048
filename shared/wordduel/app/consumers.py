"""Who hears of events."""

from collections.abc import Collection
from typing import Any

from wordduel.features.classes import consumers as classes
from wordduel.features.fair_play import consumers as fair_play
from wordduel.features.groups import consumers as groups
from wordduel.features.matches import consumers as matches
from wordduel.features.parties import consumers as parties
from wordduel.features.puzzles import consumers as puzzles
from wordduel.features.rooms import consumers as rooms
from wordduel.features.slow_duels import consumers as slow_duels
from wordduel.features.webhooks import consumers as webhooks
from wordduel.platform.events import Consumer
from wordduel.platform.ports import Storage
from wordduel.platform.store import ItemKey

CONSUMERS: list[Consumer[Any]] = [
    *matches.CONSUMERS,
    *rooms.CONSUMERS,
    *fair_play.CONSUMERS,
    *puzzles.CONSUMERS,
    *parties.CONSUMERS,
    *groups.CONSUMERS,
    *classes.CONSUMERS,
    *slow_duels.CONSUMERS,
    *webhooks.CONSUMERS,
]


def consumers_of(event: ItemKey) -> list[Consumer[Any]]:
    return [consumer for consumer in CONSUMERS if consumer.events.sort == event.sort]


def unconsumed(storage: Storage, events: Collection[ItemKey]) -> list[ItemKey]:
    """Those of these events that a consumer has yet to have, or that none here knows."""
    markers = {event: [c.marker_key(event) for c in consumers_of(event)] for event in events}
    found = storage.store.read_many([key for keys in markers.values() for key in keys])
    return [event for event, keys in markers.items() if not keys or set(keys) - found.keys()]
