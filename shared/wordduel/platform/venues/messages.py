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


class VenueMessage(_Message):
    room: str


class _Entry(VenueMessage):
    token: str = Field(repr=False)
    resume: bool | None = None
    client: _Id | None = None


class Ping(_Message):
    """Keeps the socket open, and tells the server's time."""

    action: Literal["ping"]


class Join(_Entry):
    """Takes a free seat between matches, or returns to one's own. `resume` only returns.

    In a party it gives a player a board at any time, and the host the controls.
    """

    action: Literal["join"]


class Watch(_Entry):
    """Follows the room without a seat, or a party as one of its screens."""

    action: Literal["watch"]
    wants_seat: bool | None = None


class Configure(VenueMessage):
    """The host changes some options or locks the room, between matches; or locks a party."""

    action: Literal["configure"]
    options: _UncheckedOptions | None = None
    locked: bool | None = None

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        if self.options is None and self.locked is None:
            raise ValueError("options: Give options, locked, or both")
        return self


class Kick(VenueMessage):
    """The host removes someone by `seat` or by `player_id`: in a room, between matches."""

    action: Literal["kick"]
    seat: int | None = None
    player_id: str | None = None
    ban: bool | None = None

    @model_validator(mode="after")
    def _names_one(self) -> Self:
        if (self.seat is None) == (self.player_id is None):
            raise ValueError("seat: Give either seat or player_id")
        return self


class Start(VenueMessage):
    """The host starts a match or a party's next round; or a quick match's only player starts it."""

    action: Literal["start"]
    round_id: str | None = None


class Guess(VenueMessage):
    """Plays a word. In a duel, `turn_id` keeps a delayed guess off a later turn."""

    action: Literal["guess"]
    word: str = Field(repr=False)
    round_id: str
    turn_id: str | None = None


class Sync(VenueMessage):
    """Applies overdue deadlines, and asks for the state."""

    action: Literal["sync"]


class Leave(VenueMessage):
    """Gives up the seat, or stops watching."""

    action: Literal["leave"]


class AddBot(VenueMessage):
    """The host seats a bot, between matches; `medium` by default."""

    action: Literal["addbot"]
    level: Level | None = None


class Resign(VenueMessage):
    """Loses a duel, but keeps the seat."""

    action: Literal["resign"]
    round_id: str


class Rematch(VenueMessage):
    """Asks for another match, or with `wanted: false` takes that back."""

    action: Literal["rematch"]
    wanted: bool | None = None


class Readmit(VenueMessage):
    """A party's host undoes a `kick`, at any time: the player has their place and points again."""

    action: Literal["readmit"]
    player_id: str


class EndRound(VenueMessage):
    """A party's host ends the round now."""

    action: Literal["end_round"]
    round_id: str | None = None


class Finish(VenueMessage):
    """A party's host ends it. A round that is being played counts."""

    action: Literal["finish"]


class Rename(VenueMessage):
    """A party's host gives a player a name there; without `name`, a made-up one."""

    action: Literal["rename"]
    player_id: str
    name: str | None = None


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
