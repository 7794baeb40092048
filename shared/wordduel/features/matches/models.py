"""The bodies that the REST API sends, but for those about players."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from wordduel.features.rooms.models import BoardRowView, Int64, OptionsView, ResultView, ScoreView
from wordduel.features.rooms.rules.room import Phase
from wordduel.game.refusal import Code
from wordduel.platform.options import LanguageCode


class Problem(TypedDict):
    """An error, as in RFC 9457. `message` repeats `detail`, under the name the socket uses."""

    type: str
    title: str
    status: int
    detail: str
    code: Code
    message: str
    ended: NotRequired[bool]


class KeyView(TypedDict):
    """`code` is the physical key in this place, as browsers name it."""

    label: str
    tiles: str
    code: str | None


class LanguageView(TypedDict):
    """`folds` turns other characters into tiles, and `capitals` shows tiles in upper case."""

    code: LanguageCode
    name: str
    keyboard: list[list[KeyView]]
    hardware_keys: dict[str, str]
    answers: int
    guesses: int
    alphabet: str
    folds: dict[str, str]
    capitals: dict[str, str]


class Config(TypedDict):
    """A room's link is `site_url` followed by `/?room=CODE`."""

    site_url: str
    socket_url: str
    languages: list[LanguageView]
    contact: str | None


class Invitation(TypedDict):
    """A room in which the caller has a seat, and should now `join`."""

    code: str
    join_url: str
    socket_url: str
    options: OptionsView


class RoomSummary(TypedDict):
    """What anyone with the code may know."""

    code: str
    options: OptionsView
    phase: Phase
    free_seats: int
    locked: bool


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


class RatingChange(TypedDict):
    """What a match did to the caller's rating."""

    before: int
    after: int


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


class Opener(TypedDict):
    """A first guess."""

    word: str
    letters: str
    expected_bits: float
    perfect: NotRequired[float]


class Openers(TypedDict):
    """The best first guesses."""

    openers: list[Opener]
