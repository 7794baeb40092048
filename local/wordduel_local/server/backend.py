"""The Lambda handlers on one machine: their ports, and where and when each one runs.

Most run on the event loop itself, since handing a guess to a thread and back costs as much as
the guess. Only what thinks or sleeps gets a thread.
"""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from random import Random
from weakref import WeakValueDictionary

import wordduel_words
from wordduel.app.clock_changes import turn_back
from wordduel.app.guest_copiers import GUEST_COPIERS
from wordduel.app.review_routes import REVIEW_ROUTES
from wordduel.app.routes import ROUTES
from wordduel.features.notifications.web_push import site_keys
from wordduel.features.rooms.actions import needs_thought
from wordduel.features.rooms.routes import quick_match
from wordduel.game.durations import HOUR_MS
from wordduel.game.refusal import Refusal
from wordduel.platform.deliveries import Transport, is_delivery
from wordduel.platform.ports import Metric, Ports, Timer, Unavailable
from wordduel.platform.restrictions import Limits
from wordduel.platform.routes import Addresses
from wordduel.platform.store import ItemKey
from wordduel_functions import analysis, clock, consumers, deliveries, jobs, rest, websocket
from wordduel_functions.http_api import Response, problem
from wordduel_functions.lambda_events import LambdaEvent
from wordduel_local.server import job_runner, relay
from wordduel_local.server.addresses import Location
from wordduel_local.server.database import Database
from wordduel_local.server.flusher import Flusher
from wordduel_local.server.lambda_events import clock_event, request_id, stream_event
from wordduel_local.server.limits import Cap, Quota, Turns
from wordduel_local.server.outbox import Outbox
from wordduel_local.server.sockets import LocalSockets
from wordduel_local.server.store import SqliteStore
from wordduel_local.server.timekeeper import RunningClock, Timekeeper
from wordduel_local.server.timers import LocalTimers

SWEEP_BATCH = 200  # small enough not to keep a guess waiting
WAITING_REVIEWS = Cap(in_all=250, each=5)
_SERVER = "server"  # which takes its turns like any address
_SLOW_ROUTES = [route for route in ROUTES if route.is_slow]


class NoMeter:
    def record(self, metric: Metric, value: int = 1, **dimensions: str) -> None:
        """Metrics are for CloudWatch; here a fault shows in the log."""


class Backend:
    """Make this inside the event loop that will run it."""

    def __init__(
        self,
        database: Database,
        time: RunningClock,
        rng: Random,
        transport: Transport,
        location: Location,
    ) -> None:
        self._loop = asyncio.get_running_loop()
        self._database = database
        self._time, self._transport, self._location = time, transport, location
        self._outbox = Outbox(database, self._loop)
        self.flusher = Flusher(database, self._loop)
        self.store = SqliteStore(database, self._outbox.notice, self.flusher.note_lasting_write)
        self.sockets = LocalSockets(self._loop, self.flusher)
        self.timers = LocalTimers(database, time, self._loop)
        self.ports = Ports(
            self.store,
            time,
            rng,
            NoMeter(),
            GUEST_COPIERS,
            self.timers,
            self.sockets,
            wordduel_words.load,
            started_ms=time.now_ms(),
        )
        self.turns = Turns()
        self._timekeeper = Timekeeper(database, time)
        self._set_back_ms = 0
        self._classes_checked_at = 0, 0
        self._review_turns, self._waiting_reviews = Turns(), Quota(WAITING_REVIEWS)
        # The threads share one interpreter, which a guess must win back after each call to SQLite.
        sys.setswitchinterval(0.001)
        self._bots = ThreadPoolExecutor(1, "bots")
        self._reviews = ThreadPoolExecutor(1, "reviews")
        self._quick_matches = ThreadPoolExecutor(256, "quick-matches")  # A crowd sleeps in them.
        self._slow_work = ThreadPoolExecutor(4, "slow-work")
        self._own_slow_work: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def on_http(
        self, event: LambdaEvent, addresses: Addresses, has_hung_up: Callable[[], Awaitable[bool]]
    ) -> Response:
        if REVIEW_ROUTES.serves(event["rawPath"]):
            reply = await self._review(event, has_hung_up)
        else:
            reply = await self._rest(event, addresses)
        if await self.flusher.all_lasting_is_flushed():
            return reply
        return problem(Refusal("try_again", "The server's disk is failing. Try again."))

    def on_socket(self, event: LambdaEvent) -> None:
        websocket.handle(event, self.ports)

    async def keep_time(self) -> None:
        await self.timers.run(self._on_timer)

    async def deliver_events(self) -> None:
        await self._outbox.run(self._on_event)

    async def do_jobs(self) -> None:
        await job_runner.run(self.ports, self._time, self._on_job)

    async def relay_for_operator(self) -> None:
        await relay.run(self._database, self.ports, self._outbox.notice)

    async def follow_clock(self) -> None:
        with suppress(Unavailable):  # The next look tries again.
            self._set_back_ms += self._timekeeper.look()
            if by_ms := self._set_back_ms:
                undo = partial(turn_back, self.ports, self.store, by_ms)
                await self._loop.run_in_executor(self._slow_work, undo)
                self._set_back_ms -= by_ms

    def note_time(self) -> None:
        if not self._set_back_ms:  # or a restart would not know that there is more to undo
            with suppress(Unavailable):
                self._timekeeper.save()

    async def sweep(self) -> None:
        await self._check_classes()  # First, since it needs the members of one that has expired.
        with suppress(Unavailable):  # The next sweep tries again.
            while self.store.remove_expired(self._timekeeper.deletable_ms, SWEEP_BATCH):
                await self.turns.wait(_SERVER)

    def close(self) -> None:
        for threads in (self._bots, self._reviews, self._quick_matches, self._slow_work):
            threads.shutdown(cancel_futures=True)

    async def _check_classes(self) -> None:
        """Each hour, as on AWS, but by the time that deleting can trust."""
        trusted_ms = self._timekeeper.deletable_ms
        moment = trusted_ms, self.ports.clock.now_ms() // HOUR_MS
        if trusted_ms and moment != self._classes_checked_at:
            self._classes_checked_at = moment
            check = partial(rest.check_classes, self.ports, trusted_ms, request_id())
            while await self._loop.run_in_executor(self._slow_work, check):
                await self.turns.wait(_SERVER)

    async def _rest(self, event: LambdaEvent, addresses: Addresses) -> Response:
        handle = partial(rest.handle, event, self.ports, addresses, Limits(), site_keys)
        asked = event["requestContext"]["http"]["method"], event["rawPath"]
        if quick_match.answers(*asked):
            return await self._loop.run_in_executor(self._quick_matches, handle)
        if not any(route.answers(*asked) for route in _SLOW_ROUTES):
            return handle()
        # One at a time for each guest, so that nobody can fill the threads.
        async with self._own_slow_work.setdefault(_token(event), asyncio.Lock()):
            return await self._loop.run_in_executor(self._slow_work, handle)

    async def _review(
        self, event: LambdaEvent, has_hung_up: Callable[[], Awaitable[bool]]
    ) -> Response:
        reply = analysis.handle(event, self.ports, stored_only=True)
        if reply["statusCode"] != HTTPStatus.SERVICE_UNAVAILABLE:
            return reply
        guest = _token(event)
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
        await self.flusher.let_held_frames_go_first()
        await self.turns.wait(_SERVER)
        await (self._send(key.id) if is_delivery(key) else self._consume(key))

    async def _consume(self, key: ItemKey) -> None:
        event = self.store.read(key)
        if event and event.has_expired(self.ports.clock.now_ms()):
            raise Unavailable("It has expired, unless the clock is wrong.")
        if consumers.handle(stream_event(key), self.ports, request_id())["batchItemFailures"]:
            raise Unavailable("A consumer failed.")

    async def _send(self, delivery_id: str) -> None:
        if not await self.flusher.all_lasting_is_flushed():  # or a power cut could make it untrue
            raise Unavailable("The disk is failing.")
        event = {"deliveries": [delivery_id]}
        url, name = self._location.public_url, self._location.brand.name
        await deliveries.handle(event, self.ports, self._transport, url, request_id(), name)

    async def _on_job(self, name: str) -> None:
        await self.turns.wait(_SERVER)
        jobs.run(self.ports, name, request_id())

    async def _on_timer(self, timer: Timer, retry_count: int) -> None:
        arguments = clock_event(timer, retry_count), self.ports, request_id()
        if needs_thought(self.ports, timer):
            await self._loop.run_in_executor(self._bots, clock.handle, *arguments)
        else:
            clock.handle(*arguments)


def _token(event: LambdaEvent) -> str:
    return str(event["headers"].get("authorization", "").rpartition(" ")[2])
