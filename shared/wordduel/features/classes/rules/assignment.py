"""An assignment, which is some of a host's words with a puzzle for each, and what players make of
it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher
from itertools import islice

from wordduel.game.board import ROWS, Board
from wordduel.game.durations import DAY_MS
from wordduel.game.seeded import pick_hex

MOST_WORDS = 50
MOST_TAKERS = 200  # without a class
RESULTS_LIFE_MS = 365 * DAY_MS
MISSPELLINGS_SHOWN = 3
UNPLAYED = Board(started_ms=0)
# A guess that shares less with the word, in order, was a search for letters and no try at it.
_LEAST_LIKENESS = 0.6


@dataclass(frozen=True, slots=True)
class Assignment:
    id: str
    title: str
    language: str
    maker: str
    class_id: str | None
    # Each word's number, in the list's order. They are shuffled, since a puzzle's id has its number
    # and pupils often have the list on paper.
    numbers: tuple[int, ...] = field(repr=False)
    set_ms: int
    due_ms: int | None
    expires_ms: int

    def numbers_for(self, player_id: str) -> list[int]:
        """In an order of their own, so that a neighbour's screen is no help."""
        return sorted(self.numbers, key=lambda n: pick_hex(self.id, f"{player_id} {n}", bits=64))

    def is_late(self, finished_ms: int) -> bool:
        return self.due_ms is not None and finished_ms > self.due_ms


@dataclass(frozen=True, slots=True)
class Work:
    """What one player's finished boards come to, so that a gradebook need read none of them."""

    # Without a class, what they were called when they took it: a computer may be shared.
    name: str = ""
    words: Mapping[int, tuple[bool, int]] = field(
        default_factory=dict
    )  # solved, and when; by number

    @property
    def solved(self) -> int:
        return sum(is_solved for is_solved, _ in self.words.values())

    def late(self, assignment: Assignment) -> int:
        return sum(assignment.is_late(at_ms) for _, at_ms in self.words.values())

    def counting(self, number: int, board: Board) -> "Work":
        outcome = board.solved_in is not None, finished_ms(board)
        return replace(self, words={**self.words, number: outcome})


def finished_ms(board: Board) -> int:
    return board.started_ms + board.rows[-1].after_ms


def is_missed(board: Board | None) -> bool:
    return board is not None and board.finished and board.solved_in is None


def solved_in(boards: Iterable[Board]) -> list[int]:
    """How many solved a word on each row."""
    counts = Counter(board.solved_in for board in boards)
    return [counts[row] for row in range(1, ROWS + 1)]


def misspellings(letters: str, boards: Iterable[Board]) -> list[tuple[str, int]]:
    """The commonest wrong guesses that are close to the word, with how many players made each."""
    wrong = Counter(row.letters for board in boards for row in board.rows if row.letters != letters)
    matcher = SequenceMatcher(b=letters, autojunk=False)

    def is_close(guess: str) -> bool:
        matcher.set_seq1(guess)
        return matcher.quick_ratio() >= _LEAST_LIKENESS and matcher.ratio() >= _LEAST_LIKENESS

    close = ((guess, count) for guess, count in wrong.most_common() if is_close(guess))
    return list(islice(close, MISSPELLINGS_SHOWN))
