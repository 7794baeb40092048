"""The whole game on one port."""

import asyncio
import errno
import socket
from functools import partial
from random import Random
from typing import Any

import uvicorn
from starlette.applications import Starlette
from starlette.routing import Mount, WebSocketRoute
from uvicorn.loops.auto import auto_loop_factory

from wordduel.app.site import language_views
from wordduel.platform.deliveries import Transport
from wordduel_local.errors import UsageError
from wordduel_local.server.addresses import SOCKET_PATH, Location
from wordduel_local.server.backend import Backend
from wordduel_local.server.database import Database
from wordduel_local.server.http_connections import HttpConnections, TimedHttp
from wordduel_local.server.http_gateway import HttpGateway
from wordduel_local.server.limits import Caps, claim_open_files
from wordduel_local.server.socket_connections import LARGEST_FRAME_BYTES, BoundedWebSocket
from wordduel_local.server.socket_gateway import SocketGateway
from wordduel_local.server.timekeeper import RunningClock

LOOK_AT_CLOCK_EVERY_S = 0.5
TIDY_EVERY_S = 5.0
_RECEIVE_BUFFER_BYTES = 8192
_UNREAD_FOR_MS = 60_000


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
    # Accepted sockets inherit these. Without the first, a small frame can wait 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    # All that has arrived is parsed in one go, while everyone else waits.
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, _RECEIVE_BUFFER_BYTES)
    if hasattr(socket, "TCP_USER_TIMEOUT"):  # or closing would wait for a client that never reads
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNREAD_FOR_MS)
    return listener


def loop_runner() -> asyncio.Runner:
    """On uvloop, wherever there is one."""
    return asyncio.Runner(loop_factory=auto_loop_factory())


class Server:
    """Make this inside the event loop that will run it."""

    def __init__(
        self,
        database: Database,
        location: Location,
        clock: RunningClock,
        rng: Random,
        transport: Transport,
        proxies: str,
    ) -> None:
        language_views()  # Read the word lists now, rather than in somebody's first request.
        caps = Caps.within(claim_open_files())
        self.backend = Backend(database, clock, rng, transport, location)
        self._http_gateway = HttpGateway(self.backend, location)
        routes = [
            WebSocketRoute(SOCKET_PATH, SocketGateway(self.backend, caps.sockets).serve),
            Mount("", self._http_gateway.app()),
        ]
        http: Any = partial(TimedHttp, HttpConnections(caps.http))
        ws: Any = partial(BoundedWebSocket, set())
        self.http = uvicorn.Server(
            uvicorn.Config(
                Starlette(routes=routes),
                lifespan="off",
                log_level="error",
                access_log=False,
                server_header=False,
                forwarded_allow_ips=proxies,
                timeout_graceful_shutdown=8,
                http=http,
                ws=ws,
                ws_max_size=LARGEST_FRAME_BYTES,
                ws_per_message_deflate=False,
            )
        )

    async def run(self, listener: socket.socket) -> None:
        try:
            await self.backend.follow_clock()
            async with asyncio.TaskGroup() as tasks:
                work = (
                    self.backend.flusher.run(),
                    self._follow_clock(),
                    self.backend.keep_time(),
                    self.backend.deliver_events(),
                    self.backend.do_jobs(),
                    self.backend.relay_for_operator(),
                    self._tidy(),
                )
                chores = [tasks.create_task(chore) for chore in work]
                await self.http.serve([listener])
                for chore in chores:
                    chore.cancel()
            await self.backend.follow_clock()
            self.backend.note_time()
        finally:
            self.backend.close()

    def stop(self) -> None:
        self.http.should_exit = True

    async def _follow_clock(self) -> None:
        while True:
            await asyncio.sleep(LOOK_AT_CLOCK_EVERY_S)
            await self.backend.follow_clock()

    async def _tidy(self) -> None:
        while True:
            self.backend.note_time()
            await self.backend.sweep()
            self._http_gateway.forget_idle()
            await asyncio.sleep(TIDY_EVERY_S)
