import itertools
import random

import numpy as np
import pytest

import wordduel_words
from tests.solver import by_the_book
from wordduel.game.marks import mark
from wordduel.solver.classes import class_counts, expected_bits, lone_words
from wordduel.solver.mark_codes import Guesses, as_words, encode, mark_all
from wordduel.solver.word_arrays import word_arrays


def slow_codes(guesses, hidden):
    return [[encode(mark(guess, word)) for word in hidden] for guess in guesses]


@pytest.mark.parametrize("code", wordduel_words.codes())
def test_fast_marks_agree_with_the_rules_in_every_language(code):
    language, rng = wordduel_words.load(code), random.Random(code)
    guesses = word_arrays(language).presentable
    sample = np.array(rng.sample(range(len(guesses.words)), 200))
    hidden = rng.sample(language.answers, 100)

    fast = guesses.against(as_words(hidden))[sample]

    assert fast.tolist() == slow_codes(guesses.words[sample], hidden)


def test_fast_marks_agree_with_the_rules_however_letters_repeat():
    words = ["".join(letters) for letters in itertools.product("aжㅏ", repeat=5)]
    assert mark_all(as_words(words), as_words(words)).tolist() == slow_codes(words, words)


def test_every_string_of_marks_has_its_own_byte():
    codes = [encode("".join(marks)) for marks in itertools.product("GA-", repeat=5)]
    assert sorted(codes) == list(range(243))


def test_guesses_are_found_among_other_words():
    guesses = Guesses(as_words(["slate", "crane", "trace"]))
    words = as_words(["zzzzz", "crane", "aaaaa", "sloth"])
    assert guesses.are_among(words).tolist() == [False, True, False]
    assert not guesses.are_among(as_words([])).any()


@pytest.mark.parametrize("size", [1, 2, 32, 33, 128, 129, 600])
def test_class_figures_are_right_for_few_candidates_and_for_many(english, size):
    rng = random.Random(size)
    candidates = rng.sample(english.answers, size)
    guesses = rng.sample(english.guesses, 30) + candidates[:5]
    sizes = [list(map(len, by_the_book.classes(guess, candidates).values())) for guess in guesses]

    marks = mark_all(as_words(guesses), as_words(candidates))

    assert class_counts(marks).tolist() == [len(row) for row in sizes]
    assert lone_words(marks).tolist() == [row.count(1) for row in sizes]
    assert expected_bits(marks).tolist() == pytest.approx(
        [by_the_book.entropy(guess, candidates) for guess in guesses], abs=1e-8
    )
