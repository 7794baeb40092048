"""The template's stack with AWS's delays and limits.

Nothing fails here but by being asked too much. It is a model, made from AWS's guides, and none of
it has been compared with AWS itself.
"""

import json
from collections import Counter, defaultdict, deque
from contextlib import suppress
from itertools import count
from random import Random
from unittest.mock import Mock, patch
from urllib.parse import parse_qsl
from zlib import crc32

from benchmarks.support import prices
from tests.faults.simulation.physics.functions import CALL_MS, Functions, Throttled
from tests.faults.simulation.physics.table import Bucket, Table
from tests.faults.simulation.scheduler import Scheduler
from tests.faults.simulation.timers import RETRIES
from tests.support.fakes import fake_ports
from wordduel.aws.dynamodb import DynamoStore
from wordduel.game.refusal import Refusal
from wordduel.platform.events import EVENT_PREFIX
from wordduel.platform.store import ItemKey
from wordduel_functions import clock, consumers, rest, telemetry, websocket
from wordduel_local.server.lambda_events import http_event, socket_event, stream_event

NETWORK_MS = 10, 30  # one way, between a player and the gateway
POLL_MS = 250  # between Lambda's looks at a shard that had nothing
_ADDRESSES = rest.Addresses("https://play.example", "wss://socket.example/live")


class Aws:
    """`processor_ms` is the clock by which the handlers' own work is timed. A test leaves it out,
    and each stretch between two calls then counts the same. The gateways' throttles are
    multiplied by `throttles`."""

    def __init__(self, seed=0, *, concurrency=1000, is_cold=False, processor_ms=None, throttles=1):
        self.rng, self.scheduler = Random(seed), Scheduler()
        self.concurrency, self.is_cold = concurrency, is_cold
        self.processor_ms = processor_ms or count(step=0.3).__next__
        self.variables = dict.fromkeys(("TABLE_NAME", "CALLBACK_URL", "STATE_MACHINE_ARN"), "x")
        self.variables["SITE_SCALE"] = str(prices.default("SiteScale"))
        self.tally = Counter()  # the functions' metrics too
        self.stream = Stream(self)
        self.table = Table(self.scheduler, self.stream.publish)
        self.functions = Functions(self)
        self.open_sockets = {}
        self._requests = Bucket(self.scheduler, throttles * prices.default("RestRequestsPerSecond"))
        messages = throttles * prices.default("SocketMessagesPerSecond")
        self._messages = Bucket(self.scheduler, messages)
        self._new_sockets = Bucket(self.scheduler, prices.scaled("NewSocketsPerSecond"), messages)

    def run(self, script, limit_ms=4 * 3_600_000):
        """What the script gives, as soon as it has ended."""
        results = []
        self.scheduler.spawn(0, lambda: results.append(script()))
        quiet = Mock(info=lambda *line, **fields: None)
        with patch.object(telemetry, "logger", lambda: quiet):
            self.scheduler.run(limit_ms, until=lambda: results)
        [result] = results
        return result

    def behind_the_scenes(self, deed, *arguments):
        """What it gives with a storage that takes no time, and is not billed."""
        billed = self.table.billed.copy()
        store = DynamoStore(self.table, "", rng=self.rng)
        clock = Mock(now_ms=lambda: int(self.scheduler.now_ms))
        result = deed(fake_ports(store=store, clock=clock, rng=self.rng), *arguments)
        self.table.billed -= self.table.billed - billed
        return result

    def travel(self):
        self.scheduler.sleep(self.rng.uniform(*NETWORK_MS))

    def http(self, method, target, token, body):
        """The status and the body. The gateway's own errors have no code."""
        path, _, query = f"/api/v1{target}".partition("?")
        headers = {"authorization": f"Bearer {token}"} if token else {}
        event = http_event(method, path, dict(parse_qsl(query)), headers, json.dumps(body).encode())
        self.travel()
        status, text = 429, "{}"
        if self._requests.take():
            status = 503
            with suppress(Throttled):
                reply = self._invoke(
                    "rest", lambda p: rest.handle(event, p, _ADDRESSES, rest.Limits())
                )
                status, text = reply["statusCode"], reply["body"]
        self.travel()
        return status, json.loads(text or "{}")

    def connect(self, receive):
        """The socket, or None if it was refused."""
        socket = self.rng.randbytes(8).hex()
        self.travel()
        is_open = self._on_socket("CONNECT", socket)
        self.travel()
        if is_open:
            self.open_sockets[socket] = receive
        return socket if is_open else None

    def transmit(self, socket, message):
        def arrive():
            if not self._on_socket("MESSAGE", socket, json.dumps(message)):
                self.push(socket, b'{"message": "Internal server error"}')

        self.scheduler.spawn(self.rng.uniform(*NETWORK_MS), arrive)

    def disconnect(self, socket):
        if self.open_sockets.pop(socket, None):
            delay_ms = self.rng.uniform(*NETWORK_MS)
            self.scheduler.spawn(delay_ms, self._on_socket, "DISCONNECT", socket)

    def push(self, socket, frame):
        if receive := self.open_sockets.get(socket):
            self.scheduler.after(self.rng.uniform(*NETWORK_MS), receive, socket, json.loads(frame))

    def start_timer(self, timer):
        """One that is stale does not end early here, and its tick finds nothing to do."""

        def execute():
            for retries in range(RETRIES + 1):
                event = {**timer, "retry_count": retries}
                with suppress(Throttled, Refusal):
                    return self._invoke("clock", lambda ports: clock.handle(event, ports, "tick"))  # noqa: B023
                self.scheduler.sleep(1000 * 2**retries)
            self.tally["failed timers"] += 1
            return None

        wake_ms = timer["due_ms"] // 1000 * 1000
        self.scheduler.spawn(max(0, wake_ms - self.scheduler.now_ms), execute)

    def _on_socket(self, kind, socket, text=""):
        """Whether the function ran."""
        event = socket_event(kind, socket, int(self.scheduler.now_ms), text)
        if (self._new_sockets if kind == "CONNECT" else self._messages).take():
            with suppress(Throttled):
                return self._invoke("socket", lambda ports: websocket.handle(event, ports))
        return False

    def _invoke(self, name, handle):
        self.scheduler.sleep(self.rng.uniform(*CALL_MS))
        return self.functions.invoke(name, handle)


class Stream:
    """One shard. Its events are shared out by their keys, and each share goes a batch at a time."""

    def __init__(self, aws):
        self.oldest_ms = 0  # that an event has been when it was consumed
        self.consumed = Counter()  # by the second
        self._aws = aws
        self._settings = prices.template()["Resources"]["EventsMapping"]["Properties"]
        self._waiting = defaultdict(deque)
        self._busy = set()

    def wait_until_drained(self):
        while self._busy:
            self._aws.scheduler.sleep(1000)

    def publish(self, partition, sort):
        if partition.startswith(EVENT_PREFIX):
            share = crc32(partition.encode()) % int(self._settings.get("ParallelizationFactor", 1))
            self._waiting[share].append((ItemKey(partition, sort), self._aws.scheduler.now_ms))
            if share not in self._busy:
                self._busy.add(share)
                self._aws.scheduler.spawn(self._aws.rng.uniform(0, POLL_MS), self._drain, share)

    def _drain(self, share):
        aws, waiting, retries = self._aws, self._waiting[share], 0
        longest_ms = 1000 * int(self._settings["MaximumRecordAgeInSeconds"])
        while waiting:
            is_too_old = aws.scheduler.now_ms - waiting[0][1] > longest_ms
            if is_too_old or retries > int(self._settings["MaximumRetryAttempts"]):
                aws.tally["events given up on"] += 1
                waiting.popleft()
                retries = 0
            elif (failed := self._deliver(waiting)) is None:
                aws.scheduler.sleep(POLL_MS)
            else:
                retries = retries + 1 if failed else 0
        self._busy.remove(share)

    def _deliver(self, waiting):
        """Whether any failed, or None if the function was throttled."""
        batch = [key for key, _ in list(waiting)[: int(self._settings["BatchSize"])]]
        event = stream_event(*batch)
        try:
            reply = self._aws.functions.invoke(
                "consumers", lambda p: consumers.handle(event, p, "")
            )
        except Throttled:
            return None
        failures = [int(failure["itemIdentifier"]) for failure in reply["batchItemFailures"]]
        now_ms = self._aws.scheduler.now_ms
        for _ in range(min(failures, default=len(batch))):
            self.oldest_ms = max(self.oldest_ms, now_ms - waiting.popleft()[1])
            self.consumed[now_ms // 1000] += 1
        return bool(failures)
