"""The simulated deployment with each function of a match in a process of its own, which calls
the stand-in through the real SDK and TLS on loopback. It needs Linux."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from benchmarks.support import lambda_process, prices
from benchmarks.support.deployment import ADDRESSES, LOGGING, Deployment
from benchmarks.support.loopback_aws import serving
from benchmarks.support.stand_in import Json
from wordduel_functions.lambda_events import LambdaEvent

SIZES_MB = (256, 512, 768, 1024, 1769)
WHOLE_CORE_MB = 1769
WAITING_MS = 30  # assumed for a call's round trips to AWS, which no size shortens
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

    @contextmanager
    def started(self, environment: dict[str, str]) -> Iterator[dict[str, Function]]:
        with ExitStack() as stack:

            def start(name: str) -> Function:
                module = "websocket" if name == "socket" else name
                command = [sys.executable, "-P", lambda_process.__file__, module]
                pipe = subprocess.PIPE
                process = subprocess.Popen(
                    command, env=environment, stdin=pipe, stdout=pipe, text=True
                )
                return Function(stack.enter_context(process))

            self.aws.items.clear()  # New processes draw the same ids.
            self.functions = {name: start(name) for name in prices.MATCH_FUNCTIONS}
            yield self.functions

    @contextmanager
    def environment(self) -> Iterator[dict[str, str]]:
        with serving(self.aws) as own, tempfile.TemporaryDirectory() as bytecode:
            caching = {"PYTHONPYCACHEPREFIX": bytecode, "PYTHONDONTWRITEBYTECODE": ""}
            yield own | LOGGING | SETTINGS | caching

    def _handle(self, function: str, event: LambdaEvent, request_id: str) -> Any:
        if function not in self.functions:  # The sender must keep its transport that calls nobody.
            return super()._handle(function, event, request_id)
        answer = self.functions[function].call(event, request_id, self.now_ms)
        self._clock.time_ms = answer["now_ms"]
        print(answer["log"], end="")
        return answer["reply"]


def on_lambda_ms(processor_ms: float, size_mb: int) -> float:
    """As if Lambda's core were this machine's, and a size's share of it held from the start."""
    return WAITING_MS + max(1, WHOLE_CORE_MB / size_mb) * processor_ms
