"""The local server's open sockets."""

import asyncio
import secrets
import threading
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Protocol

from wordduel_local.server.flusher import Flusher


class Outlet(Protocol):
    def push(self, frame: bytes) -> None: ...
    def hang_up(self) -> None: ...


class LocalSockets:
    """Make this inside the event loop that will run it."""

    def __init__(self, loop: asyncio.AbstractEventLoop, flusher: Flusher) -> None:
        self._loop = loop
        self._flusher = flusher
        self._loop_thread = threading.current_thread()
        self._outlets: dict[str, Outlet] = {}

    @contextmanager
    def opened(self, outlet: Outlet) -> Iterator[str]:
        # Unique across restarts, since stored rooms still name the last process's sockets.
        socket = secrets.token_urlsafe(9)
        self._outlets[socket] = outlet
        try:
            yield socket
        finally:
            del self._outlets[socket]

    def send(self, frames: Mapping[str, bytes]) -> set[str]:
        """Never waits, and may be called from any thread."""
        if threading.current_thread() is self._loop_thread and not self._flusher.is_caller_owed:
            self._deliver(frames)
        else:
            self._soon(partial(self._deliver, frames))
        return {socket for socket in frames if socket not in self._outlets}

    def close(self, sockets: Collection[str]) -> None:
        self._soon(partial(self._hang_up, sockets))

    def _soon(self, tell: Callable[[], None]) -> None:
        if self._flusher.is_caller_owed:
            self._loop.call_soon_threadsafe(self._flusher.after_flush, tell)
        else:
            self._loop.call_soon_threadsafe(tell)

    def _deliver(self, frames: Mapping[str, bytes]) -> None:
        for socket, frame in frames.items():
            if outlet := self._outlets.get(socket):
                outlet.push(frame)

    def _hang_up(self, sockets: Collection[str]) -> None:
        for socket in sockets:
            if outlet := self._outlets.get(socket):
                outlet.hang_up()
