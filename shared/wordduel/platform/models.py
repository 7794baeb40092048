"""The wire models that several features share, and their views."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from hashlib import sha256
from typing import Annotated, Any, Literal, NamedTuple, NotRequired, get_args

from pydantic import WithJsonSchema
from typing_extensions import TypedDict

from wordduel.game.board import Board, Hidden
from wordduel.game.clock import MatchPhase
from wordduel.game.modes import Level, ModeName
from wordduel.game.refusal import MEANINGS, Code

# For times and versions. Code generators give a plain integer 32 bits.
Int64 = Annotated[int, WithJsonSchema({"type": "integer", "format": "int64"})]

Separator = Literal["comma", "semicolon"]

FIRST_DAY = date(1970, 1, 1)


class RevealView(TypedDict):
    """The round's commitment is the hex SHA-256 of `salt:letters`."""

    word: str
    """The word in its ordinary spelling."""
    letters: str
    """The word as its tiles: five, or 3 to 12 where the words are a host's own."""
    salt: str
    """With `letters`, it proves that the word never changed."""


class OwnRow(TypedDict):
    """One of the caller's guesses."""

    letters: str
    """The word as its tiles: five, or 3 to 12 where the words are a host's own."""
    marks: str
    """One for each tile: `G` in place, `A` elsewhere, `-` absent."""


class Problem(TypedDict):
    """An error, as in RFC 9457. `message` repeats `detail`, under the name the socket uses."""

    type: str
    """Always `about:blank`."""
    title: str
    """The status in words."""
    status: int
    """The HTTP status."""
    detail: str
    """The cause, in English."""
    code: Code
    """The cause. Later releases may add others.

    Example: "no_such_room"
    """
    message: str
    """The cause, in English. Show it for a `code` that you do not know.

    Example: "No room has this code. It may have expired."
    """
    ended: NotRequired[bool]
    """True if the token was signed out or its guest forgotten. If not, keep the token."""
    until: NotRequired[Int64]
    """With `banned`, when a ban that is not for good ends, in Unix milliseconds."""


def commitment(hidden: Hidden) -> str:
    return sha256(f"{hidden.salt}:{hidden.letters}".encode()).hexdigest()


def own_rows(board: Board) -> list[OwnRow]:
    return [{"letters": row.letters, "marks": row.marks} for row in board.rows]


def reveal_view(hidden: Hidden) -> RevealView:
    return {"word": hidden.word, "letters": hidden.letters, "salt": hidden.salt}


def date_of(day: int) -> str:
    return (FIRST_DAY + timedelta(days=day)).isoformat()


class NamedEnum(NamedTuple):
    """A `Literal` that the API's documents give a name, so that generated clients share a type."""

    name: str
    values: Sequence[str | int]
    description: str
    meanings: Mapping[Any, str] | None = None  # of each value


ENUMS = (
    NamedEnum("ErrorCode", get_args(Code), "Why something was refused.", MEANINGS),
    NamedEnum("Separator", get_args(Separator), "What stands between a CSV file's cells."),
    NamedEnum("Level", get_args(Level), "How well a bot plays."),
    NamedEnum("Mode", get_args(ModeName), "One word for all at once, or one board by turns."),
    NamedEnum(
        "Phase",
        ("lobby", *get_args(MatchPhase)),
        "Where play stands. `closing` is a round's last 20 s, after its first solve.",
    ),
)
