"""Timers on one machine. Like Step Functions, they outlive the process and retry what fails.

They are stored as rows, not worked out from the rooms, so that this needs no knowledge of the game.
A stale one fires, and finds nothing to do.
"""

import asyncio
import heapq
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NamedTuple

from wordduel.game.refusal import Refusal
from wordduel.platform.ports import Clock, Timer, Unavailable
from wordduel_functions.telemetry import warn
from wordduel_local.server.database import Database

FIRST_RETRY_MS = 1_000
LONGEST_RETRY_MS = 30_000
# The loop's sleep does not notice the wall clock jump, as it does when a laptop wakes.
_LONGEST_NAP_S = 1.0
_AT_ONCE = 16  # Bots' timers come in bunches, and moves must get in between.
_IS_DAMAGED = "(typeof(room), typeof(due_ms), typeof(version)) != ('text', 'integer', 'integer')"

Fire = Callable[[Timer, int], Awaitable[None]]


class _Waiting(NamedTuple):
    wake_ms: int
    row_id: int
    timer: Timer
    retry_count: int


class LocalTimers:
    def __init__(self, database: Database, clock: Clock, loop: asyncio.AbstractEventLoop) -> None:
        self._database = database
        self._clock = clock
        self._loop = loop
        self._changed = asyncio.Event()
        with database.transaction() as sql:
            for [row_id] in sql.execute(f"SELECT id FROM timers WHERE {_IS_DAMAGED}").fetchall():
                sql.execute("DELETE FROM timers WHERE id = ?", (row_id,))
                warn("timer dropped", f"Timer {row_id} is damaged. Its room waits for a message.")
            rows = sql.execute("SELECT id, room, due_ms, version FROM timers").fetchall()
        # Any of these may have died between its write and its pushes, so each counts as a retry.
        self._heap = sorted(_Waiting(row[2], row[0], Timer(*row[1:]), 1) for row in rows)

    def start(self, timer: Timer) -> None:
        with self._database.transaction() as sql:
            row_id = sql.execute(
                "INSERT INTO timers (room, due_ms, version) VALUES (?, ?, ?)",
                (timer.room, timer.due_ms, timer.version),
            ).lastrowid
        assert row_id is not None
        self._loop.call_soon_threadsafe(self._wait, _Waiting(timer.due_ms, row_id, timer, 0))

    def check_now(self) -> None:
        """Look at the clock again at once, from any thread."""
        self._loop.call_soon_threadsafe(self._changed.set)

    async def run(self, fire: Fire) -> None:
        async with asyncio.TaskGroup() as firing:
            while True:
                now_ms = self._clock.now_ms()
                for _ in range(_AT_ONCE):
                    if self._heap and self._heap[0].wake_ms <= now_ms:
                        firing.create_task(self._fire(fire, heapq.heappop(self._heap)))
                nap_s = (self._heap[0].wake_ms - now_ms) / 1000 if self._heap else _LONGEST_NAP_S
                self._changed.clear()
                with suppress(TimeoutError):
                    async with asyncio.timeout(min(nap_s, _LONGEST_NAP_S)):
                        await self._changed.wait()

    def _wait(self, waiting: _Waiting) -> None:
        heapq.heappush(self._heap, waiting)
        if self._heap[0] is waiting:
            self._changed.set()

    async def _fire(self, fire: Fire, waiting: _Waiting) -> None:
        try:
            await fire(waiting.timer, waiting.retry_count)
            self._forget(waiting.row_id)
        except (Refusal, Unavailable):
            pause_ms = min(FIRST_RETRY_MS << waiting.retry_count, LONGEST_RETRY_MS)
            wake_ms = self._clock.now_ms() + pause_ms
            self._wait(waiting._replace(wake_ms=wake_ms, retry_count=waiting.retry_count + 1))

    def _forget(self, row_id: int) -> None:
        with self._database.transaction() as sql:
            sql.execute("DELETE FROM timers WHERE id = ?", (row_id,))
