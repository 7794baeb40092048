"""The duel under the `perfect` model, in which either player may pass.

The mover then leads by one word in a *hot* set of candidates, and by none in any other. A set is
hot exactly when some candidate in it leaves no hot class.
"""

from wordduel.solver.splits import Splitter
from wordduel.solver.word_sets import WordSet


class PerfectModel:
    def __init__(self, splitter: Splitter) -> None:
        self._splitter = splitter
        self._hot: dict[WordSet, bool] = {}

    def is_hot(self, words: WordSet) -> bool:
        if (size := words.bit_count()) <= 2:
            return size == 1
        hot = self._hot.get(words)
        if hot is None:
            hot = self._hot[words] = self._has_safe_guess(words)
        return hot

    def _has_safe_guess(self, words: WordSet) -> bool:
        lone = self._splitter.lone
        untried = words
        while untried:
            guess = untried.bit_length() - 1
            untried ^= 1 << guess
            # A guess that leaves a lone word has left a hot class, and most guesses do.
            if words & lone[guess]:
                continue
            if not any(map(self.is_hot, self._splitter.split(words, guess))):
                return True
        return False
