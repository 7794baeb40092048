"""Nobody is told of what outlives a live match until it is on the disk. Moves do not wait, and
follow it there within a second. One flush, on a thread of its own, serves all who are waiting."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import ContextVar

from wordduel.platform.ports import Unavailable
from wordduel_functions.telemetry import warn
from wordduel_local.server.database import Database

FLUSH_EVERY_S = 0.5


class Flusher:
    """Its counts are of the database's changes."""

    def __init__(self, database: Database, loop: asyncio.AbstractEventLoop) -> None:
        self._database = database
        self._loop = loop
        self._flushed = -1
        self._lasting = 0  # An earlier run may have been killed before its flush.
        # One for each socket, timer and so on.
        self._own_lasting = ContextVar("own_lasting", default=-1)
        self._wanted = asyncio.Event()
        self._next: asyncio.Future[bool] = loop.create_future()
        self._holding: asyncio.Future[bool] | None = None  # the last flush that frames waited for

    def note_lasting_write(self) -> None:
        """From any thread, once it is committed."""
        self._lasting = self._database.changes
        self._own_lasting.set(self._lasting)

    @property
    def is_caller_owed(self) -> bool:
        return self._own_lasting.get() > self._flushed

    def after_flush(self, tell: Callable[[], None]) -> None:
        """Never, if the flush fails."""
        self._wanted.set()
        self._holding = self._next
        self._next.add_done_callback(lambda flush: tell() if flush.result() else None)

    async def let_held_frames_go_first(self) -> None:
        """Work that began now would still have the loop when their flush ends."""
        if self._holding:
            await asyncio.shield(self._holding)

    async def all_lasting_is_flushed(self) -> bool:
        """Whoever wrote it, since a request that is sent again writes nothing itself."""
        if self._lasting <= self._flushed:
            return True
        self._wanted.set()
        return await asyncio.shield(self._next)

    async def run(self) -> None:
        with ThreadPoolExecutor(1, "flushes") as thread:
            while True:
                with suppress(TimeoutError):
                    async with asyncio.timeout(FLUSH_EVERY_S):
                        await self._wanted.wait()
                self._wanted.clear()
                flush, self._next = self._next, self._loop.create_future()
                flush.set_result(await self._flush(thread))

    async def _flush(self, thread: ThreadPoolExecutor) -> bool:
        changes = self._database.changes
        if changes > self._flushed:
            try:
                await self._loop.run_in_executor(thread, self._database.flush)
            except Unavailable as error:
                warn("flush failed", str(error))
                return False
        self._flushed = changes
        return True
