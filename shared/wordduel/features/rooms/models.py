"""The wire models of rooms: their options, messages and frames, and the REST API's bodies."""

from typing import Annotated, Any, Literal, NotRequired, get_args

from pydantic import BeforeValidator, ConfigDict, Field
from typing_extensions import TypedDict

from wordduel.features.matches.models import (
    BoardRowView,
    OptionsView,
    ResultView,
    RowView,
    ScoreView,
    Stakes,
)
from wordduel.features.matches.rules.match import Reason
from wordduel.game.clock import Phase
from wordduel.game.modes import Level, ModeName
from wordduel.platform.incoming import Incoming, LanguageCode, strict_integer
from wordduel.platform.models import Int64, NamedEnum, RevealView
from wordduel.platform.venues import messages
from wordduel.platform.venues.messages import VenueMessage

RoundCount = Literal[1, 3, 5]
RoundSeconds = Literal[60, 90, 120]


class QuickOptions(Incoming):
    """`language` defaults from Accept-Language. A null option counts as left out."""

    model_config = ConfigDict(extra="forbid")

    mode: ModeName | None = None
    """Which game."""
    language: LanguageCode | None = None
    """The language of the words."""

    def chosen(self) -> dict[str, Any]:
        return self.model_dump(exclude_none=True)


class RoomOptions(QuickOptions):
    """`seats`, `rounds` and `round_seconds` are for a race only."""

    seats: Annotated[int, Field(ge=2, le=6)] | None = None
    """How many can play in a race."""
    rounds: Annotated[RoundCount, BeforeValidator(strict_integer)] | None = None
    """How many rounds a race has.

    Example: 1
    """
    round_seconds: Annotated[RoundSeconds, BeforeValidator(strict_integer)] | None = None
    """The clock for each round."""


class SeatRating(TypedDict):
    """A player's rating in the room's mode, as of their last `join`. In a quick match, anyone's
    `rematch` brings it up to date too."""

    value: int
    """In points. Everyone begins at 1,500."""
    provisional: bool
    """True until 15 matches are rated."""


class SeatView(TypedDict):
    """A race's seats have `rows`, `total`, `solve_order` and `points`; a duel's have `skips`."""

    seat: int
    """A seat's number, from 0."""
    player_id: str | None
    """The player's public id. A bot has none."""
    name: str
    """1 to 20 characters as a reader counts them. It is a stranger's text, never markup."""
    program: bool
    """Whether the player has declared that it is a program. Always show that."""
    bot: Level | None
    """Its level, or null for a person."""
    connected: bool
    """Whether the seat has a socket. True for a bot."""
    left: bool
    """Whether they have left the running match."""
    wants_rematch: bool
    """Whether they have asked for another match."""
    rating: SeatRating | None
    """In this mode; null until their first rated match."""
    rows: NotRequired[list[RowView]]
    """The round's guesses, in the order played."""
    total: NotRequired[int]
    """The match's points so far."""
    solve_order: NotRequired[int | None]
    """1 for the round's first solver; null until they solve it."""
    points: NotRequired[int | None]
    """The round's points, from its reveal on; else null."""
    skips: NotRequired[int]
    """How many of their turns ran out."""


class WatcherView(TypedDict):
    """Someone who follows the room without a seat."""

    player_id: str
    """The player's public id."""
    name: str
    """1 to 20 characters as a reader counts them. It is a stranger's text, never markup."""
    program: bool
    """Whether the player has declared that it is a program. Always show that."""
    wants_seat: bool
    """Whether the watcher is to be seated between matches, when a seat is free."""


class PastRoundView(TypedDict):
    """A round that has been revealed."""

    word: str
    """The word in its ordinary spelling."""
    language: LanguageCode
    """The language of the words."""
    seats: list[ScoreView]
    """By seat number."""


class EndingView(TypedDict):
    """How a duel ended, known from the reveal on. A draw has no winner."""

    reason: Reason
    """What decided the match."""
    winner: int | None
    """The winner's seat, or null for a draw."""


class RoomView(TypedDict):
    """The whole room, as one viewer may see it. Only a duel has the optional fields."""

    code: str
    """The room's code. Case, spaces and dashes do not matter."""
    options: OptionsView
    """What is played. In `finished` it is the next match, whose mode decides which fields the room
    has."""
    quick: bool
    """Whether quick match opened the room."""
    rated: bool
    """Whether the match moves anybody's rating. In a lobby, whether the coming one would."""
    stakes: Stakes
    """What that match counts for, to the viewer."""
    rematch_stakes: Stakes | None
    """What a rematch of everyone who is seated would count for. Only a quick room has it, in
    `finished`. Bots take the seats of those who sit it out, which can make it rated after all."""
    locked: bool
    """Whether newcomers are refused."""
    phase: Phase
    """Where the room is in a match."""
    phase_ends_at: Int64 | None
    """When the phase or turn ends, or the next match starts, in Unix milliseconds."""
    match_id: str | None
    """The match. A room has none before its first."""
    round: int | None
    """The round's number, from 1; null before the first match."""
    round_id: str | None
    """The round, as the state names it."""
    commitment: str | None
    """From the round card on, the hex SHA-256 of the reveal's `salt:letters`."""
    you: int | None
    """The viewer's seat. A watcher has none."""
    host: int | None
    """The host's seat, or null."""
    hosting: bool
    """Whether the viewer may use the host's actions."""
    watchers: int
    """How many watch."""
    watching: list[WatcherView]
    """Who watches, in the order of their coming."""
    past_rounds: list[PastRoundView]
    """The latest match's revealed rounds."""
    seats: list[SeatView]
    """The occupied ones, in order. A seat keeps its number, so a duel's can be 0 and 5."""
    reveal: RevealView | None
    """The hidden word, from the reveal on."""
    result: ResultView | None
    """How the match ended. A room has one only in `finished`."""
    board: NotRequired[list[BoardRowView]]
    """A duel's rows, in the order played."""
    turn: NotRequired[int | None]
    """The seat to move in a duel, while its clock runs."""
    turn_id: NotRequired[str | None]
    """The duel's turn, as the state names it."""
    ending: NotRequired[EndingView | None]
    """How a duel ended, from its reveal on."""


class StateFrame(TypedDict):
    """Draw the state with the highest `version`; settle a message by `reply_to` in any state."""

    type: Literal["state"]
    """Which frame this is."""
    reply_to: NotRequired[str]
    """The `id` of the message that this answers."""
    version: Int64
    """Grows with every change to the room."""
    now: Int64
    """The server's time, in Unix milliseconds."""
    room: RoomView
    """The whole room, as this viewer may see it.

    Example: left out
    """


class Invitation(TypedDict):
    """A room in which the caller has a seat, and should now `join`."""

    code: str
    """The room's code. Case, spaces and dashes do not matter."""
    join_url: str
    """The link that invites others."""
    socket_url: str
    """Where to open the WebSocket."""
    options: OptionsView
    """What is played. Between matches, what will be."""


class RoomSummary(TypedDict):
    """What anyone with the code may know."""

    code: str
    """The room's code. Case, spaces and dashes do not matter."""
    options: OptionsView
    """What is played. Between matches, what will be."""
    phase: Phase
    """Where the room is in a match."""
    free_seats: int
    """How many seats are empty."""
    locked: bool
    """Whether newcomers are refused."""


ENUMS = (
    NamedEnum("RoundCount", get_args(RoundCount), "How many rounds a race can have."),
    NamedEnum("RoundSeconds", get_args(RoundSeconds), "How long a race's round can be."),
)


_UncheckedOptions = Annotated[
    dict[str, Any], BeforeValidator(lambda value: value, json_schema_input_type=RoomOptions)
]


class Configure(messages.Configure):
    """The host changes some options or locks the room, between matches; or locks a party."""

    options: _UncheckedOptions | None = None
    """The options to change. A new mode starts from its own defaults.

    Example: {"rounds": 1}
    """


class AddBot(VenueMessage):
    """The host seats a bot, between matches; `medium` by default."""

    action: Literal["addbot"]
    """Which message this is."""
    level: Level | None = None
    """How well the bot plays."""


class Resign(VenueMessage):
    """Loses a duel, but keeps the seat."""

    action: Literal["resign"]
    """Which message this is."""
    round_id: str
    """The round, as the state names it."""


class Rematch(VenueMessage):
    """Asks for another match, or with `wanted: false` takes that back.

    It seats only those who asked, and bots. With fewer than two of those connected, it waits, or in
    a quick room bots take the other seats. A player who sits out a quick match's rematch gets one
    last state, with `you: null`.
    """

    action: Literal["rematch"]
    """Which message this is."""
    wanted: bool | None = None
    """False takes the request back."""


MESSAGES = (*messages.COMMON, Configure, AddBot, Resign, Rematch)
