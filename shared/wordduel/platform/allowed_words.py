"""Words that the operator accepts as guesses, although the dictionary lacks them.

Each is an item of its own, which is read only for a guess that the dictionary has refused. So a
change holds at once, and an ordinary guess reads nothing more.
"""

from dataclasses import dataclass
from typing import Any

from wordduel.game.lexicon import Lexicon, Lexicons
from wordduel.platform.ports import Storage
from wordduel.platform.repository import Repository


@dataclass(frozen=True, slots=True)
class AllowedWord:
    word: str  # as the operator spelt it


ALLOWED_WORDS = Repository(AllowedWord, "allowed")  # under a language's code, by their tiles


def in_language(storage: Storage, language: str) -> dict[str, str]:
    """Their spellings, by their tiles."""
    return {stored.key.sort: own.word for stored, own in ALLOWED_WORDS.find_all(storage, language)}


def added_to(lexicons: Lexicons, storage: Storage) -> Lexicons:
    return lambda language: _WithAllowed(lexicons(language), storage, language)


class _WithAllowed:
    """A lexicon that also accepts them. It never hides one, or offers one as a move."""

    def __init__(self, lexicon: Lexicon, storage: Storage, language: str) -> None:
        self._lexicon = lexicon
        self._storage = storage
        self._language = language

    def accepts(self, tiles: str) -> bool:
        if self._lexicon.accepts(tiles):
            return True
        return ALLOWED_WORDS.read(self._storage, self._language, tiles).value is not None

    def is_presentable(self, tiles: str) -> bool:
        return self._lexicon.accepts(tiles) and self._lexicon.is_presentable(tiles)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._lexicon, name)
