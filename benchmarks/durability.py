"""What it costs that a lasting write is on the disk before it is acknowledged."""

import os
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks.support.report import print_table, spread
from benchmarks.support.served import served
from wordduel_local.cli.client import call

REQUESTS = 380  # within one address's allowance of new guests
AT_ONCE = 20


def timed(step: Callable[[], object], at_once: int = 1) -> str:
    def once(_: int) -> float:
        started = time.perf_counter()
        step()
        return (time.perf_counter() - started) * 1000

    with ThreadPoolExecutor(at_once) as threads:
        return spread(list(threads.map(once, range(REQUESTS))))


def new_guests(at_once: int) -> str:
    with served() as server:
        return timed(lambda: call(server.url, "POST", "/players", {"name": "Ada"}), at_once)


def bare_flushes(folder: Path) -> str:
    with (folder / "flushed").open("wb", buffering=0) as file:

        def flush() -> None:
            file.write(bytes(4096))
            os.fsync(file)

        return timed(flush)


def main() -> None:
    with served() as server:
        token = call(server.url, "POST", "/players")["token"]
        read = timed(lambda: call(server.url, "GET", "/players/me/devices", token=token))
        bare = bare_flushes(server.data)
    print_table(
        [f"{REQUESTS} each", "ms"],
        [
            ["A request that only reads", read],
            ["A new guest", new_guests(1)],
            [f"A new guest, {AT_ONCE} at once", new_guests(AT_ONCE)],
            ["Flushing 4 KB to this disk", bare],
        ],
    )
