"""The wire models of puzzles."""

from typing import Annotated, NotRequired, Self, get_args

from pydantic import ConfigDict, PositiveInt, model_validator
from typing_extensions import TypedDict

from wordduel.features.puzzles.rules import PuzzleKind
from wordduel.platform.incoming import Incoming, LanguageCode
from wordduel.platform.models import Int64, NamedEnum, OwnRow, RevealView

PuzzleId = Annotated[
    str,
    "`daily-LANGUAGE-YYYY-MM-DD`, an assigned word's, or a challenge's, which lets anyone play it.",
]


class NewPuzzle(Incoming):
    """A random word, unless it has a `word` of one's own, or a race's `match_id` and `round`."""

    model_config = ConfigDict(extra="forbid")

    language: LanguageCode | None = None
    """A random word's defaults from Accept-Language. A race has its own."""
    word: str | None = None
    """An accepted guess that is fit to be shown, as it was typed."""
    match_id: str | None = None
    """A race that the caller played, from its last reveal on.

    Example: left out
    """
    round: PositiveInt | None = None
    """The round's number, from 1."""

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
    """The word as it was typed."""
    row: int
    """The next row, counted from 1."""


class PacedRow(TypedDict):
    """Someone else's guess."""

    marks: str
    """One for each tile: `G` in place, `A` elsewhere, `-` absent."""
    after_ms: Int64
    """When to replay it, in milliseconds from their start. A gap of over 2 minutes counts as 15
    seconds."""


class OtherBoard(TypedDict):
    """Someone else's finished board."""

    name: str
    """1 to 20 characters as a reader counts them. It is a stranger's text, never markup."""
    program: bool
    """Whether the player has declared that it is a program. Always show that."""
    maker: bool
    """Whether they made the challenge. One who chose the word has no rows."""
    solved: bool
    """Whether the last row is the word."""
    rows: list[PacedRow]
    """The guesses, in the order played."""


class PuzzleSummary(TypedDict):
    """A puzzle, and the caller's board."""

    puzzle_id: str
    """`daily-LANGUAGE-YYYY-MM-DD`, an assigned word's, or a challenge's, which lets anyone play
    it."""
    kind: PuzzleKind
    """Where the word came from."""
    language: LanguageCode
    """The language of the words."""
    date: str | None
    """A daily word's, as YYYY-MM-DD; else null."""
    url: str
    """The link that lets others play it."""
    expires_at: Int64
    """When it lapses, in Unix milliseconds."""
    commitment: str
    """The hex SHA-256 of the reveal's `salt:letters`."""
    word_length: int
    """How many tiles the word has: five, or 3 to 12 if it is `assigned`."""
    clue: str | None
    """An assigned word's. It is the teacher's text, never markup; null if there is none, or while
    it is held back. Until the caller has finished, `____` stands wherever it spells the word."""
    made: bool
    """Whether the caller made it."""
    started_at: Int64 | None
    """When they opened it to play; for a daily or an assigned word, first guessed."""
    rows: list[OwnRow]
    """The caller's guesses. A racer has their rows from the race, while its record lasts."""
    pace: list[Int64]
    """How long after `started_at` each of the caller's rows was played, in milliseconds."""
    knew: bool
    """Whether they chose the word or raced for it, and so are in no count."""
    finished: bool
    """Whether the caller has solved it, has used six rows, or knew the word already."""
    solved: bool
    """Whether the last row is the word."""
    reveal: RevealView | None
    """The hidden word, once the caller has finished."""
    maker_name: NotRequired[str]
    """In a list of challenges: who made it. It is a stranger's text, never markup."""
    maker_program: NotRequired[bool]
    """In a list of challenges: whether its maker has declared that it is a program."""
    others_finished: NotRequired[int]
    """In a list of challenges: how many other players have finished it."""


class DueWord(TypedDict):
    """A daily word that a streak needs. It can be yesterday's, though today's is solved."""

    date: str
    """As YYYY-MM-DD."""
    by: Int64 | None
    """The time by which to begin it, in Unix milliseconds. Null once it has been begun."""
    keeps: int
    """The length of the latest run of solved dates before it."""
    first: str
    """That run's first date."""
    last: str
    """Its last date."""


class StreakEnd(TypedDict):
    """The day that ended a streak."""

    date: str
    """As YYYY-MM-DD."""
    failed: bool
    """Whether they used all six rows. If not, they missed the day or left it unfinished."""


class DailyBoard(TypedDict):
    """The caller's board at a daily word."""

    date: str
    """As YYYY-MM-DD."""
    guesses: int
    """How many rows they have played."""
    finished: bool
    """Whether they have solved it, or used six rows."""
    solved: bool
    """Whether the last row is the word."""


class DailyStanding(TypedDict):
    """Where a player stands with one language's daily words: why their streak has its length, and
    what keeps it."""

    streak: int
    """Consecutive dates solved, up to now."""
    first: str | None
    """The streak's first date, or null without a streak."""
    last: str | None
    """Its last date."""
    due: list[DueWord]
    """By date: any that are begun and unfinished, and the first that is not begun. Empty if there
    is no streak to keep or to bring back."""
    ended: StreakEnd | None
    """Of the latest streak that is over for good, or null."""
    boards: list[DailyBoard]
    """Those of the latest seven dates that they have guessed at, newest first."""


class ChallengeNews(TypedDict):
    """A challenge of the caller's that someone has finished since the caller last opened it."""

    puzzle_id: str
    """The challenge's id."""
    name: str
    """Who finished it last. It is a stranger's text, never markup."""
    program: bool
    """Whether the player has declared that it is a program. Always show that."""


class PuzzleView(PuzzleSummary):
    """A puzzle, the caller's board, and how others did."""

    others: list[OtherBoard]
    """A challenge's maker, then the latest 20 to finish it; never the caller."""
    solved_in: list[int] | None
    """Once finished: how many solved it on each row, then how many failed. Null if it is
    `assigned`."""
    streak: int | None
    """For a finished daily word, the caller's streak now; else null."""
    standing: DailyStanding | None
    """For a finished daily word, what explains that streak; else null."""


class PuzzlePage(TypedDict):
    """`cursor` fetches the next page, and is null on the last."""

    puzzles: list[PuzzleSummary]
    """Up to 31, newest first."""
    cursor: str | None
    """Pass it back for the next page. Null on the last."""


class DailyStatistics(TypedDict):
    """All of a player's finished daily words in one language, earlier days included."""

    played: int
    """How many they finished."""
    solved: int
    """How many they solved."""
    solved_in: list[int]
    """Six counts: those solved on each row, from the first."""
    streak: int
    """Consecutive dates solved, up to now. It stands while the next can be begun in time."""
    best_streak: int
    """The longest that `streak` has been."""
    latest: str | None
    """The last date that they began in time and have finished, or null."""


ENUMS = (NamedEnum("PuzzleKind", get_args(PuzzleKind), "Where a puzzle's word came from."),)
