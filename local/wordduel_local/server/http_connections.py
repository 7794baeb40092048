"""Time-outs and caps for HTTP connections, which uvicorn would keep open without limit."""

import asyncio
from collections import defaultdict
from typing import Any

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol

from wordduel_local.server.limits import Cap

REQUEST_WITHIN_S = 10.0


class HttpConnections:
    """At a cap, an idle connection makes way for a new one, so idlers cannot lock anyone out."""

    def __init__(self, cap: Cap) -> None:
        self._cap = cap
        self._count = 0
        self._by_address: dict[str, dict[TimedHttp, None]] = defaultdict(dict)  # oldest first

    def add(self, connection: "TimedHttp") -> None:
        own = self._by_address[connection.address]
        own[connection] = None
        self._count += 1
        if len(own) > self._cap.each or self._count > self._cap.in_all:
            most = max(self._by_address.values(), key=len)
            next((other for other in most if not other.is_being_served), connection).drop()

    def discard(self, connection: "TimedHttp") -> None:
        own = self._by_address[connection.address]
        if connection in own:
            del own[connection]
            self._count -= 1
        if not own:
            del self._by_address[connection.address]


class TimedHttp(H11Protocol):
    """Has only so long to send each request, and to take the reply."""

    def __init__(self, peers: HttpConnections, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._peers = peers
        self._time_out: asyncio.TimerHandle | None = None

    @property
    def address(self) -> str:
        return self.client[0] if self.client else ""

    @property
    def is_being_served(self) -> bool:
        has_asked = self.conn.their_state in (h11.DONE, h11.MUST_CLOSE)
        return has_asked and self.conn.our_state is h11.SEND_RESPONSE and not self.flow.write_paused

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._begin_waiting()

    def on_response_complete(self) -> None:
        self._begin_waiting()
        super().on_response_complete()

    def handle_websocket_upgrade(self, event: h11.Request) -> None:
        self._end_waiting()
        super().handle_websocket_upgrade(event)

    def connection_lost(self, exc: Exception | None) -> None:
        self._end_waiting()
        super().connection_lost(exc)

    def shutdown(self) -> None:
        self.loop.call_later(1, self.drop)  # time enough for any reply but a review
        super().shutdown()

    def drop(self) -> None:
        self._end_waiting()
        self.transport.abort()

    def _begin_waiting(self) -> None:
        self._end_waiting()
        self._time_out = self.loop.call_later(REQUEST_WITHIN_S, self._on_time_out)
        self._peers.add(self)

    def _end_waiting(self) -> None:
        if self._time_out:
            self._time_out.cancel()
        self._peers.discard(self)

    def _on_time_out(self) -> None:
        if self.is_being_served:
            self._begin_waiting()
        else:
            self.drop()
