"""A guest that declares itself a program is always shown as one, and meets only who invites it."""

import pytest

from tests.support.groups import Circle, play
from tests.support.parties import Attendee, begin_round, gathered
from tests.support.pushes import SLACK, Phone
from tests.support.puzzles import Solver
from tests.support.slow_duels import Slow
from wordduel.features.fair_play.items import EVIDENCE, SUSPECTS
from wordduel.features.fair_play.rules.evidence import FORFEITS_IN_A_DAY

TODAY = "daily-en-2026-12-23"


@pytest.fixture
def robo(world):
    return world.program("Robo")


def flags(people):
    return {person["name"]: person["program"] for person in people}


def test_it_is_declared_when_the_guest_is_made_and_for_good(world, robo):
    assert (robo.identity["program"], world.guest().identity["program"]) == (True, False)
    assert robo.http("PATCH", "/players/me", {"name": "Ada", "program": False}).body["program"]
    recovery = robo.http("POST", "/players/me/recovery-code").body["code"]
    assert world.redeem(recovery).body["program"]
    assert robo.other_device().http("GET", "/players/me/export").body["profile"]["program"]
    ada = world.guest()
    assert not ada.http("PATCH", "/players/me", {"name": "A", "program": True}).body["program"]


@pytest.mark.parametrize("value", ["yes", 1, [], {}])
def test_anything_but_a_boolean_is_refused(world, value):
    reply = world.http("POST", "/players", {"program": value})
    assert (reply.status, reply.body["message"][:8]) == (422, "program:")


def test_seats_watchers_results_and_records_say_so(world, robo):
    [host] = world.lobby(1, rounds=1)
    robo.join(host.code)
    world.program("Spy").watch(host.code)
    host.send("addbot")
    assert host.column("program") == [False, True, False]
    assert flags(host.room["watching"]) == {"Spy": True}
    host.send("start")
    world.wait_for(host, "playing")
    robo.solve()
    world.wait_for(host, "finished")
    for result in (host.room["result"], host.record()["result"], host.matches()[0]["result"]):
        assert [own["name"] for own in result["standings"] if own["program"]] == ["Robo"]
    assert (robo.stats("race")["won"], robo.stats("race")["rating"]) == (1, None)


def test_a_party_says_so_to_its_host_and_its_players(world, robo):
    host, pupil = gathered(world, 1, rounds=1)
    robo = Attendee(world, robo.identity)
    robo.join(host.code)
    begin_round(host)
    robo.solve()
    host.send("end_round")
    for people in (host.boards.values(), pupil.room["top"], host.results()["standings"]):
        assert flags(people) == {"Robo": True, "Player 0": False}
    assert "Robo 🤖" in host.results(".csv").decode()


def test_so_do_a_group_a_slow_duel_and_a_challenge(world, robo):
    ada = world.guest("Ada")
    circle, expected = Circle(ada), {"Ada": False, "Robo": True}
    circle.join(robo)
    for member in (ada, robo):
        play(member, 2)
    world.wait(1)
    assert flags(circle.get()["members"]) == expected
    assert flags(circle.get("/days/2026-12-23")["results"]) == expected
    assert flags(circle.get("/weeks/2026-W52")["standings"]) == expected
    duel = Slow.between(ada, robo)
    assert (flags(duel.view["players"]), duel.view["rival"]["program"]) == (expected, True)
    made = Solver.making(ada, word="crane", language="en")
    Solver(robo, made.id).solve()
    world.wait(1)
    assert flags(ada.http("GET", "/players/me").body["challenge_news"]) == {"Robo": True}
    assert flags(made.view["others"]) == {"Robo": True}
    Solver(ada, Solver.making(robo).id).solve()
    listed = ada.http("GET", "/players/me/puzzles").body["puzzles"]
    assert {own["maker_name"]: own["maker_program"] for own in listed} == expected


def test_plain_text_says_so_with_a_sign(world, robo):
    ada = world.guest("Ada")
    circle, phone = Circle(ada), Phone(ada)
    circle.join(robo)
    circle.ask(ada, "POST", "/chat", {"address": SLACK})
    circle.ask(robo, "POST", "/invitations", {"code": robo.open_room()})
    Slow(robo, rival_id=ada.player_id)
    world.settle()
    assert "Robo 🤖" in world.transport.to(SLACK)[-1].body.decode()
    assert ["Robo 🤖" in str(push) for push in phone.news] == [True, True]


def test_it_has_no_quick_match_by_ticket_or_by_code(world, robo):
    reply = robo.http("POST", "/quick-match")
    assert (reply.status, reply.body["code"]) == (422, "invalid")
    assert "program has no quick match" in reply.body["message"]
    ada = world.guest()
    ada.join(ada.quick_match())
    assert robo.join(ada.code)["code"] == "invalid"
    assert robo.watch(ada.code, wants_seat=True)["code"] == "invalid"
    assert robo.watch(ada.code)["room"]["watchers"] == 1
    world.wait_for(ada, "finished")
    assert True not in ada.column("program")


def test_it_cannot_ask_to_be_on_a_leaderboard(robo):
    assert robo.http("GET", "/players/me").body["listed"] is False
    assert robo.http("PATCH", "/players/me", {"listed": True}).status == 422


def test_the_daily_words_counts_are_of_people(world, robo):
    ada, own = Solver(world.guest(), TODAY), Solver(robo, TODAY)
    ada.solve(misses=2)
    own.solve()
    for _ in range(2):  # before the consumer, and after
        assert ada.view["solved_in"] == [0, 0, 1, 0, 0, 0, 0]
        assert own.view["solved_in"][0] == 1
        world.wait(1)


@pytest.mark.parametrize("resigner", [0, 1])
def test_trying_out_a_program_makes_nobody_a_suspect(world, robo, resigner):
    [author] = world.lobby(1, mode="duel")
    robo.join(author.code)
    for _ in range(FORFEITS_IN_A_DAY):
        author.send("start")
        (author, robo)[resigner].resign()
        world.wait_for(author, "finished")
    assert not any(map(SUSPECTS.holds, world.ports.store.items.values()))
    assert EVIDENCE.read(world.ports, robo.player_id).value is None
