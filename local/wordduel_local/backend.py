"""The Lambda handlers on one machine: their ports, and the threads that they run on."""

import asyncio
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random

import wordduel_words
from wordduel.service.ports import Clock, Metric, Ports, Timer, Unavailable
from wordduel.service.rooms.hosting import Limits
from wordduel.service.storage.store import ItemKey
from wordduel_functions import analysis, clock, consumers, rest, websocket
from wordduel_functions.api.addresses import Addresses
from wordduel_functions.api.matches import analysis_routes
from wordduel_functions.api.responses import Response
from wordduel_functions.lambda_events import LambdaEvent
from wordduel_local.database import Database
from wordduel_local.lambda_events import clock_event, request_id, stream_event
from wordduel_local.outbox import Outbox
from wordduel_local.sockets import LocalSockets
from wordduel_local.store import SqliteStore
from wordduel_local.timers import LocalTimers

SWEEP_BATCH = 200  # small enough not to keep a guess waiting for the database


class NoMeter:
    def record(self, metric: Metric, value: int = 1) -> None:
        """Metrics are for CloudWatch; here a fault shows in the log."""


class Backend:
    """Make this inside the event loop that will run it."""

    def __init__(self, database: Database, time: Clock, rng: Random) -> None:
        self._loop = asyncio.get_running_loop()
        self._outbox = Outbox(database, self._loop)
        self.store = SqliteStore(database, self._outbox.notice)
        self.sockets = LocalSockets(self._loop)
        self.timers = LocalTimers(database, time, self._loop)
        self.ports = Ports(
            self.store, time, rng, NoMeter(), self.timers, self.sockets, wordduel_words.load
        )
        # Thinking gets threads of its own, so that it never holds up a human's guess. They all
        # share one interpreter, which a guess must win back after each call to SQLite or a socket.
        sys.setswitchinterval(0.001)
        self._requests = ThreadPoolExecutor(1, "requests")
        self._ticks = ThreadPoolExecutor(2, "ticks")
        self._reviews = ThreadPoolExecutor(1, "reviews")
        self._consumers = ThreadPoolExecutor(1, "consumers")

    async def on_http(self, event: LambdaEvent, addresses: Addresses) -> Response:
        if analysis_routes.serves(event["rawPath"]):
            return await self._loop.run_in_executor(
                self._reviews, analysis.handle, event, self.ports
            )
        return await self._loop.run_in_executor(
            self._requests, rest.handle, event, self.ports, addresses, Limits()
        )

    async def on_socket(self, event: LambdaEvent) -> None:
        await self._loop.run_in_executor(self._requests, websocket.handle, event, self.ports)

    async def keep_time(self) -> None:
        await self.timers.run(self._on_timer)

    async def deliver_events(self) -> None:
        await self._outbox.run(self._on_event)

    async def sweep(self) -> None:
        now_ms = self.ports.clock.now_ms()
        with suppress(Unavailable):  # The next sweep tries again.
            while await asyncio.to_thread(self.store.remove_expired, now_ms, SWEEP_BATCH):
                pass

    def close(self) -> None:
        for threads in (self._requests, self._ticks, self._reviews, self._consumers):
            threads.shutdown(cancel_futures=True)

    async def _on_event(self, key: ItemKey) -> None:
        reply = await self._loop.run_in_executor(
            self._consumers, consumers.handle, stream_event(key), self.ports, request_id()
        )
        if reply["batchItemFailures"]:
            raise Unavailable("A consumer failed.")

    async def _on_timer(self, timer: Timer, retry_count: int) -> None:
        event = clock_event(timer, retry_count)
        await self._loop.run_in_executor(self._ticks, clock.handle, event, self.ports, request_id())
