"""What the server held for a client is what that client gets when it reads again."""

import json
import socket
from urllib.parse import urlsplit

import pytest
from websockets.client import ClientProtocol
from websockets.frames import Opcode
from websockets.uri import parse_uri

from tests.faults.servers import socket_url
from tests.support.live import eventually, seat_players
from wordduel.platform.allowances import Rate
from wordduel_local.server import socket_connections

# A queue of frames, the event loop's 64 KB, and the kernel's buffers at both ends.
HELD_AT_MOST_BYTES = 256 * 1024


class SlowReader:
    """A socket that reads only when told to, which an ordinary client library cannot be."""

    def __init__(self, server, line):
        self.bytes_read = 0
        self._line = line
        self._protocol = ClientProtocol(parse_uri(socket_url(server)))
        line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        line.settimeout(60)
        line.connect(("127.0.0.1", urlsplit(server.url).port))
        self._protocol.send_request(self._protocol.connect())
        self._flush()
        while not self._read():
            pass

    def send(self, times=1, **message):
        self._protocol.send_text(json.dumps(message).encode())
        self._flush(times)

    def send_protocol_pings(self, times):
        self._protocol.send_ping(b"." * 125)
        self._flush(times)

    def read_until(self, holds):
        while True:
            texts = [frame.data for frame in self._read() if frame.opcode is Opcode.TEXT]
            if any(holds(json.loads(text)) for text in texts):
                return

    def _flush(self, times=1):
        self._line.sendall(b"".join(self._protocol.data_to_send()) * times)

    def _read(self):
        data = self._line.recv(65536)
        assert data, "the server closed the socket"
        self.bytes_read += len(data)
        self._protocol.receive_data(data)
        return self._protocol.events_received()


@pytest.fixture
def reader(server):
    with socket.socket() as line:
        yield SlowReader(server, line)


def test_a_watcher_who_stops_reading_delays_nobody_and_catches_up_later(server, new_player, reader):
    ada, bob = seat_players(new_player, 2)
    for _ in range(4):
        ada.send("addbot")
    reader.send(action="watch", id="w", room=ada.code, token=new_player().token)
    ada.wait_for("the watcher", lambda room: room["watchers"] == 1)

    for change in range(400):
        server.skip(2000)
        version = ada.send("configure", options={"rounds": (1, 3)[change % 2]})["version"]
        bob.wait_for("the change", lambda room: room["options"] == ada.room["options"])

    reader.read_until(lambda frame: frame["version"] == version)
    pushed_bytes = 400 * len(json.dumps(bob.state, separators=(",", ":")))
    assert reader.bytes_read < HELD_AT_MOST_BYTES < pushed_bytes / 2


@pytest.mark.parametrize("flood", ["messages", "protocol pings"])
def test_a_client_that_floods_without_reading_is_not_kept_its_replies(
    server, new_player, reader, flood, monkeypatch
):
    monkeypatch.setattr(socket_connections, "LESSER_FRAMES", Rate(burst=10_000, refill_ms=1))
    [ada] = seat_players(new_player, 1)
    token = new_player().token
    if flood == "messages":
        reader.send(times=5000, action="ping", id="p" * 40)
    else:
        reader.send_protocol_pings(5000)
    assert ada.send("addbot")["type"] == "state"

    def has_worked_through_the_flood():
        server.skip(100)
        reader.send(action="watch", id="w", room=ada.code, token=token)
        return server.room(ada.code).watchers

    eventually(has_worked_through_the_flood)
    reader.read_until(lambda frame: frame["type"] == "state")
    assert reader.bytes_read < HELD_AT_MOST_BYTES
