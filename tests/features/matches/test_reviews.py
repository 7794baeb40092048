from unittest.mock import Mock

import pytest

from wordduel_functions import analysis


def record(client, suffix=""):
    return client.http("GET", f"/matches/{client.room['match_id']}{suffix}")


def try_word(client, word, round=1, row=1):
    body = {"round": round, "row": row, "word": word}
    return client.http("POST", f"/matches/{client.room['match_id']}/tries", body)


def accuracies(client):
    return [seat["accuracy"] for seat in record(client, "/analysis").body["seats"]]


def duellists(world):
    """The first mover, then the other."""
    ada, bo = world.playing(mode="duel")
    return (ada, bo) if ada.room["turn"] == 0 else (bo, ada)


def test_a_race_analysis_has_only_the_callers_moves(world):
    ada, bo = world.playing(rounds=1)
    ada.guess("about")
    bo.guess("fjord")
    ada.solve()
    world.wait_for(ada, "finished")
    for client, words in ((ada, ["about", ada.hidden]), (bo, ["fjord"])):
        [round_] = record(client, "/analysis").body["rounds"]
        assert [move["letters"] for move in round_["moves"]] == words
        assert {"skill", "luck", "best", "bits"} <= round_["moves"][0].keys()


def test_a_duel_is_analysed_once_for_both_players(world, monkeypatch):
    first, second = ada, bo = duellists(world)
    first.guess("about")
    second.solve()
    world.wait_for(ada, "finished")
    analyse = Mock(wraps=analysis.analyse_round)
    monkeypatch.setattr(analysis, "analyse_round", analyse)
    bodies = [record(client, "/analysis").body for client in (ada, bo, ada)]
    assert (analyse.call_count, bodies[1:]) == (1, bodies[:2])
    assert [move["rival_chance"] > 0 for move in bodies[0]["rounds"][0]["moves"]] == [True, False]


def test_a_racer_learns_a_rivals_accuracy_only_roughly_and_none_of_their_words(world):
    ada, bo, _ = world.playing(3, rounds=1)
    ada.guess("fuzzy")
    bo.guess("fjord")
    world.wait_for(ada, "finished")
    own = [record(c, "/analysis").body["rounds"][0]["moves"][0]["skill"] for c in (ada, bo)]
    exact = [round(100 * skill / 99) for skill in own]
    rough = [5 * round(20 * skill / 99) for skill in own]
    assert exact != rough
    assert accuracies(ada) == [exact[0], rough[1], None]
    assert accuracies(bo) == [rough[0], exact[1], None]
    assert "fjord" not in str(record(ada, "/analysis").body)


def test_a_skipped_turn_is_worth_nothing_to_a_duellists_accuracy(world):
    first, second = duellists(world)
    world.wait(45_000)
    second.guess("fuzzy")
    first.send("resign", round_id=first.room["round_id"])
    [move] = record(first, "/analysis").body["rounds"][0]["moves"]
    share = round(100 * move["perfect"] / move["best"]["perfect"])
    assert [accuracies(first)[c.room["you"]] for c in (first, second)] == [0, share]


@pytest.mark.parametrize("mode", ["race", "duel"])
def test_a_tried_word_is_valued_as_it_would_have_been_and_changes_nothing(world, mode):
    ada, bo = duellists(world) if mode == "duel" else world.playing(rounds=1)
    ada.guess("slate")
    (bo if mode == "duel" else ada).guess("round")
    world.wait_for(ada, "finished")
    before = record(ada, "/analysis").body
    assert try_word(ada, " ROUND", row=2).body == before["rounds"][0]["moves"][1]
    assert try_word(ada, ada.hidden, row=2).body["marks"] == "GGGGG"
    assert record(ada, "/analysis").body == before


@pytest.mark.parametrize(
    ("tried", "code", "cause"),
    [
        ({"word": "qzqzq"}, "not_a_word", "QZQZQ"),
        ({"word": "cat"}, "wrong_length", "not 3"),
        ({"word": "сл0во"}, "bad_letters", "letters"),
        ({"word": "slate", "row": 2}, "already_played", "SLATE"),
        ({"word": "crane", "row": 3}, "invalid", "row: "),
        ({"word": "crane", "row": 0}, "invalid", "row: "),
        ({"word": "crane", "round": 2}, "invalid", "round: "),
    ],
)
def test_a_try_that_cannot_be_made_says_why_and_costs_nothing(world, tried, code, cause):
    ada, bo = world.playing(rounds=1)
    for word in ("slate", "round"):
        ada.guess(word)
    bo.miss(3)
    world.wait_for(ada, "finished")
    *_, reply = (try_word(ada, **tried) for _ in range(25))
    assert (reply.status, reply.body["code"]) == (422, code)
    assert cause in reply.body["message"]
    assert try_word(ada, "slate").status == 200


def test_no_word_can_be_tried_while_the_match_has_a_live_one_or_by_an_outsider(world):
    ada, _ = world.playing(rounds=3)
    watcher = world.guest()
    watcher.watch(ada.code)
    ada.guess("slate")
    for phase in ("playing", "reveal", "playing", "reveal", "playing"):
        world.wait_for(ada, phase)
        assert try_word(ada, "crane").body["code"] == "not_found"
    world.wait_for(ada, "reveal")
    assert (try_word(ada, "crane").status, try_word(watcher, "crane").status) == (200, 404)


def test_a_duels_move_its_best_word_and_a_try_each_sort_the_same_candidates(world):
    first, second = duellists(world)
    first.guess("about")
    second.solve()
    world.wait_for(first, "finished")
    opener, winner = record(first, "/analysis").body["rounds"][0]["moves"]
    tried = try_word(first, "fuzzy").body
    for word in (opener, opener["best"], opener["best_common"], tried):
        groups = word["consequences"].values()
        assert sum(group["count"] for group in groups) == opener["candidates_before"] > 100
        assert max(len(group["words"]) for group in groups) == 100
        assert sum(first.hidden in group["words"] for group in groups) == 1
    for move in (opener, winner, tried):
        assert move["consequences"]["hands_over"]["count"] == move["lone_words"]
    assert winner["consequences"]["wins"] == {"count": 1, "words": [first.hidden]}
