"""What players and monitors meet of the operator's tools. tests/admin has the commands."""

from dataclasses import replace
from importlib.metadata import version
from unittest.mock import Mock

import pytest

from tests.support.fakes import FakeStore
from tests.support.guests import edit_guest
from tests.support.parties import playing
from tests.support.world import World
from wordduel.app.personal_data import PERSONAL_DATA
from wordduel.app.routes import ALL_ROUTES
from wordduel.platform import restrictions


def report(by, player_id, reason="name"):
    return by.http("POST", "/reports", {"player_id": player_id, "reason": reason})


@pytest.mark.parametrize("route", [r for r in ALL_ROUTES if not r.public], ids=lambda r: r.name)
def test_a_banned_player_is_refused_by_every_route(world, route):
    ada = world.guest()
    PERSONAL_DATA.ban(world.ports, ada.player_id)
    reply = ada.http(route.method, route.path.format_map(dict.fromkeys(route.parameters, "x")))
    assert (reply.status, reply.body["code"]) == (403, "banned")


def test_a_banned_player_gets_no_new_device_but_their_browser_is_given_the_old_one(world):
    ada = world.guest()
    codes = [ada.link_code(), ada.http("POST", "/players/me/recovery-code").body["code"]]
    cookie = ada.http("GET", "/players/me").cookies[0].partition(";")[0]
    PERSONAL_DATA.ban(world.ports, ada.player_id)
    assert [world.redeem(code).status for code in codes] == [403, 403]
    assert world.http("POST", "/devices/restore", headers={"cookie": cookie}).body == {
        "guest": ada.identity
    }


def test_someone_who_is_banned_on_their_way_in_is_put_out(world, monkeypatch):
    [ada], bo = world.lobby(1), world.guest()
    world.once_before_write(monkeypatch, lambda _: PERSONAL_DATA.ban(world.ports, bo.player_id))
    bo.join(ada.code)
    assert (bo.frames[-1]["code"], len(ada.room["seats"])) == ("banned", 1)


def test_a_socket_whose_player_is_unbanned_can_join_again(world):
    _, bo = world.lobby()
    PERSONAL_DATA.ban(world.ports, bo.player_id)
    edit_guest(world.ports, bo.player_id, {"banned": False})
    assert (bo.send("sync")["code"], bo.join()["room"]["you"]) == ("not_joined", 1)


def test_a_guess_reads_only_what_it_plays_on_whatever_is_restricted():
    store = Mock(wraps=FakeStore())
    world = World(store=store)
    (racer, _), (_, pupil, _), solver = world.playing(), playing(world), world.guest()
    path = "/puzzles/daily-en-2026-12-23"
    solver.http("GET", path)
    restrictions.change(world.ports, lambda r: replace(r, paused=True, words={"en": ("crane",)}))

    def kinds_read(guess):
        store.reset_mock()
        guess()
        return [call.args[0].partition.partition("#")[0] for call in store.read.call_args_list]

    word, round_ids = "aahed", [player.room["round_id"] for player in (racer, pupil)]
    assert kinds_read(lambda: racer.send("guess", word=word, round_id=round_ids[0])) == ["room"]
    assert kinds_read(lambda: pupil.send("guess", word=word, round_id=round_ids[1])) == [
        "room",
        "scorecards",
        "room",
    ]
    assert "site" not in kinds_read(
        lambda: solver.http("POST", f"{path}/guesses", {"word": word, "row": 1})
    )


def test_health_names_the_release(world):
    assert world.http("GET", "/health").body == {"status": "ok", "version": version("wordduel")}
    assert world.http("HEAD", "/health")[:2] == (200, "")
