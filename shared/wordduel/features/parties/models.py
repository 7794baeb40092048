"""The REST API's bodies about parties."""

from typing import Annotated, Literal, NotRequired

from pydantic import BeforeValidator, ConfigDict, Field
from typing_extensions import TypedDict

from wordduel.features.parties.rules.party import MAX_ROUNDS, MAX_WORDS, Naming, Pace
from wordduel.game.clock import Phase
from wordduel.platform.incoming import Incoming, LanguageCode, strict_integer
from wordduel.platform.models import Int64, OwnRow, RevealView

LIST_LIMIT_BYTES = 64 * 1024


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


PartySeconds = Literal[60, 90, 120, 180, 240]
Separator = Literal["comma", "semicolon"]


class NewParty(Incoming):
    """`language` defaults from Accept-Language. A null option counts as left out."""

    model_config = ConfigDict(extra="forbid")

    language: LanguageCode | None = None
    rounds: Annotated[int, Field(ge=1, le=MAX_ROUNDS)] | None = None
    round_seconds: Annotated[PartySeconds, BeforeValidator(strict_integer)] | None = None
    words: Annotated[list[str], Field(min_length=1, max_length=MAX_WORDS)] | None = None
    pace: Pace | None = None
    closing_window: bool | None = None
    names: Naming | None = None


class PartyInvitation(TypedDict):
    """A party that the caller hosts, and should now `join`."""

    code: str
    join_url: str
    screen_url: str
    socket_url: str
    options: PartyOptionsView


class PartySummary(TypedDict):
    """What anyone with the code may know."""

    code: str
    options: PartyOptionsView
    phase: Phase
    players: int
    locked: bool
    opened_at: Int64
    played_at: Int64 | None
    expires_at: Int64


class HostedPage(TypedDict):
    """`cursor` fetches the next page, and is null on the last."""

    parties: list[PartySummary]
    cursor: str | None


class Played(TypedDict):
    """One player's rows in a revealed round."""

    rows: list[OwnRow]
    solve_order: int | None
    points: int


class ResultBoard(Played):
    """A player's board, as the host sees it after the reveal."""

    player_id: str


class ResultRound(TypedDict):
    """A revealed round, and how hard its word was."""

    word: str
    tried: int
    solved_in: list[int]
    boards: list[ResultBoard]


class PartyResults(PartySummary):
    """The rounds revealed so far."""

    standings: list[PartyStanding]
    rounds: list[ResultRound]
    removed: list[RemovedPlayer]


class OwnRound(Played):
    """A revealed round, with the caller's board."""

    word: str
    letters: str


class PartyRecord(PartySummary):
    """A party that the caller joined, as far as it has been revealed."""

    standing: PartyStanding | None
    rounds: list[OwnRound]


class JoinedPage(TypedDict):
    """`cursor` fetches the next page, and is null on the last."""

    parties: list[PartyRecord]
    cursor: str | None
