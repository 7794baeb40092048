"""The Lambda handlers on one machine: their ports, and where and when each one runs.

Most run on the event loop itself, since handing a guess to a thread and back costs as much as
the guess. Only what thinks or sleeps gets a thread.
"""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http import HTTPStatus
from random import Random

import wordduel_words
from wordduel.service.ports import Clock, Metric, Ports, Timer, Unavailable
from wordduel.service.rooms import ticks
from wordduel.service.rooms.hosting import Limits
from wordduel.service.storage.store import ItemKey
from wordduel_functions import analysis, clock, consumers, rest, websocket
from wordduel_functions.api.addresses import Addresses
from wordduel_functions.api.devices import sign_out_device
from wordduel_functions.api.parties import get_party_csv, get_party_results, get_party_xlsx
from wordduel_functions.api.players import delete_player, export_player
from wordduel_functions.api.responses import Response
from wordduel_functions.api.reviews import analysis_routes
from wordduel_functions.api.rooms import quick_match
from wordduel_functions.api.word_lists import read_word_list
from wordduel_functions.lambda_events import LambdaEvent
from wordduel_local import relay
from wordduel_local.database import Database
from wordduel_local.lambda_events import clock_event, request_id, stream_event
from wordduel_local.outbox import Outbox
from wordduel_local.quota import Cap, Quota
from wordduel_local.sockets import LocalSockets
from wordduel_local.store import SqliteStore
from wordduel_local.timekeeping import Timekeeper
from wordduel_local.timers import LocalTimers
from wordduel_local.turns import Turns

SWEEP_BATCH = 200  # small enough not to keep a guess waiting
WAITING_REVIEWS = Cap(in_all=250, each=5)
_SERVER = "server"  # which takes its turns like any address
_ERRANDS = (
    *(delete_player, export_player, sign_out_device, read_word_list),
    *(get_party_csv, get_party_results, get_party_xlsx),
)


class NoMeter:
    def record(self, metric: Metric, value: int = 1, **dimensions: str) -> None:
        """Metrics are for CloudWatch; here a fault shows in the log."""


class Backend:
    """Make this inside the event loop that will run it."""

    def __init__(self, database: Database, time: Clock, rng: Random) -> None:
        self._loop = asyncio.get_running_loop()
        self._database = database
        self._outbox = Outbox(database, self._loop)
        self.store = SqliteStore(database, self._outbox.notice)
        self.sockets = LocalSockets(self._loop)
        self.timers = LocalTimers(database, time, self._loop)
        self.ports = Ports(
            self.store, time, rng, NoMeter(), self.timers, self.sockets, wordduel_words.load
        )
        self.turns = Turns()
        self._timekeeper = Timekeeper(database)
        self._review_turns, self._waiting_reviews = Turns(), Quota(WAITING_REVIEWS)
        # The threads share one interpreter, which a guess must win back after each call to SQLite.
        sys.setswitchinterval(0.001)
        self._bots = ThreadPoolExecutor(1, "bots")
        self._reviews = ThreadPoolExecutor(1, "reviews")
        self._quick_matches = ThreadPoolExecutor(16, "quick-matches")
        self._errands = ThreadPoolExecutor(1, "errands")  # whose work grows with what is read
        self._slow_routes = {
            quick_match: self._quick_matches,
            **dict.fromkeys(_ERRANDS, self._errands),
        }

    async def on_http(
        self, event: LambdaEvent, addresses: Addresses, has_hung_up: Callable[[], Awaitable[bool]]
    ) -> Response:
        if analysis_routes.serves(event["rawPath"]):
            return await self._review(event, has_hung_up)
        arguments = event, self.ports, addresses, Limits()
        method = event["requestContext"]["http"]["method"]
        for route, threads in self._slow_routes.items():
            if route.answers(method, event["rawPath"]):
                return await self._loop.run_in_executor(threads, rest.handle, *arguments)
        return rest.handle(*arguments)

    def on_socket(self, event: LambdaEvent) -> None:
        websocket.handle(event, self.ports)

    async def keep_time(self) -> None:
        await self.timers.run(self._on_timer)

    async def deliver_events(self) -> None:
        await self._outbox.run(self._on_event)

    async def relay_for_operator(self) -> None:
        await relay.run(self._database, self.ports, self._outbox.notice)

    async def sweep(self) -> None:
        now_ms = self.ports.clock.now_ms()
        with suppress(Unavailable):  # The next sweep tries again.
            if self._timekeeper.note(now_ms):
                while self.store.remove_expired(now_ms, SWEEP_BATCH):
                    await self.turns.wait(_SERVER)

    def close(self) -> None:
        for threads in (self._bots, self._reviews, self._quick_matches, self._errands):
            threads.shutdown(cancel_futures=True)

    async def _review(
        self, event: LambdaEvent, has_hung_up: Callable[[], Awaitable[bool]]
    ) -> Response:
        reply = analysis.handle(event, self.ports, stored_only=True)
        if reply["statusCode"] != HTTPStatus.SERVICE_UNAVAILABLE:
            return reply
        guest = event["headers"].get("authorization", "").rpartition(" ")[2]
        if not self._waiting_reviews.allows(guest):
            return reply
        with self._waiting_reviews.held(guest):
            # One at a time, so that whoever asked second finds it stored.
            async with self._review_turns.taken(guest):
                if await has_hung_up():
                    return reply
                return await self._loop.run_in_executor(
                    self._reviews, analysis.handle, event, self.ports
                )

    async def _on_event(self, key: ItemKey) -> None:
        await self.turns.wait(_SERVER)
        if consumers.handle(stream_event(key), self.ports, request_id())["batchItemFailures"]:
            raise Unavailable("A consumer failed.")

    async def _on_timer(self, timer: Timer, retry_count: int) -> None:
        arguments = clock_event(timer, retry_count), self.ports, request_id()
        if ticks.needs_thought(self.ports, timer):
            await self._loop.run_in_executor(self._bots, clock.handle, *arguments)
        else:
            clock.handle(*arguments)
