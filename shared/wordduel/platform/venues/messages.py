"""The messages that a client sends over the socket."""

from contextlib import suppress
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BeforeValidator, Field, model_validator

from wordduel.features.rooms.models import RoomOptions
from wordduel.game.modes import Level
from wordduel.game.refusal import Refusal
from wordduel.platform.incoming import Incoming, read_model, read_object, require_size

MESSAGE_LIMIT_BYTES = 2048
ID_LIMIT = 40
_GATEWAY_LIMIT_BYTES = 128 * 1024

_Id = Annotated[str, Field(min_length=1, max_length=ID_LIMIT)]
# Documented as options, but checked later: a wrong one is `invalid`, and only to the host.
_UncheckedOptions = Annotated[
    dict[str, Any], BeforeValidator(lambda value: value, json_schema_input_type=RoomOptions)
]


class _Message(Incoming):
    id: _Id
    """Never reused by this player, but kept when the message is resent."""


class VenueMessage(_Message):
    room: str
    """The room's or party's code."""


class _Entry(VenueMessage):
    token: str = Field(repr=False)
    """This device's secret."""
    resume: bool | None = None
    """True on reconnecting: takes no new seat, and displaces no other `client`."""
    client: _Id | None = None
    """A random id for this tab or run of the app, the same on each of its sockets."""


class Ping(_Message):
    """Keeps the socket open, and tells the server's time."""

    action: Literal["ping"]
    """Which message this is."""


class Join(_Entry):
    """Takes a free seat between matches, or returns to one's own. `resume` only returns.

    In a party it gives a player a board at any time, and the host the controls.
    """

    action: Literal["join"]
    """Which message this is."""


class Watch(_Entry):
    """Follows the room without a seat, or a party as one of its screens."""

    action: Literal["watch"]
    """Which message this is."""
    wants_seat: bool | None = None
    """Whether the watcher is to be seated between matches, when a seat is free."""


class Configure(VenueMessage):
    """The host changes some options or locks the room, between matches; or locks a party."""

    action: Literal["configure"]
    """Which message this is."""
    options: _UncheckedOptions | None = None
    """The options to change. A new mode starts from its own defaults.

    Example: {"rounds": 1}
    """
    locked: bool | None = None
    """Whether newcomers are refused."""

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        if self.options is None and self.locked is None:
            raise ValueError("options: Give options, locked, or both")
        return self


class Kick(VenueMessage):
    """The host removes someone by `seat` or by `player_id`: in a room, between matches."""

    action: Literal["kick"]
    """Which message this is."""
    seat: int | None = None
    """A seat's number, from 0."""
    player_id: str | None = None
    """Whom to remove.

    Example: left out
    """
    ban: bool | None = None
    """False lets them come back. Left out, it is true."""

    @model_validator(mode="after")
    def _names_one(self) -> Self:
        if (self.seat is None) == (self.player_id is None):
            raise ValueError("seat: Give either seat or player_id")
        return self


class Start(VenueMessage):
    """The host starts a match or a party's next round; or a quick match's only player starts it."""

    action: Literal["start"]
    """Which message this is."""
    round_id: str | None = None
    """A party's latest round. It keeps a delayed message off a later one."""


class Guess(VenueMessage):
    """Plays a word. In a duel, `turn_id` keeps a delayed guess off a later turn."""

    action: Literal["guess"]
    """Which message this is."""
    word: str = Field(repr=False)
    """The word as it was typed."""
    round_id: str
    """The round, as the state names it."""
    turn_id: str | None = None
    """The duel's turn, as the state names it."""


class Sync(VenueMessage):
    """Applies overdue deadlines, and asks for the state."""

    action: Literal["sync"]
    """Which message this is."""


class Leave(VenueMessage):
    """Gives up the seat, or stops watching."""

    action: Literal["leave"]
    """Which message this is."""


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
    """Asks for another match, or with `wanted: false` takes that back."""

    action: Literal["rematch"]
    """Which message this is."""
    wanted: bool | None = None
    """False takes the request back."""


class Readmit(VenueMessage):
    """A party's host undoes a `kick`, at any time: the player has their place and points again."""

    action: Literal["readmit"]
    """Which message this is."""
    player_id: str
    """Whom to put back."""


class EndRound(VenueMessage):
    """A party's host ends the round now."""

    action: Literal["end_round"]
    """Which message this is."""
    round_id: str | None = None
    """Keeps a delayed message off a later round."""


class Finish(VenueMessage):
    """A party's host ends it. A round that is being played counts."""

    action: Literal["finish"]
    """Which message this is."""


class Rename(VenueMessage):
    """A party's host gives a player a name there; without `name`, a made-up one."""

    action: Literal["rename"]
    """Which message this is."""
    player_id: str
    """Whom to rename."""
    name: str | None = None
    """1 to 20 characters as a reader counts them."""


Entry = Join | Watch
PartyAction = EndRound | Finish | Rename | Readmit
SeatAction = Configure | AddBot | Kick | Start | Guess | Resign | Rematch | PartyAction
Action = SeatAction | Sync | Leave
Message = Ping | Entry | Action

ACTIONS: dict[str, type[Message]] = {
    get_args(model.model_fields["action"].annotation)[0]: model for model in get_args(Message)
}


def read_message(raw: bytes) -> Message:
    require_size(raw, MESSAGE_LIMIT_BYTES)
    fields = read_object(raw)
    action = fields.get("action")
    if not isinstance(action, str) or action not in ACTIONS:
        raise Refusal("bad_message", f"action: Input should be one of {', '.join(ACTIONS)}.")
    return read_model(ACTIONS[action], fields, "bad_message")


def salvage_id(raw: bytes) -> str | None:
    """The id of a message that is being refused unread, if it has one."""
    with suppress(Refusal):
        require_size(raw, _GATEWAY_LIMIT_BYTES)
        found = read_object(raw).get("id")
        if isinstance(found, str) and 0 < len(found) <= ID_LIMIT:
            return found
    return None
