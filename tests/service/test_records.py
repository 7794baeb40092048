from unittest.mock import Mock

import pytest

from wordduel.rules.refusal import Refusal
from wordduel.service.ports import DAY_MS, Unavailable
from wordduel_functions import analysis


def record(client, suffix=""):
    return client.http("GET", f"/matches/{client.room['match_id']}{suffix}")


def test_a_race_record_replays_every_round_without_a_rivals_letters(world):
    ada, bo = world.playing()
    expected = []
    for _ in range(3):
        world.wait_for(ada, "playing")
        started_at, word = world.now, ada.hidden
        world.wait(1_500)
        bo.solve()
        world.wait(700)
        ada.solve()
        rows = [
            {"seat": 1, "letters": None, "marks": "GGGGG", "at": started_at + 1_500},
            {"seat": 0, "letters": word, "marks": "GGGGG", "at": started_at + 2_200},
        ]
        expected.append((word, started_at, rows))
    world.wait_for(ada, "finished")
    body = record(ada).body
    assert [(r["word"], r["started_at"], r["rows"]) for r in body["rounds"]] == expected
    assert (body["you"], body["finished_at"]) == (0, world.now)
    assert (body["result"], body["options"]) == (ada.room["result"], ada.room["options"])


def test_a_duel_record_has_both_players_letters_and_their_skips(world):
    ada, bo = world.playing(mode="duel")
    idle, other = (ada, bo) if ada.room["turn"] == 0 else (bo, ada)
    world.wait(45_000)
    skip = {"seat": idle.room["you"], "at": world.now}
    other.solve()
    world.wait(6_500)
    [round_] = record(idle).body["rounds"]
    assert (round_["skips"], round_["rows"][0]["letters"]) == ([skip], ada.hidden)


@pytest.mark.parametrize("suffix", ["", "/analysis"])
def test_a_match_is_hidden_while_it_runs_and_from_those_who_did_not_play(world, suffix):
    ada, _ = world.playing(rounds=1)
    watcher = world.guest()
    watcher.watch(ada.code)
    world.wait_for(ada, "reveal")
    assert record(ada, suffix).body["code"] == "not_found"
    world.wait_for(ada, "finished")
    assert (record(ada, suffix).status, record(watcher, suffix).status) == (200, 404)


def test_a_record_outlives_its_room_by_thirty_days(world):
    ada, _ = world.finished()
    world.wait(30 * DAY_MS - 1_000)
    assert (world.room(ada.code), record(ada).status) == (None, 200)
    world.wait(2_000)
    assert record(ada).status == 404
    assert ada.http("GET", "/players/me/matches").body == {"matches": [], "cursor": None}


def test_the_room_never_finishes_without_its_record(world, monkeypatch):
    ada, _ = world.playing(rounds=1)
    world.wait_for(ada, "reveal")
    timer = world.ports.timers.pending.pop()
    write = world.ports.store.write

    def die_after_writing(*writes):
        write(*writes)
        raise Unavailable("the process died")

    monkeypatch.setattr(world.ports.store, "write", die_after_writing)
    with pytest.raises(Refusal):
        world.tick(timer)
    assert (world.room(ada.code).phase, record(ada).status) == ("finished", 200)


def test_a_match_is_recorded_even_if_the_write_that_ends_it_starts_the_next(world):
    ada, _ = world.playing(rounds=1)
    match_id = ada.room["match_id"]
    world.stall(100_000)
    assert ada.send("start")["room"]["phase"] == "card"
    assert ada.http("GET", f"/matches/{match_id}").status == 200


def test_a_players_matches_come_newest_first_in_pages(world):
    ada, bo = world.lobby(rounds=1)
    played = []
    for _ in range(23):
        played.insert(0, ada.send("start")["room"]["match_id"])
        world.wait_for(ada, "finished")
    first = bo.http("GET", "/players/me/matches").body
    last = bo.http("GET", f"/players/me/matches?cursor={first['cursor']}").body
    assert [match["match_id"] for match in first["matches"] + last["matches"]] == played
    assert (len(first["matches"]), last["cursor"]) == (20, None)
    assert bo.http("GET", "/players/me/matches?cursor=x").body["code"] == "invalid"


def test_deleting_a_guest_removes_their_list_and_a_later_result_does_not_revive_them(world):
    ada, bo = world.finished()
    ada.send("start")
    assert bo.http("DELETE", "/players/me").status == 204
    world.wait_for(ada, "finished")
    assert [key for key in world.ports.store.items if bo.player_id in key.partition] == []
    assert record(ada).status == 200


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
    ada, bo = world.playing(mode="duel")
    first, second = (ada, bo) if ada.room["turn"] == 0 else (bo, ada)
    first.guess("about")
    second.solve()
    world.wait_for(ada, "finished")
    analyse = Mock(wraps=analysis.analyse_round)
    monkeypatch.setattr(analysis, "analyse_round", analyse)
    bodies = [record(client, "/analysis").body for client in (ada, bo, ada)]
    assert (analyse.call_count, bodies[1:]) == (1, bodies[:2])
    assert [move["rival_chance"] > 0 for move in bodies[0]["rounds"][0]["moves"]] == [True, False]
