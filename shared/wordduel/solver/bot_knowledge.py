"""What a bot can work out from its seat, whatever its style of play."""

import random
from collections.abc import Iterable
from functools import reduce
from operator import and_

import numpy as np

from wordduel.game.marks import GREEN
from wordduel.game.modes import BotView
from wordduel.solver.mark_codes import Words, as_words
from wordduel.solver.tile_sets import answers_fitting_tiles
from wordduel.solver.word_arrays import WordArrays
from wordduel.solver.word_sets import in_most


class Thinking:
    def __init__(self, arrays: WordArrays, view: BotView, rng: random.Random) -> None:
        self.arrays = arrays
        self.view = view
        self.played = [row.letters for row in view.rows]
        self._rng = rng
        self._fitting_tiles = [answers_fitting_tiles(arrays, row) for row in view.rows]

    def candidates(self, overlooks: float = 0.0) -> Words:
        """The answers that fit the marks. Never empty, and never a word already played.

        Each amber or grey tile is overlooked with the given chance. If no answer fits, as when the
        lists have changed during a match, those that come nearest stand in.
        """
        noticed = [
            fitting
            for row, tiles in zip(self.view.rows, self._fitting_tiles, strict=True)
            for mark, fitting in zip(row.marks, tiles, strict=True)
            if mark == GREEN or self._rng.random() >= overlooks
        ]
        ruled_out = self.arrays.answers_among([*self.played, *self.view.past_words])
        possible = self.arrays.every_answer ^ ruled_out
        if not possible:
            presentable = self.arrays.presentable
            return self.sample(presentable.words[~presentable.are_among(as_words(self.played))], 1)
        return self.arrays.answers_in(in_most(possible, noticed))

    def passes_running(self) -> int:
        """How many of this seat's latest moves, one after another, told nobody anything."""
        before = self.arrays.every_answer
        running = 0
        for row, tiles in zip(self.view.rows, self._fitting_tiles, strict=True):
            after = reduce(and_, tiles, before)
            if row.seat == self.view.seat:
                running = running + 1 if after == before else 0
            before = after
        return running

    def unplayed_answers(self) -> Words:
        arrays = self.arrays
        return arrays.answers_in(arrays.every_answer ^ arrays.answers_among(self.played))

    def pick(self, words: Words) -> str:
        return str(words[self._rng.randrange(len(words))])

    def sample(self, words: Words, count: int | None = None) -> Words:
        """Up to `count` of the words, or all of them, in random order."""
        count = len(words) if count is None else min(count, len(words))
        return words[self._rng.sample(range(len(words)), count)]

    def sample_each(self, pools: Iterable[Words], count: int | None) -> Words:
        """Up to `count` words from each pool, in random order and without repeats."""
        return self.sample(np.unique(np.concatenate([self.sample(p, count) for p in pools])))
