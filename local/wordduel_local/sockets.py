"""The local server's open sockets, each with a bounded queue of frames to send."""

import asyncio
import secrets
from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

# When a client stops reading, its oldest frames go: any later state makes up for them.
QUEUED_FRAMES = 64


class SendQueue:
    def __init__(self) -> None:
        # Unique across restarts, since stored rooms still name the last process's sockets.
        self.socket = secrets.token_urlsafe(9)
        self._frames: deque[bytes] = deque(maxlen=QUEUED_FRAMES)
        self._filled = asyncio.Event()

    def put(self, frame: bytes) -> None:
        self._frames.append(frame)
        self._filled.set()

    async def take(self) -> bytes:
        while not self._frames:
            self._filled.clear()
            await self._filled.wait()
        return self._frames.popleft()


class LocalSockets:
    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._queues: dict[str, SendQueue] = {}

    @contextmanager
    def opened(self) -> Iterator[SendQueue]:
        queue = SendQueue()
        self._queues[queue.socket] = queue
        try:
            yield queue
        finally:
            del self._queues[queue.socket]

    def send(self, frames: Mapping[str, bytes]) -> set[str]:
        """Never waits, and may be called from any thread."""
        self._loop.call_soon_threadsafe(self._deliver, frames)
        return {socket for socket in frames if socket not in self._queues}

    def _deliver(self, frames: Mapping[str, bytes]) -> None:
        for socket, frame in frames.items():
            if queue := self._queues.get(socket):
                queue.put(frame)
