"""The marks of many guesses against many words at once, each string of marks as one byte."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from wordduel.game.marks import AMBER, GREEN, GREY, SOLVED, mark
from wordduel_words import WORD_LENGTH

Words: TypeAlias = NDArray[np.str_]
Codes: TypeAlias = NDArray[np.uint8]
Indices: TypeAlias = NDArray[np.intp]
_Number = TypeVar("_Number", np.uint8, np.float64)

_DIGITS = (GREY, AMBER, GREEN)
_PLACE_VALUES = (len(_DIGITS) ** np.arange(WORD_LENGTH)).astype(np.uint8)
_PLACE_BITS = (1 << np.arange(WORD_LENGTH)).astype(np.uint8)
_PLACE_SETS = 1 << WORD_LENGTH
CODE_COUNT: int = len(_DIGITS) ** WORD_LENGTH


def encode(marks: str) -> int:
    """The marks read as a number in base three."""
    return sum(_DIGITS.index(m) * int(value) for m, value in zip(marks, _PLACE_VALUES, strict=True))


def has_mark(codes: Codes, place: int, mark: str) -> NDArray[np.bool_]:
    """Which codes have this mark in this place."""
    found: NDArray[np.bool_] = codes // _PLACE_VALUES[place] % len(_DIGITS) == _DIGITS.index(mark)
    return found


def as_words(words: Sequence[str]) -> Words:
    return np.array(list(words), dtype=f"U{WORD_LENGTH}")


def _code_points(words: Words) -> NDArray[np.uint32]:
    return np.ascontiguousarray(words).view(np.uint32).reshape(-1, WORD_LENGTH)


def first_letters(words: Words) -> NDArray[np.uint32]:
    return _code_points(words)[:, 0].copy()


def _shares_of_one_letter() -> Codes:
    """What a letter adds to a code, by the places it has in the guess and in the hidden word."""

    def word(places: int, filler: str) -> str:
        return "".join("x" if places >> place & 1 else filler for place in range(WORD_LENGTH))

    guesses = [word(places, "g") for places in range(_PLACE_SETS)]
    hidden = [word(places, "h") for places in range(_PLACE_SETS)]
    return np.array([[encode(mark(g, h)) for h in hidden] for g in guesses], dtype=np.uint8)


SOLVED_CODE = encode(SOLVED)
_SHARES = _shares_of_one_letter()


class Guesses:
    """Words made ready for marking.

    A letter's marks depend only on the places it has in the two words. So a guess is the sum of
    up to five *parts*, each a letter with its places, and a language has only a few hundred parts.
    """

    def __init__(self, words: Words) -> None:
        self.words = words
        letters = _code_points(words)
        places = (letters[:, :, None] == letters[:, None, :]) @ _PLACE_BITS
        is_repeat = places & (_PLACE_BITS - 1) > 0
        keys = np.where(is_repeat, 0, letters * _PLACE_SETS + places)
        parts, parts_of_words = np.unique(keys, return_inverse=True)
        self._parts_of_words = parts_of_words.reshape(keys.shape).astype(np.uint16)
        self._letters, self._letter_of_part = np.unique(parts // _PLACE_SETS, return_inverse=True)
        self._places_of_part = parts % _PLACE_SETS

    @cached_property
    def _alphabetical(self) -> Indices:
        return np.argsort(self.words, kind="stable")

    def are_among(self, words: Words) -> NDArray[np.bool_]:
        """Which guesses are in `words`: `np.isin`, without sorting the guesses every time."""
        order = self._alphabetical
        nearest = order.take(np.searchsorted(self.words, words, sorter=order), mode="clip")
        found = np.zeros(len(order), dtype=np.bool_)
        found[nearest[self.words[nearest] == words]] = True
        return found

    def against(self, hidden: Words) -> "MarkMatrix":
        is_there = self._letters[:, None, None] == np.ascontiguousarray(_code_points(hidden).T)
        places = (is_there * _PLACE_BITS[:, None]).sum(axis=1, dtype=np.uint8)
        row_starts = self._places_of_part[:, None] * _PLACE_SETS
        shares = _SHARES.take(row_starts + places[self._letter_of_part])
        return MarkMatrix(self._parts_of_words, shares)


class MarkMatrix:
    """A row of codes for each guess, worked out when asked for: the whole could be 50 MB."""

    def __init__(self, parts_of_words: NDArray[np.uint16], shares: Codes) -> None:
        self._parts_of_words = parts_of_words
        # A row for each part: what it adds to the code of each hidden word.
        self.shares = shares
        self.shape = (len(parts_of_words), shares.shape[1])

    def __getitem__(self, guesses: slice | Indices) -> Codes:
        return self.sum_over_parts(self.shares, guesses)

    def of(self, guesses: Indices) -> "MarkMatrix":
        """Only these guesses' rows, still not worked out."""
        return MarkMatrix(self._parts_of_words[guesses], self.shares)

    def distinct(self, guesses: Indices) -> Indices:
        """These guesses, less any whose codes are those of an earlier one."""
        first_with: dict[bytes, int] = {}
        for block in in_blocks(guesses):
            rows = self[block].view(f"V{self.shape[1]}").ravel()
            for codes, guess in zip(rows.tolist(), block.tolist(), strict=True):
                first_with.setdefault(codes, guess)
        return np.array(list(first_with.values()), dtype=np.intp)

    def sum_over_parts(
        self, by_part: NDArray[_Number], guesses: slice | Indices = slice(None)
    ) -> NDArray[_Number]:
        """For each of these guesses, the sum of its parts' entries."""
        first, *others = self._parts_of_words[guesses].T
        sums: NDArray[_Number] = by_part.take(first, axis=0)
        for parts in others:
            np.add(sums, by_part.take(parts, axis=0), out=sums)
        return sums


def in_blocks(guesses: Indices, size: int = 512) -> Iterator[Indices]:
    """A few at a time, so that their marks take little memory."""
    return (guesses[start : start + size] for start in range(0, len(guesses), size))


def mark_all(guesses: Words, hidden: Words) -> Codes:
    return Guesses(guesses).against(hidden)[:]


def mark_one(guess: str, hidden: Words) -> Codes:
    codes: Codes = mark_all(as_words([guess]), hidden)[0]
    return codes
