import random
import string

import pytest

from tests.solver.by_the_book import fewest_guesses
from wordduel.solver import strategy, trials
from wordduel.solver.word_arrays import word_arrays


def best_play(language):
    player = trials.follower_of(strategy.find_strategy(word_arrays(language)))
    return trials.race_every_answer(language, player).summary


@pytest.mark.parametrize("seed", range(8))
def test_on_small_lists_the_strategy_is_the_best_there_is(english, lists, seed):
    rng = random.Random(seed)
    ending = rng.choice(["ight", "atch", "ound", "er", "ly", "ck"])
    alike = [word for word in english.guesses if word.endswith(ending)]
    answers = sorted({*rng.sample(alike, 7), *rng.sample(english.answers, 5)})
    language = lists(" ".join(answers), " ".join(rng.sample(english.guesses, 12)))

    assert best_play(language)["total_guesses"] == fewest_guesses(answers, language.guesses)


@pytest.mark.parametrize(("answers", "total"), [("crane", 1), ("crane slate", 3)])
def test_the_shortest_lists_are_solved(lists, answers, total):
    assert best_play(lists(answers))["total_guesses"] == total


def test_a_word_that_cannot_win_is_played_when_it_tells_the_rest_apart(lists):
    language = lists("batch latch match patch watch", "blimp")
    assert strategy.find_strategy(word_arrays(language)).letters == "blimp"
    assert best_play(language)["total_guesses"] == 10


def test_a_strategy_that_keeps_every_word_within_the_rows_is_preferred(lists, monkeypatch):
    # Guessing down the three takes 1 + 2 + 3; the probe takes 2 + 2 + 2. Only one fits two rows.
    monkeypatch.setattr(strategy, "ROWS", 2)
    summary = best_play(lists("batch match patch", "blimp"))
    assert (summary["total_guesses"], summary["worst"]) == (6, 2)


def test_lists_that_cannot_be_solved_in_six_rows_still_get_a_strategy(lists, monkeypatch):
    monkeypatch.setattr(strategy, "_POSITIONS_PER_OPENER", 50)
    language = lists(" ".join(letter + "aaaa" for letter in string.ascii_lowercase[1:21]))
    summary = best_play(language)
    assert (summary["worst"], summary["failed"], summary["total_guesses"]) == (20, 14, 210)
