"""Every move worth naming in a duel position that is given by its candidates."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordduel.solver.duel import DuelMove, DuelPosition
from wordduel.solver.mark_codes import as_words
from wordduel.solver.progress import Track
from wordduel.solver.word_arrays import WordArrays


@dataclass(frozen=True, slots=True)
class Endgame:
    # Every candidate, and one pass if there is one: best first.
    moves: list[DuelMove]
    # The strongest presentable word, if it beats them all.
    stronger_probe: DuelMove | None


def value_endgame(arrays: WordArrays, candidates: Sequence[str], track: Track = iter) -> Endgame:
    words = list(dict.fromkeys(candidates))
    position = DuelPosition(as_words(words))
    words += arrays.presentable.words[position.passes(arrays.presentable)][:1].tolist()
    moves = [position.value_move(words[index]) for index in track(range(len(words)))]
    moves.sort(key=lambda move: move.strength, reverse=True)
    [strongest] = position.strongest_moves(arrays.presentable)
    return Endgame(moves, strongest if strongest.strength > moves[0].strength else None)
