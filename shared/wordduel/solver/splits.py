"""The classes into which guesses split a duel's candidates, as sets of words."""

from itertools import pairwise

import numpy as np

from wordduel.solver.classes import are_lone, class_sizes
from wordduel.solver.mark_codes import CODE_COUNT, SOLVED_CODE, Codes, Indices, Words, mark_all
from wordduel.solver.word_sets import WordSet, as_set, as_sets


class Splitter:
    """Splits any subset of these words. A word's place among them is its bit in a set."""

    def __init__(self, words: Words) -> None:
        self.words = words
        self._place_of = {word: place for place, word in enumerate(words.tolist())}
        self._marks = mark_all(words, words)
        lone = are_lone(self._marks)
        np.fill_diagonal(lone, False)
        # By guess: the other words that it leaves lone, as it will in any subset.
        self.lone = as_sets(lone)
        # By guess, then code. Among many words most are never needed, so they are found on use.
        self._classes: list[dict[int, WordSet]] = [{} for _ in words]

    def places(self, words: Words) -> Indices:
        return np.array([self._place_of[word] for word in words.tolist()])

    def class_of(self, guess: int, word: int) -> WordSet:
        classes, code = self._classes[guess], self._marks.item(guess, word)
        if code not in classes:
            classes[code] = as_set(self._marks[guess] == code)
        return classes[code]

    def split(self, words: WordSet, guess: int) -> list[WordSet]:
        """The classes that one of the words, when guessed, leaves of the rest: smallest first."""
        classes = []
        rest = words ^ (1 << guess)
        while rest:
            classes.append(rest & self.class_of(guess, rest.bit_length() - 1))
            rest ^= classes[-1]
        return sorted(classes, key=int.bit_count)

    def classes_left(self, marks: Codes, places: Indices) -> list[list[WordSet]]:
        """What any guesses leave, given their marks against some of the words: smallest first."""
        sizes = class_sizes(marks)
        sizes[:, SOLVED_CODE] = 0
        guesses, codes = np.divmod(np.flatnonzero(sizes > 0), CODE_COUNT)
        codes = codes[np.lexsort((sizes[guesses, codes], guesses))].astype(np.uint8)
        # The other words count as solved, which keeps them out of every class.
        widened = np.full((len(marks), len(self.words)), SOLVED_CODE, dtype=np.uint8)
        widened[:, places] = marks
        classes = as_sets(widened[guesses] == codes[:, None])
        starts = np.searchsorted(guesses, range(len(marks) + 1)).tolist()
        return [classes[start:end] for start, end in pairwise(starts)]
