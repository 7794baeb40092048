"""Which answers fit a marked tile. Bots ask on every move, so the sets are remembered."""

from functools import lru_cache

from wordduel.game.board import Row
from wordduel.solver.mark_codes import has_mark, mark_one
from wordduel.solver.word_arrays import WordArrays
from wordduel.solver.word_sets import WordSet, as_set

# It is in no word, so it takes no letter's amber.
_BLANK = "_"


def answers_fitting_tiles(arrays: WordArrays, row: Row) -> list[WordSet]:
    """For each tile of the row, the answers that would have given it the same mark."""
    # A tile's mark depends only on where its own letter stands, so many words share its entry.
    return [
        _answers_fitting(arrays, _only(letter, row.letters), place, mark)
        for place, (letter, mark) in enumerate(zip(row.letters, row.marks, strict=True))
    ]


def _only(letter: str, word: str) -> str:
    return "".join([tile if tile == letter else _BLANK for tile in word])


@lru_cache(maxsize=16_384)
def _answers_fitting(arrays: WordArrays, guess: str, place: int, mark: str) -> WordSet:
    return as_set(has_mark(mark_one(guess, arrays.answers), place, mark))
