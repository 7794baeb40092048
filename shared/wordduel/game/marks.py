"""Marking a guess against the hidden word."""

from dataclasses import dataclass
from functools import lru_cache

WORD_LENGTH = 5
GREEN, AMBER, GREY = "G", "A", "-"
SOLVED = GREEN * WORD_LENGTH


@dataclass(frozen=True, slots=True)
class Row:
    seat: int
    letters: str
    marks: str


@lru_cache(maxsize=32_768)  # Every state shows all of a round's rows again.
def mark(guess: str, hidden: str) -> str:
    """Greens use up their letters first; ambers then take what is left, from left to right."""
    unused = [letter for tile, letter in zip(guess, hidden, strict=True) if tile != letter]
    marks = ""
    for tile, letter in zip(guess, hidden, strict=True):
        if tile == letter:
            marks += GREEN
        elif tile in unused:
            unused.remove(tile)
            marks += AMBER
        else:
            marks += GREY
    return marks
