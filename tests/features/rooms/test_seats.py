"""Coming, going and coming back."""

import pytest


def test_friends_take_the_seats_in_order_until_the_room_is_full(world):
    ada, bo = world.lobby(seats=2)
    assert (ada.room["you"], ada.room["hosting"]) == (0, True)
    assert (bo.room["you"], bo.room["hosting"], bo.room["host"]) == (1, False, 0)
    assert world.guest().join(ada.code)["code"] == "room_full"


def test_a_code_may_be_typed_in_any_case_with_spaces_and_dashes(world):
    [ada] = world.lobby(1)
    typed = f" {ada.code[:2]}-{ada.code[2:4]} – {ada.code[4:]}".lower()
    assert world.guest().join(typed)["room"]["code"] == ada.code


def test_a_seat_keeps_its_number_and_a_gap_is_filled_first(world):
    ada, bo, cy = world.lobby(3)
    bo.send("leave")
    assert cy.column("seat") == [0, 2]
    assert world.guest().join(ada.code)["room"]["you"] == 1


def test_a_player_who_loses_the_connection_comes_back_to_their_rows(world):
    ada, bo = world.playing()
    bo.guess("about")
    bo.hang_up()
    assert ada.column("connected") == [True, False]
    world.wait(40_000)
    bo.come_back()
    assert ada.column("connected") == [True, True]
    assert (bo.room["you"], bo.seat["rows"][0]["letters"]) == (1, "about")


def test_a_second_tab_takes_the_seat_and_closing_the_first_changes_nothing(world):
    ada, bo = world.lobby()
    tab = bo.other_tab()
    tab.join()
    assert bo.frames[-1].keys() == {"type", "code", "message"}
    assert bo.frames[-1]["code"] == "replaced"
    assert bo.send("sync")["code"] == "not_joined"
    bo.hang_up()
    assert ada.column("connected") == [True, True]


def test_a_delayed_join_from_an_older_socket_does_not_replace_a_newer_one(world):
    _, bo = world.lobby()
    older = bo.other_tab()
    assert older.join(received_ms=world.now - 1)["code"] == "replaced"
    assert bo.send("sync")["room"]["you"] == 1


def test_resume_never_takes_a_new_seat(world):
    [ada] = world.lobby(1)
    assert world.guest().join(ada.code, resume=True)["code"] == "not_joined"


def test_a_new_name_shows_from_the_next_join(world):
    ada, bo = world.lobby()
    bo.http("PATCH", "/players/me", {"name": "Bodil"})
    assert ada.send("sync")["room"]["seats"][1]["name"] == "Player 1"
    bo.come_back()
    assert ada.column("name")[1] == "Bodil"


def test_entering_another_room_disconnects_a_socket_from_the_first(world):
    ada, bo = world.lobby()
    [cy] = world.lobby(1)
    bo.join(cy.code)
    assert ada.column("connected") == [True, False]
    assert bo.frames[-1]["room"]["code"] == cy.code
    bo.hang_up()
    assert cy.column("connected") == [True, False]


def test_a_refused_join_leaves_a_socket_where_it_was(world):
    ada, bo = world.lobby()
    cy, _ = world.lobby(seats=2)
    assert bo.join(cy.code)["code"] == "room_full"
    assert ada.column("connected") == [True, True]
    bo.hang_up()
    assert ada.column("connected") == [True, False]


def test_a_socket_that_joins_as_someone_else_lets_go_of_its_first_seat(world):
    ada, bo = world.lobby()
    assert bo.send("join", token=world.guest().token)["room"]["you"] == 2
    assert ada.column("connected") == [True, False, True]


def test_one_dead_socket_takes_only_its_own_seat_offline(world):
    ada, bo, cy = world.playing(3)
    world.ports.sockets.dead.add(bo.socket)
    ada.miss()
    for client in (ada, cy):
        assert client.column("connected") == [True, False, True]
        assert len(client.column("rows")[0]) == 1


@pytest.mark.parametrize(
    ("action", "fields"),
    [
        ("start", {}),
        ("sync", {}),
        ("leave", {}),
        ("rematch", {}),
        ("addbot", {}),
        ("kick", {"seat": 1}),
        ("configure", {"options": {}}),
        ("guess", {"word": "about", "round_id": "r"}),
        ("resign", {"round_id": "r"}),
    ],
)
def test_a_strangers_socket_changes_nothing(world, action, fields):
    ada, _ = world.lobby()
    stored = world.room(ada.code)
    assert world.guest().send(action, room=ada.code, **fields)["code"] == "not_joined"
    assert world.room(ada.code) == stored


def test_a_latecomer_can_watch_and_then_sit_down_between_matches(world):
    ada, _ = world.playing(rounds=1)
    cy = world.guest()
    assert cy.join(ada.code)["code"] == "match_in_progress"
    assert cy.watch(ada.code)["room"]["you"] is None
    assert (ada.room["watchers"], cy.guess("about")["code"]) == (1, "not_joined")
    world.wait_for(cy, "finished")
    assert cy.join()["room"]["you"] == 2
    assert ada.room["watchers"] == 0


def test_a_room_takes_twenty_watchers(world):
    [ada] = world.lobby(1)
    watchers = [world.guest() for _ in range(21)]
    codes = [watcher.watch(ada.code).get("code") for watcher in watchers]
    assert codes == [None] * 20 + ["room_full"]
    watchers[0].other_tab().watch(ada.code)
    assert watchers[0].frames[-1]["code"] == "replaced"
    watchers[1].send("leave")
    watchers[2].hang_up()
    assert ada.room["watchers"] == 18


def test_a_player_can_put_the_match_on_a_second_screen(world):
    ada, _ = world.playing()
    screen = ada.other_tab()
    screen.watch(ada.code)
    assert ada.miss()["room"]["you"] == 0
    assert screen.column("rows")[0][0]["letters"] is None


def test_someone_who_takes_the_winners_seat_gets_neither_the_win_nor_the_letters(world):
    ada, bo = world.finished()
    result = bo.room["result"]
    ada.send("leave")
    cy = world.guest("Cy")
    cy.join(bo.code)
    assert (cy.room["you"], cy.seat["rows"], cy.seat["total"]) == (0, [], 0)
    assert cy.room["result"] == result
    assert result["standings"][0]["name"] == "Player 0"


def test_the_room_closes_when_the_last_human_leaves_and_its_match_is_not_recorded(world):
    [ada] = world.lobby(1)
    ada.send("addbot")
    match_id = ada.send("start")["room"]["match_id"]
    watcher = world.guest()
    watcher.watch(ada.code)
    last = ada.send("leave")["room"]
    assert (last["you"], last["reveal"]) == (None, None)
    assert watcher.frames[-1]["code"] == "no_such_room"
    world.wait(400_000)
    assert (
        ada.join()["code"] == ada.http("GET", f"/rooms/{ada.code}").body["code"] == "no_such_room"
    )
    assert ada.http("GET", f"/matches/{match_id}").status == 404
