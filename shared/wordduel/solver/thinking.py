"""What a bot can work out from its seat, whatever its style of play."""

import random
from collections.abc import Iterable

import numpy as np

from wordduel.rules.bot_view import BotView
from wordduel.rules.marks import GREEN, WORD_LENGTH
from wordduel.solver.marking import Words, as_words, digits, encode, mark_all
from wordduel.solver.word_arrays import WordArrays


class Thinking:
    def __init__(self, arrays: WordArrays, view: BotView, rng: random.Random) -> None:
        self.arrays = arrays
        self.view = view
        self.played = as_words([row.letters for row in view.rows])
        self._rng = rng
        seen = np.array([encode(row.marks) for row in view.rows], dtype=np.uint8)
        # By row, answer and place: whether that answer would have got another mark there.
        self._clashes = digits(mark_all(self.played, arrays.answers)) != digits(seen)[:, None]

    def candidates(self, overlooks: float = 0.0) -> Words:
        """The answers that fit the marks. Never empty, and never a word already played.

        Each amber or grey tile is overlooked with the given chance. If no answer fits, as when the
        lists have changed during a match, those that come nearest stand in.
        """
        tiles = "".join(row.marks for row in self.view.rows)
        noticed = [mark == GREEN or self._rng.random() >= overlooks for mark in tiles]
        mask = np.array(noticed, dtype=np.bool_).reshape(-1, 1, WORD_LENGTH)
        clashes = (self._clashes & mask).sum(axis=(0, 2))

        answers = self.arrays.answers
        ruled_out = as_words([*self.played, *self.view.past_words])
        possible = ~self.arrays.familiar.are_among(ruled_out)
        if not possible.any():
            return self.sample(self.unplayed(self.arrays.accepted.words), 1)
        nearest: Words = answers[possible & (clashes == clashes[possible].min())]
        return nearest

    def passes_running(self) -> int:
        """How many of this seat's latest moves, one after another, told nobody anything."""
        fitting = np.ones(len(self.arrays.answers), dtype=np.bool_)
        running = 0
        for row, clashes in zip(self.view.rows, self._clashes.any(axis=2), strict=True):
            if row.seat == self.view.seat:
                running = 0 if (fitting & clashes).any() else running + 1
            fitting &= ~clashes
        return running

    def unplayed(self, words: Words) -> Words:
        return words[~np.isin(words, self.played)]

    def pick(self, words: Words) -> str:
        return str(words[self._rng.randrange(len(words))])

    def sample(self, words: Words, count: int | None = None) -> Words:
        """Up to `count` of the words, or all of them, in random order."""
        count = len(words) if count is None else min(count, len(words))
        return words[self._rng.sample(range(len(words)), count)]

    def sample_each(self, pools: Iterable[Words], count: int | None) -> Words:
        """Up to `count` words from each pool, in random order and without repeats."""
        return self.sample(np.unique(np.concatenate([self.sample(p, count) for p in pools])))
