import pytest

import wordduel_words
from tests.solver.by_the_book import duel_strength, entropy
from wordduel.solver.openers import rank_openers
from wordduel_words.openers import is_up_to_date, ranked_openers

every_language = pytest.mark.parametrize("code", wordduel_words.codes())


@every_language
def test_the_shipped_rankings_were_made_from_the_current_lists(code):
    assert is_up_to_date(wordduel_words.load(code)), f"run: make openers ARGS={code}"


def test_one_word_more_or_less_in_either_list_makes_a_ranking_stale(english, lists):
    answers, guesses = " ".join(english.answers), " ".join(english.presentable)
    assert is_up_to_date(lists(answers, guesses))
    assert not is_up_to_date(lists(answers[6:], guesses))
    assert not is_up_to_date(lists(answers, f"{guesses} qqqqq"))


@every_language
@pytest.mark.parametrize(("mode", "measure"), [("race", "expected_bits"), ("duel", "perfect")])
def test_a_shipped_ranking_is_a_hundred_accepted_words_best_first(code, mode, measure):
    language, openers = wordduel_words.load(code), ranked_openers(code, mode)
    values = [opener[measure] for opener in openers]

    assert len({opener["letters"] for opener in openers}) == 100
    assert values == sorted(values, reverse=True)
    assert all(language.accepts(language.fold(opener["word"])) for opener in openers)
    for opener in (openers[0], openers[-1]):
        expected = entropy(opener["letters"], language.answers)
        assert opener["expected_bits"] == pytest.approx(expected)


def test_rankings_agree_with_trying_every_word(english, lists):
    language = lists(" ".join(english.answers[:30]), " ".join(english.guesses[::150]))
    bits = sorted((entropy(word, language.answers) for word in language.guesses), reverse=True)
    chances = sorted(
        (duel_strength(w, language.answers)[0] for w in language.guesses), reverse=True
    )

    race, duel = (rank_openers(language, mode, 10) for mode in ("race", "duel"))

    assert [opener["expected_bits"] for opener in race] == pytest.approx(bits[:10])
    assert [opener["perfect"] for opener in duel] == chances[:10]
