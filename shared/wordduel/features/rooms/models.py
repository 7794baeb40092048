"""The frames that the server sends. The AsyncAPI document is generated from these."""

from typing import Annotated, Any, Literal, NotRequired

from pydantic import BeforeValidator, ConfigDict, Field
from typing_extensions import TypedDict

from wordduel.features.matches.models import (
    BoardRowView,
    OptionsView,
    ResultView,
    RowView,
    ScoreView,
)
from wordduel.features.matches.rules.match import Reason
from wordduel.game.clock import Phase
from wordduel.game.modes import Level, ModeName
from wordduel.platform.incoming import Incoming, LanguageCode, strict_integer
from wordduel.platform.models import Int64, RevealView

RoundCount = Literal[1, 3, 5]
RoundSeconds = Literal[60, 90, 120]


class QuickOptions(Incoming):
    """`language` defaults from Accept-Language. A null option counts as left out."""

    model_config = ConfigDict(extra="forbid")

    mode: ModeName | None = None
    language: LanguageCode | None = None

    def chosen(self) -> dict[str, Any]:
        return self.model_dump(exclude_none=True)


class RoomOptions(QuickOptions):
    """`seats`, `rounds` and `round_seconds` are for a race only."""

    seats: Annotated[int, Field(ge=2, le=6)] | None = None
    rounds: Annotated[RoundCount, BeforeValidator(strict_integer)] | None = None
    round_seconds: Annotated[RoundSeconds, BeforeValidator(strict_integer)] | None = None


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


class PastRoundView(TypedDict):
    """A round that has been revealed."""

    word: str
    language: LanguageCode
    seats: list[ScoreView]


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
