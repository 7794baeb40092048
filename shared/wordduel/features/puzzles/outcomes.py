"""How everyone did at a puzzle. A consumer keeps count, so that no guess waits for a crowd."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import reduce
from hashlib import sha256

from wordduel.features.puzzles import news
from wordduel.features.puzzles.rules import Puzzle, PuzzleKind, board_expires_ms
from wordduel.game.board import ROWS, Board
from wordduel.game.programs import is_program
from wordduel.platform.events import EVENT_LIFE_MS, Consumer
from wordduel.platform.ports import Storage
from wordduel.platform.repository import Repository
from wordduel.platform.store import ItemKey, Put, Write

OTHERS_SHOWN = 20
_PARTS = 8  # so that consumers which run at once seldom meet


@dataclass(frozen=True, slots=True)
class Outcomes:
    solved_in: tuple[int, ...] = (0,) * (ROWS + 1)  # then the failures
    latest: tuple[tuple[int, str], ...] = ()  # when and by whom a challenge was finished

    @classmethod
    def of_one(cls, solved_in: int | None, *finisher: tuple[int, str]) -> "Outcomes":
        place = solved_in or ROWS + 1
        return cls(tuple(int(row == place) for row in range(1, ROWS + 2)), finisher)

    def __add__(self, other: "Outcomes") -> "Outcomes":
        counts = tuple(a + b for a, b in zip(self.solved_in, other.solved_in, strict=True))
        # Two more than are shown, since the reader and the maker may be among them.
        latest = sorted({*self.latest, *other.latest}, reverse=True)[: OTHERS_SHOWN + 2]
        return Outcomes(counts, tuple(latest))

    def latest_others(self, player_id: str) -> list[str]:
        return [id_ for _, id_ in self.latest if id_ != player_id]

    def count_others(self, player_id: str, own: Board) -> int:
        # Their own may have yet to be counted, and `latest` is then the truer.
        all_but_own = sum(self.solved_in) - (own.finished and not own.closed)
        return max(all_but_own, len(self.latest_others(player_id)))


OUTCOMES = Repository(Outcomes, "outcomes")


@dataclass(frozen=True, slots=True)
class PuzzleFinished:
    """A player's guess solved it, or used their last row."""

    puzzle_id: str
    kind: PuzzleKind
    language: str
    player_id: str
    solved_in: int | None
    finished_ms: int
    puzzle_expires_ms: int
    maker: str | None = None  # a challenge's


PUZZLES_FINISHED = Repository(PuzzleFinished, "event", "PuzzleFinished")


def finishing(puzzle: Puzzle, player_id: str, board: Board, now_ms: int) -> Put:
    """What goes in one transaction with a board's last row."""
    event = PuzzleFinished(
        puzzle.id,
        puzzle.kind,
        puzzle.language,
        player_id,
        board.solved_in,
        now_ms,
        board_expires_ms(puzzle, now_ms),
        puzzle.maker,
    )
    return PUZZLES_FINISHED.empty(_event_id(puzzle, player_id)).put(event, now_ms + EVENT_LIFE_MS)


def prolong_outcomes(storage: Storage, puzzle: Puzzle, until_ms: int) -> None:
    OUTCOMES.prolong(storage, _keys([puzzle.id]), until_ms)


def outcomes_seen_by(storage: Storage, puzzle: Puzzle, player_id: str, board: Board) -> Outcomes:
    """With their own, even if the consumer has yet to count it."""
    parts = [part for _, part in OUTCOMES.find_all(storage, puzzle.id)]
    event = PUZZLES_FINISHED.key(_event_id(puzzle, player_id))
    if board.finished and (
        not _is_counted(puzzle.kind, player_id)
        or OUTCOMES_CONSUMER.has_yet_to_consume(storage, event)
    ):
        parts.append(Outcomes.of_one(board.solved_in))
    return reduce(Outcomes.__add__, parts, Outcomes())


def outcomes_of(storage: Storage, puzzle_ids: Collection[str]) -> dict[str, Outcomes]:
    """By id, as far as the consumer has counted."""
    outcomes = dict.fromkeys(puzzle_ids, Outcomes())
    for stored, part in OUTCOMES.find_many(storage, _keys(puzzle_ids)):
        outcomes[stored.key.id] += part
    return outcomes


def _keys(puzzle_ids: Collection[str]) -> list[ItemKey]:
    return [OUTCOMES.key(id_, str(part)) for id_ in puzzle_ids for part in range(_PARTS)]


def _is_counted(kind: PuzzleKind, player_id: str) -> bool:
    """Only a teacher learns how others did at homework. The daily word's counts are of people."""
    return kind != "assigned" and not (kind == "daily" and is_program(player_id))


def _count_outcome(storage: Storage, event: PuzzleFinished) -> Iterator[Write]:
    if not _is_counted(event.kind, event.player_id):
        return
    finishers = [] if event.kind == "daily" else [(event.finished_ms, event.player_id)]
    stored = OUTCOMES.read(storage, event.puzzle_id, str(int(event.player_id, 16) % _PARTS))
    outcomes = (stored.value or Outcomes()) + Outcomes.of_one(event.solved_in, *finishers)
    yield stored.put(outcomes, max(stored.expires_ms, event.puzzle_expires_ms))
    # In the same write, so that the result is there when the news leads the maker to it.
    if event.maker and event.maker != event.player_id:
        yield from news.telling(storage, event.maker, event.puzzle_id, event.puzzle_expires_ms)


OUTCOMES_CONSUMER = Consumer("outcomes", PUZZLES_FINISHED, _count_outcome)


def _event_id(puzzle: Puzzle, player_id: str) -> str:
    """It is logged, and a challenge's id is its link."""
    return sha256(f"{puzzle.id} {player_id}".encode()).hexdigest()[:24]
