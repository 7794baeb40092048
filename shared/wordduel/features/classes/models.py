"""The wire models of classes and homework."""

from typing import Annotated, Literal, NotRequired, get_args

from pydantic import BeforeValidator, ConfigDict, Field
from typing_extensions import TypedDict

from wordduel.features.classes.rules.assignment import MOST_WORDS
from wordduel.features.groups.models import NamedGroup, NamedMember
from wordduel.features.groups.rules.roster import MOST_MEMBERS
from wordduel.features.parties.models import GivenWord
from wordduel.features.parties.rules.party import ClueTiming
from wordduel.platform.incoming import Incoming, LanguageCode
from wordduel.platform.models import Int64, NamedEnum, OwnRow
from wordduel.platform.routes import PageQuery
from wordduel.platform.spreadsheets import CsvQuery, SheetQuery
from wordduel.players.names import Name

AssignmentId = Annotated[str, "The assignment's id."]
LessonKind = Literal["assignment", "party"]


def _not_too_many_words(words: object) -> object:
    if isinstance(words, list) and len(words) > MOST_WORDS:
        raise ValueError(f"An assignment has at most {MOST_WORDS} words, and this has {len(words)}")
    return words


class Register(Incoming):
    """A class's names, as the teacher has them."""

    text: str
    """One pupil on each line. It may have numbers, headings and other columns.

    Example: "Ng, Anna"
    """


class NewPupils(Incoming):
    """Pupils to make, each with a card."""

    names: Annotated[list[Name], Field(min_length=1)]
    """1 to 20 characters each. A first name is enough, and a namesake's gets a number.

    Example: ["Anna", "Ben"]
    """


class LostCards(Incoming):
    """Pupils whose cards to replace."""

    player_ids: Annotated[list[str], Field(min_length=1, max_length=MOST_MEMBERS)]
    """Their player ids.

    Example: ["3f9c2a7be41d08c65a17"]
    """


class NewAssignment(Incoming):
    """`language` defaults from Accept-Language. A null option counts as left out."""

    model_config = ConfigDict(extra="forbid")

    title: str
    """1 to 60 characters. Everyone who can play it reads it.

    Example: "Week 3"
    """
    language: LanguageCode | None = None
    """The language of the words."""
    words: Annotated[
        list[GivenWord],
        Field(min_length=1, max_length=MOST_WORDS),
        BeforeValidator(_not_too_many_words),
    ]
    """Up to 50, each of 3 to 12 tiles. Repeats are dropped."""
    clues: ClueTiming | None = None
    """Whether a word's clue is `shown` from the start, or only `at_reveal`."""
    due_at: Int64 | None = None
    """In Unix milliseconds, within a year. A word finished after it is taken, and marked late.

    Example: left out
    """
    group_id: str | None = None
    """A class that the caller teaches. Without one, it is open to the first 200 who have its link.

    Example: left out
    """


class AssignmentChange(Incoming):
    """What to change: at least one of these."""

    model_config = ConfigDict(extra="forbid")

    title: str | None = None
    """1 to 60 characters.

    Example: "Week 3"
    """
    due_at: Int64 | None = None
    """In Unix milliseconds, or null for none. It changes which words count as late, but not
    `expires_at`, so it can be put off by half a year at most.

    Example: left out
    """


class GradebookSheetQuery(SheetQuery, PageQuery):
    pass


class GradebookCsvQuery(CsvQuery, PageQuery):
    pass


class ReadName(TypedDict):
    """One pupil of a register."""

    name: str
    """Forename first, if the register says which that is; shortened to 20 characters if it
    can be."""
    shown_as: str | None
    """What the class would call them, which for a namesake has a number. Null with a `fault`."""
    fault: str | None
    """Why the name would be refused, in English; else null."""


class ReadRegister(TypedDict):
    """What a register holds, for the teacher to look over."""

    pupils: list[ReadName]
    """In the register's order."""
    places: int
    """How many more pupils the class has room for."""


class NamedPupil(TypedDict):
    player_id: str
    """The pupil's player id."""
    name: str
    """Their name in the class, which no other member has. It is text, never markup."""


class PupilCard(NamedPupil):
    """What to print for one pupil. It is given only this once."""

    code: str
    """It signs any device in at `POST /devices`, any number of times, until it is replaced.

    Example: "K7QF-2MXD-39TW"
    """
    url: str
    """Opens the web client with this code."""
    qr: list[str]
    """`url` as a QR code with its margin: rows of `1` for dark and `0` for light."""


class PupilCards(TypedDict):
    """New cards."""

    pupils: list[PupilCard]
    """In the order asked for."""


class RemovedPupil(NamedPupil):
    """A pupil with a card, who can still be put back."""

    erased_at: Int64
    """When that ends, in Unix milliseconds."""


class RemovedPupils(TypedDict):
    """Those removed from a class in the last 30 days."""

    pupils: list[RemovedPupil]
    """The latest first."""


class AssignmentBasics(TypedDict):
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
    set_at: Int64
    """When it was made, in Unix milliseconds."""
    due_at: Int64 | None
    """When it is due, in Unix milliseconds; or null."""
    expires_at: Int64
    """When it lapses with its results, in Unix milliseconds."""


class LinkedAssignment(AssignmentBasics):
    """An assignment, and its link."""

    url: str
    """Opens it in the web client."""


class Progress(TypedDict):
    finished: int
    """How many words they have solved, or used six rows on."""
    solved: int
    """How many they solved."""
    late: int
    """How many they finished after the due time."""


class AssignmentSummary(AssignmentBasics, Progress):
    """An assignment, and how far the caller is with it."""

    made: bool
    """Whether the caller made it."""


class OwnWork(AssignmentSummary):
    """The caller's part in an assignment."""

    name: str | None
    """Without a class, the name under which they took it; else null."""


class AssignmentPage(TypedDict):
    """`cursor` fetches the next page, and is null on the last."""

    assignments: list[AssignmentSummary]
    """Up to 30, newest first."""
    cursor: str | None
    """Pass it back for the next page. Null on the last."""


class AssignedPuzzle(TypedDict):
    """One of an assignment's words, to play by the puzzles' routes."""

    puzzle_id: str
    """The puzzle's id."""
    finished: bool
    """Whether the caller has solved it, or used six rows."""
    solved: bool
    """Whether they solved it."""


class AssignmentView(LinkedAssignment):
    """An assignment, for one who plays it."""

    teaching: bool
    """Whether the caller may see its results. If so they can try it too, which is in no result."""
    puzzles: list[AssignedPuzzle]
    """In an order of the caller's own."""


class Practice(TypedDict):
    """The words that the caller missed, to play again. This changes no result."""

    puzzles: list[AssignedPuzzle]
    """Each with an empty board."""


class AssignedBoard(TypedDict):
    """One player's try at one word."""

    rows: list[OwnRow]
    """Their guesses so far, in the order played."""
    solved: bool
    """Whether the last row is the word."""
    late: bool
    """Whether they finished it after the due time."""


class PlayerResult(NamedMember, Progress):
    """One player's work at an assignment."""

    begun: bool
    """Whether they have guessed at all."""
    boards: list[AssignedBoard]
    """In the order of `words`."""


class Misspelling(TypedDict):
    """A wrong guess that is close to the word."""

    word: str
    """In lower case."""
    count: int
    """How many players made it."""


class WordResult(TypedDict):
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


class AssignmentResults(LinkedAssignment):
    """Everyone's work at an assignment."""

    players: list[PlayerResult]
    """Every pupil of its class, whether they began or not; or else everyone who opened it."""
    words: list[WordResult]
    """In the order of the teacher's list."""


class GradebookColumn(TypedDict):
    """An assignment, or a party that has revealed a round."""

    kind: LessonKind
    """Which it is."""
    id: str
    """The assignment's id, or the party's code.

    Example: "K7QF2M"
    """
    title: str | None
    """The teacher's text, never markup. A party may have none."""
    at: Int64
    """When it was set, or was played, in Unix milliseconds."""
    due_at: Int64 | None
    """When an assignment is due, in Unix milliseconds; or null."""
    word_count: int
    """An assignment's words, or the rounds that a party has revealed."""


class Grade(Progress):
    """One pupil's, in one column. Every round of a party counts as finished, and none as late."""

    points: NotRequired[int]
    """Their total in a party."""


class GradebookRow(NamedMember):
    """One pupil's grades."""

    grades: list[Grade | None]
    """In the order of `columns`. Null if they have finished no word, or were not at the party."""
    graded_columns: list[int]
    """The place in `columns` of each grade that is not null. Generated Dart drops the nulls from
    `grades`, and needs this to line the rest up."""


class Gradebook(NamedGroup):
    """A class's results. A page has up to 400 columns, and 100 for the largest class."""

    columns: list[GradebookColumn]
    """The oldest first."""
    pupils: list[GradebookRow]
    """In the order of the class's `members`."""
    cursor: str | None
    """Pass it back for the columns before these. Null if there are none."""


ENUMS = (NamedEnum("LessonKind", get_args(LessonKind), "What a gradebook's column is."),)
