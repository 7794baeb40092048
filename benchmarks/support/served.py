"""A real `wordduel serve` on a loopback port, with a data folder that goes when it does."""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import psutil


class Served(NamedTuple):
    url: str
    process: psutil.Process
    data: Path

    def processor_s(self) -> float:
        return float(sum(self.process.cpu_times()[:2]))


@contextmanager
def running(command: list[str]) -> Iterator[tuple[str, psutil.Process]]:
    """A server whose first line of output names its address."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout is not None
            address = re.search(r"\w+://127\.0\.0\.1:\d+", process.stdout.readline())
            assert address, f"{command} did not start"
            yield address[0], psutil.Process(process.pid)
        finally:
            process.kill()


@contextmanager
def served() -> Iterator[Served]:
    wordduel = str(Path(sys.executable).with_name("wordduel"))
    with (
        tempfile.TemporaryDirectory() as data,
        running([wordduel, "serve", "--port", "0", "--data", data]) as (url, process),
    ):
        yield Served(url, process, Path(data))
