"""The wire models of parties: their messages and frames, and the REST API's bodies."""

from typing import Annotated, Literal, NotRequired, get_args

from pydantic import BeforeValidator, ConfigDict, Field
from typing_extensions import TypedDict

from wordduel.features.parties.rules.party import MAX_ROUNDS, MAX_WORDS, ClueTiming, Naming, Pace
from wordduel.game.clock import Phase
from wordduel.platform.incoming import Incoming, LanguageCode, strict_integer
from wordduel.platform.models import Int64, NamedEnum, OwnRow, RevealView
from wordduel.platform.venues import messages
from wordduel.platform.venues.messages import VenueMessage


class ListEntry(TypedDict):
    """One of a host's own words."""

    word: str
    """In lower case."""
    clue: str | None
    """Its meaning, a translation or a sentence. It is the host's text, never markup."""


class GivenEntry(Incoming):
    """One of a host's own words, with its clue."""

    model_config = ConfigDict(extra="forbid")

    word: str
    """3 to 12 tiles."""
    clue: str | None = None
    """Up to 120 characters: a meaning, a translation or a sentence."""


class PartyOptionsView(TypedDict):
    """What a party plays. It never holds the words."""

    language: LanguageCode
    """The language of the words."""
    rounds: int
    """How many rounds it has."""
    round_seconds: int
    """The clock for each round."""
    pace: Pace
    """A reveal lasts until the `host` goes on, or with `auto` 6.5 s."""
    closing_window: bool
    """Whether a round ends 20 s after its first solve at the latest."""
    names: Naming
    """`generated` gives each player a made-up name there."""
    list_size: int
    """How many words of their own the host gave; 0 if the dictionary's are hidden."""
    clues: ClueTiming
    """Whether a word's clue is `shown` from its round card on, or only `at_reveal`."""


class PartyStanding(TypedDict):
    """A player's place, by the rounds revealed."""

    rank: int
    """From 1. Equal totals share one."""
    player_id: str
    """The player's public id."""
    name: str
    """1 to 20 characters as a reader counts them. It is a stranger's text, never markup."""
    program: bool
    """Whether the player has declared that it is a program. Always show that."""
    total: int
    """Their points in the rounds revealed."""


class ResultStanding(PartyStanding):
    """A player's place in the results."""

    solved: int
    """How many words they found, in the rounds revealed."""


class RemovedPlayer(TypedDict):
    """Someone whom the host has kicked. What they played is kept."""

    player_id: str
    """The player's public id."""
    name: str
    """1 to 20 characters as a reader counts them. It is a stranger's text, never markup."""
    program: bool
    """Whether the player has declared that it is a program. Always show that."""
    banned: bool
    """Whether they are kept from joining again."""


class OwnBoard(TypedDict):
    """A player's own part in a party."""

    player_id: str
    """The player's public id."""
    name: str
    """1 to 20 characters as a reader counts them. It is a stranger's text, never markup."""
    rows: list[OwnRow]
    """The round's guesses, in the order played."""
    solve_order: int | None
    """1 for the round's first solver; null until they solve it."""
    points: int | None
    """The round's points, from its reveal on; else null."""
    total: int
    """Their points in the rounds revealed."""
    rank: int | None
    """From 1; null before the first reveal. Equal totals share one."""


class PartyView(TypedDict):
    """A party, as one viewer may see it."""

    code: str
    """The party's code. Case, spaces and dashes do not matter."""
    title: str | None
    """What its host calls it. It is their text, never markup."""
    options: PartyOptionsView
    """What is played."""
    locked: bool
    """Whether newcomers are refused."""
    phase: Phase
    """Where the party is in a round."""
    phase_ends_at: Int64 | None
    """When the phase ends, in Unix milliseconds; null while it waits for the host. If the host has
    gone, when it will go on without them."""
    round: int | None
    """The round's number, from 1; null before the first."""
    round_id: str | None
    """The round, as the state names it."""
    commitment: str | None
    """From the round card on, the hex SHA-256 of the reveal's `salt:letters`."""
    word_length: int | None
    """How many tiles the round's word has, from 3 to 12; null before the first round card."""
    clue: str | None
    """The host's text, never markup; null if there is none, or while it is held back. Until the
    reveal, `____` stands wherever it spells the word."""
    reveal: RevealView | None
    """The hidden word, from the reveal on."""
    keeps_reveal_up: bool
    """Whether a screen should still show the last reveal, although the party has finished. At the
    host's pace that lasts until they send `finish`."""
    players: int
    """How many have joined and not left. Players are not sent each change."""
    hosting: bool
    """Whether the viewer may use the host's actions."""
    you: OwnBoard | None
    """The viewer's board. The host and screens have none."""
    top: list[PartyStanding]
    """The first ten, from the first reveal on."""
    removed: NotRequired[list[RemovedPlayer]]
    """For the host: the latest 50 players whom they removed, and can `readmit`."""
    screen_key: NotRequired[str]
    """For the host: nine digits with which any device can `watch`, even through a lock."""


class PartyFrame(TypedDict):
    """Draw the one with the highest `version`; settle a message by `reply_to` in any."""

    type: Literal["party"]
    """Which frame this is."""
    reply_to: NotRequired[str]
    """The `id` of the message that this answers."""
    version: Int64
    """Orders what one viewer is sent."""
    now: Int64
    """The server's time, in Unix milliseconds."""
    party: PartyView
    """The party, as this viewer may see it."""


class MarksBoard(TypedDict):
    """One player's board, without its letters."""

    player_id: str
    """The player's public id."""
    name: str
    """1 to 20 characters as a reader counts them. It is a stranger's text, never markup."""
    program: bool
    """Whether the player has declared that it is a program. Always show that."""
    version: Int64
    """Grows with every change to this board."""
    round: int | None
    """The round's number, from 1; null before the first."""
    marks: list[str]
    """Each row's, in the order played.

    Example: ["G-A--"]
    """
    solve_order: int | None
    """1 for the round's first solver; null until they solve it."""
    points: int | None
    """The round's points, from its reveal on; else null."""
    total: int
    """Their points in the rounds revealed."""
    rank: int | None
    """From 1; null before the first reveal. Equal totals share one."""
    connected: bool
    """Whether the player has a socket."""


class BoardsFrame(TypedDict):
    """For a party's host and screens. Keep each player's board with the highest `version`."""

    type: Literal["boards"]
    """Which frame this is."""
    version: Int64
    """Of the party, on the same scale as each board's."""
    boards: list[MarksBoard]
    """Some or all of the players'."""
    player_ids: NotRequired[list[str]]
    """Everyone in the party at this `version`. Drop anyone else's older board."""


GivenWord = Annotated[
    GivenEntry,
    BeforeValidator(
        lambda given: {"word": given} if isinstance(given, str) else given,
        json_schema_input_type=str | GivenEntry,
    ),
]
PartySeconds = Literal[60, 90, 120, 180, 240]


class NewParty(Incoming):
    """`language` defaults from Accept-Language. A null option counts as left out."""

    model_config = ConfigDict(extra="forbid")

    language: LanguageCode | None = None
    """The language of the words."""
    rounds: Annotated[int, Field(ge=1, le=MAX_ROUNDS)] | None = None
    """By default 5, or as many as there are `words` if that is fewer."""
    round_seconds: Annotated[PartySeconds, BeforeValidator(strict_integer)] | None = None
    """The clock for each round."""
    words: Annotated[list[GivenWord], Field(min_length=1, max_length=MAX_WORDS)] | None = None
    """The host's own, to hide in random order. Each has 3 to 12 tiles."""
    clues: ClueTiming | None = None
    """Whether a word's clue is `shown` from its round card on, or only `at_reveal`."""
    title: str | None = None
    """Up to 60 characters, such as the class's name. Anyone with the code can read it."""
    pace: Pace | None = None
    """A reveal lasts until the `host` goes on, or with `auto` 6.5 s."""
    closing_window: bool | None = None
    """Whether a round ends 20 s after its first solve at the latest."""
    names: Naming | None = None
    """`generated` gives each player a made-up name there."""
    group_id: str | None = None
    """One of the caller's groups, whose members are then invited to it. A class's party is opened
    by a teacher, admits nobody else, seats pupils under their names there, and is kept for a year.

    Example: left out
    """


class PartyInvitation(TypedDict):
    """A party that the caller hosts, and should now `join`."""

    code: str
    """The party's code. Case, spaces and dashes do not matter."""
    join_url: str
    """The link that invites others."""
    screen_url: str
    """The link that opens a big screen."""
    socket_url: str
    """Where to open the WebSocket."""
    options: PartyOptionsView
    """What is played."""


class PartySummary(TypedDict):
    """What anyone with the code may know."""

    code: str
    """The party's code. Case, spaces and dashes do not matter."""
    title: str | None
    """What its host calls it. It is their text, never markup."""
    options: PartyOptionsView
    """What is played."""
    phase: Phase
    """Where the party is in a round."""
    players: int
    """How many have joined and not left."""
    locked: bool
    """Whether newcomers are refused."""
    opened_at: Int64
    """When the host opened it, in Unix milliseconds."""
    played_at: Int64 | None
    """When its first round began, in Unix milliseconds; null until then."""
    expires_at: Int64
    """When it lapses, in Unix milliseconds."""
    for_class: bool
    """Whether it admits only one class. Looking it up then gives no `title`."""


class HostedPage(TypedDict):
    """`cursor` fetches the next page, and is null on the last."""

    parties: list[PartySummary]
    """Up to 20, newest first."""
    cursor: str | None
    """Pass it back for the next page. Null on the last."""


class Played(TypedDict):
    """One player's rows in a revealed round."""

    rows: list[OwnRow]
    """Their guesses, in the order played."""
    solve_order: int | None
    """1 for the round's first solver; null if they did not solve it."""
    points: int
    """The round's points."""


class ResultBoard(Played):
    """A player's board, as the host sees it after the reveal."""

    player_id: str
    """The player's public id."""


class ResultRound(TypedDict):
    """A revealed round, and how hard its word was."""

    word: str
    """The word in its ordinary spelling."""
    word_length: int
    """How many tiles it has."""
    clue: str | None
    """The host's clue for it."""
    tried: int
    """How many players played a row."""
    solved_in: list[int]
    """Six counts: how many players solved it on each row, from the first."""
    boards: list[ResultBoard]
    """One for each player."""


class PartyResults(PartySummary):
    """The rounds revealed so far."""

    standings: list[ResultStanding]
    """Every player, best first."""
    rounds: list[ResultRound]
    """In the order played."""
    removed: list[RemovedPlayer]
    """For the host: the latest 50 players whom they removed, and can `readmit`."""


class OwnRound(Played):
    """A revealed round, with the caller's board."""

    word: str
    """The word in its ordinary spelling."""
    letters: str
    """The word as its tiles."""
    clue: str | None
    """The host's clue for it. It is their text, never markup."""


class PartyRecord(PartySummary):
    """A party that the caller joined, as far as it has been revealed."""

    standing: PartyStanding | None
    """The caller's, or null if they are no longer in the party."""
    removed_as: str | None
    """The name that they had, if the host has removed them and they may join again."""
    rounds: list[OwnRound]
    """In the order played."""


class JoinedPage(TypedDict):
    """`cursor` fetches the next page, and is null on the last."""

    parties: list[PartyRecord]
    """Up to 20, newest first."""
    cursor: str | None
    """Pass it back for the next page. Null on the last."""


ENUMS = (
    NamedEnum("ClueTiming", get_args(ClueTiming), "When a party shows a word's clue."),
    NamedEnum("Naming", get_args(Naming), "Whether a party's players go by their own names."),
    NamedEnum("Pace", get_args(Pace), "Whether a party's reveal waits for its host."),
    NamedEnum("PartySeconds", get_args(PartySeconds), "How long a party's round can be."),
)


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
    """A party's host ends it. A round that is being played counts.

    A round whose card is still up does not count. Sent after the end, it takes the last reveal off
    the screens.
    """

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


MESSAGES = (*messages.COMMON, EndRound, Finish, Rename, Readmit)


class UsedList(TypedDict):
    """The words that the caller gave to a party."""

    language: LanguageCode
    """The language of the words."""
    title: str | None
    """That of its latest party."""
    words: list[str]
    """In lower case, in the order given."""
    entries: list[ListEntry]
    """The same words with their clues, as a new party takes them."""
    used_at: Int64
    """When its latest party was opened, in Unix milliseconds."""
