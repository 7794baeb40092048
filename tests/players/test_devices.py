"""One player on several devices: linking, recovering, signing out, and the cookie."""

import math
import zlib

import pytest

from tests.support.world import Client
from wordduel.platform.codes import CODE_ALPHABET
from wordduel.platform.ports import Unavailable

AS_JSON = {"content-type": "application/json"}


def sign_out(by, device):
    [own] = [entry for entry in device.devices() if entry["current"]]
    return by.http("DELETE", f"/players/me/devices/{own['device_id']}")


def recovery_code(client):
    return client.http("POST", "/players/me/recovery-code").body["code"]


def is_signed_in(client):
    return client.http("GET", "/players/me").status == 200


def cookie_of(reply):
    cookie, _ = reply.cookies
    return cookie.partition(";")[0]


def restore(world, cookie):
    return world.http("POST", "/devices/restore", headers={"cookie": cookie}).body["guest"]


def test_a_link_code_gives_another_token_for_the_same_player_once(world):
    ada, _ = world.finished()
    offer = ada.http("POST", "/players/me/link-codes").body
    assert offer["link_url"] == f"https://play.example/?page=link#{offer['code']}"
    assert 0 <= world.now + 600_000 - offer["expires_at"] < 1000
    owner = world.http("POST", "/devices/preview", {"code": offer["code"]}).body
    assert owner == {"player_id": ada.player_id, "name": "Player 0", "program": False}
    reply = world.redeem(f" {offer['code'].lower().replace('-', '–')} ")
    phone = Client(world, reply.body)
    assert (reply.status, phone.player_id) == (201, ada.player_id)
    assert phone.token != ada.token
    assert phone.matches() == ada.matches() != []
    assert world.redeem(offer["code"]).status == 401


def test_a_link_code_lasts_until_the_time_that_it_states(world):
    offer = world.guest().http("POST", "/players/me/link-codes").body
    world.wait(offer["expires_at"] - 1 - world.now)
    assert world.http("POST", "/devices/preview", {"code": offer["code"]}).status == 200
    world.wait(1)
    assert world.redeem(offer["code"]).status == 401


def test_of_two_who_use_a_link_code_at_once_one_gets_in(world, monkeypatch):
    ada, replies = world.guest(), []
    code = ada.link_code()
    world.once_before_write(monkeypatch, lambda writes: replies.append(world.redeem(code)))
    replies.append(world.redeem(code))
    assert ([reply.status for reply in replies], len(ada.devices())) == ([201, 401], 2)


def test_a_link_code_has_55_bits_and_one_player_can_make_only_so_many(world):
    ada = world.guest()
    replies = [ada.http("POST", "/players/me/link-codes") for _ in range(21)]
    assert [reply.status for reply in replies] == [201] * 20 + [429]
    characters = [reply.body["code"].replace("-", "") for reply in replies[:20]]
    assert set("".join(characters)) == set(CODE_ALPHABET)
    assert min(map(len, characters)) * math.log2(len(CODE_ALPHABET)) >= 55


@pytest.mark.parametrize("code", ["", "K7QF-2MXD-39TW", "0" * 52, "K7QF2M", "ё" * 600, "#\0"])
def test_a_wrong_code_is_401(world, code):
    reply = world.redeem(code)
    assert (reply.status, reply.body["code"]) == (401, "unauthorized")


def test_a_players_id_is_no_recovery_code_whether_they_have_one_or_not(world):
    ada = world.guest()
    assert world.redeem(ada.player_id + "0" * 32).status == 401
    recovery_code(ada)
    assert world.redeem(ada.player_id + "0" * 32).status == 401


def test_a_recovery_code_works_again_and_again_until_it_is_replaced(world):
    ada, _ = world.finished()
    code = recovery_code(ada)
    sign_out(ada, ada)
    world.wait(300 * 86_400_000)
    for as_typed in (code, code.lower().replace("0", "o").replace("1", "l").replace("-", " ")):
        phone = Client(world, world.redeem(as_typed).body)
        assert phone.stats("race")["won"] == 1
    assert phone.http("GET", "/players/me").body["has_recovery_code"]
    newer = recovery_code(phone)
    assert (world.redeem(code).status, world.redeem(newer).status) == (401, 201)


def test_no_code_token_or_cookie_is_stored(world):
    ada = world.guest()
    cookie = cookie_of(ada.http("GET", "/players/me"))
    secrets = [ada.link_code(), recovery_code(ada)[25:], ada.token[21:], cookie[-64:]]
    items = world.ports.store.items.values()
    stored = "".join(f"{item.key}{zlib.decompress(item.body)}" for item in items).upper()
    assert [s for s in secrets if s.replace("-", "").upper() in stored] == []


@pytest.mark.parametrize(
    ("agent", "platform"),
    [
        ("Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X)", "iPhone"),
        ("Mozilla/5.0 (Linux; Android 10; K)", "Android"),
        ("Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)", "Mac"),
        ("<script>", None),
    ],
)
def test_the_list_tells_devices_apart(world, agent, platform):
    ada, created_ms = world.guest(), world.now
    world.wait(5000)
    world.http("POST", "/devices", {"code": ada.link_code()}, headers={"user-agent": agent})
    shown = [(d["created_at"], d["platform"], d["current"]) for d in ada.devices()]
    assert shown == [(created_ms, None, True), (created_ms + 5000, platform, False)]


def test_an_eleventh_device_signs_out_the_longest_unused_but_never_the_one_in_hand(world):
    ada = world.guest()
    others = [ada.other_device() for _ in range(9)]
    others[0].join(ada.open_room())
    others.append(ada.other_device())
    assert [is_signed_in(device) for device in (ada, *others)] == [True, False] + [True] * 9
    assert others[0].frames[-1]["code"] == "unauthorized"
    assert world.redeem(recovery_code(ada)).status == 201
    assert (is_signed_in(ada), len(others[1].devices())) == (False, 10)


def test_signing_out_stops_a_token_its_link_codes_and_its_sockets_but_keeps_the_seat(world):
    ada, bo = world.playing()
    phone = ada.other_device()
    code = phone.link_code()
    phone.join(ada.code)
    assert sign_out(ada, phone).status == 204
    assert (phone.frames[-1]["code"], bo.column("connected")) == ("unauthorized", [False, True])
    assert phone.miss()["code"] == "not_joined"
    assert phone.come_back()["code"] == "unauthorized"
    assert (is_signed_in(phone), world.redeem(code).status) == (False, 401)
    ada.join()
    assert len(ada.miss()["room"]["seats"][0]["rows"]) == 1


def test_signing_out_reaches_every_room_and_spares_the_other_devices(world):
    ada = world.guest()
    phone = ada.other_device()
    tabs = [phone.other_tab() for _ in range(6)]
    for number, tab in enumerate(tabs):
        (tab.join if number else tab.watch)(world.lobby()[0].code)
    ada.watch(tabs[1].code)
    sign_out(phone, phone)
    assert [tab.frames[-1].get("code") for tab in tabs] == ["unauthorized"] * 6
    assert ada.send("sync")["type"] == "state"


@pytest.mark.parametrize("how", ["signed out", "forgotten"])
def test_a_token_that_is_revoked_as_it_joins_does_not_stay_in(world, monkeypatch, how):
    (host, _), ada = world.lobby(), world.guest("Ada")
    phone = ada.other_device()
    phone.watch(host.code)
    phone.send("leave")
    path = "" if how == "forgotten" else f"/devices/{ada.devices()[1]['device_id']}"
    world.once_before_write(monkeypatch, lambda _: ada.http("DELETE", f"/players/me{path}"), "room")
    phone.join()
    assert phone.frames[-1]["code"] == "unauthorized"
    assert phone.socket not in world.room(host.code).viewers


def test_signing_out_again_after_a_failure_finishes_the_job(world, monkeypatch):
    ada = world.guest()
    phone = ada.other_device()
    phone.join(ada.open_room())
    path = f"/players/me/devices/{ada.devices()[1]['device_id']}"

    def fail(*where, **order):
        raise Unavailable("throttled")

    with monkeypatch.context() as patch:
        patch.setattr(world.ports.store, "read_range", fail)
        assert ada.http("DELETE", path).status == 503
    assert ada.http("DELETE", path).status == 404
    assert phone.frames[-1]["code"] == "unauthorized"


def test_nobody_can_sign_out_anothers_device(world):
    ada, bo = world.guest(), world.guest()
    assert (sign_out(bo, ada).status, is_signed_in(ada), is_signed_in(bo)) == (404, True, True)


def test_the_cookie_restores_its_own_devices_token_and_does_nothing_else(world):
    created = world.http("POST", "/players", {}, headers=AS_JSON)
    ada = Client(world, created.body)
    linked = world.http("POST", "/devices", {"code": ada.link_code()}, headers=AS_JSON)
    cookie = cookie_of(created)
    assert set(created.cookies[0].split("; ")[1:]) == {
        *("HttpOnly", "Secure", "SameSite=Strict"),
        *("Path=/api/v1/devices/restore", "Max-Age=34560000"),
    }
    assert restore(world, f"other=1; {cookie}") == created.body
    assert restore(world, cookie_of(linked)) == linked.body
    assert cookie_of(ada.http("GET", "/players/me")) == cookie

    key = cookie.partition("=")[2]
    assert world.http("GET", "/players/me", token=key).status == 401
    assert world.http("GET", "/players/me", headers={"cookie": cookie}).status == 401
    assert world.redeem(key).status == 401
    assert ada.send("join", token=key, room=ada.open_room())["code"] == "unauthorized"
    sign_out(ada, ada)
    assert restore(world, cookie) is None


@pytest.mark.parametrize("value", ["", "=", "x" * 4000, f"{'0' * 20}.{'0' * 64}", "TOKEN"])
def test_any_other_cookie_restores_nobody(world, value):
    assert restore(world, "wordduel_restore=" + value.replace("TOKEN", world.guest().token)) is None


def test_another_sites_form_cannot_plant_a_guest_in_a_browser(world):
    body = {"code": world.guest().link_code()}
    for path in ("/players", "/devices"):
        reply = world.http("POST", path, body, headers={"content-type": "text/plain"})
        assert (reply.status, reply.cookies) == (201, [])


def test_the_word_language_is_the_same_on_every_device_and_outlasts_a_new_name(world):
    ada = world.guest()
    assert ada.http("PATCH", "/players/me", {"language": "xx"}).status == 422
    assert ada.http("PATCH", "/players/me", {"language": "es"}).body["language"] == "es"
    assert ada.other_device().http("PATCH", "/players/me", {"name": "Ada"}).body["language"] == "es"
