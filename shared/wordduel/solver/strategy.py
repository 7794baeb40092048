"""The race strategy that needs the fewest guesses over all the answers.

A branch-and-bound search of the game tree. At each position it tries only the guesses that look
most promising, so its result is a real strategy but is not proved to be the best there is.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from wordduel.game.board import ROWS
from wordduel.solver.classes import Floats, class_counts, sum_over_classes
from wordduel.solver.mark_codes import SOLVED_CODE, Codes, Indices
from wordduel.solver.progress import Track
from wordduel.solver.word_arrays import WordArrays

_OPENERS_TRIED = 100
_GUESSES_TRIED = 25
# Only the guesses that make the most classes get the slower, finer estimate.
_GUESSES_ESTIMATED = 300
# Lists full of near-identical words could take for ever. Past this, an opener's search is greedy.
_POSITIONS_PER_OPENER = 10_000
# A word that needs more than six rows costs more than any saving elsewhere can make up for.
_FAILURE_COST = 1_000_000

_Key: TypeAlias = tuple[bytes, int]


@dataclass(frozen=True, slots=True)
class Strategy:
    """A word to play, and what to do after each code of marks that does not solve it."""

    letters: str
    after: dict[int, "Strategy"]


def find_strategy(arrays: WordArrays, track: Track = iter) -> Strategy:
    search = _Search(arrays)
    answers = np.arange(len(arrays.answers))
    best_cost, best_opener = math.inf, 0
    for opener in track(search.shortlist(answers, math.inf, _OPENERS_TRIED).guesses):
        search.positions_left = _POSITIONS_PER_OPENER
        cost = search.cost_of_guess(opener, answers, ROWS, best_cost)
        if cost < best_cost:
            best_cost, best_opener = cost, opener
    return search.strategy(best_opener, answers, ROWS)


@dataclass(frozen=True, slots=True)
class _Shortlist:
    guesses: list[int]
    # No guess at all, listed or not, costs less than this.
    floor: int


class _Search:
    """Words are numbered as in `WordArrays.presentable`, so an answer has one number throughout.

    A cost is the number of guesses summed over the candidates. Every method that takes a `limit`
    gives the cost if that is below the limit, and otherwise some number that is not.
    """

    def __init__(self, arrays: WordArrays) -> None:
        self._words = arrays.presentable.words
        self._marks_by_answer = np.ascontiguousarray(
            arrays.presentable.against(arrays.answers)[:].T
        )
        self._solved: dict[_Key, tuple[float, int]] = {}
        self._at_least: dict[_Key, float] = {}
        self.positions_left = 0

    def strategy(self, guess: int, candidates: Indices, rows: int) -> Strategy:
        after = {}
        for code, part in self._classes(guess, candidates):
            reply = part[0] if len(part) <= 2 else self._solved[part.tobytes(), rows - 1][1]
            after[code] = self.strategy(reply, part, rows - 1)
        return Strategy(str(self._words[guess]), after)

    def cost_of_guess(self, guess: int, candidates: Indices, rows: int, limit: float) -> float:
        parts = [part for _, part in self._classes(guess, candidates)]
        parts.sort(key=len)
        floors = [self._floor(part, rows - 1) for part in parts]
        cost = len(candidates) * _cost_of_row(rows) + sum(floors)
        for part, floor in zip(parts, floors, strict=True):
            if cost >= limit:
                break
            if len(part) > 2:
                cost += self._cost(part, rows - 1, limit - cost + floor) - floor
        return cost

    def _floor(self, candidates: Indices, rows: int) -> float:
        """The least these could cost, as far as is known. Exact for one word or two."""
        size = len(candidates)
        one_now_and_the_rest_next = size * _cost_of_row(rows) + (size - 1) * _cost_of_row(rows - 1)
        if size <= 2:
            return one_now_and_the_rest_next
        key = candidates.tobytes(), rows
        if key in self._solved:
            return self._solved[key][0]
        return self._at_least.get(key, one_now_and_the_rest_next)

    def _cost(self, candidates: Indices, rows: int, limit: float) -> float:
        key = candidates.tobytes(), rows
        if key in self._solved:
            return self._solved[key][0]
        self.positions_left -= 1
        shortlist = self.shortlist(candidates, limit, _GUESSES_TRIED)
        floor = max(shortlist.floor, self._floor(candidates, rows))
        for guess in shortlist.guesses:
            cost = self.cost_of_guess(guess, candidates, rows, limit)
            if cost < limit:
                limit = cost
                self._solved[key] = cost, guess
            if limit <= floor or self.positions_left <= 0:
                break
        if key in self._solved:
            return limit
        self._at_least[key] = max(limit, floor)
        return self._at_least[key]

    def shortlist(self, candidates: Indices, limit: float, count: int) -> _Shortlist:
        """The most promising of the guesses that could cost less than the limit, best first."""
        size = len(candidates)
        marks = self._marks_by_answer[candidates]
        # Only a candidate can cost less than two guesses a word, so often no other needs a look.
        own = _floors(marks[:, candidates], np.arange(size))
        if own.min() < 2 * size:
            return _Shortlist([int(candidates[own.argmin()])], int(own.min()))

        floors = _floors(marks, candidates)
        (hopeful,) = np.nonzero(floors < min(limit, 3 * size - 1))
        hopeful = hopeful[np.argsort(floors[hopeful], kind="stable")[:_GUESSES_ESTIMATED]]
        estimates = floors[hopeful] + sum_over_classes(marks[:, hopeful].T, _likely_excess)
        guesses = hopeful[np.argsort(estimates, kind="stable")[:count]]
        return _Shortlist(guesses.tolist(), int(floors.min()))

    def _classes(self, guess: int, candidates: Indices) -> Iterator[tuple[int, Indices]]:
        codes = self._marks_by_answer[candidates, guess]
        members: dict[int, list[int]] = {}
        for code, candidate in zip(codes.tolist(), candidates.tolist(), strict=True):
            members.setdefault(code, []).append(candidate)
        members.pop(SOLVED_CODE, None)
        return ((code, np.array(part)) for code, part in members.items())


def _cost_of_row(rows_left: int) -> int:
    return 1 + _FAILURE_COST * (rows_left == 0)


def _floors(marks_by_answer: Codes, candidate_columns: Indices) -> Indices:
    """Each guess's cost if, in every class, one word took one more guess and the rest two."""
    floors = 3 * len(marks_by_answer) - class_counts(marks_by_answer.T)
    floors[candidate_columns] -= 1
    return floors


def _likely_excess(size: Floats) -> Floats:
    """Roughly how far above its floor a class of this size turns out to be."""
    return np.where(size > 2, 0.02 * size * np.log2(size) ** 2, 0.0)
