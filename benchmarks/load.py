"""Hundreds of default races at once, at a human pace, against a real `wordduel serve`."""

import asyncio
import gc
import time

from benchmarks.support.crowd import Crowd
from benchmarks.support.report import print_table, spread
from benchmarks.support.served import Served, served
from wordduel_local.server.limits import claim_open_files

# Rooms, and the humans in each. Bots take the rest of the four seats.
CROWDS = {"700 rooms": (700, 4), "1,000 rooms": (1000, 4), "500 rooms, three bots each": (500, 1)}
TIMEOUT_S = 420


def main() -> None:
    claim_open_files()
    gc.disable()  # A pause in the players' process would be counted against the server.
    columns = [measure(rooms, humans) for rooms, humans in CROWDS.values()]
    print_table(["", *CROWDS], ([name, *(c[name] for c in columns)] for name in columns[0]))


def measure(rooms: int, humans: int) -> dict[str, object]:
    with served() as server:
        return asyncio.run(asyncio.wait_for(play(server, rooms, humans), TIMEOUT_S))


async def play(server: Served, rooms: int, humans: int) -> dict[str, object]:
    async with Crowd(server) as crowd:
        for _ in range(rooms):
            await crowd.open_room(humans)
        started_s, processor_before_s, peak_bytes = time.monotonic(), server.processor_s(), 0
        racing = asyncio.create_task(crowd.race())
        while not racing.done():
            peak_bytes = max(peak_bytes, server.process.memory_info().rss)
            await asyncio.wait([racing], timeout=0.5)
        racing.result()
        used_s, took_s = server.processor_s() - processor_before_s, time.monotonic() - started_s

    tally = crowd.tally
    return {
        "Matches finished": tally.matches,
        "Guesses, bots' included": tally.rows,
        "Errors": dict(tally.errors) or 0,
        "Guesses that some player never saw": tally.sent
        - len(tally.guesses_ms + tally.deciding_ms),
        "Guess to last player's frame, ms": spread(tally.guesses_ms),
        "The same, if it decides the match": spread(tally.deciding_ms or [0]),
        "Deadline to each player's frame, ms": spread(tally.lateness_ms),
        "Peak memory, MB": f"{peak_bytes / 1e6:.0f}",
        "Processor time a guess, ms": f"{1000 * used_s / tally.rows:.2f}",
        "Share of one core": f"{used_s / took_s:.0%}",
    }
