from unittest.mock import Mock

import pytest

from wordduel.features.matches.rules import duel
from wordduel.game import points
from wordduel.game.durations import DAY_MS
from wordduel.game.refusal import Refusal
from wordduel.platform.ports import Unavailable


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
def test_a_match_is_hidden_until_its_last_reveal_and_from_those_who_did_not_play(world, suffix):
    ada, _ = world.playing(rounds=3)
    watcher = world.guest()
    watcher.watch(ada.code)
    for phase in ("reveal", "playing", "reveal", "playing"):
        world.wait_for(ada, phase)
        assert record(ada, suffix).body["code"] == "not_found"
    world.wait_for(ada, "reveal")
    assert (record(ada, suffix).status, record(watcher, suffix).status) == (200, 404)


@pytest.mark.parametrize("players", [2, 6])
def test_a_decision_writes_the_room_its_record_and_its_event_however_many_played(
    world, monkeypatch, players
):
    *others, last = world.playing(players, rounds=1)
    for client in others:
        client.solve()
    monkeypatch.setattr(world.ports.store, "write", write := Mock(wraps=world.ports.store.write))
    match_id = last.solve()["room"]["match_id"]
    [transaction] = write.call_args_list
    assert [put.key for put in transaction.args] == [
        (f"room#{last.code}", "room"),
        (f"match#{match_id}", "record"),
        (f"event#{match_id}", "MatchDecided"),
    ]
    in_the_reveal = record(last).body
    world.wait_for(last, "finished")
    assert (record(last).body, in_the_reveal["finished_at"]) == (in_the_reveal, world.now)
    assert world.ports.meter.values["MatchesFinished"] == [1]


def test_equal_totals_share_a_rank_and_the_next_is_left_out(world):
    ada, bo, cy, _ = world.playing(4, rounds=1)
    bo.miss()
    for client in (bo, cy, ada):
        client.solve()
    world.wait_for(ada, "finished")
    for result in (ada.room["result"], record(ada).body["result"], ada.matches()[0]["result"]):
        ranks = [(s["seat"], s["total"], s["rank"]) for s in result["standings"]]
        assert ranks == [(2, 70, 1), (0, 65, 2), (1, 65, 2), (3, 0, 4)]


@pytest.mark.parametrize("punctual", [True, False], ids=["timers on time", "timers late"])
def test_a_newcomer_who_leaves_a_quick_race_in_its_last_reveal_has_still_won_it(world, punctual):
    ada = world.guest()
    ada.join(ada.quick_match())
    world.wait_for(ada, "playing")
    ada.solve()
    (world.wait if punctual else world.stall)(20_000)
    ada.send("leave")
    assert world.room(ada.code).closed
    world.wait(1_000)
    [summary] = ada.matches()
    assert summary["result"]["winners"] == [summary["you"]]
    assert record(ada).body["result"] == summary["result"]
    assert ada.http("GET", "/players/me").body["newcomer"] is False


def test_a_duel_is_recorded_and_listed_though_both_leave_in_its_reveal(world):
    duellists = world.playing(mode="duel")
    winner = duellists[0].room["turn"]
    duellists[winner].solve()
    for client in duellists:
        client.send("leave")
    world.wait(1_000)
    for client in duellists:
        assert record(client).body["result"]["winners"] == [winner]
        assert len(client.matches()) == 1


def test_the_last_human_to_leave_an_undecided_duel_abandons_it_unrevealed(world):
    [ada] = world.lobby(1, mode="duel")
    ada.send("addbot")
    match_id = ada.send("start")["room"]["match_id"]
    assert ada.send("leave")["room"]["reveal"] is None
    world.wait(10_000)
    assert (ada.http("GET", f"/matches/{match_id}").status, ada.matches()) == (404, [])


def test_an_old_match_reads_as_it_was_played_after_the_scoring_changes(world, monkeypatch):
    racer, _ = world.finished()
    duellist, _ = world.playing(mode="duel")
    world.wait_for(duellist, "finished")

    def everything():
        return [(record(c).body, c.matches(), c.send("sync")["room"]) for c in (racer, duellist)]

    as_played = everything()
    monkeypatch.setattr(points, "ORDER_BONUS", (30, 20, 10))
    monkeypatch.setattr(points, "POINTS_PER_ROW", 7)
    monkeypatch.setattr(duel, "LOSING_SKIP", 9)
    assert everything() == as_played
    assert record(racer).body["rounds"][0]["seats"][0]["points"] == 75
    assert record(duellist).body["result"]["reason"] == "skips"
    assert world.finished()[0].seat["total"] == 72


def test_a_record_outlives_its_room_by_thirty_days(world):
    ada, _ = world.finished()
    world.wait(30 * DAY_MS - 1_000)
    assert (world.room(ada.code), record(ada).status) == (None, 200)
    world.wait(2_000)
    assert record(ada).status == 404
    assert ada.http("GET", "/players/me/matches").body == {"matches": [], "cursor": None}


def test_the_last_reveal_never_begins_without_its_record(world, monkeypatch):
    ada, _ = world.playing(rounds=1)
    timer = world.ports.timers.pending.pop()
    write = world.ports.store.write

    def die_after_writing(*writes):
        write(*writes)
        raise Unavailable("the process died")

    monkeypatch.setattr(world.ports.store, "write", die_after_writing)
    with pytest.raises(Refusal):
        world.tick(timer)
    assert (world.room(ada.code).phase, record(ada).status) == ("reveal", 200)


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
    assert bo.lasting_items() == []
    assert record(ada).status == 200


@pytest.mark.parametrize(("action", "left"), [("resign", False), ("leave", True)])
def test_a_record_says_who_gave_up_a_duel_when_and_how(world, action, left):
    ada, bo = world.playing(mode="duel")
    world.wait(3_000)
    bo.send(action, round_id=bo.room["round_id"])
    [round_] = record(ada).body["rounds"]
    assert round_["retirements"] == [{"seat": 1, "at": world.now, "left": left}]


def test_a_record_and_the_list_say_in_which_round_a_racer_left_and_what_the_words_were(world):
    ada, bo = world.playing()
    world.wait_for(ada, "card")
    bo.send("leave")
    world.wait_for(ada, "finished")
    assert [len(round_["retirements"]) for round_ in record(bo).body["rounds"]] == [0, 1, 0]
    words = [round_["word"] for round_ in ada.room["past_rounds"]]
    assert ada.matches()[0]["words"] == record(ada).body["words"] == words
