"""What a review says of a race's rows: the best word for the rows left, skill and luck."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from wordduel.game.board import ROWS
from wordduel.solver.classes import sum_over_classes
from wordduel.solver.mark_codes import SOLVED_CODE, Guesses, encode, mark_one
from wordduel.solver.race import RaceMove, strongest_moves, value_move
from wordduel.solver.turns import Turn
from wordduel.solver.word_arrays import WordArrays

TOP_SCORE = 99


def verdicts(arrays: WordArrays, turns: Sequence[Turn]) -> Iterator[dict[str, Any]]:
    for turn in turns:
        played = value_move(turn.row.letters, turn.before)
        best = _best_of(turn, played, _strongest(arrays, arrays.presentable, turn))
        if best.letters in arrays.answers:
            common = best
        else:
            common = _strongest(arrays, arrays.common, turn)
            if played.letters in arrays.answers:
                common = _best_of(turn, played, common)
        yield {
            "best": {"letters": best.letters},
            "best_common": {"letters": common.letters},
            "skill": _skill(turn, played, best),
            "luck": _luck(turn),
        }


def _best_of(turn: Turn, *moves: RaceMove) -> RaceMove:
    """The first, unless another beats it."""

    def strength(move: RaceMove) -> tuple[float, ...]:
        if turn.number == ROWS:
            return (move.solving_chance,)
        if turn.number == ROWS - 1:
            return (len(set(mark_one(move.letters, turn.before).tolist())), *move.strength)
        return move.strength

    return max(moves, key=strength)


def _strongest(arrays: WordArrays, guesses: Guesses, turn: Turn) -> RaceMove:
    if turn.number == 1:
        return _best_opener(arrays, guesses)
    if turn.number == ROWS:
        guesses = Guesses(turn.before)
    elif turn.number == ROWS - 1:
        # The last row can win one word of each class, so the most classes give the best chance.
        classes = sum_over_classes(guesses.against(turn.before), np.ones_like)
        guesses = Guesses(guesses.words[classes == classes.max()])
    return strongest_moves(guesses, turn.before)[0]


# Every round starts from the same position, and it is by far the largest.
@lru_cache(maxsize=32)
def _best_opener(arrays: WordArrays, guesses: Guesses) -> RaceMove:
    return strongest_moves(guesses, arrays.answers)[0]


def _skill(turn: Turn, played: RaceMove, best: RaceMove) -> int:
    """The share of the best move's worth. Only a move as good as the best gets the top score."""
    if played is best:
        return TOP_SCORE
    if turn.number == ROWS:
        return 0
    return min(TOP_SCORE - 1, round(TOP_SCORE * played.worth / best.worth))


def _luck(turn: Turn) -> int:
    """The share of hidden words that would have left more to do; equals count half."""
    codes = mark_one(turn.row.letters, turn.before)
    words_left = np.bincount(codes, minlength=SOLVED_CODE + 1)
    words_left[SOLVED_CODE] = 0
    possible, actual = words_left[codes], words_left[encode(turn.row.marks)]
    return round(TOP_SCORE * float(np.mean(possible > actual) + np.mean(possible == actual) / 2))
