"""A socket that does not lose messages: each is sent, under one id, until it is answered."""

import asyncio
import json
import logging
import random
import secrets
from collections import deque
from collections.abc import Callable, Coroutine, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Protocol

from pydantic import ValidationError
from websockets.exceptions import WebSocketException

from wordduel_client.errors import WordDuelError, bad_reply
from wordduel_client.frames import Frame, read_frame
from wordduel_client.models import ErrorFrame
from wordduel_client.transport import Connect, Socket

Fields = Mapping[str, object]

OPEN_TIMEOUT_S = 10
REPLY_TIMEOUT_S = 3
ONLY_TRY_TIMEOUT_S = 30  # long enough for a cold start
FIRST_RETRY_S = 0.4
LONGEST_RETRY_S = 15
SEND_AGAIN = ("try_again", "rate_limited")
SOCKET_ERRORS = (OSError, EOFError, WebSocketException)

log = logging.getLogger("wordduel_client")


class Listener(Protocol):
    def greeting(self) -> Fields:
        """What each new socket sends first."""

    def greeted(self, reply: Frame) -> None: ...

    def heard(self, frame: Frame, is_reply: bool) -> None:
        """Every frame but a greeting's reply."""

    def lost(self, silent_sockets: int) -> None:
        """With how many in a row heard nothing."""

    def failed(self, problem: WordDuelError) -> None:
        """Nothing more will be tried."""


@dataclass(frozen=True)
class SocketSettings:
    """How to reach a server's socket."""

    url: str
    connect: Connect
    recovers: bool
    on_frame: Callable[[Frame], object] | None
    spawn: Callable[[Coroutine[Any, Any, None]], "asyncio.Task[None]"]


@dataclass
class _Message:
    fields: Fields = field(repr=False)
    id: str = field(default_factory=lambda: secrets.token_hex(10))
    reply: asyncio.Future[Frame | None] = field(default_factory=asyncio.Future)
    rejoined: bool = False


class Connection:
    def __init__(self, settings: SocketSettings, listener: Listener) -> None:
        self._settings, self._listener = settings, listener
        self._reader: asyncio.Task[None] | None = None
        self._socket: Socket | None = None
        self._greeting: _Message | None = None
        self._queue: deque[_Message] = deque()
        self._is_ready = False
        self._failures = 0
        self._silent_sockets = 0
        self._timer: asyncio.TimerHandle | None = None

    @property
    def is_idle(self) -> bool:
        return self._is_ready and not self._queue

    def connect(self) -> None:
        self.hang_up()
        self._silent_sockets += 1
        self._reader = self._settings.spawn(self._read())
        self._expect(OPEN_TIMEOUT_S, f"Cannot open {self._settings.url}: no answer")

    def greet(self) -> None:
        self._greeting = _Message(self._listener.greeting())
        self._transmit()

    def hurry(self) -> None:
        """Cuts short the wait before the next attempt."""
        if not self._reader:
            self.connect()

    def hang_up(self) -> None:
        """Drops the socket, and keeps the queue for the next."""
        self._stop_timer()
        if self._reader:
            self._reader.cancel()
        if self._socket:
            self._settings.spawn(_quietly(self._socket.close()))
        self._reader = self._socket = self._greeting = None
        self._is_ready = False

    def close(self) -> None:
        self.hang_up()
        while self._queue:
            self._settle(None)

    def send(self, fields: Fields) -> asyncio.Future[Frame | None]:
        """Messages go one at a time, in order. The reply is None if this is closed first."""
        was_idle, message = self.is_idle, _Message(fields)
        self._queue.append(message)
        if was_idle:
            self._transmit()
        return message.reply

    @property
    def _unanswered(self) -> _Message | None:
        if not self._is_ready:
            return self._greeting
        return self._queue[0] if self._queue else None

    async def _read(self) -> None:
        url = self._settings.url
        try:
            socket = self._socket = await self._settings.connect(url)
        except SOCKET_ERRORS as error:
            return self._lose(f"Cannot open {url}: {error}")
        self.greet()
        # Frames that have already come are read without a pause, in which to be cancelled.
        while socket is self._socket:
            try:
                frame = read_frame(await socket.recv())
            except SOCKET_ERRORS as error:
                return self._lose(f"The socket closed: {error}")
            except ValidationError as error:
                return self._listener.failed(bad_reply(error))
            self._receive(frame)
            self._show(frame)
        return None

    def _show(self, frame: Frame) -> None:
        """At once, so that nobody sees a state before `on_frame` has had its frame."""
        try:
            if self._settings.on_frame:
                self._settings.on_frame(frame)
        except Exception:
            log.exception("on_frame failed")

    def _transmit(self) -> None:
        self._stop_timer()
        while self._queue and self._queue[0].reply.cancelled():
            self._queue.popleft()
        if not (message := self._unanswered) or not self._socket:
            return
        # More patient after each failure, for the sake of very slow networks.
        patience_s = REPLY_TIMEOUT_S * min(1 + self._failures / 2, 4)
        self._expect(patience_s, f"No reply came to {message.fields['action']}")
        self._settings.spawn(
            _quietly(self._socket.send(encoded({**message.fields, "id": message.id})))
        )

    def _receive(self, frame: Frame) -> None:
        asked, reply_to = self._unanswered, getattr(frame, "reply_to", None)
        code = frame.code if isinstance(frame, ErrorFrame) else None
        recovers = self._settings.recovers
        self._silent_sockets = 0
        if code in SEND_AGAIN and recovers:
            if asked and reply_to in (asked.id, None):
                self._back_off(self._transmit)
        elif not asked or reply_to != asked.id:
            self._listener.heard(frame, False)
        elif not self._is_ready:
            self._greeting, self._is_ready = None, not code
            if self.is_idle:
                self._failures = 0
            self._transmit()
            self._listener.greeted(frame)
        elif code == "not_joined" and recovers and not asked.rejoined:
            asked.rejoined = True
            self._lose("The server may have taken this socket for dead")
        else:
            self._failures = 0
            self._settle(frame)
            self._transmit()
            self._listener.heard(frame, True)

    def _settle(self, reply: Frame | None) -> None:
        if not (awaited := self._queue.popleft().reply).cancelled():
            awaited.set_result(reply)

    def _lose(self, reason: str) -> None:
        if not self._settings.recovers:
            self._listener.failed(WordDuelError("offline", reason))
            return
        log.info("Reconnecting. %s", reason)
        self.hang_up()
        self._back_off(self.connect)
        self._listener.lost(self._silent_sockets)

    def _expect(self, within_s: float, complaint: str) -> None:
        within_s = within_s if self._settings.recovers else ONLY_TRY_TIMEOUT_S
        self._after(within_s, lambda: self._lose(f"{complaint} in {within_s:g} s"))

    def _back_off(self, retry: Callable[[], None]) -> None:
        # The power is bounded, since hours of failures would overflow a float.
        longest_s = min(FIRST_RETRY_S * 2 ** min(self._failures, 16), LONGEST_RETRY_S)
        self._failures += 1
        self._after(longest_s * random.uniform(0.5, 1), retry)

    def _after(self, delay_s: float, action: Callable[[], None]) -> None:
        """It only ever waits for one thing, so it has one timer."""
        self._stop_timer()
        self._timer = asyncio.get_running_loop().call_later(delay_s, action)

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()


def encoded(fields: Fields) -> str:
    given = {name: value for name, value in fields.items() if value is not None}
    return json.dumps(given, ensure_ascii=False, separators=(",", ":"))


async def _quietly(step: Coroutine[Any, Any, None]) -> None:
    """The reader notices a socket that has gone."""
    with suppress(*SOCKET_ERRORS):
        await step
