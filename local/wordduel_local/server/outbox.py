"""Stands in for DynamoDB's stream: a row for each new event or delivery, kept until its consumers
or the sender have succeeded."""

import asyncio
from collections.abc import Awaitable, Callable

from wordduel.platform.ports import Unavailable
from wordduel.platform.store import ItemKey
from wordduel_local.server.database import Database

FIRST_RETRY_S = 1.0
LONGEST_RETRY_S = 300.0

# Raises Unavailable if a consumer failed.
Deliver = Callable[[ItemKey], Awaitable[None]]


class Outbox:
    def __init__(self, database: Database, loop: asyncio.AbstractEventLoop) -> None:
        self._database = database
        self._loop = loop
        self._new: asyncio.Queue[ItemKey] = asyncio.Queue()
        with database.transaction() as sql:
            for row in sql.execute("SELECT pk, sk FROM outbox"):
                self._new.put_nowait(ItemKey(*row))

    def notice(self, event: ItemKey) -> None:
        """The store has committed this event and its row. May be called from any thread."""
        self._loop.call_soon_threadsafe(self._new.put_nowait, event)

    async def run(self, deliver: Deliver) -> None:
        # A task for each, so that one which keeps failing holds up no other.
        async with asyncio.TaskGroup() as deliveries:
            while True:
                deliveries.create_task(self._keep_trying(deliver, await self._new.get()))

    async def _keep_trying(self, deliver: Deliver, event: ItemKey) -> None:
        pause_s = FIRST_RETRY_S
        while True:
            try:
                await deliver(event)
                return self._remove(event)
            except Unavailable:
                await asyncio.sleep(pause_s)
                pause_s = min(2 * pause_s, LONGEST_RETRY_S)

    def _remove(self, event: ItemKey) -> None:
        with self._database.transaction() as sql:
            sql.execute("DELETE FROM outbox WHERE pk = ? AND sk = ?", event)
