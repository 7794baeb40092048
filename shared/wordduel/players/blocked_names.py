"""Refusing a name that the operator has blocked. It needs the libraries that check names."""

from wordduel.game.refusal import Refusal
from wordduel.platform import restrictions
from wordduel.platform.ports import Storage
from wordduel_words.offence import holds_any


def require_unblocked(storage: Storage, name: str | None) -> None:
    if name is not None and holds_any(name, restrictions.read(storage).names):
        raise Refusal("invalid", "name: This site does not allow it.")
