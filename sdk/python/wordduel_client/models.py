"""What a server sends. Generated from the API's documents by `make specs`."""

from __future__ import annotations

from typing import Literal

from typing_extensions import TypeAliasType

from wordduel_client.base import Model, SecretModel


class AssignedPuzzle(Model):
    """One of an assignment's words, to play by the puzzles' routes."""

    puzzle_id: str
    """The puzzle's id."""
    finished: bool
    """Whether the caller has solved it, or used six rows."""
    solved: bool
    """Whether they solved it."""


class BoardRowView(Model):
    """A row, and who played it."""

    letters: str | None
    """The word as its five tiles, or null where the viewer may not see them."""
    marks: str
    """One for each tile: `G` in place, `A` elsewhere, `-` absent."""
    seat: int
    """A seat's number, from 0."""


class ChallengeNews(Model):
    """A challenge of the caller's that someone has finished since the caller last opened it."""

    puzzle_id: str
    """The challenge's id."""
    name: str
    """Who finished it last. It is a stranger's text, never markup."""
    program: bool
    """Whether the player has declared that it is a program. Always show that."""


ChatService = TypeAliasType("ChatService", Literal["slack", "discord"] | str)
"""Where a group's chat can be."""


ClueTiming = TypeAliasType("ClueTiming", Literal["shown", "at_reveal"] | str)
"""When a party shows a word's clue."""


class DailyBoard(Model):
    """The caller's board at a daily word."""

    date: str
    """As YYYY-MM-DD."""
    guesses: int
    """How many rows they have played."""
    finished: bool
    """Whether they have solved it, or used six rows."""
    solved: bool
    """Whether the last row is the word."""


class DailyStatistics(Model):
    """All of a player's finished daily words in one language, earlier days included."""

    played: int
    """How many they finished."""
    solved: int
    """How many they solved."""
    solved_in: list[int]
    """Six counts: those solved on each row, from the first."""
    streak: int
    """Consecutive dates solved, up to now. It stands while the next can be begun in time."""
    best_streak: int
    """The longest that `streak` has been."""
    latest: str | None
    """The last date that they began in time and have finished, or null."""


class DayResult(Model):
    """A member who has finished a daily word."""

    player_id: str
    """The member's player id."""
    name: str
    """Their name in this group, which no other member has. It is their text, never markup."""
    program: bool
    """Whether the player has declared that it is a program. Always show that."""
    solved_in: int | None
    """How many guesses they took, or null if they failed."""
    marks: list[str] | None
    """
    Each row's, as `G` in place, `A` elsewhere, `-` absent. Null until the caller has
    finished this word too.
    """
    counts: bool
    """False if it earns nothing in its week, since it was begun or finished too late."""
    points: int
    """What it adds to their week: 60 for one guess, down to 10 for six."""


class DeviceView(Model):
    """One token."""

    device_id: str
    """The device's id, which is no secret."""
    created_at: int | None
    """When it was added, in Unix milliseconds. Null for a token from release 1.0."""
    used_at: int | None
    """The start of its last day of use, in UTC; null if none is noted."""
    platform: str | None
    """Such as `Android`, by its User-Agent when it was added; null if unknown."""
    current: bool
    """Whether it is the caller's own."""


class Devices(Model):
    """Those that are signed in."""

    devices: list[DeviceView]
    """At most 10, oldest first."""


DoubtCode = TypeAliasType(
    "DoubtCode",
    Literal["columns", "phrases", "meanings", "language", "left_out", "long_clues"] | str,
)
"""What a list's reader was unsure of."""


class DueWord(Model):
    """A daily word that a streak needs. It can be yesterday's, though today's is solved."""

    date: str
    """As YYYY-MM-DD."""
    by: int | None
    """The time by which to begin it, in Unix milliseconds. Null once it has been begun."""
    keeps: int
    """The length of the latest run of solved dates before it."""
    first: str
    """That run's first date."""
    last: str
    """Its last date."""


class Duellist(Model):
    """One of a slow duel's players."""

    player_id: str
    """The player's public id."""
    name: str
    """Their name in a group that the two share, or else their own. It is never markup."""
    program: bool
    """Whether the player has declared that it is a program. Always show that."""
    skips: int
    """How many of their turns have run out. The fourth loses."""


ErrorCode = TypeAliasType(
    "ErrorCode",
    Literal[
        "already_played",
        "assignment_full",
        "bad_letters",
        "bad_message",
        "banned",
        "class_only",
        "group_full",
        "invalid",
        "kept_out",
        "kicked",
        "locked",
        "match_in_progress",
        "method_not_allowed",
        "no_such_room",
        "not_a_word",
        "not_found",
        "not_host",
        "not_joined",
        "not_owner",
        "not_your_turn",
        "rate_limited",
        "replaced",
        "room_full",
        "seat_finished",
        "site_busy",
        "site_paused",
        "stale_round",
        "too_few_players",
        "too_large",
        "too_many_duels",
        "too_many_groups",
        "try_again",
        "unauthorized",
        "wrong_length",
        "wrong_phase",
    ]
    | str,
)
"""Why something was refused."""


class ErrorFrame(Model):
    """`reply_to` is null if no id could be read, and absent if the error was not asked for."""

    type: Literal["error"]
    """Which frame this is."""
    reply_to: str | None = None
    """The `id` of the message that this answers."""
    code: ErrorCode
    """The cause. Later releases may add others."""
    message: str
    """The cause, in English. Show it for a `code` that you do not know."""
    until: int | None = None
    """With `banned`, when a ban that is not for good ends, in Unix milliseconds."""


class ExportedSubscription(Model):
    """One device's, to notifications. Its endpoint and keys are secret."""

    device_id: str
    """The device's id."""
    service: str
    """The push service's host."""
    language: str
    """The language that notifications are written in."""
    muted: list[str]
    """The kinds that are not sent."""


Game = TypeAliasType("Game", Literal["race", "duel", "party"] | str)
"""What a group can be invited to play."""


class Grade(Model):
    """
    One pupil's, in one column. Every round of a party counts as finished, and none as
    late.
    """

    finished: int
    """How many words they have solved, or used six rows on."""
    solved: int
    """How many they solved."""
    late: int
    """How many they finished after the due time."""
    points: int | None = None
    """Their total in a party."""


class GradebookRow(Model):
    """One pupil's grades."""

    player_id: str
    """The member's player id."""
    name: str
    """Their name in this group, which no other member has. It is their text, never markup."""
    program: bool
    """Whether the player has declared that it is a program. Always show that."""
    grades: list[Grade | None]
    """
    In the order of `columns`. Null if they have finished no word, or were not at the
    party.
    """
    graded_columns: list[int]
    """
    The place in `columns` of each grade that is not null. Generated Dart drops the nulls
    from `grades`, and needs this to line the rest up.
    """


class GroupDay(Model):
    """How a group did at one daily word."""

    date: str
    """As YYYY-MM-DD."""
    results: list[DayResult]
    """Fewest guesses first, and failures last."""
    missing: list[str]
    """The ids of the other members, but for those who joined in a later week."""
    finished: bool
    """Whether the caller has finished it."""


class GroupInvitation(Model):
    """A group that another player of the caller's private match has made for them all."""

    group_id: str
    """The group's id."""
    name: str
    """What its owners call it. It is their text, never markup."""
    invite_code: str
    """To join it with."""


GroupKind = TypeAliasType("GroupKind", Literal["friends", "class"] | str)
"""What a group is for."""


GroupNewsKind = TypeAliasType("GroupNewsKind", Literal["joined", "played"] | str)
"""What a member of a group has done."""


class GroupOffer(Model):
    """
    A room or party that this member has invited the group to, and that the caller can
    join.
    """

    player_id: str
    """The member's player id."""
    name: str
    """Their name in this group, which no other member has. It is their text, never markup."""
    program: bool
    """Whether the player has declared that it is a program. Always show that."""
    code: str
    """The room's or party's code."""
    game: Game
    """What is played there. A race or a duel is in a room."""


class GroupPreview(Model):
    """All that an invitation shows."""

    group_id: str
    """The group's id."""
    name: str
    """What its owners call it. It is their text, never markup."""
    kind: GroupKind
    """What it is for. Later releases may add others."""


class GroupQr(Model):
    """The group's `join_url` as a QR code."""

    qr: list[str]
    """Its rows, of `1` for dark and `0` for light, with the margin."""


GroupRole = TypeAliasType("GroupRole", Literal["owner", "member"] | str)
"""What a member of a group can do."""


class Health(Model):
    """The server is up, and its storage takes a write."""

    status: Literal["ok"]
    """Always `ok`. Without storage the answer is 503."""
    version: str
    """The server's release."""


Holding = TypeAliasType(
    "Holding",
    Literal[
        "matches",
        "daily_words",
        "unfinished_words",
        "challenges",
        "joined_parties",
        "hosted_parties",
        "word_lists",
        "groups",
        "classes",
        "homework",
        "slow_duels",
        "seat",
        "recovery_code",
        "other_devices",
    ]
    | str,
)
"""A kind of thing that a guest can have."""


class Identity(Model):
    """A player."""

    player_id: str
    """The player's public id."""
    name: str
    """1 to 20 characters as a reader counts them. It is a stranger's text, never markup."""
    program: bool
    """Whether the player has declared that it is a program. Always show that."""
    has_card: bool | None = None
    """
    True for a pupil whom a teacher made, who meets nobody outside their class. Keep a way
    to sign them out always in view.
    """


class KeyView(Model):
    """`code` is the physical key in this place, as browsers name it."""

    label: str
    """What the key shows."""
    tiles: str
    """What the key types, which can be two tiles."""
    code: str | None
    """The hardware key in this place, as `KeyboardEvent.code` names it."""


LanguageCode = TypeAliasType(
    "LanguageCode", Literal["en", "es", "fr", "ko", "pl", "ru", "tr"] | str
)
"""A language that this server has words for."""


class LanguageView(Model):
    """`folds` turns other characters into tiles, and `capitals` shows tiles in upper case."""

    code: LanguageCode
    """The language's code."""
    name: str
    """The language's own name for itself."""
    keyboard: list[list[KeyView]]
    """The rows of an on-screen keyboard."""
    hardware_keys: dict[str, str]
    """The tiles of hardware keys beyond `keyboard`, by `KeyboardEvent.code`."""
    answers: int
    """How many words can be hidden."""
    guesses: int
    """How many words are accepted."""
    alphabet: str
    """The tiles, in lower case."""
    folds: dict[str, str]
    """Other characters, and the tiles that each becomes."""
    capitals: dict[str, str]
    """Each tile as it is shown."""


class LeaderView(Model):
    """A row of a leaderboard."""

    player_id: str
    """The player's public id."""
    name: str
    """1 to 20 characters as a reader counts them. It is a stranger's text, never markup."""
    rank: int
    """From 1. Equal ratings share one."""
    rating: int
    """In points."""
    matches: int
    """How many of their matches were rated."""


class Leaderboard(Model):
    """The best of those who qualify."""

    players: list[LeaderView]
    """The first 100, best first."""


class LeaderboardNeeds(Model):
    """
    What a player still needs for a mode's leaderboard. A forfeit counts towards none of
    it.
    """

    matches: int
    """How many more rated matches, of 30."""
    against_people: int
    """How many more against people, of 10."""
    days: int
    """How many more days with a rated match, of 5. Days go by UTC."""
    rivals: int
    """How many more different rivals who are not provisional, of 5."""
    recent_match: bool
    """Whether they need a rated match, having played none in the last 30 days."""


LessonKind = TypeAliasType("LessonKind", Literal["assignment", "party"] | str)
"""What a gradebook's column is."""


Level = TypeAliasType("Level", Literal["easy", "medium", "hard"] | str)
"""How well a bot plays."""


class LinkCode(SecretModel):
    """Good once. Whoever has it can become this player."""

    code: str
    """12 letters and digits, in groups."""
    link_url: str
    """Opens the web client with this code."""
    expires_at: int
    """When it lapses, in Unix milliseconds."""
    qr: list[str]
    """`link_url` as a QR code with its margin: rows of `1` for dark and `0` for light."""


class LinkedAssignment(Model):
    """An assignment, and its link."""

    assignment_id: str
    """The assignment's id. Without a class, it lets anyone play."""
    title: str
    """What its maker calls it. It is their text, never markup."""
    language: LanguageCode
    """The language of the words."""
    group_id: str | None
    """Its class's id, or null."""
    word_count: int
    """How many words it has."""
    set_at: int
    """When it was made, in Unix milliseconds."""
    due_at: int | None
    """When it is due, in Unix milliseconds; or null."""
    expires_at: int
    """When it lapses with its results, in Unix milliseconds."""
    url: str
    """Opens it in the web client."""


class ListEntry(Model):
    """One of a host's own words."""

    word: str
    """In lower case."""
    clue: str | None
    """Its meaning, a translation or a sentence. It is the host's text, never markup."""


ListLayout = TypeAliasType(
    "ListLayout", Literal["columns", "grid", "pairs", "first_word", "spaces"] | str
)
"""
How a list is laid out: a word and its clue in `columns`, a word in each cell of a
`grid`, words and clues by turns in `pairs`, each line's `first_word` and then its
clue, or words parted by `spaces`.
"""


class MarksBoard(Model):
    """One player's board, without its letters."""

    player_id: str
    """The player's public id."""
    name: str
    """1 to 20 characters as a reader counts them. It is a stranger's text, never markup."""
    program: bool
    """Whether the player has declared that it is a program. Always show that."""
    version: int
    """Grows with every change to this board."""
    round: int | None
    """The round's number, from 1; null before the first."""
    marks: list[str]
    """Each row's, in the order played."""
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


class MemberRecord(Model):
    """A member's words that counted in this group, in the last year."""

    player_id: str
    """The member's player id."""
    name: str
    """Their name in this group, which no other member has. It is their text, never markup."""
    program: bool
    """Whether the player has declared that it is a program. Always show that."""
    solved_in: list[int]
    """How many they solved on each row, then how many they failed."""
    average: float | None
    """Their guesses for each word that they solved, or null if there is none."""


class Misspelling(Model):
    """A wrong guess that is close to the word."""

    word: str
    """In lower case."""
    count: int
    """How many players made it."""


Mode = TypeAliasType("Mode", Literal["race", "duel"] | str)
"""One word for all at once, or one board by turns."""


MoveKind = TypeAliasType("MoveKind", Literal["guess", "pass", "probe"] | str)
"""A candidate, a wait, or a word that splits them."""


Naming = TypeAliasType("Naming", Literal["chosen", "generated"] | str)
"""Whether a party's players go by their own names."""


class NeedsByMode(Model):
    """What a player still needs, by mode."""

    race: LeaderboardNeeds
    """For the races' leaderboard."""
    duel: LeaderboardNeeds
    """For the duels' leaderboard."""


NotificationKind = TypeAliasType(
    "NotificationKind",
    Literal["turn", "reminder", "offer", "result", "invitation", "homework"] | str,
)
"""
A slow duel's turn, its last two hours, an offer of one, or its result; a group's
invitation to play; or a class's new homework.
"""


class OfferMade(Model):
    """The members are offered it while they can join it, for a day at most."""

    code: str
    """The room's or party's code."""


class Opener(Model):
    """A first guess."""

    word: str
    """The word in its ordinary spelling."""
    letters: str
    """The word as its five tiles."""
    expected_bits: float
    """What the word gains on average. One bit halves the candidates."""
    perfect: float | None = None
    """The chance to win a duel with it, if both play perfectly."""


class Openers(Model):
    """The best first guesses."""

    openers: list[Opener]
    """The best first."""


class OptionsView(Model):
    """What is played. A duel has no `rounds` or `round_seconds`."""

    mode: Mode
    """Which game."""
    language: LanguageCode
    """The language of the words."""
    seats: int
    """How many can play."""
    rounds: int | None = None
    """How many rounds a race has."""
    round_seconds: int | None = None
    """The clock for each round."""
    turn_hours: int | None = None
    """Only a slow duel has it: the time for each move."""


class OtherReading(Model):
    """Fields to add to the request, to have the list read in another way."""

    layout: ListLayout | None = None
    """As the request takes it."""
    word_column: int | None = None
    """As the request takes it."""
    clue_column: int | None = None
    """As the request takes it."""


class OwnResult(Model):
    """One of the caller's results, as a group has it."""

    date: str
    """As YYYY-MM-DD."""
    solved_in: int | None
    """How many guesses they took, or null if they failed."""
    points: int
    """What it added to their week."""


class OwnRow(Model):
    """One of the caller's guesses."""

    letters: str
    """The word as its tiles: five, or 3 to 12 where the words are a host's own."""
    marks: str
    """One for each tile: `G` in place, `A` elsewhere, `-` absent."""


class OwnWork(Model):
    """The caller's part in an assignment."""

    assignment_id: str
    """The assignment's id. Without a class, it lets anyone play."""
    title: str
    """What its maker calls it. It is their text, never markup."""
    language: LanguageCode
    """The language of the words."""
    group_id: str | None
    """Its class's id, or null."""
    word_count: int
    """How many words it has."""
    set_at: int
    """When it was made, in Unix milliseconds."""
    due_at: int | None
    """When it is due, in Unix milliseconds; or null."""
    expires_at: int
    """When it lapses with its results, in Unix milliseconds."""
    finished: int
    """How many words they have solved, or used six rows on."""
    solved: int
    """How many they solved."""
    late: int
    """How many they finished after the due time."""
    made: bool
    """Whether the caller made it."""
    name: str | None
    """Without a class, the name under which they took it; else null."""


Pace = TypeAliasType("Pace", Literal["host", "auto"] | str)
"""Whether a party's reveal waits for its host."""


class PacedRow(Model):
    """Someone else's guess."""

    marks: str
    """One for each tile: `G` in place, `A` elsewhere, `-` absent."""
    after_ms: int
    """
    When to replay it, in milliseconds from their start. A gap of over 2 minutes counts as
    15 seconds.
    """


class PartyOptionsView(Model):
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


class PartyStanding(Model):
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


class PastWeek(Model):
    """An earlier week in which someone scored. Until it is `final`, they only lead."""

    week: str
    """As 2027-W01."""
    first: str
    """Its Monday, as YYYY-MM-DD."""
    last: str
    """Its Sunday."""
    final: bool
    """Whether its Sunday has ended everywhere. No word that is finished after that counts."""
    final_at: int
    """When that is, in Unix milliseconds."""
    winners: list[str]
    """The names of the first five who have the highest total. A program's ends in 🤖."""
    winner_count: int
    """How many have it."""
    points: int
    """That total."""


Phase = TypeAliasType(
    "Phase", Literal["lobby", "card", "playing", "closing", "reveal", "finished"] | str
)
"""Where play stands. `closing` is a round's last 20 s, after its first solve."""


class PlaceView(Model):
    """A room or a party in which the caller has a seat, or which they host."""

    code: str
    """Its six letters and digits."""
    kind: str
    """`room` or `party`."""
    phase: Phase
    """Where play stands. A match is running in any but `lobby` and `finished`."""


class PongFrame(Model):
    """The reply to `ping`, with the server's time."""

    type: Literal["pong"]
    """Which frame this is."""
    reply_to: str
    """The `id` of the message that this answers."""
    now: int
    """The server's time, in Unix milliseconds."""


class Practice(Model):
    """The words that the caller missed, to play again. This changes no result."""

    puzzles: list[AssignedPuzzle]
    """Each with an empty board."""


class PupilCard(SecretModel):
    """What to print for one pupil. It is given only this once."""

    player_id: str
    """The pupil's player id."""
    name: str
    """Their name in the class, which no other member has. It is text, never markup."""
    code: str
    """It signs any device in at `POST /devices`, any number of times, until it is replaced."""
    url: str
    """Opens the web client with this code."""
    qr: list[str]
    """`url` as a QR code with its margin: rows of `1` for dark and `0` for light."""


class PupilCards(Model):
    """New cards."""

    pupils: list[PupilCard]
    """In the order asked for."""


PuzzleKind = TypeAliasType(
    "PuzzleKind", Literal["daily", "random", "chosen", "race", "assigned"] | str
)
"""Where a puzzle's word came from."""


class RatingChange(Model):
    """What a match did to the caller's rating."""

    before: int
    """The rating before the match."""
    after: int
    """The rating after the match."""


class RatingView(Model):
    """A player's rating in one mode."""

    value: int
    """In points. Everyone begins at 1,500."""
    provisional: bool
    """True until 15 matches are rated."""
    matches: int
    """How many of their matches were rated."""
    against_people: int
    """How many of the rated matches had another person in them."""
    latest_at: int
    """When the last rated match ended, in Unix milliseconds."""


class ReadName(Model):
    """One pupil of a register."""

    name: str
    """
    Forename first, if the register says which that is; shortened to 20 characters if it
    can be.
    """
    shown_as: str | None
    """
    What the class would call them, which for a namesake has a number. Null with a
    `fault`.
    """
    fault: str | None
    """Why the name would be refused, in English; else null."""


class ReadRegister(Model):
    """What a register holds, for the teacher to look over."""

    pupils: list[ReadName]
    """In the register's order."""
    places: int
    """How many more pupils the class has room for."""


Reason = TypeAliasType(
    "Reason", Literal["points", "solved", "skips", "resigned", "board_full"] | str
)
"""What decided a match."""


class RecoveryCode(SecretModel):
    """Shown this once, and good until it is replaced."""

    code: str
    """The player's id and 128 secret bits, as groups of hexadecimal digits."""


class RemovedPlayer(Model):
    """Someone whom the host has kicked. What they played is kept."""

    player_id: str
    """The player's public id."""
    name: str
    """1 to 20 characters as a reader counts them. It is a stranger's text, never markup."""
    program: bool
    """Whether the player has declared that it is a program. Always show that."""
    banned: bool
    """Whether they are kept from joining again."""


class RemovedPupil(Model):
    """A pupil with a card, who can still be put back."""

    player_id: str
    """The pupil's player id."""
    name: str
    """Their name in the class, which no other member has. It is text, never markup."""
    erased_at: int
    """When that ends, in Unix milliseconds."""


class RemovedPupils(Model):
    """Those removed from a class in the last 30 days."""

    pupils: list[RemovedPupil]
    """The latest first."""


ReportReason = TypeAliasType("ReportReason", Literal["name", "cheating"] | str)
"""What a player is reported for."""


class ResultBoard(Model):
    """A player's board, as the host sees it after the reveal."""

    rows: list[OwnRow]
    """Their guesses, in the order played."""
    solve_order: int | None
    """1 for the round's first solver; null if they did not solve it."""
    points: int
    """The round's points."""
    player_id: str
    """The player's public id."""


class ResultRound(Model):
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


class ResultStanding(Model):
    """A player's place in the results."""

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
    solved: int
    """How many words they found, in the rounds revealed."""


class RevealView(Model):
    """The round's commitment is the hex SHA-256 of `salt:letters`."""

    word: str
    """The word in its ordinary spelling."""
    letters: str
    """The word as its tiles: five, or 3 to 12 where the words are a host's own."""
    salt: str
    """With `letters`, it proves that the word never changed."""


class Rival(Model):
    """A person in a slow duel."""

    player_id: str
    """The player's public id."""
    name: str
    """Their name in a group that the two share, or else their own. It is never markup."""
    program: bool
    """Whether the player has declared that it is a program. Always show that."""


class Rivalry(Model):
    """The score against one rival."""

    won: int
    """By the caller."""
    lost: int
    """By the caller."""
    drawn: int
    """On a full board."""
    player_id: str
    """The rival's public id."""


class RoomSummary(Model):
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


class RowView(Model):
    """`letters` is null where the viewer may not see them."""

    letters: str | None
    """The word as its five tiles, or null where the viewer may not see them."""
    marks: str
    """One for each tile: `G` in place, `A` elsewhere, `-` absent."""


class ScoreBetween(Model):
    """The caller's slow duels against one rival. It lasts a year from the latest."""

    won: int
    """By the caller."""
    lost: int
    """By the caller."""
    drawn: int
    """On a full board."""


class ScoreView(Model):
    """How one seat did in one round."""

    seat: int
    """A seat's number, from 0."""
    guesses: int
    """How many rows the seat played."""
    points: int | None
    """The round's points. A duel has none."""


class SeatAccuracy(Model):
    """How well one player chose their words."""

    seat: int
    """A seat's number, from 0."""
    accuracy: int | None
    """From 0 to 100, or null without a turn. A racing rival's is rounded to fives."""


class SeatRating(Model):
    """
    A player's rating in the room's mode, as of their last `join`. In a quick match,
    anyone's `rematch` brings it up to date too.
    """

    value: int
    """In points. Everyone begins at 1,500."""
    provisional: bool
    """True until 15 matches are rated."""


class SeatView(Model):
    """
    A race's seats have `rows`, `total`, `solve_order` and `points`; a duel's have
    `skips`.
    """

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
    rows: list[RowView] | None = None
    """The round's guesses, in the order played."""
    total: int | None = None
    """The match's points so far."""
    solve_order: int | None = None
    """1 for the round's first solver; null until they solve it."""
    points: int | None = None
    """The round's points, from its reveal on; else null."""
    skips: int | None = None
    """How many of their turns ran out."""


SkipReason = TypeAliasType(
    "SkipReason",
    Literal[
        "wrong_length",
        "bad_letters",
        "several_words",
        "heading",
        "same_tiles",
        "slur",
        "bad_encoding",
        "blocked",
        "repeat",
        "unnumbered",
        "clue",
        "no_word",
    ]
    | str,
)
"""Why an entry of a word list was left out."""


class SkippedEntry(Model):
    """Something in a list that was not taken."""

    entry: str
    """As it was written, cut short if it is long."""
    reason: SkipReason
    """
    Why it was left out. `same_tiles` is a word that differs from an earlier one only in
    its accents. Later releases may add others.
    """
    message: str
    """The cause, in English. Show it for a `reason` that you do not know."""


SlowDuelOutcome = TypeAliasType("SlowDuelOutcome", Literal["won", "lost", "drawn"] | str)
"""How a slow duel ended for the caller."""


SlowDuelStatus = TypeAliasType(
    "SlowDuelStatus", Literal["open", "playing", "finished", "withdrawn"] | str
)
"""Where a slow duel stands. `open` is an offer."""


class SlowRow(Model):
    """A row of the shared board."""

    letters: str
    """The word as its tiles: five, or 3 to 12 where the words are a host's own."""
    marks: str
    """One for each tile: `G` in place, `A` elsewhere, `-` absent."""
    player_id: str
    """Who played it."""


class StandingView(Model):
    """`rank` counts from 1, and equal totals share one."""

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
    total: int
    """The match's points. In a duel, 1 for the winner."""
    rank: int
    """From 1. Equal totals share one."""


StepCause = TypeAliasType("StepCause", Literal["match", "refund", "reset"] | str)
"""What moved a rating."""


class StreakEnd(Model):
    """The day that ended a streak."""

    date: str
    """As YYYY-MM-DD."""
    failed: bool
    """Whether they used all six rows. If not, they missed the day or left it unfinished."""


class SubscriptionView(Model):
    """What this device is notified of."""

    language: LanguageCode
    """The language that notifications are written in."""
    kinds: list[NotificationKind]
    """Those that are sent."""


class Suggestion(Model):
    """It is kept for the operator, who may allow it."""

    letters: str
    """The word as its five tiles."""


class TimedRetirement(Model):
    """A player's resigning or leaving."""

    seat: int
    """A seat's number, from 0."""
    at: int
    """When it happened, in Unix milliseconds."""
    left: bool
    """Whether they left. If not, they resigned and kept their seat."""


class TimedRow(Model):
    """A row, with who played it and when."""

    letters: str | None
    """The word as its five tiles, or null where the viewer may not see them."""
    marks: str
    """One for each tile: `G` in place, `A` elsewhere, `-` absent."""
    seat: int
    """A seat's number, from 0."""
    at: int
    """When it happened, in Unix milliseconds."""


class TimedSkip(Model):
    """A turn of a duel that ran out."""

    seat: int
    """A seat's number, from 0."""
    at: int
    """When it happened, in Unix milliseconds."""


class UsedList(Model):
    """The words that the caller gave to a party."""

    language: LanguageCode
    """The language of the words."""
    title: str | None
    """That of its latest party."""
    words: list[str]
    """In lower case, in the order given."""
    entries: list[ListEntry]
    """The same words with their clues, as a new party takes them."""
    used_at: int
    """When its latest party was opened, in Unix milliseconds."""


class UsedLists(Model):
    """A page has no repeats, though two pages can share one. `cursor` is null on the last."""

    lists: list[UsedList]
    """Their own words for parties, newest first."""
    cursor: str | None
    """Pass it back for the next page. Null on the last."""


class WatcherView(Model):
    """Someone who follows the room without a seat."""

    player_id: str
    """The player's public id."""
    name: str
    """1 to 20 characters as a reader counts them. It is a stranger's text, never markup."""
    program: bool
    """Whether the player has declared that it is a program. Always show that."""
    wants_seat: bool
    """Whether the watcher is to be seated between matches, when a seat is free."""


class WeekStanding(Model):
    """A member's week."""

    player_id: str
    """The member's player id."""
    name: str
    """Their name in this group, which no other member has. It is their text, never markup."""
    program: bool
    """Whether the player has declared that it is a program. Always show that."""
    rank: int
    """From 1. Equal totals share one."""
    points: int
    """Their total."""
    played: int
    """How many of the week's words they finished in time, failures included."""


class Welcome(Model):
    """A player, and this device's token."""

    player_id: str
    """The player's public id."""
    name: str
    """1 to 20 characters as a reader counts them. It is a stranger's text, never markup."""
    program: bool
    """Whether the player has declared that it is a program. Always show that."""
    has_card: bool | None = None
    """
    True for a pupil whom a teacher made, who meets nobody outside their class. Keep a way
    to sign them out always in view.
    """
    token: str
    """This device's secret."""


WhyUnrated = TypeAliasType(
    "WhyUnrated",
    Literal["by_code", "one_round", "interrupted", "absence", "same_rivals", "forfeit", "slow"]
    | str,
)
"""
Someone took a seat by the room's code, as all do in a private room; the race has one
round; the server interrupted it; the viewer or all of their rivals never came; they
have met all of these rivals too often; their rivals gave up before a second guess; or
it is a slow duel.
"""


Withdrawal = TypeAliasType("Withdrawal", Literal["cancelled", "declined", "lapsed", "parted"] | str)
"""
Its maker took it back or has gone; it was turned down; seven days passed; or one of
the two has left the class of the other, who has a card.
"""


class WordGroup(Model):
    """Some of the candidates."""

    count: int
    """How many."""
    words: list[str]
    """Up to 100 of them, in their ordinary spelling. The hidden word is never left out."""


class WordResult(Model):
    """How hard one word was."""

    word: str
    """The word in its ordinary spelling."""
    letters: str
    """The word as its tiles."""
    clue: str | None
    """The teacher's text, never markup; or null."""
    finished: int
    """How many players have finished it."""
    solved_in: list[int]
    """Six counts: those who solved it on each row, from the first. The rest missed it."""
    misspellings: list[Misspelling]
    """Up to three, the commonest first."""


class Words(Model):
    """A language's lists. Each word is its five tiles, in lower case."""

    answers: list[str]
    """Every word that the game may hide, sorted."""
    guesses: list[str]
    """
    Every word that is accepted, sorted: the answers too, and those that the operator
    allows.
    """


class AssignedBoard(Model):
    """One player's try at one word."""

    rows: list[OwnRow]
    """Their guesses so far, in the order played."""
    solved: bool
    """Whether the last row is the word."""
    late: bool
    """Whether they finished it after the due time."""


class AssignmentBasics(Model):
    """An assignment, without its words."""

    assignment_id: str
    """The assignment's id. Without a class, it lets anyone play."""
    title: str
    """What its maker calls it. It is their text, never markup."""
    language: LanguageCode
    """The language of the words."""
    group_id: str | None
    """Its class's id, or null."""
    word_count: int
    """How many words it has."""
    set_at: int
    """When it was made, in Unix milliseconds."""
    due_at: int | None
    """When it is due, in Unix milliseconds; or null."""
    expires_at: int
    """When it lapses with its results, in Unix milliseconds."""


class AssignmentSummary(Model):
    """An assignment, and how far the caller is with it."""

    assignment_id: str
    """The assignment's id. Without a class, it lets anyone play."""
    title: str
    """What its maker calls it. It is their text, never markup."""
    language: LanguageCode
    """The language of the words."""
    group_id: str | None
    """Its class's id, or null."""
    word_count: int
    """How many words it has."""
    set_at: int
    """When it was made, in Unix milliseconds."""
    due_at: int | None
    """When it is due, in Unix milliseconds; or null."""
    expires_at: int
    """When it lapses with its results, in Unix milliseconds."""
    finished: int
    """How many words they have solved, or used six rows on."""
    solved: int
    """How many they solved."""
    late: int
    """How many they finished after the due time."""
    made: bool
    """Whether the caller made it."""


class AssignmentView(Model):
    """An assignment, for one who plays it."""

    assignment_id: str
    """The assignment's id. Without a class, it lets anyone play."""
    title: str
    """What its maker calls it. It is their text, never markup."""
    language: LanguageCode
    """The language of the words."""
    group_id: str | None
    """Its class's id, or null."""
    word_count: int
    """How many words it has."""
    set_at: int
    """When it was made, in Unix milliseconds."""
    due_at: int | None
    """When it is due, in Unix milliseconds; or null."""
    expires_at: int
    """When it lapses with its results, in Unix milliseconds."""
    url: str
    """Opens it in the web client."""
    teaching: bool
    """
    Whether the caller may see its results. If so they can try it too, which is in no
    result.
    """
    puzzles: list[AssignedPuzzle]
    """In an order of the caller's own."""


class BoardsFrame(Model):
    """For a party's host and screens. Keep each player's board with the highest `version`."""

    type: Literal["boards"]
    """Which frame this is."""
    version: int
    """Of the party, on the same scale as each board's."""
    boards: list[MarksBoard]
    """Some or all of the players'."""
    player_ids: list[str] | None = None
    """Everyone in the party at this `version`. Drop anyone else's older board."""


class Config(Model):
    """A room's link is `site_url` followed by `/?room=CODE`."""

    site_name: str
    """What the operator calls the site. Show it as text."""
    site_url: str
    """Where people play."""
    site_url_is_fixed: bool
    """Whether that is the site's one public address, whichever host name was asked."""
    socket_url: str
    """Where to open the WebSocket."""
    languages: list[LanguageView]
    """Those that can be played."""
    contact: str | None
    """The operator's e-mail address or https:// page, or null if they have given none."""
    push_public_key: str | None
    """
    The `applicationServerKey` with which to subscribe to notifications, in URL-safe
    base64. It is null while storage fails, and for a few seconds after a new stack's
    first request.
    """


class Consequences(Model):
    """
    The candidates, by what a duel's move would have led to if each had been the hidden
    word.
    """

    wins: WordGroup
    """It would have won at once."""
    hands_over: WordGroup
    """It would have left the rival only that word."""
    goes_on: WordGroup
    """It would have left the rival several."""


class DailyStanding(Model):
    """
    Where a player stands with one language's daily words: why their streak has its
    length, and what keeps it.
    """

    streak: int
    """Consecutive dates solved, up to now."""
    first: str | None
    """The streak's first date, or null without a streak."""
    last: str | None
    """Its last date."""
    due: list[DueWord]
    """
    By date: any that are begun and unfinished, and the first that is not begun. Empty if
    there is no streak to keep or to bring back.
    """
    ended: StreakEnd | None
    """Of the latest streak that is over for good, or null."""
    boards: list[DailyBoard]
    """Those of the latest seven dates that they have guessed at, newest first."""


class DuelStatistics(Model):
    """All of a player's decided duels, rated or not."""

    played: int
    """How many were decided, whether they stayed or left."""
    won: int
    """How many they won, alone or shared."""
    rating: RatingView | None
    """In this mode; null until their first rated match."""


class EndingView(Model):
    """How a duel ended, known from the reveal on. A draw has no winner."""

    reason: Reason
    """What decided the match."""
    winner: int | None
    """The winner's seat, or null for a draw."""


class GradebookColumn(Model):
    """An assignment, or a party that has revealed a round."""

    kind: LessonKind
    """Which it is."""
    id: str
    """The assignment's id, or the party's code."""
    title: str | None
    """The teacher's text, never markup. A party may have none."""
    at: int
    """When it was set, or was played, in Unix milliseconds."""
    due_at: int | None
    """When an assignment is due, in Unix milliseconds; or null."""
    word_count: int
    """An assignment's words, or the rounds that a party has revealed."""


class GroupChat(Model):
    """
    A channel to which the group's results and invitations are posted. Its address is
    secret.
    """

    service: ChatService
    """Where it is."""
    language: LanguageCode
    """The language that it is written to in."""
    refused: bool
    """Whether the service has turned the address down, so that nothing more is posted."""


class GroupMember(Model):
    """Someone in a group."""

    player_id: str
    """The member's player id."""
    name: str
    """Their name in this group, which no other member has. It is their text, never markup."""
    program: bool
    """Whether the player has declared that it is a program. Always show that."""
    role: GroupRole
    """Whether they can change the group."""
    has_card: bool | None = None
    """True for a pupil whom a teacher made."""


class GroupNews(Model):
    """The latest thing that a member did."""

    player_id: str
    """The member's player id."""
    name: str
    """Their name in this group, which no other member has. It is their text, never markup."""
    program: bool
    """Whether the player has declared that it is a program. Always show that."""
    kind: GroupNewsKind
    """They joined, or finished the daily word."""
    at: int
    """When, in Unix milliseconds."""
    date: str | None
    """The date of the word that they finished, which may not have come yet for the caller."""


class GroupResults(Model):
    """How one of the caller's groups did at a daily word."""

    group_id: str
    """The group's id."""
    name: str
    """What its owners call it. It is their text, never markup."""
    day: GroupDay
    """Those who have finished it."""
    standing: WeekStanding | None
    """The caller's, in that word's week."""
    news_at: int
    """The time of the group's latest news."""


class GroupSummary(Model):
    """One of the caller's groups."""

    group_id: str
    """The group's id."""
    name: str
    """What its owners call it. It is their text, never markup."""
    kind: GroupKind
    """What it is for. Later releases may add others."""
    language: LanguageCode
    """Whose daily word its tables follow; for a class, that of its words."""
    offers: list[GroupOffer]
    """Up to three, the latest first."""
    news: GroupNews | None
    """
    Null if it is over two days old, is the caller's own doing, or if five of their other
    groups have later news. Compare its `at` with the `news_at` that the player last saw.
    """


class GroupView(Model):
    """A group, for its members."""

    group_id: str
    """The group's id."""
    name: str
    """What its owners call it. It is their text, never markup."""
    kind: GroupKind
    """What it is for. Later releases may add others."""
    language: LanguageCode
    """Whose daily word its tables follow; for a class, that of its words."""
    offers: list[GroupOffer]
    """Up to three, the latest first."""
    time_zone: str
    """An IANA name."""
    invite_code: str | None
    """Whoever has it can join, until an owner replaces it. Null for a pupil."""
    join_url: str | None
    """
    The link that invites others, with the code in its fragment, and so in no log. Null
    for a pupil.
    """
    members: list[GroupMember]
    """
    The longest-standing first. One whom the operator has banned is left out, of tables
    too. A pupil gets only the teachers and themselves.
    """
    kept_out: int | None
    """For an owner, how many are kept out; else null."""
    chat: GroupChat | None
    """Every member is told that there is one."""


class GroupWeek(Model):
    """A week's table."""

    week: str
    """As 2027-W01."""
    first: str
    """Its Monday, as YYYY-MM-DD."""
    last: str
    """Its Sunday."""
    final: bool
    """Whether its Sunday has ended everywhere. No word that is finished after that counts."""
    final_at: int
    """When that is, in Unix milliseconds."""
    standings: list[WeekStanding]
    """The best first. Those who joined in a later week are left out."""


class Groups(Model):
    """The caller's groups."""

    groups: list[GroupSummary]
    """Up to 20, in the order of joining."""


class Invitation(Model):
    """A room in which the caller has a seat, and should now `join`."""

    code: str
    """The room's code. Case, spaces and dashes do not matter."""
    join_url: str
    """The link that invites others."""
    socket_url: str
    """Where to open the WebSocket."""
    options: OptionsView
    """What is played. Between matches, what will be."""


class ListDoubt(Model):
    """A choice that was close, which the host should look at."""

    code: DoubtCode
    """What kind of choice. Later releases may add others."""
    message: str
    """In English. Show it for a `code` that you do not know."""
    instead: list[OtherReading]
    """The other likely readings, if it is about the whole list."""
    rows: list[int]
    """Places in the reply's `rows`, from 0, if it is about some."""


class Membership(Model):
    """The caller, in one of their groups."""

    group_id: str
    """The group's id."""
    name: str
    """What its owners call it. It is their text, never markup."""
    member_name: str
    """What they are called there."""
    role: GroupRole
    """Whether they can change the group."""
    joined_at: int | None
    """When they joined, in Unix milliseconds."""
    results: list[OwnResult]
    """Their latest 380, oldest first."""


class OtherBoard(Model):
    """Someone else's finished board."""

    name: str
    """1 to 20 characters as a reader counts them. It is a stranger's text, never markup."""
    program: bool
    """Whether the player has declared that it is a program. Always show that."""
    maker: bool
    """Whether they made the challenge. One who chose the word has no rows."""
    solved: bool
    """Whether the last row is the word."""
    rows: list[PacedRow]
    """The guesses, in the order played."""


class OwnBoard(Model):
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


class OwnRound(Model):
    """A revealed round, with the caller's board."""

    rows: list[OwnRow]
    """Their guesses, in the order played."""
    solve_order: int | None
    """1 for the round's first solver; null if they did not solve it."""
    points: int
    """The round's points."""
    word: str
    """The word in its ordinary spelling."""
    letters: str
    """The word as its tiles."""
    clue: str | None
    """The host's clue for it. It is their text, never markup."""


class OwnSubscription(Model):
    """This device's."""

    subscription: SubscriptionView | None
    """Null if it has none, or if its push service has said that it is over."""


class PartyInvitation(Model):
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


class PartyRecord(Model):
    """A party that the caller joined, as far as it has been revealed."""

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
    opened_at: int
    """When the host opened it, in Unix milliseconds."""
    played_at: int | None
    """When its first round began, in Unix milliseconds; null until then."""
    expires_at: int
    """When it lapses, in Unix milliseconds."""
    for_class: bool
    """Whether it admits only one class. Looking it up then gives no `title`."""
    standing: PartyStanding | None
    """The caller's, or null if they are no longer in the party."""
    removed_as: str | None
    """The name that they had, if the host has removed them and they may join again."""
    rounds: list[OwnRound]
    """In the order played."""


class PartyResults(Model):
    """The rounds revealed so far."""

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
    opened_at: int
    """When the host opened it, in Unix milliseconds."""
    played_at: int | None
    """When its first round began, in Unix milliseconds; null until then."""
    expires_at: int
    """When it lapses, in Unix milliseconds."""
    for_class: bool
    """Whether it admits only one class. Looking it up then gives no `title`."""
    standings: list[ResultStanding]
    """Every player, best first."""
    rounds: list[ResultRound]
    """In the order played."""
    removed: list[RemovedPlayer]
    """For the host: the latest 50 players whom they removed, and can `readmit`."""


class PartySummary(Model):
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
    opened_at: int
    """When the host opened it, in Unix milliseconds."""
    played_at: int | None
    """When its first round began, in Unix milliseconds; null until then."""
    expires_at: int
    """When it lapses, in Unix milliseconds."""
    for_class: bool
    """Whether it admits only one class. Looking it up then gives no `title`."""


class PartyView(Model):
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
    phase_ends_at: int | None
    """
    When the phase ends, in Unix milliseconds; null while it waits for the host. If the
    host has gone, when it will go on without them.
    """
    round: int | None
    """The round's number, from 1; null before the first."""
    round_id: str | None
    """The round, as the state names it."""
    commitment: str | None
    """From the round card on, the hex SHA-256 of the reveal's `salt:letters`."""
    word_length: int | None
    """How many tiles the round's word has, from 3 to 12; null before the first round card."""
    clue: str | None
    """
    The host's text, never markup; null if there is none, or while it is held back. Until
    the reveal, `____` stands wherever it spells the word.
    """
    reveal: RevealView | None
    """The hidden word, from the reveal on."""
    keeps_reveal_up: bool
    """
    Whether a screen should still show the last reveal, although the party has finished.
    At the host's pace that lasts until they send `finish`.
    """
    players: int
    """How many have joined and not left. Players are not sent each change."""
    hosting: bool
    """Whether the viewer may use the host's actions."""
    you: OwnBoard | None
    """The viewer's board. The host and screens have none."""
    top: list[PartyStanding]
    """The first ten, from the first reveal on."""
    removed: list[RemovedPlayer] | None = None
    """For the host: the latest 50 players whom they removed, and can `readmit`."""
    screen_key: str | None = None
    """For the host: nine digits with which any device can `watch`, even through a lock."""


class PastRoundView(Model):
    """A round that has been revealed."""

    word: str
    """The word in its ordinary spelling."""
    language: LanguageCode
    """The language of the words."""
    seats: list[ScoreView]
    """By seat number."""


class PlayerResult(Model):
    """One player's work at an assignment."""

    player_id: str
    """The member's player id."""
    name: str
    """Their name in this group, which no other member has. It is their text, never markup."""
    program: bool
    """Whether the player has declared that it is a program. Always show that."""
    finished: int
    """How many words they have solved, or used six rows on."""
    solved: int
    """How many they solved."""
    late: int
    """How many they finished after the due time."""
    begun: bool
    """Whether they have guessed at all."""
    boards: list[AssignedBoard]
    """In the order of `words`."""


class PuzzleGroups(Model):
    """The caller's groups that follow this word's language."""

    groups: list[GroupResults]
    """In the order of joining."""


class PuzzleSummary(Model):
    """A puzzle, and the caller's board."""

    puzzle_id: str
    """
    `daily-LANGUAGE-YYYY-MM-DD`, an assigned word's, or a challenge's, which lets anyone
    play it.
    """
    kind: PuzzleKind
    """Where the word came from."""
    language: LanguageCode
    """The language of the words."""
    date: str | None
    """A daily word's, as YYYY-MM-DD; else null."""
    url: str
    """The link that lets others play it."""
    expires_at: int
    """When it lapses, in Unix milliseconds."""
    commitment: str
    """The hex SHA-256 of the reveal's `salt:letters`."""
    word_length: int
    """How many tiles the word has: five, or 3 to 12 if it is `assigned`."""
    clue: str | None
    """
    An assigned word's. It is the teacher's text, never markup; null if there is none, or
    while it is held back. Until the caller has finished, `____` stands wherever it spells
    the word.
    """
    made: bool
    """Whether the caller made it."""
    started_at: int | None
    """When they opened it to play; for a daily or an assigned word, first guessed."""
    rows: list[OwnRow]
    """The caller's guesses. A racer has their rows from the race, while its record lasts."""
    pace: list[int]
    """How long after `started_at` each of the caller's rows was played, in milliseconds."""
    knew: bool
    """Whether they chose the word or raced for it, and so are in no count."""
    finished: bool
    """Whether the caller has solved it, has used six rows, or knew the word already."""
    solved: bool
    """Whether the last row is the word."""
    reveal: RevealView | None
    """The hidden word, once the caller has finished."""
    maker_name: str | None = None
    """In a list of challenges: who made it. It is a stranger's text, never markup."""
    maker_program: bool | None = None
    """In a list of challenges: whether its maker has declared that it is a program."""
    others_finished: int | None = None
    """In a list of challenges: how many other players have finished it."""


class PuzzleView(Model):
    """A puzzle, the caller's board, and how others did."""

    puzzle_id: str
    """
    `daily-LANGUAGE-YYYY-MM-DD`, an assigned word's, or a challenge's, which lets anyone
    play it.
    """
    kind: PuzzleKind
    """Where the word came from."""
    language: LanguageCode
    """The language of the words."""
    date: str | None
    """A daily word's, as YYYY-MM-DD; else null."""
    url: str
    """The link that lets others play it."""
    expires_at: int
    """When it lapses, in Unix milliseconds."""
    commitment: str
    """The hex SHA-256 of the reveal's `salt:letters`."""
    word_length: int
    """How many tiles the word has: five, or 3 to 12 if it is `assigned`."""
    clue: str | None
    """
    An assigned word's. It is the teacher's text, never markup; null if there is none, or
    while it is held back. Until the caller has finished, `____` stands wherever it spells
    the word.
    """
    made: bool
    """Whether the caller made it."""
    started_at: int | None
    """When they opened it to play; for a daily or an assigned word, first guessed."""
    rows: list[OwnRow]
    """The caller's guesses. A racer has their rows from the race, while its record lasts."""
    pace: list[int]
    """How long after `started_at` each of the caller's rows was played, in milliseconds."""
    knew: bool
    """Whether they chose the word or raced for it, and so are in no count."""
    finished: bool
    """Whether the caller has solved it, has used six rows, or knew the word already."""
    solved: bool
    """Whether the last row is the word."""
    reveal: RevealView | None
    """The hidden word, once the caller has finished."""
    maker_name: str | None = None
    """In a list of challenges: who made it. It is a stranger's text, never markup."""
    maker_program: bool | None = None
    """In a list of challenges: whether its maker has declared that it is a program."""
    others_finished: int | None = None
    """In a list of challenges: how many other players have finished it."""
    others: list[OtherBoard]
    """A challenge's maker, then the latest 20 to finish it; never the caller."""
    solved_in: list[int] | None
    """
    Once finished: how many solved it on each row, then how many failed. Null if it is
    `assigned`.
    """
    streak: int | None
    """For a finished daily word, the caller's streak now; else null."""
    standing: DailyStanding | None
    """For a finished daily word, what explains that streak; else null."""


class RaceStatistics(Model):
    """All of a player's decided races, rated or not."""

    played: int
    """How many were decided, whether they stayed or left."""
    won: int
    """How many they won, alone or shared."""
    rating: RatingView | None
    """In this mode; null until their first rated match."""
    rounds: int
    """How many rounds those races had."""
    solved_in: list[int]
    """Six counts: the rounds solved on each row, from the first."""


class RatingStep(Model):
    """A rated match, or an operator's correction."""

    before: int
    """The rating before the match."""
    after: int
    """The rating after the match."""
    match_id: str
    """The match's id. A correction, and a match that everyone left, have no record."""
    cause: StepCause
    """A `refund` gives back what was lost to a cheat, whose own rating is `reset`."""
    mode: Mode
    """Which game."""
    at: int
    """When it happened, in Unix milliseconds."""


class RecordedRound(Model):
    """A round, as the caller could see it."""

    word: str
    """The word in its ordinary spelling."""
    letters: str
    """The word as its five tiles."""
    started_at: int
    """When the clock started, in Unix milliseconds."""
    rows: list[TimedRow]
    """The round's guesses, in the order played."""
    skips: list[TimedSkip]
    """The turns that ran out."""
    retirements: list[TimedRetirement]
    """Who resigned or left, from this round's card to the next's."""
    seats: list[ScoreView]
    """By seat number."""


class Report(Model):
    """It is kept for the operator. The player is not told."""

    player_id: str
    """Whom it is about."""
    reason: ReportReason
    """An offensive `name`, or `cheating`."""


class Restored(Model):
    """Whom the browser's cookies stand for."""

    guest: Welcome | None
    """The latest that the server knows, or null."""
    others: list[Welcome] | None = None
    """The rest that the server knows, if there are any."""
    unknown: int | None = None
    """For how many more guests it has a cookie that the server does not know now."""


class ResultView(Model):
    """How a match ended. It does not change when people come and go."""

    mode: Mode
    """Which game."""
    winners: list[int]
    """Their seats."""
    draw: bool
    """Whether nobody won."""
    reason: Reason
    """What decided the match."""
    standings: list[StandingView]
    """
    Every player, best first. A seat can pass to someone else, so find yourself by your
    `player_id`.
    """


class RowEntry(Model):
    """A word that a row gives, or would give if it were taken."""

    word: str
    """In lower case."""
    clue: str | None
    """Its meaning, a translation or a sentence. It is the host's text, never markup."""
    reason: SkipReason | None
    """Why it was left out; null if it was taken."""


class SlowDuelBasics(Model):
    """What every view of a slow duel has."""

    duel_id: str
    """Whoever has it can accept an offer by link."""
    status: SlowDuelStatus
    """Where it stands."""
    language: LanguageCode
    """The language of the word."""
    turn_hours: int
    """The time for each move: 24 or 72."""
    rival: Rival | None
    """
    The caller's rival, or the other side of the offer. Null for the maker of an offer by
    link.
    """
    waits_for_you: bool
    """Whether it is the caller's turn, or an offer to them alone."""
    turn_ends_at: int | None
    """While it is playing, when the turn is skipped, in Unix milliseconds."""
    offer_ends_at: int | None
    """While it is open, when the offer lapses, in Unix milliseconds."""
    ended_at: int | None
    """When it finished or was withdrawn, in Unix milliseconds."""
    outcome: SlowDuelOutcome | None
    """For the caller, once it is finished."""


class SlowDuelView(Model):
    """A slow duel, for one of its players or for someone who may accept it."""

    duel_id: str
    """Whoever has it can accept an offer by link."""
    status: SlowDuelStatus
    """Where it stands."""
    language: LanguageCode
    """The language of the word."""
    turn_hours: int
    """The time for each move: 24 or 72."""
    rival: Rival | None
    """
    The caller's rival, or the other side of the offer. Null for the maker of an offer by
    link.
    """
    waits_for_you: bool
    """Whether it is the caller's turn, or an offer to them alone."""
    turn_ends_at: int | None
    """While it is playing, when the turn is skipped, in Unix milliseconds."""
    offer_ends_at: int | None
    """While it is open, when the offer lapses, in Unix milliseconds."""
    ended_at: int | None
    """When it finished or was withdrawn, in Unix milliseconds."""
    outcome: SlowDuelOutcome | None
    """For the caller, once it is finished."""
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


class SlowDuels(Model):
    """The caller's slow duels."""

    duels: list[SlowDuelView]
    """
    Their turns, offers to them, their rivals' turns and their own offers, each by its
    deadline. Then up to ten that have ended in the last 30 days, finished ones first.
    """


class Stakes(Model):
    """What a match counts for, to the viewer."""

    why_unrated: WhyUnrated | None
    """Why it does not move their rating, or null if it does. To a watcher, anybody's rating."""
    same_rivals: list[int]
    """
    The seats of those who do not move their rating, after three rated matches in 24
    hours.
    """
    absent: list[int]
    """The seats whose players never came to the match. It is not in their history."""
    forfeited: list[int]
    """
    The seats of those who gave up before their second guess. They lose, but beating them
    moves no rating, and is no step towards a leaderboard for either side.
    """
    in_history: bool
    """
    Whether it is in their history and statistics. It needs them, and one other seat, to
    play.
    """


class Statistics(Model):
    """They last as long as the guest."""

    race: RaceStatistics
    """Their races."""
    duel: DuelStatistics
    """Their duels."""
    daily: dict[str, DailyStatistics]
    """By language, for those in which they have finished one."""


class AssignmentPage(Model):
    """`cursor` fetches the next page, and is null on the last."""

    assignments: list[AssignmentSummary]
    """Up to 30, newest first."""
    cursor: str | None
    """Pass it back for the next page. Null on the last."""


class AssignmentResults(Model):
    """Everyone's work at an assignment."""

    assignment_id: str
    """The assignment's id. Without a class, it lets anyone play."""
    title: str
    """What its maker calls it. It is their text, never markup."""
    language: LanguageCode
    """The language of the words."""
    group_id: str | None
    """Its class's id, or null."""
    word_count: int
    """How many words it has."""
    set_at: int
    """When it was made, in Unix milliseconds."""
    due_at: int | None
    """When it is due, in Unix milliseconds; or null."""
    expires_at: int
    """When it lapses with its results, in Unix milliseconds."""
    url: str
    """Opens it in the web client."""
    players: list[PlayerResult]
    """Every pupil of its class, whether they began or not; or else everyone who opened it."""
    words: list[WordResult]
    """In the order of the teacher's list."""


class BestMove(Model):
    """The strongest word that could have been played."""

    word: str
    """The word in its ordinary spelling."""
    letters: str
    """The word as its five tiles."""
    expected_bits: float
    """What the word gains on average. One bit halves the candidates."""
    kind: MoveKind | None = None
    """What sort of move it is, in a duel."""
    perfect: float | None = None
    """The chance to win a duel, if both play perfectly from here."""
    simple: float | None = None
    """The chance to win a duel if both guess only candidates; null above 100 of them."""
    consequences: Consequences | None = None
    """What it could have led to in a duel, on any row but the 30th."""


class Gradebook(Model):
    """A class's results. A page has up to 400 columns, and 100 for the largest class."""

    group_id: str
    """The group's id."""
    name: str
    """What its owners call it. It is their text, never markup."""
    columns: list[GradebookColumn]
    """The oldest first."""
    pupils: list[GradebookRow]
    """In the order of the class's `members`."""
    cursor: str | None
    """Pass it back for the columns before these. Null if there are none."""


class GroupPage(Model):
    """All that a group's page shows."""

    group: GroupView
    """The group."""
    day: GroupDay
    """The date that was asked for."""
    week: GroupWeek
    """That date's week."""
    past_weeks: list[PastWeek]
    """Those before it, the latest first, for a year."""
    records: list[MemberRecord]
    """In the order of the group's `members`."""
    since: str
    """The Monday of the week in which the caller joined. Their earlier words are not listed."""
    news_at: int
    """The time of the group's latest news, which this page includes."""


class Holdings(Model):
    """What the caller has. Asking does not make them the browser's latest guest."""

    player_id: str
    """The player's public id."""
    name: str
    """1 to 20 characters as a reader counts them. It is a stranger's text, never markup."""
    program: bool
    """Whether the player has declared that it is a program. Always show that."""
    has_card: bool | None = None
    """
    True for a pupil whom a teacher made, who meets nobody outside their class. Keep a way
    to sign them out always in view.
    """
    created_at: int | None
    """When their oldest device was added. Null for a token from release 1.0."""
    stats: Statistics
    """What their matches and daily words add up to."""
    holds: list[Holding]
    """The kinds of thing that they have, if any. Later releases may add others."""


class HostedPage(Model):
    """`cursor` fetches the next page, and is null on the last."""

    parties: list[PartySummary]
    """Up to 20, newest first."""
    cursor: str | None
    """Pass it back for the next page. Null on the last."""


class JoinedPage(Model):
    """`cursor` fetches the next page, and is null on the last."""

    parties: list[PartyRecord]
    """Up to 20, newest first."""
    cursor: str | None
    """Pass it back for the next page. Null on the last."""


class ListRow(Model):
    """A line or a table's row, and what became of it."""

    cells: list[str]
    """As they were written, without HTML, and cut short if they are long."""
    words: list[str]
    """Those taken from it."""
    reason: SkipReason | None
    """Why none was; else null."""
    entries: list[RowEntry]
    """At least one: all that it offers, for the host to take, leave or edit."""


class MatchRecord(Model):
    """A match, with every row."""

    match_id: str
    """The match's id."""
    finished_at: int
    """When the last reveal ended, in Unix milliseconds."""
    options: OptionsView
    """What was played."""
    you: int
    """The caller's seat."""
    result: ResultView
    """How the match ended."""
    words: list[str]
    """The hidden words, by round, in their ordinary spelling."""
    rating: RatingChange | None
    """Null if it is not rated, and for a moment after it is decided."""
    rounds: list[RecordedRound]
    """In the order played."""
    rated: bool
    """Whether the match moves anybody's rating."""
    stakes: Stakes
    """What it counts for, to the caller."""


class MatchSummary(Model):
    """A match that the caller played."""

    match_id: str
    """The match's id."""
    finished_at: int
    """When the last reveal ended, in Unix milliseconds."""
    options: OptionsView
    """What was played."""
    you: int
    """The caller's seat."""
    result: ResultView
    """How the match ended."""
    words: list[str]
    """The hidden words, by round, in their ordinary spelling."""
    rating: RatingChange | None
    """Null if it is not rated, and for a moment after it is decided."""


class OwnSlowDuels(Model):
    """All that is kept of the caller's slow duels, beside their records."""

    duels: list[SlowDuelView]
    """
    Their turns, offers to them, their rivals' turns and their own offers, each by its
    deadline. Then up to ten that have ended in the last 30 days, finished ones first.
    """
    scores: list[Rivalry]
    """Against each of up to 5,000 rivals."""
    refused: list[str]
    """The ids of those whose offers they refuse."""


class PartyFrame(Model):
    """Draw the one with the highest `version`; settle a message by `reply_to` in any."""

    type: Literal["party"]
    """Which frame this is."""
    reply_to: str | None = None
    """The `id` of the message that this answers."""
    version: int
    """Orders what one viewer is sent."""
    now: int
    """The server's time, in Unix milliseconds."""
    party: PartyView
    """The party, as this viewer may see it."""


class Profile(Model):
    """The caller."""

    player_id: str
    """The player's public id."""
    name: str
    """1 to 20 characters as a reader counts them. It is a stranger's text, never markup."""
    program: bool
    """Whether the player has declared that it is a program. Always show that."""
    has_card: bool | None = None
    """
    True for a pupil whom a teacher made, who meets nobody outside their class. Keep a way
    to sign them out always in view.
    """
    newcomer: bool
    """Whether their next quick race has only one round."""
    room: str | None
    """The code of the latest room or party in which they have a place."""
    rooms: list[PlaceView]
    """
    Every one in which they have a place, up to 20: running ones first, and then the
    latest.
    """
    listed: bool
    """False keeps them off the leaderboards: by their own choice, the operator's, or a hold."""
    held_off: bool
    """
    Whether they are kept off the leaderboards until an operator looks, because their
    guesses were quicker than a person can read and type.
    """
    leaderboard_needs: NeedsByMode
    """What they still need for each leaderboard."""
    has_recovery_code: bool
    """Whether they have made one."""
    expires_at: int
    """When the guest lapses unless they come back, in Unix milliseconds."""
    stats: Statistics
    """What their matches and daily words add up to."""
    language: LanguageCode | None
    """The word language that they have chosen, or null. No route defaults to it."""
    daily_words: dict[str, DailyStanding]
    """By language, for those in which they have guessed at one."""
    challenge_news: list[ChallengeNews]
    """Up to five, newest first."""
    groups: list[GroupSummary]
    """Up to 20, in the order of joining."""
    group_invitation: GroupInvitation | None
    """For two days after another player of their private match made a group for them all."""
    homework: list[AssignmentSummary]
    """
    Those of their latest 20 assignments that they have yet to finish, the first due
    first. One leaves this list 30 days after it was due, or was set if it has no due
    time.
    """
    slow_duels: list[SlowDuelBasics]
    """
    Up to 8: those that wait for them, the last three days' results and their own offers
    that were declined or lapsed, and then the others that are open or running.
    """


class PuzzlePage(Model):
    """`cursor` fetches the next page, and is null on the last."""

    puzzles: list[PuzzleSummary]
    """Up to 31, newest first."""
    cursor: str | None
    """Pass it back for the next page. Null on the last."""


class RatingHistory(Model):
    """The latest 100 steps of the last year."""

    steps: list[RatingStep]
    """In the order in which they were applied."""


class ReadList(Model):
    """What a list holds, for the host to look over."""

    words: list[str]
    """Those taken, in lower case and in order."""
    entries: list[ListEntry]
    """The same with their clues, as a new party takes them."""
    rows: list[ListRow]
    """Every line or row that is not blank, in order."""
    layout: ListLayout
    """
    The one used. Of several tables, this and the columns are of the one with the most
    words.
    """
    word_column: int | None
    """The one used, from 0; null where every cell is a word, or there is no row."""
    clue_column: int | None
    """The one used, from 0; null if there is none."""
    doubts: list[ListDoubt]
    """Empty for an ordinary list."""
    skipped: list[SkippedEntry]
    """What was left out, in order. An exact repeat is not listed."""
    unlisted: list[str]
    """
    Those of `words` that have five tiles and are not in the dictionary. A party takes
    them.
    """
    ignored_columns: bool
    """Whether other columns, such as meanings, stood beside the words."""
    text: str
    """The list, as text. A table's cells are parted by tabs."""


class RoomView(Model):
    """The whole room, as one viewer may see it. Only a duel has the optional fields."""

    code: str
    """The room's code. Case, spaces and dashes do not matter."""
    options: OptionsView
    """
    What is played. In `finished` it is the next match, whose mode decides which fields
    the room has.
    """
    quick: bool
    """Whether quick match opened the room."""
    rated: bool
    """Whether the match moves anybody's rating. In a lobby, whether the coming one would."""
    stakes: Stakes
    """What that match counts for, to the viewer."""
    rematch_stakes: Stakes | None
    """
    What a rematch of everyone who is seated would count for. Only a quick room has it, in
    `finished`. Bots take the seats of those who sit it out, which can make it rated after
    all.
    """
    locked: bool
    """Whether newcomers are refused."""
    phase: Phase
    """Where the room is in a match."""
    phase_ends_at: int | None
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
    board: list[BoardRowView] | None = None
    """A duel's rows, in the order played."""
    turn: int | None = None
    """The seat to move in a duel, while its clock runs."""
    turn_id: str | None = None
    """The duel's turn, as the state names it."""
    ending: EndingView | None = None
    """How a duel ended, from its reveal on."""


class StateFrame(Model):
    """
    Draw the state with the highest `version`; settle a message by `reply_to` in any
    state.
    """

    type: Literal["state"]
    """Which frame this is."""
    reply_to: str | None = None
    """The `id` of the message that this answers."""
    version: int
    """Grows with every change to the room."""
    now: int
    """The server's time, in Unix milliseconds."""
    room: RoomView
    """The whole room, as this viewer may see it."""


class AnalysedMove(Model):
    """`skill` and `luck` are a race's; the other optional fields are a duel's."""

    seat: int
    """A seat's number, from 0."""
    word: str
    """The word in its ordinary spelling."""
    letters: str
    """The word as its five tiles."""
    marks: str
    """One for each tile: `G` in place, `A` elsewhere, `-` absent."""
    fits: bool
    """Whether the word fitted all earlier marks, be it an answer or not."""
    candidate: bool
    """Whether it could have been the hidden word: it fits, and is an answer."""
    candidates_before: int
    """How many answers fitted the marks before the move."""
    candidates_after: int
    """How many answers fitted the marks after the move."""
    remaining: list[str] | None
    """The candidates left, if there are at most 12."""
    expected_bits: float
    """What the word gains on average. One bit halves the candidates."""
    bits: float
    """What the move gained. One bit halves the candidates."""
    best: BestMove
    """The word played, if none beats it."""
    best_common: BestMove
    """The same, among the answers: the best everyday word."""
    skill: int | None = None
    """From 0 to 99: how near the move came to the best."""
    luck: int | None = None
    """From 0 to 99: how well the marks turned out."""
    kind: MoveKind | None = None
    """What sort of move it is, in a duel."""
    perfect: float | None = None
    """The chance to win a duel, if both play perfectly from here."""
    simple: float | None = None
    """The chance to win a duel if both guess only candidates; null above 100 of them."""
    rival_chance: float | None = None
    """The rival's `perfect` chance on the board that was really left."""
    lone_words: int | None = None
    """For how many candidates the word would have left the rival only that one."""
    fewest_lone_words: int | None = None
    """The least `lone_words` that any candidate had."""
    consequences: Consequences | None = None
    """What it could have led to in a duel, on any row but the 30th."""


class AnalysedRound(Model):
    """The moves of one round."""

    word: str
    """The word in its ordinary spelling."""
    moves: list[AnalysedMove]
    """In the order played."""


class Analysis(Model):
    """A review: of the caller's moves in a race, and of both players' in a duel."""

    rounds: list[AnalysedRound]
    """In the order played."""
    seats: list[SeatAccuracy]
    """By seat number."""


class Export(Model):
    """All that is stored about the caller. Only the last seven lists differ between pages."""

    profile: Profile
    """The player."""
    devices: list[DeviceView]
    """At most 10, oldest first."""
    rooms: list[str]
    """The codes of those that they entered lately."""
    steps: list[RatingStep]
    """The latest 5,000 of each mode, in the order in which they were applied."""
    streak_dates: dict[str, list[str]]
    """By language, every date that they began in time and solved."""
    active_dates: list[str]
    """The dates, in UTC, of their last month of play. They serve to count players."""
    groups: list[Membership]
    """Those that they are in."""
    slow_duels: OwnSlowDuels
    """Those that are open, running or lately ended, and their scores."""
    subscriptions: list[ExportedSubscription]
    """Of their devices, to notifications."""
    matches: list[MatchRecord]
    """Up to 250, newest first."""
    puzzles: list[PuzzleSummary]
    """Up to 500, finished or not."""
    parties: list[PartyRecord]
    """Up to 50 that they joined, newest first."""
    hosted: list[PartySummary]
    """Up to 50 parties that they hosted, newest first."""
    lists: list[UsedList]
    """Their own words for parties, newest first."""
    older_steps: list[RatingStep]
    """Those before `steps`, newest first. The first page has none."""
    homework: list[OwnWork]
    """Up to 200 assignments that they worked at, or made without a class; newest first."""
    cursor: str | None
    """Pass it back for the next page. Null on the last."""


class MatchPage(Model):
    """`cursor` fetches the next page, and is null on the last."""

    matches: list[MatchSummary]
    """Up to 20, newest first."""
    cursor: str | None
    """Pass it back for the next page. Null on the last."""
