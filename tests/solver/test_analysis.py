import json
import math
import random
from concurrent.futures import ThreadPoolExecutor

import pytest

import wordduel_words
from tests.solver.by_the_book import classes, duel_strength, entropy, fitting, rows_for
from wordduel.solver.analysis import analyse_round
from wordduel_words.openers import ranked_openers


def analyse(language, mode, hidden, words):
    seats = 2 if mode == "duel" else 1
    return analyse_round(language, mode, hidden, rows_for(hidden, words, seats))


def test_a_race_move_is_reported_in_full(lists):
    language = lists("batch latch match patch", "blimp")
    first, second = analyse(language, "race", "match", "batch match")

    assert first == {
        "seat": 0,
        "word": "batch",
        "letters": "batch",
        "marks": "-GGGG",
        "fits": True,
        "candidate": True,
        "candidates_before": 4,
        "candidates_after": 3,
        "expected_bits": pytest.approx(0.811278),
        "bits": pytest.approx(math.log2(4 / 3)),
        "remaining": ["latch", "match", "patch"],
        "best": {"word": "blimp", "letters": "blimp", "expected_bits": 2},
        "best_common": {
            "word": "batch",
            "letters": "batch",
            "expected_bits": pytest.approx(0.811278),
        },
        "skill": 53,  # (0.81 bits + a chance of 1/4) / 2 bits
        "luck": 37,  # level with three words of the four, and ahead of none
    }
    assert (second["candidates_after"], second["remaining"], second["luck"]) == (1, ["match"], 82)


def test_among_equally_telling_words_a_candidate_is_best(lists):
    [move] = analyse(lists("match patch", "blimp"), "race", "match", "blimp")
    assert move["best"] == {"word": "match", "letters": "match", "expected_bits": 1}
    assert move["skill"] == 66


def test_with_one_candidate_left_only_that_word_shows_skill(lists):
    wasted, solved = analyse(lists("match", "blimp"), "race", "match", "blimp match")
    assert (wasted["skill"], wasted["best"]["letters"], solved["skill"]) == (0, "match", 99)
    assert (wasted["luck"], solved["luck"], solved["bits"]) == (50, 50, 0)


def test_a_move_as_good_as_any_is_named_as_the_best(lists):
    [move] = analyse(lists("match patch"), "race", "match", "patch")
    assert (move["best"]["letters"], move["skill"]) == ("patch", 99)


def test_a_duel_reports_both_players_and_what_each_left_the_other(lists):
    language = lists("crane crate grate", "fuzzy jiffy")
    moves = analyse(language, "duel", "grate", "fuzzy jiffy crane grate")

    assert [
        (m["seat"], m["kind"], m["perfect"], m["simple"], m["rival_chance"]) for m in moves
    ] == [
        (0, "pass", 1 / 2, 2 / 3, 1 / 2),
        (1, "pass", 1 / 2, 2 / 3, 1 / 2),
        (0, "guess", 1 / 3, 1 / 3, 1),
        (1, "guess", 1, 1, 0),
    ]
    # Both passes have been used up, so neither can be advised.
    assert moves[2]["best"]["letters"] == "crane"


def test_a_missed_pass_is_named_as_the_best_move(lists):
    [move] = analyse(lists("crane crate grate", "fuzzy"), "duel", "grate", "crane")
    assert move["best"] == {
        "word": "fuzzy",
        "letters": "fuzzy",
        "expected_bits": 0,
        "kind": "pass",
        "perfect": 1 / 2,
        "simple": 2 / 3,
    }


@pytest.mark.parametrize("seed", range(3))
def test_best_is_the_strongest_accepted_word_at_every_move(english, lists, seed):
    rng = random.Random(seed)
    answers = rng.sample([word for word in english.answers if word.endswith("e")], 24)
    language = lists(" ".join(answers), " ".join(rng.sample(english.guesses, 100)))
    hidden, words = (
        answers[0],
        [*rng.sample(sorted({*language.guesses} - {*answers}), 3), answers[0]],
    )
    rows = rows_for(hidden, " ".join(words))
    race, duel = (analyse_round(language, mode, hidden, rows) for mode in ("race", "duel"))

    for turn, word in enumerate(words):
        candidates = fitting(answers, rows[:turn])
        playable = [guess for guess in language.guesses if guess not in words[:turn]]
        most_bits = max(entropy(guess, candidates) for guess in playable)
        best = duel[turn]["best"]

        common = [guess for guess in playable if guess in answers]
        assert race[turn]["best_common"]["expected_bits"] == pytest.approx(
            max(entropy(guess, candidates) for guess in common), abs=1e-8
        )
        assert duel_strength(duel[turn]["best_common"]["letters"], candidates) == max(
            duel_strength(guess, candidates) for guess in common
        )
        assert race[turn]["candidates_before"] == len(candidates)
        assert race[turn]["best"]["expected_bits"] == pytest.approx(most_bits, abs=1e-8)
        assert (duel[turn]["perfect"], duel[turn]["simple"]) == duel_strength(word, candidates)
        assert duel_strength(best["letters"], candidates) == (best["perfect"], best["simple"])
        assert max(duel_strength(g, candidates) for g in playable) == (
            best["perfect"],
            best["simple"],
        )


@pytest.mark.parametrize("mode", ["race", "duel"])
@pytest.mark.parametrize("code", wordduel_words.codes())
def test_a_whole_round_is_analysed_in_every_language(code, mode):
    language = wordduel_words.load(code)
    *misses, hidden = random.Random(code).sample(language.answers, 3)

    moves = json.loads(json.dumps(analyse(language, mode, hidden, " ".join([*misses, hidden]))))

    first, top = moves[0], ranked_openers(code, mode)[0]
    assert first["candidates_before"] == len(language.answers)
    assert all(first["best"][name] == top[name] for name in top)
    assert first.get("simple") is None
    assert sum(move["bits"] for move in moves) == pytest.approx(math.log2(len(language.answers)))
    assert moves[-1]["remaining"] == [language.spelling(hidden)] == [moves[-1]["word"]]


def test_remaining_words_are_listed_only_when_they_are_few(english, lists):
    words = [word for word in english.answers if not {*word} & {*"fuzy"}]
    for count, expected in ((12, words[:12]), (13, None)):
        [move] = analyse(lists(" ".join(words[:count])), "race", words[0], "fuzzy")
        assert move["remaining"] == expected


@pytest.mark.parametrize("mode", ["race", "duel"])
def test_a_match_is_analysed_even_if_its_words_have_left_the_lists(lists, mode):
    moves = analyse(lists("batch patch"), mode, "match", "blimp fuzzy match")
    assert [move["candidates_before"] for move in moves] == [3, 1, 1]
    assert moves[-1]["best"]["letters"] == "match"


@pytest.mark.parametrize("mode", ["race", "duel"])
def test_a_hidden_word_that_has_left_the_lists_is_still_the_best(lists, mode):
    *_, wasted = analyse(lists("batch patch", "fuzzy"), mode, "match", "blimp fuzzy")
    assert wasted["best"]["letters"] == wasted["best_common"]["letters"] == "match"
    assert wasted.get("skill", 0) == 0


@pytest.mark.parametrize("mode", ["race", "duel"])
def test_a_word_can_fit_the_marks_and_yet_be_no_candidate(lists, mode):
    moves = analyse(lists("madly manly", "marly slate"), mode, "madly", "slate manly marly crane")
    assert [(m["fits"], m["candidate"]) for m in moves[1:]] == [
        (True, True),
        (True, False),
        (False, False),
    ]


@pytest.mark.parametrize(("last", "skill"), [("latch", 99), ("match", 99), ("blimp", 0)])
def test_on_the_sixth_row_only_a_candidate_can_be_best(lists, last, skill):
    language = lists("batch latch match patch", "blimp")
    *_, move = analyse(language, "race", "match", f"fuzzy jiffy vivid queue dodge {last}")
    assert move["skill"] == skill
    assert move["best"]["letters"] == (last if skill else "batch")


def test_on_the_fifth_row_the_best_word_leaves_the_best_chance_for_the_sixth(english, lists):
    pool = [word for word in english.answers if not {*word} & {*"fuzyjivdm"}]
    most_telling_was_worse = 0
    for seed in range(20):
        answers = random.Random(seed).sample(pool, 60)
        language = lists(" ".join(answers))
        *_, move = analyse(language, "race", answers[0], "fuzzy jiffy vivid mummy dizzy")
        chances = {guess: len(classes(guess, answers)) for guess in answers}
        assert chances[move["best"]["letters"]] == max(chances.values())
        most_telling = max(answers, key=lambda guess: entropy(guess, answers))
        most_telling_was_worse += chances[most_telling] < max(chances.values())
    assert most_telling_was_worse


def test_on_a_duels_last_row_only_a_candidate_can_be_best(english, lists):
    passes = [word for word in english.guesses if not {*word} & {*"cranetg"}][:31]
    moves = analyse(
        lists("crane crate grate", " ".join(passes)), "duel", "grate", " ".join(passes[:30])
    )
    assert [move["best"]["kind"] for move in moves] == ["pass"] * 29 + ["guess"]


def test_a_duels_move_says_how_many_words_it_would_give_away(lists):
    language = lists("crane crate grate", "fuzzy")
    waiting, risky = analyse(language, "duel", "grate", "fuzzy crane")
    assert (waiting["lone_words"], waiting["fewest_lone_words"], risky["lone_words"]) == (0, 2, 2)


@pytest.mark.parametrize("mode", ["race", "duel"])
def test_the_last_rows_can_be_reviewed_alone(english, mode):
    rows = rows_for("brunt", "crane grind front")
    assert (
        analyse_round(english, mode, "brunt", rows, first=2)
        == analyse_round(english, mode, "brunt", rows)[2:]
    )


@pytest.mark.parametrize("mode", ["race", "duel"])
def test_a_round_without_rows_has_no_moves(english, mode):
    assert analyse(english, mode, "crane", "") == []


def test_threads_do_not_disturb_each_other(english):
    def review(hidden):
        return analyse(english, "duel", hidden, f"slate round {hidden}")

    words = english.answers[::350]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(review, words)) == list(map(review, words))
