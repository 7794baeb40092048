"""The bodies that the REST API sends, but for those about players."""

from typing import Literal, NotRequired

from pydantic import PositiveInt
from typing_extensions import TypedDict

from wordduel.features.matches.rules.match import Reason
from wordduel.features.ratings.models import RatingChange, RatingView
from wordduel.game.modes import Level, ModeName
from wordduel.platform.incoming import Incoming, LanguageCode
from wordduel.platform.models import Int64


class OptionsView(TypedDict):
    """What is played. A duel has no `rounds` or `round_seconds`."""

    mode: ModeName
    language: LanguageCode
    seats: int
    rounds: NotRequired[int]
    round_seconds: NotRequired[int]


class RowView(TypedDict):
    """`letters` is null where the viewer may not see them."""

    letters: str | None
    marks: str


class BoardRowView(RowView):
    """A row, and who played it."""

    seat: int


class ScoreView(TypedDict):
    """How one seat did in one round."""

    seat: int
    guesses: int
    points: int | None


class StandingView(TypedDict):
    """`rank` counts from 1, and equal totals share one."""

    seat: int
    player_id: str | None
    name: str
    bot: Level | None
    total: int
    rank: int


class ResultView(TypedDict):
    """How a match ended. It does not change when people come and go."""

    mode: ModeName
    winners: list[int]
    draw: bool
    reason: Reason
    standings: list[StandingView]


class MatchSummary(TypedDict):
    """A match that the caller played."""

    match_id: str
    finished_at: Int64
    options: OptionsView
    you: int
    result: ResultView
    words: list[str]


class MatchPage(TypedDict):
    """`cursor` fetches the next page, and is null on the last."""

    matches: list[MatchSummary]
    cursor: str | None


class TimedRow(BoardRowView):
    """A row, with who played it and when."""

    at: Int64


class TimedSkip(TypedDict):
    """A turn of a duel that ran out."""

    seat: int
    at: Int64


class TimedRetirement(TypedDict):
    """A player's resigning or leaving."""

    seat: int
    at: Int64
    left: bool


class RecordedRound(TypedDict):
    """A round, as the caller could see it."""

    word: str
    letters: str
    started_at: Int64
    rows: list[TimedRow]
    skips: list[TimedSkip]
    retirements: list[TimedRetirement]
    seats: list[ScoreView]


class MatchRecord(MatchSummary):
    """A match, with every row."""

    rounds: list[RecordedRound]
    rated: bool
    rating: RatingChange | None


# In a duel: a candidate, another word that leaves the candidates whole, or one that splits them.
MoveKind = Literal["guess", "pass", "probe"]


class BestMove(TypedDict):
    """The strongest word that could have been played."""

    word: str
    letters: str
    expected_bits: float
    kind: NotRequired[MoveKind]
    perfect: NotRequired[float]
    simple: NotRequired[float | None]


class AnalysedMove(TypedDict):
    """`skill` and `luck` are a race's; the other optional fields are a duel's."""

    seat: int
    word: str
    letters: str
    marks: str
    fits: bool
    candidate: bool
    candidates_before: int
    candidates_after: int
    remaining: list[str] | None
    expected_bits: float
    bits: float
    best: BestMove
    best_common: BestMove
    skill: NotRequired[int]
    luck: NotRequired[int]
    kind: NotRequired[MoveKind]
    perfect: NotRequired[float]
    simple: NotRequired[float | None]
    rival_chance: NotRequired[float]
    lone_words: NotRequired[int]
    fewest_lone_words: NotRequired[int]


class AnalysedRound(TypedDict):
    """The moves of one round."""

    word: str
    moves: list[AnalysedMove]


class SeatAccuracy(TypedDict):
    """How well one player chose their words."""

    seat: int
    accuracy: int | None


class Analysis(TypedDict):
    """A review: of the caller's moves in a race, and of both players' in a duel."""

    rounds: list[AnalysedRound]
    seats: list[SeatAccuracy]


class TriedWord(Incoming):
    """A word, in place of one of the review's moves."""

    round: PositiveInt
    row: PositiveInt
    word: str


class DuelStatistics(TypedDict):
    """All of a player's decided duels, rated or not."""

    played: int
    won: int
    rating: RatingView | None


class RaceStatistics(DuelStatistics):
    """All of a player's decided races, rated or not."""

    rounds: int
    solved_in: list[int]
