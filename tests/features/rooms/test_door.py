"""Who gets in and who stays: asking for a seat, kicking, locking, and a player's other tabs."""

import pytest


def watcher(world, code, name="Wanda", **fields):
    client = world.guest(name)
    client.watch(code, **fields)
    return client


def test_watchers_who_want_seats_are_seen_and_get_those_that_are_free_at_the_end(world):
    ada, _ = world.playing(seats=3, rounds=1)
    idle = watcher(world, ada.code, "Idle")
    first, second = (watcher(world, ada.code, name, wants_seat=True) for name in ("One", "Two"))
    first.watch(ada.code, wants_seat=True)  # keeps its place
    wishes = [(w["player_id"], w["name"], w["wants_seat"]) for w in ada.room["watching"]]
    assert wishes == [
        (idle.player_id, "Idle", False),
        (first.player_id, "One", True),
        (second.player_id, "Two", True),
    ]
    world.wait_for(ada, "finished")
    assert [client.room["you"] for client in (idle, first, second)] == [None, 2, None]
    assert (ada.room["watchers"], first.seat["rows"]) == (2, [])
    ada.send("configure", options={"seats": 4})
    assert second.room["you"] == 3


def test_a_rematch_waits_for_the_watcher_who_was_seated(world):
    ada, bo = world.playing(rounds=1)
    wanda = watcher(world, ada.code, wants_seat=True)
    world.wait_for(ada, "finished")
    ada.send("rematch")
    assert bo.send("rematch")["room"]["phase"] == "finished"
    assert wanda.send("rematch")["room"]["phase"] == "card"


def test_a_wish_for_a_seat_can_be_taken_back(world):
    ada, _ = world.playing(rounds=1)
    wanda = watcher(world, ada.code, wants_seat=True)
    wanda.watch(ada.code, wants_seat=False)
    world.wait_for(ada, "finished")
    assert wanda.room["you"] is None


def test_a_watcher_seated_while_their_socket_was_dead_returns_to_the_seat(world):
    ada, _ = world.playing(rounds=1)
    wanda = watcher(world, ada.code, wants_seat=True)
    world.wait_for(ada, "finished")
    ada.send("start")
    wanda.new_socket()
    room = wanda.watch(ada.code, wants_seat=True, resume=True)["room"]
    assert (room["you"], room["watching"]) == (2, [])


@pytest.mark.parametrize("entry", ["join", "watch"])
@pytest.mark.parametrize(("fields", "is_barred"), [({}, True), ({"ban": False}, False)])
def test_a_kick_by_id_tells_a_player_or_a_watcher_and_need_not_ban(world, entry, fields, is_barred):
    (ada,) = world.lobby(1)
    bo = world.guest()
    getattr(bo, entry)(ada.code)
    room = ada.send("kick", player_id=bo.player_id, **fields)["room"]
    assert (len(room["seats"]), room["watching"]) == (1, [])
    assert bo.frames[-1]["code"] == "kicked"
    assert getattr(bo, entry)(ada.code).get("code") == ("kicked" if is_barred else None)


def test_a_kick_must_name_one_other_person(world):
    ada, bo = world.lobby()
    for fields in ({}, {"seat": 1, "player_id": bo.player_id}):
        refusal = ada.send("kick", **fields)
        assert refusal["code"] == "bad_message"
        assert refusal["message"] == "seat: Give either seat or player_id."
    for player_id in (ada.player_id, "nobody"):
        refusal = ada.send("kick", player_id=player_id)
        assert (refusal["code"], refusal["message"][:10]) == ("invalid", "player_id:")


def test_a_locked_room_refuses_newcomers_but_not_those_who_were_in_it(world):
    ada, bo = world.lobby()
    wanda, stranger = watcher(world, ada.code), world.guest()
    assert ada.send("configure", locked=True)["room"]["locked"]
    assert world.http("GET", f"/rooms/{ada.code}").body["locked"]
    for client in (bo, wanda):
        client.hang_up()
        client.new_socket()
    world.wait(180_000)  # which frees Bo's seat
    assert (bo.join()["room"]["you"], wanda.watch(ada.code)["room"]["watchers"]) == (1, 1)
    ada.send("kick", player_id=bo.player_id, ban=False)
    refused = [stranger.join(ada.code), stranger.watch(ada.code), bo.join()]
    assert [reply["code"] for reply in refused] == ["locked"] * 3
    ada.send("configure", locked=False)
    assert stranger.join()["room"]["you"] == 1


def test_a_configure_that_is_empty_or_partly_wrong_changes_nothing(world):
    ada, _ = world.lobby()
    assert ada.send("configure")["code"] == "bad_message"
    assert ada.send("configure", options={"rounds": 2}, locked=True)["code"] == "invalid"
    assert not ada.send("sync")["room"]["locked"]


@pytest.mark.parametrize("entry", ["join", "watch"])
def test_an_old_tab_that_reconnects_does_not_displace_the_one_in_use(world, entry):
    (host,) = world.lobby(1)
    old = world.guest()
    getattr(old, entry)(host.code, client="old")
    new = old.other_tab()
    getattr(new, entry)(host.code, client="new")

    def come_back(tab, **fields):
        tab.new_socket()
        return getattr(tab, entry)(host.code, **fields).get("code")

    assert come_back(old, client="old", resume=True) == "replaced"
    assert "room" in new.send("sync")
    assert come_back(new, client="new", resume=True) is None
    assert come_back(old, client="old") is None  # "Play here"
    old.hang_up()
    assert come_back(new, client="new", resume=True) is None
