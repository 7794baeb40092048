"""What it costs that a lasting write is on the disk before it is acknowledged."""

import asyncio
import os
import time
from collections.abc import Awaitable, Callable
from pathlib import Path

from benchmarks.support.report import print_table, spread
from benchmarks.support.served import served
from wordduel_client import WordDuel

REQUESTS = 380  # within one address's allowance of new guests
AT_ONCE = 20


async def timed(step: Callable[[], Awaitable[object]], times: int = REQUESTS) -> list[float]:
    times_ms = []
    for _ in range(times):
        started = time.perf_counter()
        await step()
        times_ms.append((time.perf_counter() - started) * 1000)
    return times_ms


async def reads(url: str) -> str:
    async with WordDuel(url, recover=False) as game:
        await game.token()
        return spread(await timed(game.api.list_devices))


async def new_guests(at_once: int) -> str:
    async def make_some(game: WordDuel) -> list[float]:
        async with game:
            return await timed(lambda: game.api.create_player(name="Ada"), REQUESTS // at_once)

    with served() as server:
        games = [WordDuel(server.url, recover=False) for _ in range(at_once)]
        return spread([ms for some in await asyncio.gather(*map(make_some, games)) for ms in some])


async def bare_flushes(folder: Path) -> str:
    with (folder / "flushed").open("wb", buffering=0) as file:

        async def flush() -> None:
            file.write(bytes(4096))
            os.fsync(file)

        return spread(await timed(flush))


def main() -> None:
    with served() as server:
        read = asyncio.run(reads(server.url))
        bare = asyncio.run(bare_flushes(server.data))
    print_table(
        [f"{REQUESTS} each", "ms"],
        [
            ["A request that only reads", read],
            ["A new guest", asyncio.run(new_guests(1))],
            [f"A new guest, {AT_ONCE} at once", asyncio.run(new_guests(AT_ONCE))],
            ["Flushing 4 KB to this disk", bare],
        ],
    )
