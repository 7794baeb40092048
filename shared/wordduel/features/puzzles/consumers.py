"""What follows from a finished puzzle."""

from collections.abc import Iterator

from wordduel.features.puzzles.outcomes import OUTCOMES_CONSUMER, PUZZLES_FINISHED, PuzzleFinished
from wordduel.features.usage import counts
from wordduel.features.usage.counts import Usage
from wordduel.platform.events import Consumer, Measure
from wordduel.platform.ports import Storage
from wordduel.platform.store import Write


def _count_usage(storage: Storage, event: PuzzleFinished) -> Iterator[Write | Measure]:
    yield Measure("Puzzles")
    yield from counts.add(storage, event.finished_ms, Usage(puzzles=1), [event.player_id])


CONSUMERS = (OUTCOMES_CONSUMER, Consumer("usage", PUZZLES_FINISHED, _count_usage))
