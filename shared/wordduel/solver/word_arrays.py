"""A language's lists as arrays."""

from functools import cached_property, lru_cache

import numpy as np

from wordduel.solver.marking import Guesses, as_words
from wordduel_words import Language


class WordArrays:
    def __init__(self, language: Language) -> None:
        self._language = language
        self.answers = as_words(language.answers)

    @cached_property
    def familiar(self) -> Guesses:
        """The answers as guesses: the words that everybody knows."""
        return Guesses(self.answers)

    @cached_property
    def accepted(self) -> Guesses:
        """Every accepted word. The answers come first, so that ties go to a familiar word."""
        answers = set(self._language.answers)
        others = as_words([word for word in self._language.guesses if word not in answers])
        return Guesses(np.concatenate((self.answers, others)))


@lru_cache(maxsize=16)
def word_arrays(language: Language) -> WordArrays:
    return WordArrays(language)
