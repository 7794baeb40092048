"""The wire models that several features share, and their views."""

from datetime import date, timedelta
from hashlib import sha256
from typing import Annotated, NotRequired

from pydantic import WithJsonSchema
from typing_extensions import TypedDict

from wordduel.game.board import Board, Hidden
from wordduel.game.refusal import Code

# For times and versions. Code generators give a plain integer 32 bits.
Int64 = Annotated[int, WithJsonSchema({"type": "integer", "format": "int64"})]


class RevealView(TypedDict):
    """The round's commitment is the hex SHA-256 of `salt:letters`."""

    word: str
    letters: str
    salt: str


class OwnRow(TypedDict):
    """One of the caller's guesses."""

    letters: str
    marks: str


class Problem(TypedDict):
    """An error, as in RFC 9457. `message` repeats `detail`, under the name the socket uses."""

    type: str
    title: str
    status: int
    detail: str
    code: Code
    message: str
    ended: NotRequired[bool]


def commitment(hidden: Hidden) -> str:
    return sha256(f"{hidden.salt}:{hidden.letters}".encode()).hexdigest()


def own_rows(board: Board) -> list[OwnRow]:
    return [{"letters": row.letters, "marks": row.marks} for row in board.rows]


def reveal_view(hidden: Hidden) -> RevealView:
    return {"word": hidden.word, "letters": hidden.letters, "salt": hidden.salt}


FIRST_DAY = date(1970, 1, 1)


def date_of(day: int) -> str:
    return (FIRST_DAY + timedelta(days=day)).isoformat()
