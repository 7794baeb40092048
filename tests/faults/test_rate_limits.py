import json
from contextlib import ExitStack

import pytest
from websockets.sync.client import connect

from tests.faults.servers import socket_url

# The server believes a proxy on its own machine.
ELSEWHERE = {"x-forwarded-for": "192.0.2.7"}


def ping(line, times):
    """Sends them all before reading any reply."""
    ids = [f"p{number}" for number in range(times)]
    for id_ in ids:
        line.send(json.dumps({"action": "ping", "id": id_}))
    replies = {reply["reply_to"]: reply for reply in (json.loads(line.recv(30)) for _ in ids)}
    return [replies[id_].get("code", "pong") for id_ in ids]


def bearer(api):
    return {"authorization": f"Bearer {api.post('/players').json()['token']}"}


def test_a_socket_may_send_a_burst_of_30_messages_and_then_ten_a_second(server):
    with connect(socket_url(server)) as line, connect(socket_url(server)) as other:
        assert ping(line, 130) == ["pong"] * 30 + ["rate_limited"] * 100
        assert ping(other, 1) == ["pong"]
        server.skip(1000)
        assert ping(line, 11) == ["pong"] * 10 + ["rate_limited"]
        server.skip(3_600_000)
        assert ping(line, 31) == ["pong"] * 30 + ["rate_limited"]


def test_an_address_may_make_a_burst_of_400_guests(server, api):
    assert {api.post("/players").status_code for _ in range(400)} == {201}
    refused = api.post("/players")
    assert (refused.status_code, refused.json()["code"]) == (429, "rate_limited")
    assert api.post("/players/").status_code == 429
    assert api.post("/players", headers=ELSEWHERE).status_code == 201
    assert api.get("/config").status_code == 200
    server.skip(3000)
    assert [api.post("/players").status_code for _ in range(2)] == [201, 429]


@pytest.mark.parametrize("paths", [("/rooms", "/quick-match"), ("/puzzles",)])
def test_an_address_may_make_a_burst_of_400_rooms_or_puzzles_whoever_asks(server, api, paths):
    make = paths[0]
    for guest in [bearer(api) for _ in range(8)]:
        assert {api.post(make, headers=guest).status_code for _ in range(50)} == {201}
    guest = bearer(api)
    for path in paths:
        refused = api.post(path, headers=guest)
        assert (refused.status_code, refused.json()["code"]) == (429, "rate_limited")
    assert api.post(make, headers=guest | ELSEWHERE).status_code == 201
    server.skip(150)
    assert [api.post(make, headers=guest).status_code for _ in range(2)] == [201, 429]


def test_an_address_may_fetch_a_burst_of_400_qr_codes(server, api):
    code = api.post("/rooms", headers=bearer(api)).json()["code"]
    statuses = [api.get(f"/rooms/{code}/qr.svg").status_code for _ in range(401)]
    assert statuses == [200] * 400 + [429]
    assert api.get(f"/rooms/{code}/qr.svg", headers=ELSEWHERE).status_code == 200
    assert api.get(f"/rooms/{code}").status_code == 200


def test_a_class_of_200_behind_one_address_meets_no_limit_even_at_one_instant(server, api):
    with ExitStack() as lines:
        for _ in range(200):
            token = api.post("/players").json()["token"]
            seat = api.post("/quick-match", headers={"authorization": f"Bearer {token}"}).json()
            line = lines.enter_context(connect(socket_url(server)))
            line.send(
                json.dumps({"action": "join", "id": "j", "room": seat["code"], "token": token})
            )
            assert json.loads(line.recv(30))["room"]["you"] is not None
            assert api.get(f"/rooms/{seat['code']}/qr.svg").status_code == 200
