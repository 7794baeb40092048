"""What a webhook is sent. None of it holds a word, a guess or a token."""

from typing import Any, Literal, NotRequired, get_args

from typing_extensions import TypedDict

from wordduel.features.matches.models import StandingView
from wordduel.features.matches.rules.match import Reason
from wordduel.features.moderation.reports import ReportReason
from wordduel.features.parties.models import PartyStanding
from wordduel.features.puzzles.rules import PuzzleKind
from wordduel.features.slow_duels.models import Rival
from wordduel.features.webhooks.items import WebhookType
from wordduel.game.modes import ModeName
from wordduel.platform.incoming import LanguageCode
from wordduel.platform.models import Int64, NamedEnum

Reported = Literal["player", "group"]


class DecidedMatch(TypedDict):
    """A race, a duel or a slow duel has its result."""

    match_id: str
    """The match's id."""
    mode: ModeName
    """Which game."""
    language: LanguageCode
    """The language of its words."""
    slow: bool
    """Whether it was a slow duel."""
    rated: bool
    """Whether it counts for anyone's rating."""
    reason: Reason
    """How it ended."""
    winners: list[int]
    """Their seats. There are none in a draw."""
    standings: list[StandingView]
    """The best first."""


class FinishedPuzzle(TypedDict):
    """A player has solved a puzzle, or used their last row."""

    puzzle_id: str
    """The puzzle's id. A challenge's is also its link."""
    kind: PuzzleKind
    """Where its word came from."""
    language: LanguageCode
    """The language of its word."""
    player_id: str
    """The player's public id."""
    program: bool
    """Whether the player has declared that it is a program."""
    solved_in: int | None
    """How many guesses it took; null for a failure."""


class FinishedParty(TypedDict):
    """A party has played its last round, or has been ended."""

    code: str
    """Its six letters and digits."""
    title: str | None
    """What its host called it, if anything. It is their text, never markup."""
    language: LanguageCode
    """The language of its words."""
    host_id: str
    """The host's player id."""
    group_id: str | None
    """The id of its class, whose pupils' names are then in `standings`; else null."""
    rounds: int
    """How many were revealed."""
    standings: list[PartyStanding]
    """All of its players, the best first."""


class SlowDuelTurn(TypedDict):
    """A move or a skip has made it a player's turn."""

    duel_id: str
    """The duel's id."""
    language: LanguageCode
    """The language of its word."""
    player_id: str
    """Whose turn it is."""
    rival: Rival
    """Their rival, under the name that they know."""
    turn_ends_at: Int64
    """When the turn is skipped, in Unix milliseconds."""


class MadeReport(TypedDict):
    """Someone has reported a player, or a group's name. It does not say who."""

    about: Reported
    """What was reported."""
    player_id: NotRequired[str]
    """The player whom it is about."""
    group_id: NotRequired[str]
    """The group that it is about."""
    name: str
    """The name that the reporter saw. It is a stranger's text, never markup."""
    reason: ReportReason
    """An offensive `name`, or `cheating`."""


DATA: dict[WebhookType, Any] = {
    "match.decided": DecidedMatch,
    "puzzle.finished": FinishedPuzzle,
    "party.finished": FinishedParty,
    "slow_duel.turn": SlowDuelTurn,
    "report.made": MadeReport,
}
ENUMS = (NamedEnum("Reported", get_args(Reported), "What a report is about."),)
