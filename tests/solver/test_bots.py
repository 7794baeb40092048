import random
from collections import Counter
from itertools import pairwise

import pytest

import wordduel_words
from tests.solver.by_the_book import duel_strength, fitting, is_pass, rows_for
from wordduel.game.board import Row
from wordduel.game.modes import BotView
from wordduel.solver import trials
from wordduel.solver.analysis import analyse_round
from wordduel.solver.bots import choose_from, choose_word
from wordduel.solver.word_arrays import word_arrays

LEVELS = ["easy", "medium", "hard"]
every_bot = pytest.mark.parametrize(
    ("mode", "level"), [(mode, level) for mode in ("race", "duel") for level in LEVELS]
)


def choices(language, mode, level, rows=(), past_words=(), tries=20):
    view = BotView(mode, language.code, 0, rows, past_words)
    arrays = word_arrays(language)
    return Counter(choose_from(arrays, view, level, random.Random(n)) for n in range(tries))


@every_bot
@pytest.mark.parametrize("code", wordduel_words.codes())
def test_bots_find_the_word_with_accepted_words_and_no_repeats(code, mode, level):
    language, rng = wordduel_words.load(code), random.Random(code)

    def player(seat, rows):
        assert len(rows) < 40
        return choose_word(BotView(mode, code, seat, rows), level, rng)

    rows = trials.play([player] * (2 if mode == "duel" else 1), rng.choice(language.answers))

    words = [row.letters for row in rows]
    assert len(set(words)) == len(words)
    assert all(type(word) is str and language.accepts(word) for word in words)


@pytest.mark.parametrize(
    ("level", "least", "most", "ever_fails"),
    [("easy", 4.6, 5.4, True), ("medium", 3.8, 4.3, True), ("hard", 3.0, 3.5, False)],
)
def test_each_race_level_has_its_own_strength(english, level, least, most, ever_fails):
    bot = trials.bot(english, "race", level, random.Random(0))
    games = [trials.play([bot], hidden) for hidden in english.answers[::4]]
    counts = list(map(len, games))

    assert least <= sum(counts) / len(counts) <= most
    assert (max(counts) > 6) == ever_fails
    assert {row.letters for rows in games for row in rows} <= set(english.answers)


def test_each_duel_level_beats_the_one_below(english, lists):
    language, rng = lists(" ".join(w for w in english.answers if w.endswith("e"))), random.Random(0)
    bots = [trials.bot(language, "duel", level, rng) for level in LEVELS]
    for weaker, stronger in pairwise(bots):
        wins = 0
        for game, hidden in enumerate(language.answers):
            players = [stronger, weaker][:: -1 if game % 2 else 1]
            wins += players[trials.play(players, hidden)[-1].seat] is stronger
        assert wins / len(language.answers) > 0.52


@every_bot
def test_bots_vary_their_openers(english, mode, level):
    assert len(choices(english, mode, level)) >= 10


@pytest.mark.parametrize("level", LEVELS)
def test_race_bots_vary_their_later_words(english, level):
    assert len(choices(english, "race", level, rows_for("round", "slate"))) >= 8


@every_bot
def test_bots_know_that_a_word_does_not_come_twice_in_a_match(lists, mode, level):
    language = lists("batch match")
    assert set(choices(language, mode, level, past_words=("batch",))) == {"match"}


@every_bot
@pytest.mark.parametrize("played", ["fuzzy", "batch", "batch patch"])
def test_bots_play_on_when_the_hidden_word_has_left_the_lists(lists, mode, level, played):
    language = lists("batch patch", "blimp jiffy")
    words = choices(language, mode, level, rows_for("muzzy", played))
    assert set(words) <= set(language.guesses) - set(played.split())


@pytest.mark.parametrize("seed", range(6))
def test_the_hard_duel_bot_plays_by_perfect_and_then_by_simple(english, lists, seed):
    rng = random.Random(seed)
    answers = rng.sample([word for word in english.answers if word.endswith("e")], 40)
    language = lists(" ".join(answers), " ".join(rng.sample(english.guesses, 60)))
    rows = rows_for(answers[0], "mamma")
    candidates = fitting(answers, rows)
    strengths = {word: duel_strength(word, candidates) for word in language.guesses}
    to_match = max(v for w, v in strengths.items() if w in answers or is_pass(w, candidates))

    for word in choices(language, "duel", "hard", rows, tries=3):
        assert strengths[word][0] == max(strengths.values())[0]
        assert strengths[word] >= to_match


PASSES = {"fuzzy", "jiffy", "mummy", "puppy", "hobby", "lolly", "dummy", "sissy"}


@pytest.mark.parametrize(
    ("played", "passes_now"),
    [
        ("fuzzy jiffy", True),
        ("fuzzy jiffy mummy puppy", False),
        ("fuzzy brave mummy puppy", False),
        ("fuzzy jiffy brave puppy mummy hobby", True),
    ],
)
def test_the_hard_duel_bot_passes_when_best_but_not_three_times_running(lists, played, passes_now):
    # Only BRAVE, by ruling out itself, tells anything. It leaves the three that are best passed on.
    answers = "crane crate grate" + " brave" * ("brave" in played)
    language = lists(answers, " ".join(PASSES))
    rows = rows_for("crate", played, seats=2)

    words = set(choices(language, "duel", "hard", rows))

    assert words <= (PASSES if passes_now else {"crane", "crate", "grate"})


def test_the_hard_duel_bot_prefers_a_familiar_pass(lists):
    language = lists("crane crate grate dummy", "fuzzy jiffy")
    assert set(choices(language, "duel", "hard", (Row("puppy", "-----", 0, seat=1),))) == {"dummy"}


def test_neither_a_bot_nor_a_review_names_an_unpresentable_word(lists):
    language = lists("crane crate grate", "fuzzy")
    rows = rows_for("grate", "jiffy", seats=2)
    view = BotView("duel", "en", seat=1, rows=rows, past_words=())

    def named():
        [move] = analyse_round(language, "duel", "grate", rows_for("grate", "crane"))
        bots_word = choose_from(word_arrays(language), view, "hard", random.Random(1))
        return bots_word, move["best"]["letters"]

    assert named() == ("fuzzy", "fuzzy")
    language = lists("crane crate grate", "fuzzy")
    language._unpresentable = {"fuzzy"}
    assert "fuzzy" not in named()
