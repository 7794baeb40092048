"""Work that can wait does, so that moves need not."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary


class Turns:
    """One at a time, and each caller in rotation, however much any of them asks for."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._callers: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def taken(self, caller: str) -> AsyncIterator[None]:
        async with self._callers.setdefault(caller, asyncio.Lock()), self._turn:
            await asyncio.sleep(0)  # The loop first attends to whatever takes no turn.
            yield

    async def wait(self, caller: str) -> None:
        """For work that is over before it next awaits anything."""
        async with self.taken(caller):
            pass
