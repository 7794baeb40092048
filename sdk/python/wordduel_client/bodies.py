"""What requests take. Generated from the API's documents by `make specs`."""

from __future__ import annotations

from typing import Literal, NotRequired, TypeAlias, TypedDict


class AssignmentChange(TypedDict):
    """What to change: at least one of these."""

    title: NotRequired[str | None]
    """1 to 60 characters."""
    due_at: NotRequired[int | None]
    """
    In Unix milliseconds, or null for none. It changes which words count as late, but not
    `expires_at`, so it can be put off by half a year at most.
    """


ClueTiming: TypeAlias = Literal["shown", "at_reveal"] | str
"""When a party shows a word's clue."""


class Declining(TypedDict):
    """Whether that goes for later offers too."""

    refuse_more: NotRequired[bool]
    """
    True refuses every offer from its maker, until the caller offers or accepts a duel
    with them. They are not told.
    """


class DeviceCode(TypedDict):
    """A link code, a recovery code, or the code on a pupil's card."""

    code: str
    """Case, spaces and dashes do not matter."""


class GivenEntry(TypedDict):
    """One of a host's own words, with its clue."""

    word: str
    """3 to 12 tiles."""
    clue: NotRequired[str | None]
    """Up to 120 characters: a meaning, a translation or a sentence."""


class GroupChange(TypedDict):
    """What to change: at least one of these."""

    name: NotRequired[str | None]
    """1 to 60 characters as a reader counts them."""
    time_zone: NotRequired[str | None]
    """An IANA name."""


GroupKind: TypeAlias = Literal["friends", "class"] | str
"""What a group is for."""


GroupRole: TypeAlias = Literal["owner", "member"] | str
"""What a member of a group can do."""


class InviteCode(TypedDict):
    """A group's invitation."""

    code: str
    """A group's `invite_code`. Case, spaces and dashes do not matter."""


class Joining(TypedDict):
    """An invitation, and who is taking it up."""

    code: str
    """A group's `invite_code`. Case, spaces and dashes do not matter."""
    name: NotRequired[str | None]
    """The caller's name in this group, by default their own. A namesake's gets a number."""
    time_zone: NotRequired[str | None]
    """The caller's, by default the group's. It says which week's words they bring with them."""


class KeptOut(TypedDict):
    """A member who is not to come back."""

    player_id: str
    """The member's player id."""


LanguageCode: TypeAlias = Literal["en", "es", "fr", "ko", "pl", "ru", "tr"] | str
"""A language that this server has words for."""


ListLayout: TypeAlias = Literal["columns", "grid", "pairs", "first_word", "spaces"] | str
"""
How a list is laid out: a word and its clue in `columns`, a word in each cell of a
`grid`, words and clues by turns in `pairs`, each line's `first_word` and then its
clue, or words parted by `spaces`.
"""


class LostCards(TypedDict):
    """Pupils whose cards to replace."""

    player_ids: list[str]
    """Their player ids."""


class MatchGroup(TypedDict):
    """The group to make, if none of the match's players has yet."""

    name: str
    """1 to 60 characters as a reader counts them."""
    time_zone: NotRequired[str | None]
    """An IANA name, by default `UTC`. It says which day is today, for those who do not."""


class MemberChange(TypedDict):
    """What to change: at least one of these."""

    name: NotRequired[str | None]
    """Their name in this group. A namesake's gets a number."""
    role: NotRequired[GroupRole | None]
    """Only an owner can change it, and one owner must be left."""


Mode: TypeAlias = Literal["race", "duel"] | str
"""One word for all at once, or one board by turns."""


Naming: TypeAlias = Literal["chosen", "generated"] | str
"""Whether a party's players go by their own names."""


class NewAssignment(TypedDict):
    """`language` defaults from Accept-Language. A null option counts as left out."""

    title: str
    """1 to 60 characters. Everyone who can play it reads it."""
    language: NotRequired[LanguageCode | None]
    """The language of the words."""
    words: list[str | GivenEntry]
    """Up to 50, each of 3 to 12 tiles. Repeats are dropped."""
    clues: NotRequired[ClueTiming | None]
    """Whether a word's clue is `shown` from the start, or only `at_reveal`."""
    due_at: NotRequired[int | None]
    """
    In Unix milliseconds, within a year. A word finished after it is taken, and marked
    late.
    """
    group_id: NotRequired[str | None]
    """
    A class that the caller teaches. Without one, it is open to the first 200 who have its
    link.
    """


class NewChat(TypedDict):
    """Where a group is to be posted."""

    address: str
    """The address of an incoming webhook of Slack's, or of a webhook of Discord's."""
    language: NotRequired[LanguageCode | None]
    """The language to write in, by default that of the group's words."""


class NewGroup(TypedDict):
    """The caller is its first member, and its owner."""

    name: str
    """1 to 60 characters as a reader counts them."""
    time_zone: NotRequired[str | None]
    """An IANA name, by default `UTC`. It says which day is today, for those who do not."""
    kind: NotRequired[GroupKind | None]
    """By default `friends`. A `class` has no day or week, and its owners are its teachers."""
    language: NotRequired[LanguageCode | None]
    """
    Whose daily word its tables follow. It defaults from Accept-Language, and cannot
    change.
    """


class NewOffer(TypedDict):
    """A room or party in which the caller has a place."""

    code: str
    """The room's or party's code. Case, spaces and dashes do not matter."""


class NewPlayer(TypedDict):
    """Without a name, one is made up: in `language`, or else by Accept-Language."""

    name: NotRequired[str | None]
    """1 to 20 characters as a reader counts them."""
    language: NotRequired[str | None]
    """The language of a made-up name. An unknown one is passed over."""
    program: NotRequired[bool | None]
    """
    True declares, for good, that a program plays this guest. It is then always shown as
    one, and has no quick match, rating or leaderboard.
    """


class NewPupils(TypedDict):
    """Pupils to make, each with a card."""

    names: list[str]
    """1 to 20 characters each. A first name is enough, and a namesake's gets a number."""


class NewPuzzle(TypedDict):
    """
    A random word, unless it has a `word` of one's own, or a race's `match_id` and
    `round`.
    """

    language: NotRequired[LanguageCode | None]
    """A random word's defaults from Accept-Language. A race has its own."""
    word: NotRequired[str | None]
    """An accepted guess that is fit to be shown, as it was typed."""
    match_id: NotRequired[str | None]
    """A race that the caller played, from its last reveal on."""
    round: NotRequired[int | None]
    """The round's number, from 1."""


class NewSuggestion(TypedDict):
    """A guess that was refused with `not_a_word`."""

    word: str
    """The word, as it was guessed."""


NotificationKind: TypeAlias = (
    Literal["turn", "reminder", "offer", "result", "invitation", "homework"] | str
)
"""
A slow duel's turn, its last two hours, an offer of one, or its result; a group's
invitation to play; or a class's new homework.
"""


Pace: TypeAlias = Literal["host", "auto"] | str
"""Whether a party's reveal waits for its host."""


PartySeconds: TypeAlias = Literal[60, 90, 120, 180, 240] | int
"""How long a party's round can be."""


class PuzzleGuess(TypedDict):
    """The same word for the same row again changes nothing, so it is safe to repeat."""

    word: str
    """The word as it was typed."""
    row: int
    """The next row, counted from 1."""


class QuickOptions(TypedDict):
    """`language` defaults from Accept-Language. A null option counts as left out."""

    mode: NotRequired[Mode | None]
    """Which game."""
    language: NotRequired[LanguageCode | None]
    """The language of the words."""


class Register(TypedDict):
    """A class's names, as the teacher has them."""

    text: str
    """One pupil on each line. It may have numbers, headings and other columns."""


class Renaming(TypedDict):
    """What to change about the caller: at least one of these."""

    name: NotRequired[str | None]
    """1 to 20 characters as a reader counts them."""
    listed: NotRequired[bool | None]
    """False keeps them off the leaderboards."""
    language: NotRequired[LanguageCode | None]
    """The language in which they like their words, for all their devices to offer."""


ReportReason: TypeAlias = Literal["name", "cheating"] | str
"""What a player is reported for."""


RoundCount: TypeAlias = Literal[1, 3, 5] | int
"""How many rounds a race can have."""


RoundSeconds: TypeAlias = Literal[60, 90, 120] | int
"""How long a race's round can be."""


Separator: TypeAlias = Literal["comma", "semicolon"] | str
"""What stands between a CSV file's cells."""


class SlowGuess(TypedDict):
    """The same word for the same row again changes nothing, so it is safe to repeat."""

    word: str
    """The word as it was typed."""
    row: int
    """The board's next row, counted from 1. A skip takes no row."""


class SubscriptionKeys(TypedDict):
    """The device's keys, in URL-safe base64."""

    p256dh: str
    """Its public key, as an uncompressed point of 65 bytes."""
    auth: str
    """Its secret of 16 bytes."""


class TriedWord(TypedDict):
    """A word, in place of one of the review's moves."""

    round: int
    """The round's number, from 1."""
    row: int
    """Which of the round's reviewed moves, from 1."""
    word: str
    """The word as it was typed."""


TurnHours: TypeAlias = Literal[24, 72] | int
"""The time for each move of a slow duel."""


class WrittenList(TypedDict):
    """A list of up to 1 MB and 5,000 rows: one of `text`, `file` and `entries`."""

    language: LanguageCode
    """The language of the words."""
    text: NotRequired[str | None]
    """The list, as text."""
    file: NotRequired[str | None]
    """A text, CSV, `.xlsx` or `.docx` file's bytes, in base64."""
    entries: NotRequired[list[GivenEntry] | None]
    """Words that need only be checked, as after a host's edits. Each is one of the `rows`."""
    lengths: NotRequired[list[int] | None]
    """The least and the most tiles that a word may have. By default both are 5."""
    layout: NotRequired[ListLayout | None]
    """Overrules the reader's choice."""
    word_column: NotRequired[int | None]
    """Overrules the reader's choice. Columns are counted from 0."""
    clue_column: NotRequired[int | None]
    """
    Overrules the reader's choice. Here null is not the same as left out: it means no
    clues.
    """


class MemberReport(TypedDict):
    """Why the operator should look at a member."""

    reason: ReportReason
    """An offensive `name`, or `cheating`."""


class NewParty(TypedDict):
    """`language` defaults from Accept-Language. A null option counts as left out."""

    language: NotRequired[LanguageCode | None]
    """The language of the words."""
    rounds: NotRequired[int | None]
    """By default 5, or as many as there are `words` if that is fewer."""
    round_seconds: NotRequired[PartySeconds | None]
    """The clock for each round."""
    words: NotRequired[list[str | GivenEntry] | None]
    """The host's own, to hide in random order. Each has 3 to 12 tiles."""
    clues: NotRequired[ClueTiming | None]
    """Whether a word's clue is `shown` from its round card on, or only `at_reveal`."""
    title: NotRequired[str | None]
    """Up to 60 characters, such as the class's name. Anyone with the code can read it."""
    pace: NotRequired[Pace | None]
    """A reveal lasts until the `host` goes on, or with `auto` 6.5 s."""
    closing_window: NotRequired[bool | None]
    """Whether a round ends 20 s after its first solve at the latest."""
    names: NotRequired[Naming | None]
    """`generated` gives each player a made-up name there."""
    group_id: NotRequired[str | None]
    """
    One of the caller's groups, whose members are then invited to it. A class's party is
    opened by a teacher, admits nobody else, seats pupils under their names there, and is
    kept for a year.
    """


class NewReport(TypedDict):
    """A player whom the operator should look at."""

    player_id: str
    """Whom it is about."""
    reason: ReportReason
    """An offensive `name`, or `cheating`."""
    name: NotRequired[str | None]
    """
    The name that the caller saw. By default it is the one in the latest room or party
    that the two shared, or else the player's own.
    """


class NewSlowDuel(TypedDict):
    """An offer. A null field counts as left out."""

    language: NotRequired[LanguageCode | None]
    """The language of the word. It defaults from Accept-Language."""
    turn_hours: NotRequired[TurnHours | None]
    """The time for each move, by default 24."""
    rival_id: NotRequired[str | None]
    """
    The one player who can accept: someone whom the caller has played, or shares a group
    with. Without it, the first who has the link can.
    """


class NewSubscription(TypedDict):
    """A browser's `PushSubscription` as JSON, and what the device wants."""

    endpoint: str
    """At Apple's, Google's, Microsoft's or Mozilla's push service. Any other is `invalid`."""
    keys: SubscriptionKeys
    """What its notifications are encrypted with."""
    language: NotRequired[LanguageCode | None]
    """The language to write them in. It defaults from Accept-Language."""
    kinds: NotRequired[list[NotificationKind] | None]
    """Those to send. By default they stay as they were, and at first that is all of them."""


class RoomOptions(TypedDict):
    """`seats`, `rounds` and `round_seconds` are for a race only."""

    mode: NotRequired[Mode | None]
    """Which game."""
    language: NotRequired[LanguageCode | None]
    """The language of the words."""
    seats: NotRequired[int | None]
    """How many can play in a race."""
    rounds: NotRequired[RoundCount | None]
    """How many rounds a race has."""
    round_seconds: NotRequired[RoundSeconds | None]
    """The clock for each round."""
