"""A bare client for tests of a running server. It never resends, so it hides no fault."""

import json
import secrets
import time
from collections.abc import Callable
from contextlib import ExitStack
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from wordduel_local.errors import CheckFailed

Json = dict[str, Any]

TIMEOUT_S = 30.0  # long enough for a cold start
# The frames that say where things stand, and the field of each that does.
VIEWS = {"state": "room", "party": "party"}


def call(
    url: str, method: str, path: str, body: Json | None = None, token: str | None = None
) -> Json:
    """A REST call that must succeed."""
    headers = {"content-type": "application/json"}
    if token:
        headers["authorization"] = f"Bearer {token}"
    data = None if body is None else json.dumps(body).encode()
    request = Request(f"{url}/api/v1{path}", data, headers, method=method)
    try:
        with urlopen(request, timeout=TIMEOUT_S) as response:
            reply: Json = json.loads(response.read() or "{}")
    except HTTPError as error:
        text = error.read(300).decode(errors="replace")
        raise CheckFailed(f"{method} {request.full_url} answered {error.code}: {text}") from None
    except (OSError, HTTPException) as error:
        reason = getattr(error, "reason", error)
        raise CheckFailed(f"Cannot reach {url}: {reason}") from None
    except ValueError:
        raise CheckFailed(f"{method} {request.full_url} did not answer with JSON") from None
    return reply


class Player:
    """A new guest with a socket. It never sends `sync`, so what it waits for must be pushed."""

    def __init__(self, url: str, name: str) -> None:
        self.url = url
        self.name = name
        self.token: str = call(url, "POST", "/players", {"name": name})["token"]
        self.code = ""
        self.frames: list[Json] = []
        self.state: Json = {"version": -1}
        self.round_trips_ms: list[float] = []
        self._open = ExitStack()

    @property
    def room(self) -> Json:
        """Or the party."""
        room: Json = self.state[VIEWS[self.state["type"]]]
        return room

    def call(self, method: str, path: str, body: Json | None = None) -> Json:
        return call(self.url, method, path, body, self.token)

    def enter(self, invitation: Json, action: str = "join", **fields: object) -> Json:
        """Open a socket to what `POST /rooms`, `/quick-match` or `/parties` named."""
        self.code = invitation["code"]
        try:
            opening = connect(invitation["socket_url"], open_timeout=TIMEOUT_S, max_queue=None)
            self._socket = self._open.enter_context(opening)
        except (OSError, WebSocketException) as error:
            raise CheckFailed(f"Cannot open {invitation['socket_url']}: {error}") from None
        return self.send(action, token=self.token, **fields)

    def send(self, action: str, **fields: object) -> Json:
        """Send a message, and return the reply to it."""
        message = {"action": action, "id": secrets.token_hex(8), "room": self.code, **fields}
        started = time.perf_counter()
        try:
            self._socket.send(json.dumps(message))
        except WebSocketException as error:
            raise CheckFailed(f"{self.name}'s socket closed: {error}") from None
        deadline = time.monotonic() + TIMEOUT_S
        reply: Json = {}
        while reply.get("reply_to") != message["id"]:
            reply = self._receive(deadline, f"a reply to {action}")
        self.round_trips_ms.append((time.perf_counter() - started) * 1000)
        return reply

    def guess(self, word: str, **fields: object) -> Json:
        return self.send("guess", word=word, round_id=self.room["round_id"], **fields)

    def wait_for(self, what: str, holds: Callable[[Json], bool], within_s: float = 30) -> Json:
        """Read until the newest state's room is as wanted, and return that state."""
        deadline = time.monotonic() + within_s
        while not ("type" in self.state and holds(self.room)):
            self._receive(deadline, what)
        return self.state

    def wait_for_phase(self, phase: str, within_s: float = 30) -> Json:
        return self.wait_for(f"the {phase} phase", lambda room: room["phase"] == phase, within_s)

    def close(self) -> None:
        self._open.close()

    def _receive(self, deadline: float, awaited: str) -> Json:
        try:
            frame: Json = json.loads(self._socket.recv(max(0, deadline - time.monotonic())))
        except TimeoutError:
            raise CheckFailed(f"{self.name} waited in vain for {awaited}") from None
        except WebSocketException as error:
            raise CheckFailed(f"{self.name}'s socket closed: {error}") from None
        if "type" not in frame:
            raise CheckFailed(f"The gateway answered in place of the game: {frame}")
        self.frames.append(frame)
        if frame["type"] in VIEWS and frame["version"] >= self.state["version"]:
            self.state = frame
        return frame
