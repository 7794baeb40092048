"""What a move is worth in a duel: the chance of winning with it.

Values are kept as *leads*: of the equally likely hidden words, how many the mover wins less how
many they lose. Leads are whole numbers, so ties are exact. A move's lead is 1 if it is a candidate,
less the rival's lead in each class that it leaves.
"""

from bisect import insort
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, groupby, islice
from typing import Literal, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from wordduel.solver.ceilings import Ceilings, ceilings_downwards
from wordduel.solver.mark_codes import (
    Guesses,
    Indices,
    MarkMatrix,
    Words,
    as_words,
    in_blocks,
    mark_all,
)
from wordduel.solver.perfect import PerfectModel
from wordduel.solver.progress import Track
from wordduel.solver.simple import SimpleModel, in_search_order
from wordduel.solver.splits import Splitter
from wordduel.solver.word_sets import WordSet

SIMPLE_LIMIT = 100
_UNBOUNDED = 1 << 30
_MARKS_SPLIT_AT_ONCE = 25_000

# A probe is neither a candidate nor a pass: it cannot win at once, but it does split the rest.
Kind = Literal["guess", "pass", "probe"]
# The `perfect` lead, then the `simple` one.
Strength: TypeAlias = tuple[int, int]


@dataclass(frozen=True, slots=True)
class DuelMove:
    letters: str
    kind: Kind
    candidates: int
    perfect_lead: int
    simple_lead: int | None

    @property
    def perfect(self) -> float:
        return _chance(self.perfect_lead, self.candidates)

    @property
    def simple(self) -> float | None:
        return None if self.simple_lead is None else _chance(self.simple_lead, self.candidates)

    @property
    def strength(self) -> Strength:
        return self.perfect_lead, self.simple_lead or 0


def _chance(lead: int, candidates: int) -> float:
    return (candidates + lead) / (2 * candidates)


class _Option(NamedTuple):
    """A move that is valued under `perfect`, but not yet under `simple`."""

    letters: str
    can_win: bool
    classes: list[WordSet]
    lead: int

    def as_move(self, candidates: int, simple_lead: int | None) -> DuelMove:
        kind: Kind = "guess" if self.can_win else "pass" if len(self.classes) == 1 else "probe"
        return DuelMove(self.letters, kind, candidates, self.lead, simple_lead)


class _Models:
    """Both models, for these candidates and any subset of them that later marks leave."""

    def __init__(self, candidates: Words) -> None:
        is_small = len(candidates) <= SIMPLE_LIMIT
        self.splitter = Splitter(in_search_order(candidates) if is_small else candidates)
        self.perfect = PerfectModel(self.splitter)
        self.simple = SimpleModel(self.splitter) if is_small else None


class DuelPosition:
    """Remembers every set that it has valued, so keep one no longer than a move or a review."""

    def __init__(self, candidates: Words, earlier: "DuelPosition | None" = None) -> None:
        """An `earlier` position of the same game lends what it has already worked out."""
        self.candidates = candidates
        # Where `simple` begins, starting afresh makes every set a small integer.
        if earlier and len(candidates) <= SIMPLE_LIMIT < len(earlier.candidates):
            earlier = None
        self._models: _Models = earlier._models if earlier else _Models(candidates)
        self._ceilings: dict[Guesses, Ceilings] = dict(earlier._ceilings) if earlier else {}
        self._places = self._models.splitter.places(candidates)

    @property
    def lead(self) -> int:
        """The `perfect` lead of the player to move. No move has more."""
        return int(self._models.perfect.is_hot(sum(1 << place for place in self._places.tolist())))

    @property
    def chance(self) -> float:
        return _chance(self.lead, len(self.candidates))

    def value_move(self, letters: str) -> DuelMove:
        marks = mark_all(as_words([letters]), self.candidates)
        [classes] = self._models.splitter.classes_left(marks, self._places)
        can_win = letters in self.candidates
        lead = self._perfect_lead(can_win, classes, needed=-_UNBOUNDED)
        return next(self._by_simple([_Option(letters, can_win, classes, lead)]))

    def passes(self, guesses: Guesses) -> NDArray[np.bool_]:
        """Which of the guesses are passes."""
        marks = guesses.against(self.candidates)
        passes = ~guesses.are_among(self.candidates)
        for block in in_blocks(np.flatnonzero(passes)):
            codes = marks[block]
            passes[block] = (codes == codes[:, :1]).all(axis=1)
        return passes

    def strongest_moves(
        self,
        guesses: Guesses,
        count: int = 1,
        *,
        allowed: NDArray[np.bool_] | None = None,
        least_lead: int = -_UNBOUNDED,
        track: Track = iter,
    ) -> list[DuelMove]:
        """The best allowed guesses by `perfect`, then `simple`, that have at least this lead."""
        if allowed is None:
            allowed = np.ones(len(guesses.words), dtype=np.bool_)
        options = self._best_by_perfect(guesses, count, allowed, least_lead, track)
        equals = (list(group) for _, group in groupby(options, key=lambda option: option.lead))
        return list(islice(chain.from_iterable(map(self._by_simple, equals)), count))

    def _best_by_perfect(
        self, guesses: Guesses, count: int, allowed: NDArray[np.bool_], needed: int, track: Track
    ) -> list[_Option]:
        """Best first: the top `count`, and any others that `simple` could put among them."""
        if guesses not in self._ceilings:
            self._ceilings[guesses] = Ceilings(guesses, self.candidates)
        tiers = self._ceilings[guesses].tiers(self.candidates, allowed)
        marks = guesses.against(self.candidates)
        winners = set(self.candidates.tolist())
        # Without `simple` to part them, the earlier of two equals stays ahead.
        step_up = 0 if self._models.simple else 1

        options: list[_Option] = []
        for ceiling in track(ceilings_downwards(len(self.candidates))):
            if ceiling < needed:
                break
            # Thousands of words can get the very same marks, and the first wins the tie.
            tier = marks.distinct(next(tiers)) if count == 1 else next(tiers)
            for letters, classes in self._classes_left(guesses.words, marks, tier):
                can_win = letters in winners
                if (lead := self._perfect_lead(can_win, classes, needed)) < needed:
                    continue
                insort(options, _Option(letters, can_win, classes, lead), key=lambda o: -o.lead)
                if len(options) >= count:
                    needed = options[count - 1].lead + step_up
                if ceiling < needed:
                    break
        return options

    def _classes_left(
        self, words: Words, marks: MarkMatrix, chosen: Indices
    ) -> Iterator[tuple[str, list[WordSet]]]:
        splitter = self._models.splitter
        for block in in_blocks(chosen, size=1 + _MARKS_SPLIT_AT_ONCE // len(splitter.words)):
            classes = splitter.classes_left(marks[block], self._places)
            yield from zip(words[block].tolist(), classes, strict=True)

    def _perfect_lead(self, can_win: bool, classes: list[WordSet], needed: int) -> int:
        """Exact, unless it is less than needed."""
        lead = int(can_win)
        for words in classes:
            lead -= self._models.perfect.is_hot(words)
            if lead < needed:
                break
        return lead

    def _by_simple(self, options: list[_Option]) -> Iterator[DuelMove]:
        """The options as moves, best first. Each is valued only when it is asked for."""
        size, simple = len(self.candidates), self._models.simple
        if simple is None:
            yield from (option.as_move(size, simple_lead=None) for option in options)
            return
        for losses, index in simple.by_fewest_losses([option.classes for option in options]):
            yield options[index].as_move(size, simple_lead=size - 2 * losses)
