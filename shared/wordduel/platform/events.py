"""Domain events: stored with the change that causes them, and consumed afterwards.

Each kind is stored under `event#ID`, with its name as the sort key. An event arrives at least once
and in no order, and a marker gives it its effect only once.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from wordduel.game.durations import DAY_MS
from wordduel.platform.ports import Meter, Metric, Storage
from wordduel.platform.repository import Repository
from wordduel.platform.store import ItemKey, Write, created
from wordduel.platform.writes import Contended, attempts, try_write

# The stream's filter in template.yaml names this too.
EVENT_PREFIX = "event#"
EVENT_LIFE_MS = 30 * DAY_MS

E = TypeVar("E")


def new_events(writes: Iterable[Write]) -> list[ItemKey]:
    """What the stream's filter lets through of a transaction."""
    return [key for key in created(writes) if key.partition.startswith(EVENT_PREFIX)]


@dataclass(frozen=True, slots=True)
class Marker:
    """One consumer has had one event."""

    consumed_ms: int


MARKERS = Repository(Marker, "marker")


@dataclass(frozen=True, slots=True)
class Measure:
    """For the meter, once the writes that come with it have landed."""

    metric: Metric
    value: int = 1
    dimensions: Mapping[str, str] = field(default_factory=dict)

    def record(self, meter: Meter) -> None:
        meter.record(self.metric, self.value, **self.dimensions)


@dataclass(frozen=True)
class Consumer(Generic[E]):
    name: str  # stored in its markers, so it never changes
    events: Repository[E]
    # Reads what it needs and gives writes, without making them. It runs again after a conflict.
    # Only one whose writes are harmless to repeat may make them itself.
    effect: Callable[[Storage, E], Iterable[Write | Measure]]

    def marker_key(self, event: ItemKey) -> ItemKey:
        return MARKERS.key(event.id, f"{event.sort}#{self.name}")

    def has_yet_to_consume(self, storage: Storage, event: ItemKey) -> bool:
        if MARKERS.read_key(storage, self.marker_key(event)).value:
            return False
        return self.events.read_key(storage, event).value is not None

    def consume(self, storage: Storage, key: ItemKey) -> None:
        event = self.events.read_key(storage, key)
        if event.value is None:
            return  # It has expired, with all that it could affect.
        for _ in attempts(storage):
            marker = MARKERS.read_key(storage, self.marker_key(key))
            if marker.value:
                return
            # A marker outlives its event, whatever the clocks of two functions say.
            mark = marker.put(Marker(storage.clock.now_ms()), event.expires_ms + DAY_MS)
            effects = list(self.effect(storage, event.value))
            if try_write(storage, mark, *(e for e in effects if not isinstance(e, Measure))):
                for measure in (e for e in effects if isinstance(e, Measure)):
                    measure.record(storage.meter)
                return
        raise Contended
