"""Which names a player may choose. Only the REST and socket functions have the libraries for it."""

from typing import Annotated

import regex
from pydantic import AfterValidator

from wordduel.game.names import NAME_LIMIT, NAME_LIMIT_BYTES, UNDRAWN, characters
from wordduel.game.refusal import Refusal
from wordduel.platform import restrictions
from wordduel.platform.incoming import Incoming, preferred_language
from wordduel.platform.ports import Storage
from wordduel_words.offence import holds_any, is_offensive

# The marks that set direction (U+061C, U+200E, U+200F) override nothing, and real names have them.
_CONTROL = regex.compile(r"[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]")
# No script needs nearly so many, but release 1.0 accepted any 20 code points.
_TOWER = regex.compile(r"\p{M}{21}")
_BLANK = regex.compile(r"[\p{White_Space}\p{Mn}]*")


def checked_name(text: str) -> str:
    """The name without the spaces around it, or a ValueError that says what is wrong with it."""
    name = text.strip()
    if not 1 <= len(characters(name[: NAME_LIMIT_BYTES + 1])) <= NAME_LIMIT:
        raise ValueError(f"Use 1 to {NAME_LIMIT} characters")
    if _CONTROL.search(name):
        raise ValueError("Control and direction-override characters are not allowed")
    if len(name.encode()) > NAME_LIMIT_BYTES:
        raise ValueError(f"Use at most {NAME_LIMIT_BYTES} bytes of UTF-8")
    if _TOWER.search(name):
        raise ValueError("Use fewer marks on one letter")
    if _BLANK.fullmatch(UNDRAWN.sub("", name)):
        raise ValueError("Use at least one character that can be seen")
    if is_offensive(name):
        raise ValueError("Obscenity, slurs and hate are not allowed")
    return name


Name = Annotated[str, AfterValidator(checked_name)]


class NewPlayer(Incoming):
    """Without a name, one is made up: in `language`, or else by Accept-Language."""

    name: Name | None = None
    """1 to 20 characters as a reader counts them."""
    language: str | None = None  # Release 1.0 ignored it, so an unknown one is not an error.
    """The language of a made-up name. An unknown one is passed over."""

    def name_language(self, accept_language: str) -> str:
        return preferred_language(f"{self.language or ''},{accept_language}")


def require_unblocked(storage: Storage, name: str | None) -> None:
    if name is not None and holds_any(name, restrictions.read(storage).names):
        raise Refusal("invalid", "name: This site does not allow it.")
