"""The whole game on one port."""

import asyncio
import errno
import socket
from random import Random

import uvicorn
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from wordduel.protocol.languages import language_views
from wordduel.service.ports import Clock
from wordduel_local.addresses import Location
from wordduel_local.backend import Backend
from wordduel_local.database import Database
from wordduel_local.errors import UsageError
from wordduel_local.gateway import Gateway

TIDY_EVERY_S = 60
# Up to this size a frame is answered `too_large`; a larger one closes its socket unread.
LARGEST_FRAME_BYTES = 2 * 1024 * 1024


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server(
            (host, port), family=family, backlog=2048, dualstack_ipv6=host == "::"
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise UsageError(f"Port {port} is in use. Choose another with --port.") from None
        raise UsageError(f"Cannot listen on {host} port {port}: {error.strerror}") from None
    # Accepted sockets inherit this; without it a small frame can wait 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


class _BoundedWebSocket(WebSocketsSansIOProtocol):
    def handle_ping(self) -> None:
        """uvicorn would queue pongs without limit for a client that pings and never reads."""
        if self.writable.is_set():
            super().handle_ping()
        else:
            self.conn.data_to_send()  # discards the pong


class Server:
    """Make this inside the event loop that will run it."""

    def __init__(
        self, database: Database, location: Location, clock: Clock, rng: Random, proxies: str
    ) -> None:
        language_views()  # Read the word lists now, rather than in somebody's first request.
        self.backend = Backend(database, clock, rng)
        self._gateway = Gateway(self.backend, location)
        self.http = uvicorn.Server(
            uvicorn.Config(
                self._gateway.app(),
                lifespan="off",
                log_level="error",
                access_log=False,
                server_header=False,
                forwarded_allow_ips=proxies,
                timeout_graceful_shutdown=2,
                ws=_BoundedWebSocket,
                ws_max_size=LARGEST_FRAME_BYTES,
                ws_per_message_deflate=False,
            )
        )

    async def run(self, listener: socket.socket) -> None:
        try:
            async with asyncio.TaskGroup() as tasks:
                work = (self.backend.keep_time(), self.backend.deliver_events(), self._tidy())
                chores = [tasks.create_task(chore) for chore in work]
                await self.http.serve([listener])
                for chore in chores:
                    chore.cancel()
        finally:
            self.backend.close()

    async def _tidy(self) -> None:
        while True:
            await self.backend.sweep()
            self._gateway.forget_idle()
            await asyncio.sleep(TIDY_EVERY_S)
