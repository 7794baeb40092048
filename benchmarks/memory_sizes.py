"""Each function's peak memory and processor time, through the real SDK and TLS on loopback, and
what each MemorySize would make of them. It needs Linux."""

import json
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from typing import Any

from benchmarks.support import lambda_process, prices
from benchmarks.support.deployment import ADDRESSES, LOGGING, Deployment
from benchmarks.support.loopback_aws import serving
from benchmarks.support.report import print_table
from benchmarks.support.stand_in import Json
from benchmarks.support.visitors import Scenario, visit
from wordduel_functions.lambda_events import LambdaEvent

SIZES_MB = (256, 512, 768, 1024, 1769)
WHOLE_CORE_MB = 1769
WAITING_MS = 30  # assumed for a call's round trips to AWS, which no size shortens
ROUNDS = 4
SCENARIOS = (
    Scenario(humans=4, reviews=True),
    Scenario(humans=1, bots=3),
    Scenario(humans=4, rated=True),
    Scenario(humans=2, options={"mode": "duel"}, guesses=6, reviews=True),
    # The longest word list, and the most thought.
    Scenario(humans=2, bots=2, bot_level="hard", options={"language": "pl"}, reviews=True),
    Scenario(1, bots=1, bot_level="hard", options={"mode": "duel", "language": "pl"}, guesses=6),
    Scenario(humans=4, options={"language": "pl", "rounds": 5}, guesses=6, reviews=True),
)
SETTINGS = {
    "SITE_URL": ADDRESSES.site_url,
    "SOCKET_URL": ADDRESSES.socket_url,
    "ROOMS_PER_GUEST_PER_HOUR": "60",
    "NEW_ROOMS_ENABLED": "true",
    "QUICK_MATCH_ENABLED": "true",
    "OPENBLAS_NUM_THREADS": "1",
}


class Function:
    def __init__(self, process: subprocess.Popen[str]) -> None:
        self._process = process
        self.init_ms = 1000 * self._read()["processor_s"]
        self.calls_ms: list[float] = []
        self.slept_ms = 0
        self.peak_mb = 0.0

    def call(self, event: LambdaEvent, request_id: str, now_ms: int) -> Json:
        print(json.dumps([event, request_id, now_ms]), file=self._process.stdin, flush=True)
        answer = self._read()
        self.calls_ms.append(1000 * answer["processor_s"])
        self.slept_ms += answer["now_ms"] - now_ms
        self.peak_mb = answer["peak_mb"]
        return answer

    def _read(self) -> Json:
        assert self._process.stdout is not None
        return dict(json.loads(self._process.stdout.readline()))


class InProcesses(Deployment):
    functions: dict[str, Function]

    def _handle(self, function: str, event: LambdaEvent, request_id: str) -> Any:
        answer = self.functions[function].call(event, request_id, self.now_ms)
        self._clock.time_ms = answer["now_ms"]
        print(answer["log"], end="")
        return answer["reply"]


def main() -> None:
    deployment = InProcesses()
    with ExitStack() as stack:
        environment = stack.enter_context(serving(deployment.aws)) | LOGGING | SETTINGS
        bytecode = stack.enter_context(tempfile.TemporaryDirectory())
        environment |= {"PYTHONPYCACHEPREFIX": bytecode, "PYTHONDONTWRITEBYTECODE": ""}
        # The first round only writes the bytecode, which a bundle brings with it.
        _, *rounds = (play(deployment, environment) for _ in range(ROUNDS))
    figures = {name: summarise([each[name] for each in rounds]) for name in prices.FUNCTIONS}
    print_table(
        [f"Processor ms, median of {len(rounds)} processes", *figures["rest"]],
        ([name, *(f"{value:,.0f}" for value in row.values())] for name, row in figures.items()),
    )
    print_table(
        ["Computed", "MB", "Cold ms", "Mean ms", "Slowest ms", "Dollars a million calls"],
        (row for name, measured in figures.items() for row in at_each_size(name, measured)),
    )


def play(deployment: InProcesses, environment: dict[str, str]) -> dict[str, Function]:
    with ExitStack() as stack:

        def start(name: str) -> Function:
            module = "websocket" if name == "socket" else name
            command = [sys.executable, "-P", lambda_process.__file__, module]
            pipe = subprocess.PIPE
            process = subprocess.Popen(command, env=environment, stdin=pipe, stdout=pipe, text=True)
            return Function(stack.enter_context(process))

        deployment.aws.items.clear()  # New processes draw the same ids.
        deployment.functions = {name: start(name) for name in prices.FUNCTIONS}
        for scenario in SCENARIOS:
            visit(deployment, scenario)
    return deployment.functions


def summarise(processes: list[Function]) -> dict[str, float]:
    each = [
        {
            "Init": process.init_ms,
            "Median call": statistics.median(process.calls_ms[1:]),
            "Mean call": statistics.mean(process.calls_ms[1:]),
            "Slowest call": max(process.calls_ms),
            "Mean sleep, ms": process.slept_ms / len(process.calls_ms),
            "Peak MB": process.peak_mb,
        }
        for process in processes
    ]
    return {name: statistics.median(figures[name] for figures in each) for name in each[0]}


def at_each_size(name: str, measured: dict[str, float]) -> Iterator[list[str]]:
    """As if Lambda's core were this machine's, and a size's share of it held from the start."""
    deployed_mb = prices.deployed_memory_mb()[name]
    # The first call that does any work is among the slowest: it connects, and loads a language.
    cold_ms = measured["Init"] + measured["Slowest call"]
    for size_mb in sorted({*SIZES_MB, deployed_mb}):
        slowing = max(1, WHOLE_CORE_MB / size_mb)
        cold, mean, slowest = (
            WAITING_MS + slowing * processor_ms
            for processor_ms in (cold_ms, measured["Mean call"], measured["Slowest call"])
        )
        gb_seconds = size_mb / 1024 * (mean + measured["Mean sleep, ms"]) / 1000
        dollars = prices.MILLION * prices.LAMBDA_GB_SECOND * gb_seconds + prices.LAMBDA_MILLION
        size = f"**{size_mb}**" if size_mb == deployed_mb else str(size_mb)
        yield [name, size, *(f"{ms:,.0f}" for ms in (cold, mean, slowest)), f"{dollars:.2f}"]
