"""Connections that are idle, many or large take nothing from anyone else."""

import asyncio
import json
import socket
from contextlib import ExitStack, suppress
from urllib.parse import urlsplit

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.faults.servers import ServeProcess, StillServer, socket_url
from tests.support.live import eventually
from wordduel.game.durations import HOUR_MS
from wordduel.players.presence import VISIT_LIFE_MS
from wordduel_local.server import http_connections, socket_connections, socket_gateway
from wordduel_local.server import server as local_server
from wordduel_local.server.limits import claim_open_files

ELSEWHERE = {"x-forwarded-for": "192.0.2.7"}
PING = '{"action": "ping", "id": "p"}'


@pytest.fixture
def held():
    claim_open_files()
    with ExitStack() as stack:
        yield stack.enter_context


@pytest.fixture
def small_server(tmp_path, monkeypatch):
    """One address may have 4 HTTP connections and 12 sockets, and all together twice that."""
    monkeypatch.setattr(local_server, "claim_open_files", lambda: 132)
    with StillServer(tmp_path) as server:
        yield server


def dial(server, source="127.0.0.1"):
    return socket.create_connection(("127.0.0.1", urlsplit(server.url).port), 30, (source, 0))


def is_closed(line):
    line.setblocking(False)
    try:
        return line.recv(1) == b""
    except BlockingIOError:
        return False
    except ConnectionResetError:
        return True


def test_1030_idle_connections_lock_nobody_out_with_1024_files(tmp_path, held, capfd):
    server = ServeProcess(tmp_path)
    server.command[:0] = ["sh", "-c", 'ulimit -n 1024 && exec "$@"', "sh"]
    server.start()
    try:
        idlers = [held(dial(server)) for _ in range(1030)]
        assert httpx.get(f"{server.url}/api/v1/config", trust_env=False, timeout=30).is_success
        assert sum(not is_closed(idler) for idler in idlers) <= 115
    finally:
        server.process.terminate()
    assert server.process.communicate()[0].endswith("Press Ctrl+C to stop.\n")
    assert capfd.readouterr().err == ""


def test_idlers_make_way_for_others_oldest_first_from_the_address_with_most(small_server, held):
    quiet = held(dial(small_server, "127.0.0.2"))
    many = [held(dial(small_server, "127.0.0.3")) for _ in range(6)]
    eventually(lambda: [is_closed(line) for line in many] == [True] * 2 + [False] * 4)
    others = [held(dial(small_server, f"127.0.0.{host}")) for host in range(4, 8)]
    eventually(lambda: is_closed(many[2]))
    assert not any(map(is_closed, [quiet, *many[3:], *others]))


@pytest.mark.parametrize(
    "sent",
    [
        b"",
        b"GET / HTTP/1.1\r\nHost: loc",
        b"POST /api/v1/players HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{",
    ],
)
def test_a_request_that_never_ends_is_timed_out(server, monkeypatch, sent):
    monkeypatch.setattr(http_connections, "REQUEST_WITHIN_S", 0.05)
    with dial(server) as line:
        line.sendall(sent)
        eventually(lambda: is_closed(line))


def test_neither_a_slow_reply_nor_a_socket_in_use_is_timed_out(server, api, monkeypatch):
    monkeypatch.setattr(http_connections, "REQUEST_WITHIN_S", 0.5)
    on_http = server.backend.on_http

    async def slowly(*request):
        await asyncio.sleep(1.2)
        return await on_http(*request)

    monkeypatch.setattr(server.backend, "on_http", slowly)
    with connect(socket_url(server)) as line:
        assert api.get("/config").is_success
        line.send(PING)
        assert json.loads(line.recv(30))["type"] == "pong"


def test_a_socket_that_never_speaks_is_timed_out(server, monkeypatch):
    monkeypatch.setattr(socket_gateway, "FIRST_MESSAGE_WITHIN_S", 0.05)
    with connect(socket_url(server)) as line, pytest.raises(ConnectionClosed):
        line.recv(30)


def test_no_socket_outlives_the_note_by_which_a_ban_would_find_it(server, monkeypatch):
    assert socket_gateway.LONGEST_LIFE_S * 1000 < VISIT_LIFE_MS - HOUR_MS
    monkeypatch.setattr(socket_gateway, "LONGEST_LIFE_S", 0.05)
    with connect(socket_url(server)) as line, pytest.raises(ConnectionClosed):
        line.recv(30)


def test_sockets_are_capped_for_one_address_and_in_all(small_server, held):
    def status(**headers):
        try:
            lines.append(held(connect(socket_url(small_server), additional_headers=headers)))
        except InvalidStatus as refusal:
            return refusal.response.status_code
        return 101

    lines = []
    assert [status() for _ in range(13)] == [101] * 12 + [429]
    assert [status(**ELSEWHERE) for _ in range(12)] == [101] * 12
    assert status(**{"x-forwarded-for": "192.0.2.8"}) == 429
    lines[0].close()
    eventually(lambda: status() == 101)


@pytest.mark.parametrize("in_fragments", [False, True])
def test_100_sockets_with_part_of_a_2_mb_frame_take_little_memory(server, held, in_fragments):
    def head(first_byte, size):
        return bytes([first_byte, 0xFF]) + size.to_bytes(8) + bytes(4)

    def bytes_held():
        connections = list(server.connections)
        return sum(len(c.conn.reader.buffer) + sum(map(len, c.frames)) for c in connections)

    start = head(0x01, 400_000) if in_fragments else head(0x81, 2_000_000)
    for _ in range(100):
        line = held(connect(socket_url(server), close_timeout=0))
        with suppress(OSError):
            line.socket.sendall(start + b" " * 400_000)
    eventually(lambda: len(server.connections) == socket_connections.LARGE_MESSAGES)
    assert bytes_held() < 2_000_000
    with connect(socket_url(server)) as line:
        line.send(PING)
        assert json.loads(line.recv(30))["type"] == "pong"


@pytest.mark.parametrize("frame", [b"\x89\x80", b"\x8a\x80", b"\x00\x80"])
def test_a_flood_of_pings_pongs_or_fragments_closes_its_socket(server, frame):
    with connect(socket_url(server)) as line:
        line.socket.sendall(b"\x01\x80" + bytes(4) + (frame + bytes(4)) * 1000)
        with pytest.raises(ConnectionClosed):
            line.recv(30)
