"""What the rules need to know of a language."""

from collections.abc import Callable, Collection, Container, Sequence
from typing import Protocol

from wordduel.game.refusal import Refusal
from wordduel_words import WORD_LENGTH


class Lexicon(Protocol):
    @property
    def answers(self) -> Sequence[str]: ...
    @property
    def bot_names(self) -> Sequence[str]: ...
    @property
    def made_up_names(self) -> Sequence[str]: ...
    def accepts(self, tiles: str, /) -> bool: ...
    def is_presentable(self, tiles: str, /) -> bool: ...
    def fold(self, text: str, /) -> str | None: ...
    def spelling(self, tiles: str, /) -> str: ...
    def upper(self, tiles: str, /) -> str: ...


Lexicons = Callable[[str], Lexicon]


def read_tiles(lexicon: Lexicon, text: str, length: int = WORD_LENGTH) -> str:
    tiles = lexicon.fold(text)
    if tiles is None:
        raise Refusal("bad_letters", "Use only the letters of the word's language.")
    if len(tiles) != length:
        raise Refusal("wrong_length", f"The word has {length} letters, not {len(tiles)}.")
    return tiles


def read_guess(lexicon: Lexicon, text: str, hidden: str | None, also: Container[str] = ()) -> str:
    """Turn what a player typed into the tiles of an accepted word.

    There is no dictionary at other lengths than five, so there any letters are a guess.
    """
    tiles = read_tiles(lexicon, text, len(hidden) if hidden else WORD_LENGTH)
    if len(tiles) != WORD_LENGTH:
        return tiles
    # An upgrade may drop the hidden word from the list in mid-round; it must stay playable.
    if tiles != hidden and not lexicon.accepts(tiles) and tiles not in also:
        raise Refusal("not_a_word", f"{lexicon.upper(tiles)} is not on the word list.")
    return tiles


def require_unplayed(lexicon: Lexicon, tiles: str, played: Collection[str]) -> None:
    if tiles in played:
        raise Refusal("already_played", f"{lexicon.upper(tiles)} has already been played.")
