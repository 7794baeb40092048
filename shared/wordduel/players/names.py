"""Which names a player may choose.

The libraries for it are imported late. Their tables would slow every cold start, and only the REST
and socket functions have them all.
"""

from collections.abc import Sequence
from typing import Annotated

from pydantic import AfterValidator

from wordduel.game.names import NAME_LIMIT, NAME_LIMIT_BYTES, characters, drawn
from wordduel.game.refusal import Refusal
from wordduel.platform import restrictions
from wordduel.platform.ports import Storage

BLOCKED = "This site does not allow it"

# The marks that set direction (U+061C, U+200E, U+200F) override nothing, and real names have them.
_CONTROL = r"[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]"
# No script needs nearly so many, but release 1.0 accepted any 20 code points.
_TOWER = r"\p{M}{21}"
_BLANK = r"[\p{White_Space}\p{Mn}]*"


def checked_name(text: str, limit: int = NAME_LIMIT) -> str:
    """The name without the spaces around it, or a ValueError that says what is wrong with it."""
    import regex

    from wordduel_words.offence import is_offensive

    name, limit_bytes = text.strip(), NAME_LIMIT_BYTES * limit // NAME_LIMIT
    if not 1 <= len(characters(name[: limit_bytes + 1])) <= limit:
        raise ValueError(f"Use 1 to {limit} characters")
    if regex.search(_CONTROL, name):
        raise ValueError("Control and direction-override characters are not allowed")
    if len(name.encode()) > limit_bytes:
        raise ValueError(f"Use at most {limit_bytes} bytes of UTF-8")
    if regex.search(_TOWER, name):
        raise ValueError("Use fewer marks on one letter")
    if regex.fullmatch(_BLANK, drawn(name)):
        raise ValueError("Use at least one character that can be seen")
    if is_offensive(name):
        raise ValueError("Obscenity, slurs and hate are not allowed")
    return name


Name = Annotated[str, AfterValidator(checked_name)]


def require_unblocked(storage: Storage, name: str | None) -> None:
    """By the operator."""
    if name is not None and is_blocked(name, restrictions.read(storage).names):
        raise Refusal("invalid", f"name: {BLOCKED}.")


def is_blocked(name: str, blocked: Sequence[str]) -> bool:
    from wordduel_words.offence import holds_any

    return holds_any(name, blocked)
