"""What follows from a finished puzzle. A consumer keeps count, so no guess waits for a crowd."""

from collections.abc import Iterator
from functools import reduce

from wordduel.features.puzzles.items import (
    OUTCOME_PARTS,
    OUTCOMES,
    PUZZLES_FINISHED,
    Outcomes,
    PuzzleFinished,
    finish_event_id,
)
from wordduel.features.puzzles.rules import Puzzle
from wordduel.features.usage import counts
from wordduel.features.usage.counts import Usage
from wordduel.game.board import Board
from wordduel.platform.events import Consumer, Measure
from wordduel.platform.ports import Storage
from wordduel.platform.store import Write


def outcomes_seen_by(storage: Storage, puzzle: Puzzle, player_id: str, board: Board) -> Outcomes:
    """With their own, even if the consumer has yet to count it."""
    parts = [part for _, part in OUTCOMES.find_all(storage, puzzle.id)]
    event = PUZZLES_FINISHED.key(finish_event_id(puzzle, player_id))
    if board.finished and _OUTCOMES_CONSUMER.has_yet_to_consume(storage, event):
        parts.append(Outcomes.of_one(board.solved_in))
    return reduce(Outcomes.__add__, parts, Outcomes())


def _count_outcome(storage: Storage, event: PuzzleFinished) -> Iterator[Write]:
    finishers = [] if event.kind == "daily" else [(event.finished_ms, event.player_id)]
    stored = OUTCOMES.read(storage, event.puzzle_id, str(int(event.player_id, 16) % OUTCOME_PARTS))
    outcomes = (stored.value or Outcomes()) + Outcomes.of_one(event.solved_in, *finishers)
    yield stored.put(outcomes, max(stored.expires_ms, event.puzzle_expires_ms))


def _count_usage(storage: Storage, event: PuzzleFinished) -> Iterator[Write | Measure]:
    yield Measure("Puzzles")
    yield from counts.add(storage, event.finished_ms, Usage(puzzles=1), [event.player_id])


_OUTCOMES_CONSUMER = Consumer("outcomes", PUZZLES_FINISHED, _count_outcome)
CONSUMERS = (_OUTCOMES_CONSUMER, Consumer("usage", PUZZLES_FINISHED, _count_usage))
