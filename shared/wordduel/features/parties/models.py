"""The REST API's bodies about parties."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, ConfigDict, Field
from typing_extensions import TypedDict

from wordduel.features.parties.frames import PartyOptionsView, PartyStanding, RemovedPlayer
from wordduel.features.parties.rules.party import MAX_ROUNDS, MAX_WORDS, Naming, Pace
from wordduel.features.puzzles.models import OwnRow
from wordduel.features.rooms.models import Int64
from wordduel.features.rooms.rules.room import Phase
from wordduel.platform.incoming import Incoming
from wordduel.platform.options import LanguageCode, strict_integer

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
