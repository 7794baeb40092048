"""The wire models of slow duels."""

from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator, ConfigDict
from typing_extensions import TypedDict

from wordduel.features.matches.rules.match import Reason
from wordduel.features.slow_duels.rules import Outcome, Status, Withdrawal
from wordduel.platform.incoming import Incoming, LanguageCode, strict_integer
from wordduel.platform.models import Int64, NamedEnum, OwnRow, RevealView

DuelId = Annotated[str, "The slow duel's id."]
TurnHours = Literal[24, 72]


class NewSlowDuel(Incoming):
    """An offer. A null field counts as left out."""

    model_config = ConfigDict(extra="forbid")

    language: LanguageCode | None = None
    """The language of the word. It defaults from Accept-Language."""
    turn_hours: Annotated[TurnHours, BeforeValidator(strict_integer)] | None = None
    """The time for each move, by default 24."""
    rival_id: str | None = None
    """The one player who can accept: someone whom the caller has played, or shares a group with.
    Without it, the first who has the link can."""


class Declining(Incoming):
    """Whether that goes for later offers too."""

    model_config = ConfigDict(extra="forbid")

    refuse_more: bool = False
    """True refuses every offer from its maker, until the caller offers or accepts a duel with
    them. They are not told."""


class SlowGuess(Incoming):
    """The same word for the same row again changes nothing, so it is safe to repeat."""

    word: str
    """The word as it was typed."""
    row: int
    """The board's next row, counted from 1. A skip takes no row."""


class Rival(TypedDict):
    """A person in a slow duel."""

    player_id: str
    """The player's public id."""
    name: str
    """Their name in a group that the two share, or else their own. It is never markup."""
    program: bool
    """Whether the player has declared that it is a program. Always show that."""


class Duellist(Rival):
    """One of a slow duel's players."""

    skips: int
    """How many of their turns have run out. The fourth loses."""


class SlowRow(OwnRow):
    """A row of the shared board."""

    player_id: str
    """Who played it."""


class ScoreBetween(TypedDict):
    """The caller's slow duels against one rival. It lasts a year from the latest."""

    won: int
    """By the caller."""
    lost: int
    """By the caller."""
    drawn: int
    """On a full board."""


class SlowDuelBasics(TypedDict):
    """What every view of a slow duel has."""

    duel_id: str
    """Whoever has it can accept an offer by link."""
    status: Status
    """Where it stands."""
    language: LanguageCode
    """The language of the word."""
    turn_hours: int
    """The time for each move: 24 or 72."""
    rival: Rival | None
    """The caller's rival, or the other side of the offer. Null for the maker of an offer by
    link."""
    waits_for_you: bool
    """Whether it is the caller's turn, or an offer to them alone."""
    turn_ends_at: Int64 | None
    """While it is playing, when the turn is skipped, in Unix milliseconds."""
    offer_ends_at: Int64 | None
    """While it is open, when the offer lapses, in Unix milliseconds."""
    ended_at: Int64 | None
    """When it finished or was withdrawn, in Unix milliseconds."""
    outcome: Outcome | None
    """For the caller, once it is finished."""


class SlowDuelView(SlowDuelBasics):
    """A slow duel, for one of its players or for someone who may accept it."""

    url: str
    """Its page, which is also the link to send."""
    players: list[Duellist]
    """Its maker, and then whoever has accepted, who moves first."""
    offered_to: str | None
    """The id of the one player who can accept, or null for an offer by link."""
    turn: str | None
    """While it is playing, the id of the player to move."""
    board: list[SlowRow]
    """Up to 30 rows, in the order played."""
    commitment: str
    """The hash that `reveal` will prove."""
    reveal: RevealView | None
    """Null until it is finished."""
    match_id: str | None
    """Once it is finished, the id of its record and review."""
    reason: Reason | None
    """What decided it."""
    withdrawal: Withdrawal | None
    """Why it was withdrawn."""
    score: ScoreBetween | None
    """With this duel, if it is finished. Null without a `rival`, or if they have gone."""
    rematch_id: str | None
    """The latest rematch that either has asked for."""


class SlowDuels(TypedDict):
    """The caller's slow duels."""

    duels: list[SlowDuelView]
    """Their turns, offers to them, their rivals' turns and their own offers, each by its deadline.
    Then up to ten that have ended in the last 30 days, finished ones first."""


class Rivalry(ScoreBetween):
    """The score against one rival."""

    player_id: str
    """The rival's public id."""


class OwnSlowDuels(SlowDuels):
    """All that is kept of the caller's slow duels, beside their records."""

    scores: list[Rivalry]
    """Against each of up to 5,000 rivals."""
    refused: list[str]
    """The ids of those whose offers they refuse."""


ENUMS = (
    NamedEnum("SlowDuelStatus", get_args(Status), "Where a slow duel stands. `open` is an offer."),
    NamedEnum("SlowDuelOutcome", get_args(Outcome), "How a slow duel ended for the caller."),
    NamedEnum(
        "Withdrawal",
        get_args(Withdrawal),
        "Its maker took it back or has gone; it was turned down; seven days passed; or one of the "
        "two has left the class of the other, who has a card.",
    ),
    NamedEnum("TurnHours", get_args(TurnHours), "The time for each move of a slow duel."),
)
