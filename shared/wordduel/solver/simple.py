"""The duel under the `simple` model, in which both players guess only candidates.

An exact search with alpha-beta cuts. It counts *wins*: of a set's equally likely hidden words, how
many the mover wins. A guess loses what the rival wins in the classes that it leaves.
"""

import heapq
from collections.abc import Iterator, Sequence

import numpy as np

from wordduel.solver.classes import class_counts, sum_over_classes
from wordduel.solver.mark_codes import Words, mark_all
from wordduel.solver.splits import Splitter
from wordduel.solver.word_sets import WordSet


def in_search_order(candidates: Words) -> Words:
    """Searches start from the last word, and end soonest if that is a strong and cheap guess.

    A strong one leaves few classes, and a cheap one no large class.
    """
    marks = mark_all(candidates, candidates)
    burden = class_counts(marks) + np.sqrt(sum_over_classes(marks, np.square)) / 2
    return candidates[np.argsort(-burden, kind="stable")]


class SimpleModel:
    def __init__(self, splitter: Splitter) -> None:
        places = range(len(splitter.words))
        self._lone = splitter.lone
        self._class_of = [[splitter.class_of(guess, word) for word in places] for guess in places]
        # For each set searched: the wins of its best guess so far, and the guesses still to try.
        self._best: dict[WordSet, int] = {}
        self._untried: dict[WordSet, WordSet] = {}

    def by_fewest_losses(self, moves: Sequence[list[WordSet]]) -> Iterator[tuple[int, int]]:
        """Each move's losses and index, in rising order. A move is the classes that it leaves.

        Only the move that looks best is searched further, so most are never valued exactly.
        """
        floors = [(0, index) for index in range(len(moves))]
        while floors:
            floor, index = heapq.heappop(floors)
            losses = self._wins(moves[index], enough=floor + 1)
            if losses == floor:
                yield losses, index
            else:
                heapq.heappush(floors, (losses, index))

    def _wins(self, classes: list[WordSet], enough: int) -> int:
        """The wins over all the classes: exact if below `enough`, else at least this many."""
        # Any guess wins one word, and of one word or two no guess wins more.
        known = sum([self._best.get(words, 1) for words in classes])
        searchable = [words for words in classes if words.bit_count() > 2]
        return known + self._more_wins(searchable, wanted=enough - known)

    def _more_wins(self, classes: list[WordSet], wanted: int) -> int:
        """Searches until it finds `wanted` more wins than were known, or there are no more."""
        found = 0
        classes.sort(key=int.bit_count)
        # A class's first good guess brings most of its wins, so each gets that far first.
        for words in classes:
            if found < wanted and words not in self._best:
                found += self._search(words, wanted=1)
        for words in classes:
            if found < wanted and self._untried[words]:
                found += self._search(words, wanted - found)
        return found

    def _search(self, words: WordSet, wanted: int) -> int:
        """`_more_wins` for one set. Reviews spend most time here, so it splits the set itself."""
        known = self._best.get
        best = before = known(words, 1)
        untried = self._untried.get(words, words)
        size = words.bit_count()
        while untried and best - before < wanted:
            guess = untried.bit_length() - 1
            bit = 1 << guess
            untried ^= bit
            class_of, lone = self._class_of[guess], words & self._lone[guess]
            # How far this guess could still beat the best. Each of the rival's wins takes one off.
            margin = size - best - lone.bit_count()
            rest = words ^ lone ^ bit
            searchable = []
            while rest and margin > 0:
                part = rest & class_of[rest.bit_length() - 1]
                rest ^= part
                if part.bit_count() > 2:
                    margin -= known(part, 1)
                    searchable.append(part)
                else:
                    margin -= 1
            if margin > 0 and searchable:
                margin -= self._more_wins(searchable, wanted=margin)
            if margin > 0:
                best += margin
        self._best[words], self._untried[words] = best, untried
        return best - before
