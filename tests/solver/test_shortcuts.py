"""What is skipped or remembered for speed must never change an answer."""

import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from tests.solver.by_the_book import mark, rows_for
from wordduel.game.modes import BotView
from wordduel.solver import race
from wordduel.solver.bots import choose_word
from wordduel.solver.ceilings import Ceilings, ceilings_downwards
from wordduel.solver.classes import expected_bits, lone_words
from wordduel.solver.duel import DuelPosition
from wordduel.solver.mark_codes import as_words, mark_all
from wordduel.solver.splits import Splitter
from wordduel.solver.tile_sets import answers_fitting_tiles
from wordduel.solver.word_arrays import word_arrays
from wordduel.solver.word_sets import in_most


def dwindling(english, *sizes):
    words = random.Random(0).sample(english.answers, sizes[0])
    return [as_words(sorted(words[:size])) for size in sizes]


@pytest.mark.parametrize("count", [1, 300])
@pytest.mark.parametrize("size", [1, 2, 9, 40, 500])
def test_the_strongest_race_moves_are_those_found_by_weighing_every_word(english, size, count):
    guesses, [candidates] = word_arrays(english).presentable, dwindling(english, size)
    bits = expected_bits(guesses.against(candidates))
    order = np.lexsort((~guesses.are_among(candidates), -bits))

    moves = race.strongest_moves(guesses, candidates, count)

    assert [move.letters for move in moves] == guesses.words[order[:count]].tolist()


def test_remembered_ceilings_are_those_worked_out_afresh(english):
    guesses, positions = word_arrays(english).presentable, dwindling(english, 300, 290, 64, 20, 1)
    allowed = np.arange(len(guesses.words)) % 7 > 0
    ceilings = Ceilings(guesses, positions[0])
    for candidates in positions:
        is_candidate = guesses.are_among(candidates)
        expected = 2 * is_candidate - lone_words(guesses.against(candidates))
        top = ceilings_downwards(len(candidates))[:8]
        for ceiling, tier in zip(top, ceilings.tiers(candidates, allowed), strict=False):
            wanted = np.flatnonzero(allowed & (expected == ceiling)).tolist()
            assert tier.tolist() == sorted(wanted, key=lambda guess: not is_candidate[guess])


@pytest.mark.parametrize("size", [3, 10, 40])
def test_a_large_batch_of_guesses_leaves_the_classes_that_each_would(english, size):
    [candidates], guesses = dwindling(english, size), random.Random(0).sample(english.guesses, 600)
    splitter = Splitter(candidates)

    batch = splitter.classes_left(mark_all(as_words(guesses), candidates), np.arange(size))

    for guess, classes in zip(guesses, batch, strict=True):
        by_marks = Counter()
        for place, word in enumerate(candidates.tolist()):
            if word != guess:
                by_marks[mark(guess, word)] += 1 << place
        assert sorted(classes) == sorted(by_marks.values())


def test_an_earlier_duel_position_changes_no_result(english):
    guesses, earlier = word_arrays(english).presentable, None
    for candidates in dwindling(english, 160, 130, 60, 55, 8):
        earlier, afresh = DuelPosition(candidates, earlier), DuelPosition(candidates)
        assert earlier.strongest_moves(guesses) == afresh.strongest_moves(guesses)
        assert earlier.chance == afresh.chance


@pytest.mark.parametrize("guess", ["crane", "geese", "eerie", "mamma"])
def test_an_answer_fits_a_tile_if_it_would_give_it_the_same_mark(english, guess):
    arrays, [row] = word_arrays(english), rows_for("theme", guess)
    for place, fitting in enumerate(answers_fitting_tiles(arrays, row)):
        assert arrays.answers_in(fitting).tolist() == [
            word for word in english.answers if mark(guess, word)[place] == row.marks[place]
        ]


def test_the_nearest_words_stand_in_when_none_is_in_every_set():
    assert in_most(0b0111, [0b1011, 0b1110]) == 0b0010
    assert in_most(0b0111, [0b1011, 0b1110, 0b1100]) == 0b0110
    assert in_most(0b0101, [0b1010]) == 0b0101


def test_bots_choose_the_same_in_threads(english):
    def choose(seed):
        rng = random.Random(seed)
        hidden, *played = rng.sample(english.answers, 3)
        view = BotView("race", "en", 0, rows_for(hidden, " ".join(played)))
        return choose_word(view, "medium", rng)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(choose, range(200))) == list(map(choose, range(200)))
