"""Sending a message again is always safe."""

import pytest


def test_any_of_the_last_four_messages_changes_nothing_when_sent_again(world):
    ada, _ = world.playing()
    sent = []
    for _ in range(4):
        ada.miss()
        sent.append(ada.last_message)
    stored = world.room(ada.code)
    for message in sent:
        reply = ada.resend(message)
        assert (reply["type"], reply["reply_to"]) == ("state", message["id"])
    assert world.room(ada.code) == stored


def test_a_guess_is_recognised_from_a_new_socket_after_many_reconnections(world):
    ada, _ = world.playing()
    ada.miss()
    guess = ada.last_message
    for _ in range(6):
        ada.come_back()
    assert len(ada.resend(guess)["room"]["seats"][0]["rows"]) == 1


def test_a_solve_is_recognised_after_its_round_has_ended(world):
    ada, _ = world.playing()
    ada.solve()
    world.wait_for(ada, "card")
    assert ada.resend()["type"] == "state"


def test_a_repeat_is_pushed_to_everyone_again(world):
    ada, bo = world.playing()
    ada.miss()
    heard = len(bo.frames)
    ada.resend()
    assert len(bo.frames) == heard + 1


def test_a_refused_message_may_be_sent_again_later(world):
    ada, _ = world.lobby()
    ada.send("start")
    assert ada.guess("about")["code"] == "wrong_phase"
    world.wait(2_600)
    assert len(ada.resend()["room"]["seats"][0]["rows"]) == 1


def test_two_players_may_use_the_same_id(world):
    ada, bo = world.playing()
    for client in (ada, bo):
        client.guess("about", id="1")
    assert [len(rows) for rows in ada.column("rows")] == [1, 1]


def test_addbot_sent_twice_adds_one_bot(world):
    [ada] = world.lobby(1)
    ada.send("addbot")
    assert len(ada.resend()["room"]["seats"]) == 2


@pytest.mark.parametrize("players", [1, 2])
def test_leave_can_be_sent_again_even_if_it_closed_the_room(world, players):
    client = world.lobby(players)[-1]
    client.send("leave")
    assert client.resend()["room"]["you"] is None


def test_an_old_leave_does_not_unseat_a_player_who_has_returned(world):
    _, bo = world.lobby()
    bo.send("leave")
    leave = bo.last_message
    bo.join()
    assert bo.resend(leave)["room"]["you"] == 1


def test_an_old_join_does_not_seat_a_player_who_has_left(world):
    ada, bo = world.lobby()
    join = bo.last_message
    bo.send("leave")
    assert bo.resend(join)["room"]["you"] is None
    assert ada.column("seat") == [0]


def test_an_old_watch_does_not_unseat_a_watcher_who_has_sat_down(world):
    [ada] = world.lobby(1)
    bo = world.guest()
    bo.watch(ada.code)
    watch = bo.last_message
    bo.join()
    assert bo.resend(watch)["room"]["you"] == 1


def test_a_repeated_join_binds_the_new_socket(world):
    ada, bo = world.lobby()
    bo.hang_up()
    bo.new_socket()
    assert bo.resend()["room"]["you"] == 1
    assert ada.column("connected") == [True, True]
