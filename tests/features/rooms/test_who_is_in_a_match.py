"""Nobody loses a match that they never came to."""

from dataclasses import replace

import pytest

from tests.features.rooms.test_quick_match import arrive
from wordduel.features.rooms.items import ROOMS
from wordduel.game.durations import HOUR_MS, NEVER_MS


def history(player, mode="duel"):
    stats = player.stats(mode)
    return len(player.matches()), stats["played"], stats["rating"]


NOTHING = 0, 0, None


def finished_duel(world):
    ada, bo = world.playing(mode="duel")
    bo.resign()
    world.wait_for(ada, "finished")
    return ada, bo


@pytest.mark.parametrize("notice", [True, False], ids=["noticed", "unnoticed"])
def test_closing_the_tab_while_finding_players_is_no_match(world, notice):
    [ada] = arrive(world, 1, mode="duel")
    ada.hang_up() if notice else world.ports.sockets.dead.add(ada.socket)
    world.wait(HOUR_MS)
    assert history(ada) == NOTHING
    assert (world.room(ada.code).match is None) == notice


def test_a_seat_without_a_connection_goes_to_a_bot(world):
    [ada] = arrive(world, 1, mode="duel")
    ada.hang_up()
    [bo] = arrive(world, 1, mode="duel")
    assert (bo.code, bo.room["phase"]) == (ada.code, "lobby")
    world.wait(10_000)
    assert (bo.column("player_id"), bo.room["rated"]) == ([None, bo.player_id], True)
    world.wait(HOUR_MS)
    assert history(ada) == NOTHING


def test_or_to_the_next_caller(world):
    [ada] = arrive(world, 1, mode="duel")
    ada.hang_up()
    bo, cy = arrive(world, 2, mode="duel")
    assert (bo.room["phase"], cy.code, bo.column("bot")) == ("card", bo.code, [None, None])


def test_a_reload_while_finding_players_keeps_the_seat(world):
    [ada] = arrive(world, 1, mode="duel")
    ada.hang_up()
    [bo] = arrive(world, 1, mode="duel")
    assert ada.come_back()["room"]["phase"] == bo.room["phase"] == "card"
    assert bo.room["stakes"]["absent"] == []


def test_a_quick_rematch_is_not_played_for_someone_who_asked_and_went(world):
    ada, bo = world.quick_duel(world.guest(), world.guest())
    bo.send("rematch")
    bo.hang_up()
    world.wait(30_000)
    assert ada.send("rematch")["room"]["phase"] == "finished"
    world.wait(HOUR_MS)
    assert (len(ada.matches()), len(bo.matches())) == (2, 1)


@pytest.mark.parametrize("had_asked", [False, True])
def test_a_rematch_waits_for_a_friend_who_has_closed_the_tab(world, had_asked):
    ada, bo = finished_duel(world)
    bo.send("rematch", wanted=had_asked)
    bo.hang_up()
    ada.send("rematch")
    world.wait(60_000)
    assert (ada.room["phase"], ada.room["phase_ends_at"]) == ("finished", None)
    assert ada.column("connected") == [True, False]
    bo.come_back()
    bo.send("rematch")
    world.wait_for(ada, "card")
    assert ada.column("bot") == [None, None]


def test_a_rematch_seats_only_those_who_asked_and_the_bots(world):
    creator, bo = world.finished()
    creator.send("addbot")
    creator.hang_up()
    room = bo.send("rematch")["room"]
    assert (room["phase"], room["hosting"]) == ("card", True)
    assert bo.column("player_id") == [bo.player_id, None]
    world.wait_for(bo, "finished")
    creator.new_socket()
    assert (creator.join()["room"]["hosting"], len(creator.matches())) == (True, 1)


@pytest.mark.parametrize("third", [None, "bot", "person"])
def test_a_match_started_for_someone_who_never_comes_counts_if_two_seats_played(world, third):
    host, away, *_ = world.lobby(3 if third == "person" else 2, rounds=1)
    if third == "bot":
        host.send("addbot")
    away.hang_up()
    stakes = host.send("start")["room"]["stakes"]
    assert (stakes["absent"], stakes["in_history"]) == ([1], bool(third))
    world.wait_for(host, "finished")
    assert history(away, "race") == NOTHING
    assert history(host, "race") == ((1, 1, None) if third else NOTHING)
    assert away.come_back()["room"]["stakes"]["in_history"] is False


def test_it_counts_for_them_once_they_connect(world):
    host, late = world.lobby(mode="duel")
    late.hang_up()
    host.send("start")
    world.wait(50_000)
    assert late.come_back()["room"]["stakes"]["absent"] == []
    late.hang_up()
    world.wait_for(host, "finished")
    assert history(late) == history(host) == (1, 1, None)


def test_someone_who_was_absent_is_forgotten_in_the_match_all_the_same(world):
    host, away = world.lobby(mode="duel")
    away.hang_up()
    host.send("start")
    world.wait_for(host, "finished")
    world.wait(72 * HOUR_MS)
    away.http("DELETE", "/players/me")
    names = {standing["name"] for standing in host.record()["result"]["standings"]}
    assert (names, away.lasting_items()) == ({"Player 0", "Former player"}, [])


@pytest.mark.parametrize("going", ["hang up", "leave", "unnoticed"])
@pytest.mark.parametrize("late_ms", [300, HOUR_MS])
def test_a_start_whose_timer_is_late_is_no_match_for_someone_who_has_gone(world, going, late_ms):
    [ada] = arrive(world, 1, mode="duel")
    world.stall(10_000 + late_ms)
    if going == "unnoticed":
        world.ports.sockets.dead.add(ada.socket)
    else:
        ada.hang_up() if going == "hang up" else ada.send("leave")
    world.wait(HOUR_MS)
    assert history(ada) == NOTHING


def test_nor_if_the_gateways_notice_comes_between_the_start_and_its_push(world, monkeypatch):
    [ada] = arrive(world, 1, mode="duel")

    def send(frames):
        monkeypatch.undo()
        ada.hang_up()
        return world.ports.sockets.send(frames)

    monkeypatch.setattr(world.ports.sockets, "send", send)
    world.wait(HOUR_MS)
    assert history(ada) == NOTHING


def test_a_bot_takes_the_seat_of_someone_whom_the_starts_push_finds_gone(world):
    [ada], bo = arrive(world, 1, mode="duel"), world.guest()
    bo.quick_match(mode="duel")
    world.ports.sockets.dead.add(ada.socket)
    bo.join()
    assert (bo.column("player_id"), bo.room["rated"]) == ([None, bo.player_id], True)
    assert ada.come_back()["code"] == "not_joined"
    world.wait_for(bo, "finished")
    assert (history(ada), bo.stats("duel")["rating"]["against_people"]) == (NOTHING, 0)


@pytest.mark.parametrize("quick", [False, True])
def test_a_countdown_that_release_1_1_kept_for_the_absent_starts_nothing(world, quick):
    ada, bo = world.quick_duel(world.guest(), world.guest()) if quick else finished_duel(world)
    bo.hang_up()
    ada.send("rematch")
    if quick:
        ada.hang_up()
    due_ms = world.now + 10_000
    ROOMS.update(world.ports, ada.code, lambda old: (replace(old, starts_ms=due_ms), NEVER_MS))
    world.stall(20_000)
    assert ada.come_back()["room"]["phase"] == "finished"
