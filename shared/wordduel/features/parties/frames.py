"""The frames that the server sends in a party."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from wordduel.features.parties.rules.party import Naming, Pace
from wordduel.features.puzzles.models import OwnRow
from wordduel.features.rooms.models import Int64, RevealView
from wordduel.features.rooms.rules.room import Phase
from wordduel.platform.options import LanguageCode


class PartyOptionsView(TypedDict):
    """What a party plays. It never holds the words."""

    language: LanguageCode
    rounds: int
    round_seconds: int
    pace: Pace
    closing_window: bool
    names: Naming
    list_size: int


class PartyStanding(TypedDict):
    """A player's place, by the rounds revealed."""

    rank: int
    player_id: str
    name: str
    total: int


class RemovedPlayer(TypedDict):
    """Someone whom the host has kicked. What they played is kept."""

    player_id: str
    name: str
    banned: bool


class OwnBoard(TypedDict):
    """A player's own part in a party."""

    player_id: str
    name: str
    rows: list[OwnRow]
    solve_order: int | None
    points: int | None
    total: int
    rank: int | None


class PartyView(TypedDict):
    """A party, as one viewer may see it."""

    code: str
    options: PartyOptionsView
    locked: bool
    phase: Phase
    phase_ends_at: Int64 | None
    round: int | None
    round_id: str | None
    commitment: str | None
    reveal: RevealView | None
    players: int
    hosting: bool
    you: OwnBoard | None
    top: list[PartyStanding]
    removed: NotRequired[list[RemovedPlayer]]


class PartyFrame(TypedDict):
    """Draw the one with the highest `version`; settle a message by `reply_to` in any."""

    type: Literal["party"]
    reply_to: NotRequired[str]
    version: Int64
    now: Int64
    party: PartyView


class MarksBoard(TypedDict):
    """One player's board, without its letters."""

    player_id: str
    name: str
    version: Int64
    round: int | None
    marks: list[str]
    solve_order: int | None
    points: int | None
    total: int
    rank: int | None
    connected: bool


class BoardsFrame(TypedDict):
    """For a party's host and screens. Keep each player's board with the highest `version`."""

    type: Literal["boards"]
    version: Int64
    boards: list[MarksBoard]
    player_ids: NotRequired[list[str]]
