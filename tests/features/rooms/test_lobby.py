"""Between matches: the host's actions, hand-over, freeing seats and rematches."""

import pytest

HOST_ACTIONS = [
    ("start", {}),
    ("addbot", {}),
    ("kick", {"seat": 1}),
    ("kick", {"player_id": "nobody"}),
    ("configure", {"locked": True}),
    ("configure", {"options": {"rounds": 1}}),
    ("configure", {"options": {"rounds": 99}}),
]


@pytest.mark.parametrize(("action", "fields"), HOST_ACTIONS)
def test_only_the_host_may_and_only_between_matches(world, action, fields):
    ada, bo = world.lobby()
    stored = world.room(ada.code)
    assert bo.send(action, **fields)["code"] == "not_host"
    assert world.room(ada.code) == stored
    ada.send("start")
    assert ada.send(action, **fields)["code"] == "match_in_progress"


def test_nobody_starts_alone(world):
    [ada] = world.lobby(1)
    assert ada.send("start")["code"] == "too_few_players"


def test_configure_changes_only_what_it_names(world):
    ada, bo = world.lobby(rounds=5)
    ada.send("configure", options={"language": "fr", "round_seconds": 60})
    race = {"mode": "race", "language": "fr", "seats": 6, "rounds": 5, "round_seconds": 60}
    assert bo.room["options"] == race
    ada.send("configure", options={"mode": "duel"})
    assert bo.room["options"] == {"mode": "duel", "language": "fr", "seats": 2}
    ada.send("configure", options={"mode": "race", "seats": 3})
    assert bo.room["options"] == {**race, "seats": 3, "rounds": 3, "round_seconds": 90}


@pytest.mark.parametrize(
    ("options", "code", "named"),
    [
        ({"rounds": 2}, "invalid", "rounds"),
        ({"colour": "red"}, "invalid", "colour"),
        ({"mode": "duel", "rounds": 1}, "invalid", "rounds"),
        ({"seats": 2}, "room_full", "3 seats"),
        ({"mode": "duel"}, "room_full", "3 seats"),
    ],
)
def test_a_bad_option_is_named(world, options, code, named):
    ada, *_ = world.lobby(3)
    reply = ada.send("configure", options=options)
    assert reply["code"] == code
    assert named in reply["message"]


def test_the_result_outlives_a_change_of_mode(world):
    ada, bo = world.finished()
    ada.send("configure", options={"mode": "duel"})
    assert (bo.room["result"]["mode"], bo.room["board"], bo.seat["skips"]) == ("race", [], 0)
    assert ada.send("start")["room"]["result"] is None


def test_a_kicked_player_is_told_and_cannot_return(world):
    ada, bo = world.lobby()
    ada.send("kick", seat=1)
    assert (bo.frames[-1]["code"], "reply_to" in bo.frames[-1]) == ("kicked", False)
    assert bo.join()["code"] == bo.watch(ada.code)["code"] == "kicked"
    assert ada.column("seat") == [0]


def test_kick_removes_a_bot_but_not_oneself_or_nobody(world):
    [ada] = world.lobby(1)
    ada.send("addbot")
    assert ada.send("kick", seat=1)["room"]["seats"][1:] == []
    assert [ada.send("kick", seat=seat)["code"] for seat in (0, 1, -1, 99)] == ["invalid"] * 4


def test_thirty_seconds_after_the_host_drops_another_player_can_start(world):
    ada, bo, cy = world.lobby(3)
    bo.hang_up()
    ada.hang_up()
    world.wait(29_999)
    assert not cy.room["hosting"]
    world.wait(1)
    assert (cy.room["hosting"], cy.room["host"]) == (True, 2)
    assert cy.send("kick", seat=0)["code"] == "invalid"
    assert cy.send("start")["room"]["phase"] == "card"


def test_the_creator_comes_back_from_five_minutes_away_as_host(world):
    [ada] = world.lobby(1)
    ada.hang_up()
    world.wait(200_000)
    bo = world.guest()
    assert bo.join(ada.code)["room"]["hosting"]
    world.wait(100_000)
    ada.come_back()
    assert (ada.room["you"], ada.room["hosting"], bo.room["hosting"]) == (0, True, False)


def test_a_creator_who_leaves_hands_over_for_good(world):
    ada, bo = world.lobby()
    ada.send("leave")
    assert bo.room["hosting"]
    assert not ada.join()["room"]["hosting"]


def test_with_nobody_connected_the_first_to_return_hosts(world):
    ada, bo, cy = world.lobby(3)
    bo.hang_up()
    cy.hang_up()
    assert ada.send("leave")["room"]["host"] is None
    assert cy.come_back()["room"]["hosting"]


def test_a_seat_is_freed_after_two_minutes_without_a_connection(world):
    ada, bo = world.lobby()
    bo.hang_up()
    world.wait(119_999)
    assert ada.column("seat") == [0, 1]
    world.wait(1)
    assert ada.column("seat") == [0]
    assert bo.come_back()["code"] == "not_joined"


def test_time_away_during_a_match_does_not_count_against_a_seat(world):
    ada, bo = world.playing()
    bo.hang_up()
    world.wait_for(ada, "finished")
    world.wait(119_999)
    assert ada.column("seat") == [0, 1]
    world.wait(1)
    assert ada.column("seat") == [0]


def test_a_rematch_starts_when_every_connected_human_has_asked(world):
    ada, bo, cy = world.finished(3)
    before = ada.room
    ada.send("rematch")
    ada.send("rematch", wanted=False)
    bo.send("rematch")
    cy.hang_up()
    assert (ada.room["phase"], ada.column("wants_rematch")) == ("finished", [False, True, False])
    ada.send("rematch")
    assert (bo.room["phase"], bo.room["round"], bo.column("total")) == ("card", 1, [0, 0])
    assert not any(bo.column("wants_rematch"))
    assert all(bo.room[field] != before[field] for field in ("match_id", "round_id", "commitment"))


def two_of_three_agree(world):
    clients = world.finished(3)
    for client in clients[:2]:
        client.send("rematch")
    return clients


@pytest.mark.parametrize("going", ["leave", "drop", "kick"])
def test_a_rematch_counts_down_when_the_last_undecided_player_goes(world, going):
    ada, bo, cy = two_of_three_agree(world)
    {
        "leave": lambda: cy.send("leave"),
        "drop": cy.hang_up,
        "kick": lambda: ada.send("kick", seat=2),
    }[going]()
    assert bo.room["phase_ends_at"] == world.now + 10_000
    world.wait(9_999)
    assert bo.send("rematch")["room"]["phase"] == "finished"
    world.wait(1)
    assert bo.room["phase"] == "card"
    assert bo.column("seat") == [0, 1]


@pytest.mark.parametrize("why", ["return", "withdraw", "options"])
def test_the_countdown_to_a_rematch_stops(world, why):
    ada, bo, cy = two_of_three_agree(world)
    cy.hang_up()
    world.wait(9_000)
    {
        "return": cy.come_back,
        "withdraw": lambda: bo.send("rematch", wanted=False),
        "options": lambda: ada.send("configure", options={"language": "pl"}),
    }[why]()
    world.wait(60_000)
    assert (ada.room["phase"], ada.room["phase_ends_at"]) == ("finished", None)


def test_withdrawing_or_adding_a_bot_never_starts_the_rematch_early(world):
    ada, _, cy = two_of_three_agree(world)
    cy.send("leave")
    assert ada.send("addbot")["room"]["phase"] == "finished"
    assert ada.send("rematch", wanted=False)["room"]["phase"] == "finished"
    assert ada.send("rematch")["room"]["phase"] == "card"


def test_only_a_real_change_of_options_withdraws_the_others_requests(world):
    ada, bo, _ = two_of_three_agree(world)
    ada.send("configure", options={"language": "en"}, locked=True)
    assert bo.column("wants_rematch") == [True, True, False]
    ada.send("configure", options={"language": "pl"})
    assert bo.column("wants_rematch") == [True, False, False]
    assert bo.room["past_rounds"][0]["language"] == "en"


def test_no_rematch_starts_in_a_room_that_everyone_has_gone_from(world):
    ada, bo = world.finished()
    ada.send("rematch")
    ada.hang_up()
    bo.hang_up()
    assert world.room(ada.code).phase == "finished"
    assert ada.come_back()["room"]["phase_ends_at"] is None


def test_a_rematch_needs_two_seats(world):
    ada, bo = world.finished()
    bo.send("leave")
    assert ada.send("rematch")["room"]["phase"] == "finished"
    assert ada.send("addbot")["room"]["phase"] == "card"


def test_a_rematch_needs_a_match_to_have_ended(world):
    ada, _ = world.lobby()
    assert ada.send("rematch")["code"] == "wrong_phase"
    ada.send("start")
    assert ada.send("rematch")["code"] == "match_in_progress"


def test_a_room_that_nobody_is_looking_at_frees_its_seats_without_a_timer(world):
    [ada] = world.lobby(1)
    ada.hang_up()
    bo = world.guest()
    bo.join(ada.code)
    world.wait(60_000)
    bo.hang_up()
    assert world.ports.timers.pending == []
    world.wait(120_000)
    assert world.http("GET", f"/rooms/{ada.code}").body["free_seats"] == 5
