"""Jobs on one machine. Each is a row already, so in place of a Wait this looks for those that are
due. A restart, an upgrade or a restore therefore has nothing to carry over."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import islice

from wordduel.game.refusal import Refusal
from wordduel.platform import jobs
from wordduel.platform.ports import Storage, Unavailable
from wordduel_local.server.timekeeper import RunningClock

LOOK_EVERY_S = 0.5
RETRY_AFTER_MS = 30_000
_AT_ONCE = 1_000


async def run(storage: Storage, clock: RunningClock, do: Callable[[str], Awaitable[None]]) -> None:
    failed_ms: dict[str, int] = {}
    while True:
        since_ms = clock.running_ms() - RETRY_AFTER_MS
        failed_ms = {name: at_ms for name, at_ms in failed_ms.items() if at_ms > since_ms}
        with suppress(Unavailable):  # The next look tries again.
            due = (name for name in jobs.due_by(storage, clock.now_ms()) if name not in failed_ms)
            for name in list(islice(due, _AT_ONCE)):
                try:
                    await do(name)
                except Refusal:
                    failed_ms[name] = clock.running_ms()
        await asyncio.sleep(LOOK_EVERY_S)
