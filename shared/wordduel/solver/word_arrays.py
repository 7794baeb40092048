"""A language's lists as arrays."""

from collections.abc import Iterable
from functools import cached_property, lru_cache

import numpy as np

from wordduel.solver.mark_codes import Guesses, Words, as_words
from wordduel.solver.word_sets import WordSet, as_flags
from wordduel_words import Language


class WordArrays:
    def __init__(self, language: Language) -> None:
        self._language = language
        self.answers = as_words(language.answers)
        self.every_answer: WordSet = (1 << len(self.answers)) - 1
        self._place_of = {word: place for place, word in enumerate(language.answers)}

    def answers_among(self, words: Iterable[str]) -> WordSet:
        return sum({1 << self._place_of[word] for word in words if word in self._place_of})

    def answers_in(self, chosen: WordSet) -> Words:
        return self.answers.compress(as_flags(chosen, len(self.answers)))

    @cached_property
    def common(self) -> Guesses:
        """The answers, as guesses."""
        return Guesses(self.answers)

    @cached_property
    def presentable(self) -> Guesses:
        """All that the solver may name. Answers come first, so that ties go to a familiar word."""
        others = [word for word in self._language.presentable if word not in self._place_of]
        return Guesses(np.concatenate((self.answers, as_words(others))))


@lru_cache(maxsize=16)
def word_arrays(language: Language) -> WordArrays:
    return WordArrays(language)
