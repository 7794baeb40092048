"""Ratings, devices and forgetting, through the gateway, the table and its stream."""

import json

import httpx
import pytest

from tests.stack import plays
from tests.stack.deployment import aws
from tests.support.live import eventually
from wordduel_local.errors import CheckFailed
from wordduel_local.server.lambda_events import http_event


def restore(stack, cookie):
    """Past the emulator's gateway, which unlike AWS's does not fill an event's `cookies`."""
    event = http_event("POST", "/api/v1/devices/restore", {}, {"cookie": cookie}, b"")
    reply = aws("lambda").invoke(
        FunctionName=stack.id_of("RestFunction"), Payload=json.dumps(event)
    )
    return json.loads(json.load(reply["Payload"])["body"])


def test_the_stream_rates_a_quick_duel(rated_duel):
    for player, after in zip(rated_duel, (1516, 1469), strict=True):
        path = f"/matches/{player.room['match_id']}"
        change = eventually(lambda player=player, path=path: player.call("GET", path)["rating"])
        assert change == {"before": 1500, "after": after}
        assert player.call("GET", "/players/me/stats")["duel"]["rating"]["value"] == after
        assert len(player.call("GET", "/players/me/export")["steps"]) == 1
    assert rated_duel[0].call("GET", "/leaderboards/duel") == {"players": []}


def test_a_linked_devices_cookie_restores_it_until_it_is_signed_out(stack):
    ada = stack.guest("Ada")
    code = ada.call("POST", "/players/me/link-codes")["code"]
    with httpx.Client(base_url=f"{stack.url}/api/v1", timeout=60, trust_env=False) as phone:
        added = phone.post("/devices", json={"code": code})
        cookie = added.headers["set-cookie"].partition(";")[0]
        assert phone.post("/devices", json={"code": code}).status_code == 401
        assert restore(stack, cookie) == {"guest": added.json()}
        *_, newest = ada.call("GET", "/players/me/devices")["devices"]
        ada.call("DELETE", f"/players/me/devices/{newest['device_id']}")
        assert restore(stack, cookie) == {"guest": None}


def test_forgetting_ends_the_socket_and_takes_the_name_out_of_a_rivals_record(stack):
    ada, bob = plays.resigned_duel(stack)
    plays.await_deadlines([ada, bob], "finished")
    eventually(lambda: plays.listed(ada))
    ada.call("DELETE", "/players/me")
    with pytest.raises(CheckFailed, match="socket closed"):
        ada.wait_for("its socket to close", lambda room: False)
    with pytest.raises(CheckFailed, match="401"):
        ada.call("GET", "/players/me")
    standings = bob.call("GET", f"/matches/{bob.room['match_id']}")["result"]["standings"]
    assert [standing["name"] for standing in standings] == ["Bob", "Former player"]
