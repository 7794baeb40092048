"""The REST API's bodies about puzzles."""

from typing import Self

from pydantic import ConfigDict, PositiveInt, model_validator
from typing_extensions import TypedDict

from wordduel.features.puzzles.rules import PuzzleKind
from wordduel.platform.incoming import Incoming, LanguageCode
from wordduel.platform.models import Int64, OwnRow, RevealView


class NewPuzzle(Incoming):
    """A random word, unless it has a `word` of one's own, or a race's `match_id` and `round`."""

    model_config = ConfigDict(extra="forbid")

    language: LanguageCode | None = None
    word: str | None = None
    match_id: str | None = None
    round: PositiveInt | None = None

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if (self.match_id is None) != (self.round is None):
            raise ValueError("match_id and round: give both, or neither")
        if self.match_id is not None and self.word is not None:
            raise ValueError("word: a race's round has its own")
        if self.word is not None and self.language is None:
            raise ValueError("language: say which the word is in")
        return self


class PuzzleGuess(Incoming):
    """The same word for the same row again changes nothing, so it is safe to repeat."""

    word: str
    row: int


class PacedRow(TypedDict):
    """Someone else's guess."""

    marks: str
    after_ms: Int64


class OtherBoard(TypedDict):
    """Someone else's finished board."""

    name: str
    maker: bool
    solved: bool
    rows: list[PacedRow]


class PuzzleSummary(TypedDict):
    """A puzzle, and the caller's board."""

    puzzle_id: str
    kind: PuzzleKind
    language: LanguageCode
    date: str | None
    url: str
    expires_at: Int64
    commitment: str
    made: bool
    started_at: Int64 | None
    rows: list[OwnRow]
    pace: list[Int64]
    knew: bool
    finished: bool
    solved: bool
    reveal: RevealView | None


class PuzzleView(PuzzleSummary):
    """A puzzle, the caller's board, and how others did."""

    others: list[OtherBoard]
    solved_in: list[int] | None
    streak: int | None


class PuzzlePage(TypedDict):
    """`cursor` fetches the next page, and is null on the last."""

    puzzles: list[PuzzleSummary]
    cursor: str | None


class DailyStatistics(TypedDict):
    """All of a player's finished daily words in one language, earlier days included."""

    played: int
    solved: int
    solved_in: list[int]
    streak: int
    best_streak: int
    latest: str | None
