from collections import Counter
from dataclasses import replace

import pytest


def arrive(world, count, **options):
    clients = [world.guest() for _ in range(count)]
    for client in clients:
        client.join(client.quick_match(**options))
    return clients


def test_a_race_starts_as_soon_as_four_have_joined(world):
    clients = arrive(world, 4)
    room = clients[0].room
    assert (room["phase"], room["host"], room["hosting"], room["quick"]) == (
        "card",
        None,
        False,
        True,
    )
    assert clients[0].column("bot") == [None] * 4


@pytest.mark.parametrize(("mode", "seats"), [("race", 4), ("duel", 2)])
def test_bots_fill_in_ten_seconds_after_the_first_player_joined(world, mode, seats):
    ada = world.guest()
    ada.quick_match(mode=mode)
    world.wait(60_000)
    assert ada.join()["room"]["phase_ends_at"] == world.now + 10_000
    world.wait(9_999)
    assert ada.room["phase"] == "lobby"
    world.wait(1)
    assert ada.room["phase"] == "card"
    assert [bot is not None for bot in ada.column("bot")] == [False] + [True] * (seats - 1)


def test_the_only_player_can_start_now_with_bots_whoever_is_still_expected(world):
    world.guest().quick_match()
    (ada,) = arrive(world, 1)
    room = ada.send("start")["room"]
    assert (room["phase"], sum(bot is None for bot in ada.column("bot"))) == ("card", 1)
    assert len(room["seats"]) == 4
    world.wait_for(ada, "finished")
    assert ada.send("start")["code"] == "not_host"


def test_nobody_can_start_a_quick_match_for_others(world):
    ada, bo = arrive(world, 2)
    refusal = ada.send("start")
    assert (refusal["code"], "waits alone" in refusal["message"]) == ("not_host", True)
    bo.hang_up()
    assert ada.send("start")["code"] == "not_host"


def test_a_quick_rematch_keeps_its_countdown_when_the_undecided_leave(world):
    ada, bo = arrive(world, 2)
    world.wait_for(ada, "finished")
    starts_at = ada.send("rematch")["room"]["phase_ends_at"]
    world.wait(1_000)
    bo.send("leave")
    assert (ada.room["phase"], ada.room["phase_ends_at"]) == ("finished", starts_at)


def test_a_caller_who_never_connects_holds_nobody_up(world):
    ghost = world.guest()
    code = ghost.quick_match()
    ada, *_ = arrive(world, 3)
    world.wait(10_000)
    assert (ada.code, ada.room["phase"]) == (code, "card")
    assert ada.column("bot")[0] is not None
    assert ghost.join()["code"] == "match_in_progress"
    assert ghost.quick_match() != code


def test_asking_again_before_the_start_gives_the_same_seat(world):
    [ada] = arrive(world, 1)
    code = ada.code
    assert ada.quick_match() == code
    assert len(ada.send("sync")["room"]["seats"]) == 1


def test_asking_for_another_kind_of_match_frees_the_first_seat(world):
    ada, bo = arrive(world, 2)
    assert ada.quick_match(mode="duel") != bo.code
    assert bo.column("seat") == [1]


def test_only_those_who_want_the_same_match_sit_together(world):
    wishes = [{}, {"mode": "duel"}, {"language": "fr"}, {"mode": "duel", "language": "fr"}]
    first = [world.guest().quick_match(**wish) for wish in wishes]
    assert len(set(first)) == 4
    assert [world.guest().quick_match(**wish) for wish in wishes] == first


def test_nobody_is_seated_in_a_room_that_has_begun_or_closed(world):
    [ada] = arrive(world, 1)
    world.wait(10_000)
    [bo] = arrive(world, 1)
    bo.send("leave")
    cy, di = arrive(world, 2)
    assert len({ada.code, bo.code, cy.code}) == 3
    assert di.code == cy.code


def test_seats_that_others_gave_up_go_to_the_next_callers(world):
    [ada] = arrive(world, 1)
    for _ in range(3):
        arrive(world, 1)[0].send("leave")
    world.wait(3_000)
    codes = [client.code for client in arrive(world, 5)]
    assert codes[:3] == [ada.code] * 3
    assert codes[3] == codes[4] != ada.code


def test_a_seat_held_long_ago_does_not_part_two_players(world):
    world.guest().quick_match(mode="duel")
    world.wait(15_000)
    ada, bo = arrive(world, 2, mode="duel")
    assert (bo.code, ada.room["phase"], ada.column("bot")) == (ada.code, "card", [None, None])


@pytest.mark.parametrize("pause_ms", [0, 300, 1_000, 2_500, 4_000])
@pytest.mark.parametrize("ghosts_move_on", [False, True])
def test_ten_duellists_are_paired_though_someone_between_each_two_never_comes(
    world, pause_ms, ghosts_move_on
):
    duellists = []
    for _ in range(10):
        duellists += arrive(world, 1, mode="duel")
        world.wait(pause_ms)
        ghost = world.guest()
        ghost.quick_match(mode="duel")
        if ghosts_move_on:
            ghost.quick_match(mode="race")
        world.wait(pause_ms)
    assert list(Counter(duellist.code for duellist in duellists).values()) == [2] * 5
    assert [duellist.column("bot") for duellist in duellists] == [[None, None]] * 10


def test_a_caller_who_comes_promptly_keeps_their_seat_and_the_next_hardly_waits(world, monkeypatch):
    [ada], bo, cy = arrive(world, 1, mode="duel"), world.guest(), world.guest()
    bo.quick_match(mode="duel")
    pauses_ms = []
    monkeypatch.setattr(world.ports.clock, "sleep", lambda ms: (pauses_ms.append(ms), bo.join()))
    assert cy.quick_match(mode="duel") != ada.code
    assert (bo.room["phase"], pauses_ms) == ("card", [250])


def test_asking_again_renews_the_hold(world):
    ada = world.guest()
    code = ada.quick_match(mode="duel")
    world.wait(15_000)
    assert ada.quick_match(mode="duel") == code
    assert [world.guest().quick_match(mode="duel") == code for _ in range(2)] == [True, False]
    assert ada.join()["room"]["you"] == 0


def test_no_seat_is_offered_too_late_to_take_it(world):
    [ada] = arrive(world, 1)
    code = ada.code
    world.wait(9_500)
    assert world.guest().quick_match() != code == ada.quick_match()


def test_a_request_over_the_limit_does_not_cost_the_seat_already_held(world):
    world.limits = replace(world.limits, rooms_per_guest_per_hour=1)
    [ada] = arrive(world, 1)
    assert ada.http("POST", "/quick-match", {"mode": "duel"}).status == 429
    assert ada.send("sync")["room"]["you"] == 0


def test_leaving_during_the_last_reveal_counts_as_finishing(world):
    ada, bo = arrive(world, 2)
    world.wait_for(ada, "reveal")
    ada.send("leave")
    world.wait_for(bo, "finished")
    assert ada.http("GET", "/players/me").body["newcomer"] is False


def test_going_home_in_a_first_races_reveal_and_asking_again_at_once_gives_three_rounds(world):
    [ada] = arrive(world, 1)
    world.wait_for(ada, "reveal")
    ada.send("leave")
    assert len(world.take_events()) == 1  # It is slower than she is.
    first, again = (ada.http("POST", "/quick-match").body for _ in range(2))
    assert (first["options"]["rounds"], again) == (3, first)
    assert ada.http("GET", "/players/me").body["newcomer"] is False


def test_asking_again_at_once_after_leaving_a_first_race_undecided_gives_one_round(world):
    ada, bo = arrive(world, 2)
    world.wait_for(ada, "playing")
    ada.send("leave")
    world.wait_for(bo, "reveal")
    assert ada.http("POST", "/quick-match").body["options"]["rounds"] == 1


def test_fifty_callers_fill_their_rooms(world):
    codes = Counter(world.guest().quick_match() for _ in range(50))
    assert sorted(codes.values()) == [2] + [4] * 12


def test_the_countdown_stops_when_everyone_who_came_has_left(world):
    ghost = world.guest()
    ghost.quick_match()
    [ada] = arrive(world, 1)
    ada.send("leave")
    world.wait(60_000)
    assert ghost.join()["room"]["phase"] == "lobby"


def test_a_newcomer_plays_one_round_and_from_then_on_three(world):
    [ada] = arrive(world, 1)
    assert ada.room["options"]["rounds"] == 1
    world.wait_for(ada, "finished")
    assert ada.http("GET", "/players/me").body["newcomer"] is False
    assert ada.send("rematch")["room"]["options"]["rounds"] == 3
    assert ada.http("POST", "/quick-match").body["options"]["rounds"] == 3
    assert world.guest().quick_match() != ada.quick_match()


def test_only_finishing_a_quick_race_ends_being_a_newcomer(world):
    private, _ = world.finished()
    [duellist] = arrive(world, 1, mode="duel")
    quitter, stayer = arrive(world, 2)
    world.wait(15_000)
    quitter.send("leave")
    world.wait_for(stayer, "finished")
    world.wait(400_000)
    assert duellist.http("GET", "/players/me/matches").body["matches"]
    for client in (private, duellist, quitter):
        assert client.http("GET", "/players/me").body["newcomer"] is True


def test_a_quick_rematch_starts_after_ten_seconds_with_bots_for_the_undecided(world):
    ada, bo, cy, di = arrive(world, 4)
    world.wait_for(ada, "finished")
    cy.send("rematch")
    assert cy.send("rematch", wanted=False)["room"]["phase_ends_at"] is None
    starts_at = ada.send("rematch")["room"]["phase_ends_at"]
    world.wait(4_000)
    assert bo.send("rematch")["room"]["phase_ends_at"] == starts_at == world.now + 6_000
    world.wait(6_000)
    assert [bot is not None for bot in ada.column("bot")] == [False, False, True, True]
    assert (di.room["you"], di.send("sync")["code"]) == (None, "not_joined")


def test_a_quick_rematch_waits_for_a_rival_who_is_reconnecting(world):
    ada, bo = arrive(world, 2, mode="duel")
    world.wait_for(ada, "finished")
    bo.hang_up()
    assert ada.send("rematch")["room"]["phase_ends_at"] == world.now + 10_000
    world.wait(9_999)
    bo.come_back()
    assert bo.send("rematch")["room"]["phase"] == "card"
    assert ada.column("bot") == [None, None]


@pytest.mark.parametrize(
    ("switch", "room_status"), [("quick_match_enabled", 201), ("new_rooms_enabled", 503)]
)
def test_a_switch_stops_new_play_while_running_matches_finish(world, switch, room_status):
    ada, _ = world.playing()
    world.limits = replace(world.limits, **{switch: False})
    assert ada.http("POST", "/quick-match").body["code"] == "try_again"
    assert ada.http("POST", "/rooms").status == room_status
    world.wait_for(ada, "finished")
