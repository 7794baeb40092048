"""A server that does not know a token takes nothing from its browser."""

from http.cookies import SimpleCookie

import pytest

from tests.support.parties import gathered
from tests.support.puzzles import Solver
from tests.support.world import Client, World
from wordduel.game.durations import DAY_MS

TODAY = "daily-en-2026-12-23"


class Browser:
    """Its cookies, and no other storage."""

    def __init__(self):
        self.jar = {}

    def http(self, world, method, path, body=None, token=None):
        headers = {"content-type": "application/json"}
        if path == "/devices/restore":
            headers["cookie"] = "; ".join(f"{name}={key}" for name, key in self.jar.items())
        reply = world.http(method, path, body, token, headers)
        for line in reply.cookies:
            [(name, cookie)] = SimpleCookie(line).items()
            self.jar[name] = cookie.value
            if cookie["max-age"] == "0":
                del self.jar[name]
        return reply

    def new_guest(self, world, name):
        return Client(world, self.http(world, "POST", "/players", {"name": name}).body)

    def restored(self, world):
        found = self.http(world, "POST", "/devices/restore").body
        return [guest["name"] for guest in [found["guest"], *found.get("others", [])] if guest]


@pytest.fixture
def browser():
    return Browser()


def own_device(client):
    return f"/players/me/devices/{client.devices()[0]['device_id']}"


def test_a_guest_made_on_the_wrong_folder_overwrites_nobodys_cookie(world, browser):
    browser.new_guest(world, "Teacher")
    wrong_folder = World(seed=2)
    assert browser.restored(wrong_folder) == []
    browser.new_guest(wrong_folder, "Stand-in")
    assert browser.restored(world) == ["Teacher"]
    assert browser.restored(wrong_folder) == ["Stand-in"]


def test_a_cookie_from_release_1_1_survives_the_wrong_folder_too(world, browser):
    browser.new_guest(world, "Teacher")
    browser.jar = {"wordduel_restore": browser.jar["wordduel_restore"]}
    wrong_folder = World(seed=2)
    assert browser.http(wrong_folder, "POST", "/devices/restore").body["unknown"] == 1
    browser.new_guest(wrong_folder, "Stand-in")
    assert browser.restored(world) == ["Teacher"]


def test_a_browser_has_both_guests_once_a_wrong_clock_is_corrected(world, browser):
    browser.new_guest(world, "Teacher")
    world.stall(400 * DAY_MS)
    assert browser.restored(world) == []
    browser.new_guest(world, "Stand-in")
    world.stall(-400 * DAY_MS)
    assert browser.restored(world) == ["Stand-in", "Teacher"]


def test_many_stand_ins_do_not_push_out_the_first_guest(world, browser):
    browser.new_guest(world, "Teacher")
    for seed in range(2, 30):
        browser.restored(wrong_folder := World(seed))
        browser.new_guest(wrong_folder, "Stand-in")
    assert (browser.restored(world), len(browser.jar)) == (["Teacher"], 11)


@pytest.mark.parametrize("path_of", [own_device, lambda ada: "/players/me"])
def test_signing_out_and_being_forgotten_end_a_guest_in_the_browser(world, browser, path_of):
    ada = browser.new_guest(world, "Ada")
    assert browser.http(world, "DELETE", path_of(ada), token=ada.token).status == 204
    assert browser.jar == {}


@pytest.mark.parametrize("path_of", [own_device, lambda ada: "/players/me"])
def test_so_they_do_from_another_device(world, browser, path_of):
    ada = browser.new_guest(world, "Ada")
    ada.other_device().http("DELETE", path_of(ada))
    assert ada.http("GET", "/players/me").body["ended"]
    assert (browser.restored(world), browser.jar) == ([], {})


def test_only_the_holder_of_a_token_that_has_ended_is_told_so(world):
    ada, bo = world.guest(), world.guest()
    ada.http("DELETE", "/players/me")
    world.stall(400 * DAY_MS)
    for token in (f"{ada.player_id}.{'0' * 64}", bo.token, "forged"):
        refused = world.http("GET", "/players/me", token=token)
        assert (refused.status, "ended" in refused.body) == (401, False)


def test_a_shared_computer_can_forget_every_guest(world, browser):
    browser.new_guest(world, "Ada")
    browser.new_guest(World(seed=2), "Bo")
    browser.http(world, "DELETE", "/devices/restore")
    assert browser.jar == {}


def test_a_drafted_recovery_code_counts_only_once_it_is_confirmed(world):
    ada = world.guest()
    old = ada.http("POST", "/players/me/recovery-code").body["code"]
    lost, new = (ada.http("POST", "/players/me/recovery-code/draft").body["code"] for _ in "12")

    def confirm(code):
        return ada.http("POST", "/players/me/recovery-code/confirm", {"code": code}).status

    assert [world.redeem(code).status for code in (old, lost, new)] == [201, 401, 401]
    assert [confirm(code) for code in (lost, new, new)] == [422, 204, 204]
    assert [world.redeem(code).status for code in (old, lost, new)] == [401, 401, 201]


def test_a_draft_alone_is_not_said_to_be_a_recovery_code(world):
    ada = world.guest()
    assert ada.http("POST", "/players/me/recovery-code/draft").status == 201
    assert not ada.http("GET", "/players/me").body["has_recovery_code"]


@pytest.mark.parametrize(
    ("do", "holds"),
    [
        (lambda ada: None, []),
        (lambda ada: Solver(ada, Solver.making(ada.world.guest()).id).get(), []),
        (lambda ada: Solver.making(ada, word="crane", language="en"), ["challenges"]),
        (lambda ada: Solver.making(ada).miss(), ["unfinished_words", "challenges"]),
        (lambda ada: Solver(ada, TODAY).miss(), ["unfinished_words"]),
        (lambda ada: Solver(ada, TODAY).solve(), ["daily_words"]),
        (lambda ada: ada.join(gathered(ada.world)[0].code), ["joined_parties", "seat"]),
        (
            lambda ada: ada.http("POST", "/parties", {"words": ["crane"]}),
            ["hosted_parties", "word_lists", "seat"],
        ),
        (lambda ada: ada.http("POST", "/players/me/recovery-code"), ["recovery_code"]),
        (lambda ada: ada.other_device(), ["other_devices"]),
    ],
)
def test_a_guest_is_told_all_that_they_would_leave_behind(world, do, holds):
    do(ada := world.guest())
    assert ada.http("GET", "/players/me/holdings").body["holds"] == holds
