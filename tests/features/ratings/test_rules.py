"""How an outcome moves ratings, with no match or store around it."""

import pytest

from wordduel.features.ratings.rules.formula import rate
from wordduel.features.ratings.rules.outcome import Outcome
from wordduel.features.ratings.rules.scale import UNRATED, Rating


def gains(ranks, bots=(), **ratings):
    after = rate(Outcome("match", "duel", 1_000, ranks, bots), ratings)
    return {id_: own.rating.mu - ratings.get(id_, UNRATED).mu for id_, own in after.items()}


def test_between_equals_the_winner_gains_what_the_loser_loses():
    moved = gains({"ada": 1, "bo": 2})
    assert moved["ada"] == pytest.approx(-moved["bo"])
    assert moved["ada"] > 0


def test_an_upset_is_worth_more_than_an_expected_win():
    weak, strong = Rating(1300, 60), Rating(1700, 60)
    upset = gains({"ada": 1, "bo": 2}, ada=weak, bo=strong)["ada"]
    assert upset > gains({"ada": 1, "bo": 2}, ada=strong, bo=weak)["ada"] > 0


def test_leaving_together_is_a_loss_for_both():
    assert all(gain < 0 for gain in gains({"ada": None, "bo": None}).values())


def test_a_match_against_bots_alone_counts_half():
    against_person = gains({"ada": 1, "bo": 2}, bo=Rating(1500, 0, 15))["ada"]
    assert gains({"ada": 1}, [("medium", 2)])["ada"] == pytest.approx(against_person / 2, abs=0.01)


@pytest.mark.parametrize(("mu", "level"), [(1300, "easy"), (1500, "medium"), (1700, "hard")])
def test_a_players_bot_is_the_one_whose_rating_is_nearest(mu, level):
    assert Rating(mu, 60).strength("race").nearest_bot == level
