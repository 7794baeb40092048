"""What a guess is worth in a race: the information it is expected to bring."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from wordduel.solver.classes import Floats, expected_bits
from wordduel.solver.mark_codes import Guesses, Indices, MarkMatrix, Words, as_words

_FIRST_TRIED = 256
# More than rounding can take from a sum of bits.
_ROUNDING = 1e-6


@dataclass(frozen=True, slots=True)
class RaceMove:
    letters: str
    expected_bits: float
    solving_chance: float

    @property
    def strength(self) -> tuple[float, float]:
        return self.expected_bits, self.solving_chance

    @property
    def worth(self) -> float:
        """Bits alone cannot tell the last candidate from a wasted row, so solving counts too."""
        return self.expected_bits + self.solving_chance


def strongest_moves(guesses: Guesses, candidates: Words, count: int = 1) -> list[RaceMove]:
    """By expected bits; among equals candidates come first, and then the earlier guess."""
    marks = guesses.against(candidates)
    bits = _bits_of_contenders(marks, count)
    chances = guesses.are_among(candidates) / len(candidates)
    return [
        RaceMove(str(guesses.words[index]), float(bits[index]), float(chances[index]))
        for index in _strongest_first(bits >= 0, bits, chances)[:count]
    ]


def nearly_best(words: Words, candidates: Words, spare: float) -> Words:
    """The words whose worth is within `spare` of the best, ordered as by `strongest_moves`."""
    guesses = Guesses(words)
    bits = expected_bits(guesses.against(candidates))
    chances = guesses.are_among(candidates) / len(candidates)
    worths = bits + chances
    return words[_strongest_first(worths >= worths.max() - spare, bits, chances)]


def _strongest_first(is_wanted: NDArray[np.bool_], bits: Floats, chances: Floats) -> Indices:
    wanted = np.flatnonzero(is_wanted)
    return wanted[np.lexsort((-chances[wanted], -bits[wanted]))]


def _bits_of_contenders(marks: MarkMatrix, count: int) -> Floats:
    """Each guess's expected bits, or -1 if it is certainly not among the `count` best."""
    if marks.shape[0] <= max(count, _FIRST_TRIED):
        return expected_bits(marks)
    # A guess tells no more than its letters do one by one, and there are few letters to weigh.
    ceilings = marks.sum_over_parts(expected_bits(marks.shares)) + _ROUNDING
    bits = np.full(len(ceilings), -1.0)
    untried = np.argsort(-ceilings)
    batch = max(count, _FIRST_TRIED)
    while len(untried):
        tried, untried = untried[:batch], untried[batch:]
        bits[tried] = expected_bits(marks.of(tried))
        untried = untried[ceilings[untried] >= np.partition(bits, -count)[-count]]
        batch *= 4
    return bits


def value_move(letters: str, candidates: Words) -> RaceMove:
    return strongest_moves(Guesses(as_words([letters])), candidates)[0]
