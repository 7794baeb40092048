"""The frames that the server sends. The AsyncAPI document is generated from these."""

from typing import Annotated, Literal, NotRequired

from pydantic import WithJsonSchema
from typing_extensions import TypedDict

from wordduel.features.matches.rules.match import Level, ModeName, Reason
from wordduel.features.rooms.rules.room import Phase
from wordduel.game.refusal import Code
from wordduel.platform.options import LanguageCode

# For times and versions. Code generators give a plain integer 32 bits.
Int64 = Annotated[int, WithJsonSchema({"type": "integer", "format": "int64"})]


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


class SeatRating(TypedDict):
    """A player's rating in the room's mode, as it was when they last joined."""

    value: int
    provisional: bool


class SeatView(TypedDict):
    """A race's seats have `rows`, `total`, `solve_order` and `points`; a duel's have `skips`."""

    seat: int
    player_id: str | None
    name: str
    bot: Level | None
    connected: bool
    left: bool
    wants_rematch: bool
    rating: SeatRating | None
    rows: NotRequired[list[RowView]]
    total: NotRequired[int]
    solve_order: NotRequired[int | None]
    points: NotRequired[int | None]
    skips: NotRequired[int]


class WatcherView(TypedDict):
    """Someone who follows the room without a seat."""

    player_id: str
    name: str
    wants_seat: bool


class ScoreView(TypedDict):
    """How one seat did in one round."""

    seat: int
    guesses: int
    points: int | None


class PastRoundView(TypedDict):
    """A round that has been revealed."""

    word: str
    language: LanguageCode
    seats: list[ScoreView]


class RevealView(TypedDict):
    """The round's commitment is the hex SHA-256 of `salt:letters`."""

    word: str
    letters: str
    salt: str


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


class EndingView(TypedDict):
    """How a duel ended, known from the reveal on. A draw has no winner."""

    reason: Reason
    winner: int | None


class RoomView(TypedDict):
    """The whole room, as one viewer may see it. Only a duel has the optional fields."""

    code: str
    options: OptionsView
    quick: bool
    rated: bool
    locked: bool
    phase: Phase
    phase_ends_at: Int64 | None
    match_id: str | None
    round: int | None
    round_id: str | None
    commitment: str | None
    you: int | None
    host: int | None
    hosting: bool
    watchers: int
    watching: list[WatcherView]
    past_rounds: list[PastRoundView]
    seats: list[SeatView]
    reveal: RevealView | None
    result: ResultView | None
    board: NotRequired[list[BoardRowView]]
    turn: NotRequired[int | None]
    turn_id: NotRequired[str | None]
    ending: NotRequired[EndingView | None]


class StateFrame(TypedDict):
    """Draw the state with the highest `version`; settle a message by `reply_to` in any state."""

    type: Literal["state"]
    reply_to: NotRequired[str]
    version: Int64
    now: Int64
    room: RoomView


class ErrorFrame(TypedDict):
    """`reply_to` is null if no id could be read, and absent if the error was not asked for."""

    type: Literal["error"]
    reply_to: NotRequired[str | None]
    code: Code
    message: str


class PongFrame(TypedDict):
    """The reply to `ping`, with the server's time."""

    type: Literal["pong"]
    reply_to: str
    now: Int64


Frame = StateFrame | ErrorFrame | PongFrame
