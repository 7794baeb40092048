"""What a review says of a duel's rows: each word's chance, the best word's, and the risks."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from wordduel.game.marks import SOLVED
from wordduel.game.modes import DUEL_ROWS
from wordduel.solver.classes import lone_words
from wordduel.solver.duel import DuelMove, DuelPosition
from wordduel.solver.mark_codes import Guesses, Words, as_words
from wordduel.solver.turns import Turn
from wordduel.solver.word_arrays import WordArrays


class _Adviser:
    """Finds the best words of one position, which lasts through any passes."""

    def __init__(self, arrays: WordArrays, position: DuelPosition) -> None:
        self.position = position
        self._arrays = arrays
        self._found: dict[Guesses, list[DuelMove]] = {}

    def best(self, guesses: Guesses, turn: Turn, played: list[DuelMove]) -> DuelMove:
        """The played move, if one is given and none of the guesses beats it."""
        if turn.number < DUEL_ROWS:
            return max(played + self._strongest(guesses, turn), key=lambda move: move.strength)
        # The models know no last row. On it any candidate may win, and nothing else can.
        if turn.is_candidate:
            return played[0]
        return self.position.strongest_moves(Guesses(turn.before))[0]

    def _strongest(self, guesses: Guesses, turn: Turn) -> list[DuelMove]:
        if turn.number == 1:
            return [_best_opener(self._arrays, guesses)]
        used = [row.letters for row in turn.earlier]
        if guesses not in self._found or self._found[guesses][0].letters in used:
            unused = ~guesses.are_among(as_words(used))
            self._found[guesses] = self.position.strongest_moves(guesses, allowed=unused)
        return self._found[guesses]


def verdicts(arrays: WordArrays, turns: Sequence[Turn]) -> Iterator[dict[str, Any]]:
    adviser = _Adviser(arrays, DuelPosition(turns[0].before))
    for turn in turns:
        played = adviser.position.value_move(turn.row.letters)
        common = best = adviser.best(arrays.presentable, turn, [played])
        if best.letters not in arrays.answers:
            own = [played] if played.letters in arrays.answers else []
            common = adviser.best(arrays.common, turn, own)
        if played.kind != "pass":
            adviser = _Adviser(arrays, DuelPosition(turn.after, earlier=adviser.position))
        yield {
            **_valued(played),
            "best": _valued(best),
            "best_common": _valued(common),
            "rival_chance": 0.0 if turn.row.marks == SOLVED else adviser.position.chance,
            "lone_words": _fewest_lone(as_words([played.letters]), turn.before),
            "fewest_lone_words": _fewest_lone(turn.before, turn.before),
        }


def _valued(move: DuelMove) -> dict[str, Any]:
    chances = {"perfect": move.perfect, "simple": move.simple}
    return {"letters": move.letters, "kind": move.kind, **chances}


def _fewest_lone(words: Words, candidates: Words) -> int:
    """Of the word that gives the fewest candidates away to the rival: how many it does."""
    guesses = Guesses(words)
    return int(min(lone_words(guesses.against(candidates)) - guesses.are_among(candidates)))


# Every duel starts from the same position, and it is by far the largest.
@lru_cache(maxsize=32)
def _best_opener(arrays: WordArrays, guesses: Guesses) -> DuelMove:
    return DuelPosition(arrays.answers).strongest_moves(guesses)[0]
