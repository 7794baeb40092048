"""What one WebSocket can make the server hold or do, before any handler hears of it."""

from collections import deque
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import CloseCode, Frame
from websockets.http11 import Request
from websockets.protocol import State

from wordduel.platform.allowances import Rate

# Up to this size a frame is answered `too_large`; a larger one closes its socket unread.
LARGEST_FRAME_BYTES = 2 * 1024 * 1024
# Only a few sockets at a time may be part-way through a message of more than this.
LARGE_MESSAGE_BYTES = 32 * 1024
LARGE_MESSAGES = 4
# Pings, pongs and fragments, which reach no handler and so meet no other limit.
LESSER_FRAMES = Rate(burst=500, refill_ms=100)
# When a client stops reading, its oldest frames go: any later state makes up for them.
UNSENT_FRAMES = 64
# The key of the connection in its ASGI state. ASGI's own `send` would need a task for each socket.
OUTLET = "outlet"


class BoundedWebSocket(WebSocketsSansIOProtocol):
    def __init__(self, receiving_large: set["BoundedWebSocket"], **arguments: Any) -> None:
        super().__init__(**arguments)
        self._receiving_large = receiving_large
        self._lesser_full_at_ms: int | None = 0
        self._unsent: deque[bytes] = deque(maxlen=UNSENT_FRAMES)

    def push(self, frame: bytes) -> None:
        self._unsent.append(frame)
        self._flush()

    def hang_up(self) -> None:
        self._fail(CloseCode.NORMAL_CLOSURE, "")

    def handle_connect(self, event: Request) -> None:
        self.app_state = {**self.app_state, OUTLET: self}
        super().handle_connect(event)

    def resume_writing(self) -> None:
        super().resume_writing()
        self._flush()

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        self._receiving_large.discard(self)
        if self._lesser_full_at_ms is None:
            self._fail(CloseCode.POLICY_VIOLATION, "Too many pings, pongs or fragments.")
        elif len(self.conn.reader.buffer) + sum(map(len, self.frames)) > LARGE_MESSAGE_BYTES:
            if len(self._receiving_large) < LARGE_MESSAGES:
                self._receiving_large.add(self)
            else:
                self._fail(CloseCode.MESSAGE_TOO_BIG, "This message is far past the limit.")

    def handle_ping(self) -> None:
        self._count_lesser_frame()
        if self.writable.is_set():
            super().handle_ping()
        else:  # uvicorn would queue pongs without limit for a client that never reads.
            self.conn.data_to_send()

    def handle_pong(self, event: Frame) -> None:
        self._count_lesser_frame()
        super().handle_pong(event)

    def handle_cont(self, event: Frame) -> None:
        self._count_lesser_frame()
        super().handle_cont(event)

    def connection_lost(self, exc: Exception | None) -> None:
        self._receiving_large.discard(self)
        super().connection_lost(exc)

    def _flush(self) -> None:
        if self.conn.state is State.OPEN:
            while self._unsent and self.writable.is_set() and not self.transport.is_closing():
                self.conn.send_text(self._unsent.popleft())
                self.transport.write(b"".join(self.conn.data_to_send()))

    def _count_lesser_frame(self) -> None:
        if self._lesser_full_at_ms is not None:
            now_ms = int(self.loop.time() * 1000)
            self._lesser_full_at_ms = LESSER_FRAMES.take(self._lesser_full_at_ms, now_ms)

    def _fail(self, code: CloseCode, reason: str) -> None:
        if not self.transport.is_closing():
            self.frames = []
            self.conn.fail(code, reason)  # This also lets go of what has been read.
            self.handle_parser_exception()
