"""The whole local server, over real sockets."""

import json
import threading
from functools import partial

import httpx
import pytest
from websockets.sync.client import connect

from tests.support.client import Player
from tests.support.live import LiveServer, players_of, seat_players
from wordduel_functions import clock


@pytest.fixture
def server(tmp_path):
    with LiveServer(tmp_path) as server:
        yield server


@pytest.fixture
def lobby(server):
    with players_of(server) as new_player:
        yield partial(seat_players, new_player)


def skip_to(server, player, phase):
    server.skip(max(0, player.room["phase_ends_at"] - server.clock.now_ms()))
    player.wait_for_phase(phase)


def test_six_clients_play_a_whole_race(server, lobby):
    players = lobby(6)
    players[0].send("start")
    for _ in range(3):
        skip_to(server, players[0], "playing")
        for player in players:
            player.wait_for_phase("playing")
            player.guess(server.hidden_word(player.code))
        for player in players:
            player.wait_for_phase("reveal")
        skip_to(server, players[0], "card" if players[0].room["round"] < 3 else "finished")
    result = players[5].wait_for_phase("finished")["room"]["result"]
    assert [standing["total"] for standing in result["standings"]] == [225, 210, 195, 180, 180, 180]


def test_a_thinking_bot_does_not_keep_a_guess_waiting(server, lobby, monkeypatch):
    thinking, guessed = threading.Event(), threading.Event()

    def think_until_the_human_has_guessed(*_):
        thinking.set()
        return "fjord" if guessed.wait(60) else None

    monkeypatch.setattr(clock, "choose_word", think_until_the_human_has_guessed)
    [ada] = lobby(1)
    ada.send("addbot")
    ada.send("start")
    skip_to(server, ada, "playing")
    server.skip(9_000)
    assert thinking.wait(30)
    assert len(ada.guess("about")["room"]["seats"][0]["rows"]) == 1
    guessed.set()
    ada.wait_for("the bot's row", lambda room: room["seats"][1]["rows"])


def test_a_closed_socket_shows_as_disconnected(lobby):
    ada, bo = lobby(2)
    bo.close()
    ada.wait_for("the news", lambda room: [s["connected"] for s in room["seats"]] == [True, False])


def test_no_bad_frame_closes_the_socket(server):
    frames = ["{", b"\x00", json.dumps({"id": "big", "padding": "x" * 1_000_000})]
    with connect(server.url.replace("http", "ws") + "/ws") as socket:
        replies = []
        for frame in [*frames, '{"action": "ping", "id": "p"}']:
            socket.send(frame)
            replies.append(json.loads(socket.recv(30)))
    assert [reply.get("code") for reply in replies] == ["bad_message"] * 2 + ["too_large", None]


def test_the_web_client_is_served_with_its_security_policy(server):
    page = httpx.get(f"{server.url}/?room=K7QF2M")
    assert (page.status_code, page.headers["content-type"][:9]) == (200, "text/html")
    assert server.url.replace("http", "ws") in page.headers["content-security-policy"]
    assert httpx.get(f"{server.url}/static/%2e%2e/__init__.py").status_code == 404


def test_a_client_on_another_origin_may_call_the_api(server):
    headers = {
        "origin": "https://client.example",
        "access-control-request-method": "PATCH",
        "access-control-request-headers": "authorization",
    }
    preflight = httpx.options(f"{server.url}/api/v1/players/me", headers=headers)
    assert preflight.is_success
    assert preflight.headers["access-control-allow-headers"] == "authorization"


def test_behind_a_tls_proxy_the_addresses_are_the_proxys(server):
    headers = {"host": "play.example", "x-forwarded-proto": "https"}
    headers["authorization"] = f"Bearer {Player(server.url, 'Ada').token}"
    room = httpx.post(f"{server.url}/api/v1/rooms", headers=headers).json()
    assert room["join_url"] == f"https://play.example/?room={room['code']}"
    assert room["socket_url"] == "wss://play.example/ws"


@pytest.mark.parametrize(
    "path", ["/rooms/AB%0ACD", "/rooms/AB%0D%0ACD", "/no%0Athing", "/config%0A"]
)
def test_a_line_break_in_a_path_is_refused_by_the_api(server, path):
    reply = httpx.get(f"{server.url}/api/v1{path}")

    assert reply.status_code == 404
    assert reply.headers["content-type"] == "application/problem+json"
