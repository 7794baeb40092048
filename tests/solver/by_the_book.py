"""Both games worked out slowly, straight from their definitions. It shares only `mark`."""

import math
from fractions import Fraction
from functools import cache

from wordduel.game import marks as game_marks
from wordduel.game.board import Row
from wordduel.game.marks import SOLVED

HALF = Fraction(1, 2)
mark = cache(game_marks.mark)


def rows_for(hidden, words, seats=1):
    return tuple(
        Row(word, mark(word, hidden), 0, n % seats) for n, word in enumerate(words.split())
    )


def fitting(words, rows):
    return [word for word in words if all(mark(row.letters, word) == row.marks for row in rows)]


def classes(guess, candidates):
    by_marks = {}
    for word in candidates:
        by_marks.setdefault(mark(guess, word), set()).add(word)
    return {marks: frozenset(words) for marks, words in by_marks.items()}


def entropy(guess, candidates):
    shares = [len(words) / len(candidates) for words in classes(guess, candidates).values()]
    return -sum(share * math.log2(share) for share in shares)


def is_pass(guess, candidates):
    return guess not in candidates and len(classes(guess, candidates)) == 1


def move_chance(guess, candidates, model):
    return sum(
        Fraction(len(words), len(candidates))
        * (1 if marks == SOLVED else 1 - mover_chance(words, model))
        for marks, words in classes(guess, candidates).items()
    )


@cache
def mover_chance(candidates, model):
    best_guess = max(move_chance(guess, candidates, model) for guess in candidates)
    return max(best_guess, HALF) if model == "perfect" else best_guess


def duel_strength(guess, candidates):
    return tuple(float(move_chance(guess, candidates, model)) for model in ("perfect", "simple"))


def fewest_guesses(candidates, guesses):
    """The least total over all the candidates, by trying every guess everywhere."""

    @cache
    def total(words):
        return len(words) + min(
            sum(total(rest) for marks, rest in classes(guess, words).items() if marks != SOLVED)
            for guess in guesses
            if not is_pass(guess, words)
        )

    return total(frozenset(candidates))
