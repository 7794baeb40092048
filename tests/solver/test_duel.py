import random
from itertools import chain

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.solver.by_the_book import classes, duel_strength, is_pass, move_chance, mover_chance
from wordduel.solver.duel import SIMPLE_LIMIT, DuelPosition
from wordduel.solver.mark_codes import Guesses, as_words


def position(words):
    return DuelPosition(as_words(words))


@pytest.mark.parametrize(
    ("candidates", "moves", "kind", "simple", "perfect"),
    [
        ("about crane slate", "about crane slate", "guess", 1 / 3, 1 / 3),
        ("batch catch hatch", "batch catch hatch", "guess", 2 / 3, 2 / 3),
        ("crane crate grate", "crane crate grate", "guess", 1 / 3, 1 / 3),
        ("crane crate grate", "fuzzy", "pass", 2 / 3, 1 / 2),
        ("batch catch hatch", "fuzzy", "pass", 1 / 3, 1 / 3),
        ("crane crate grate", "going", "probe", 0, 0),
        ("crane crate grate", "foggy", "probe", 1 / 3, 1 / 3),
        ("crane", "crane", "guess", 1, 1),
        ("crane", "crate", "pass", 0, 0),
    ],
)
def test_small_endgames_have_their_known_values(candidates, moves, kind, simple, perfect):
    for letters in moves.split():
        move = position(candidates.split()).value_move(letters)
        assert (move.kind, move.simple, move.perfect) == (kind, simple, perfect)


# With few letters, words resemble each other, and so games last for several moves.
words = st.text("abc", min_size=5, max_size=5) | st.text("abcdefg", min_size=1, max_size=1).map(
    lambda first: first + "abca"
)
word_lists = st.lists(words, min_size=1, max_size=18, unique=True)


@settings(max_examples=150)
@given(candidates=word_lists, others=word_lists, count=st.sampled_from([1, 4]))
def test_values_and_rankings_agree_with_brute_force(candidates, others, count):
    guesses = list(dict.fromkeys([*others, *candidates, "zzzzz"]))
    expected = {guess: duel_strength(guess, candidates) for guess in guesses}

    # Cut-off searches come first, so that anything wrong that they leave behind is noticed.
    here = position(candidates)
    strongest = here.strongest_moves(Guesses(as_words(guesses)), count)
    every_move = list(map(here.value_move, guesses))

    assert [(m.perfect, m.simple) for m in strongest] == sorted(expected.values())[::-1][:count]
    assert all((m.perfect, m.simple) == expected[m.letters] for m in strongest + every_move)
    assert here.chance == float(mover_chance(frozenset(candidates), "perfect"))
    assert here.passes(Guesses(as_words(guesses))).tolist() == [
        is_pass(guess, candidates) for guess in guesses
    ]


@pytest.mark.parametrize("seed", range(4))
def test_real_positions_agree_with_brute_force_move_after_move(english, seed):
    rng = random.Random(seed)
    left_by_opener = classes(rng.choice(english.answers), english.answers).values()
    candidates = sorted(min(left_by_opener, key=lambda words: abs(len(words) - 36)))
    here = None
    while len(candidates) > 2:
        here = DuelPosition(as_words(candidates), earlier=here)
        guesses = sorted({*candidates, *rng.sample(english.guesses, 80)})

        [best] = here.strongest_moves(Guesses(as_words(guesses)))

        assert (best.perfect, best.simple) == max(duel_strength(g, candidates) for g in guesses)
        candidates = sorted(max(classes(candidates[0], candidates).values(), key=len))


def test_simple_is_exact_for_every_candidate_of_a_deep_position(english):
    candidates = [word for word in english.answers if word[0] == "s" and word[-1] == "e"][:60]
    here = position(candidates)
    assert [here.value_move(word).simple for word in candidates] == [
        float(move_chance(word, candidates, "simple")) for word in candidates
    ]


def test_large_hot_sets_are_told_from_large_cold_ones(english):
    left = (classes(opener, english.answers).values() for opener in ("stale", "round", "child"))
    sets = [words for words in chain(*left) if 15 <= len(words) <= 30]
    expected = [mover_chance(words, "perfect") for words in sets]

    assert [position(sorted(words)).chance for words in sets] == list(map(float, expected))
    assert min(expected) == 1 / 2 < max(expected)


def test_perfect_stays_exact_above_the_size_at_which_simple_stops(english):
    candidates = english.answers[: SIMPLE_LIMIT + 1]
    guesses = random.Random(0).sample(english.guesses, 12)
    expected = [float(move_chance(guess, candidates, "perfect")) for guess in guesses]

    strongest = position(candidates).strongest_moves(Guesses(as_words(guesses)), count=5)

    assert [move.perfect for move in strongest] == sorted(expected, reverse=True)[:5]
    assert {move.simple for move in strongest} == {None}
    assert position(candidates[:-1]).value_move(guesses[0]).simple is not None


def test_a_probe_can_be_stronger_than_every_candidate_and_the_pass():
    # ACORN leaves two sets of three, in each of which any guess gives the word away.
    candidates = ["burst", "crest", "crust", "first", "trust", "wrist"]
    guesses = Guesses(as_words([*candidates, "mamma", "acorn"]))

    best, second = position(candidates).strongest_moves(guesses, count=2)

    assert (best.letters, best.kind, best.perfect, best.simple) == ("acorn", "probe", 1 / 2, 2 / 3)
    assert (second.perfect, second.simple) == (1 / 2, 1 / 2)
