"""The real handlers and AWS adapters over the stand-in, with simulated time in place of the
gateways, Step Functions and the stream. It counts everything that AWS would bill."""

import asyncio
import heapq
import io
import json
import math
import os
import re
from base64 import urlsafe_b64encode
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from itertools import count
from random import Random
from typing import Any, Literal
from uuid import uuid4

import wordduel_words
from benchmarks.support.prices import default, template
from benchmarks.support.stand_in import Json, StandIn
from wordduel.app.guest_copiers import GUEST_COPIERS
from wordduel.app.review_routes import REVIEW_ROUTES
from wordduel.aws.dynamodb import DynamoStore
from wordduel.aws.gateway import GatewaySockets
from wordduel.aws.stepfunctions import Dispatcher, StepFunctionsTimers
from wordduel.features.parties.roster import PARTIES
from wordduel.features.puzzles.daily_words import find_or_draw
from wordduel.features.puzzles.items import find_puzzle
from wordduel.features.ratings.items import RATINGS
from wordduel.features.ratings.rules.progress import DAYS_NEEDED, RIVALS_NEEDED, Progress
from wordduel.features.ratings.rules.scale import Rating
from wordduel.features.rooms.items import EXPERIENCE, ROOMS
from wordduel.game.durations import DAY_MS
from wordduel.platform.deliveries import Answer, Post
from wordduel.platform.ports import Ports
from wordduel.platform.restrictions import Limits
from wordduel.platform.routes import Addresses
from wordduel.platform.store import ItemKey
from wordduel.platform.venues.items import venue_key
from wordduel.players import guests
from wordduel_functions import analysis, clock, consumers, deliveries, jobs, rest, websocket
from wordduel_functions.lambda_events import LambdaEvent
from wordduel_functions.telemetry import CloudWatchMeter
from wordduel_local.server.lambda_events import http_event, socket_event, stream_event

CALL_MS = 100  # assumed for every invocation, on top of any sleep, and for a timer's read
RECEIVER_MS = 300  # assumed for a push service or a chat to answer
ADDRESSES = Addresses("https://d111111abcdef8.cloudfront.net", "wss://socket.example/live")
LOGGING = {
    "POWERTOOLS_SERVICE_NAME": "wordduel",
    "POWERTOOLS_LOG_LEVEL": "INFO",
    # Lambda sets this, and Powertools adds it to every line of the log.
    "_X_AMZN_TRACE_ID": f"Root=1-{'0' * 8}-{'0' * 24}",
}

# The naps are the template's own.
_STATES = template()["Resources"]["Timer"]["Properties"]["Definition"]["States"]
_NAP_MS = 1000 * int(_STATES["Nap"]["Seconds"])
[_NAP_NEEDS_MS] = map(
    int, re.findall(r"> (\d+)", _STATES["HasTimeToNap"]["Choices"][0]["Condition"])
)
_EXPRESS_STEP_MS = 100
_LOG_LINE_OVERHEAD_BYTES = 26
_LAMBDA_LOG = (
    "START RequestId: {0} Version: $LATEST\nEND RequestId: {0}\nREPORT RequestId: {0}\t"
    "Duration: 100.00 ms\tBilled Duration: 100 ms\tMemory Size: 512 MB\tMax Memory Used: 100 MB\t\n"
)


@dataclass
class _Clock:
    time_ms: int

    def now_ms(self) -> int:
        return self.time_ms

    def sleep(self, duration_ms: float) -> None:
        self.time_ms += round(duration_ms)


@dataclass
class Receivers:
    """Every push service and chat. Nothing is really posted."""

    usage: Any
    status: int | None = 201
    takes_ms: int = RECEIVER_MS

    async def post(self, post: Post) -> Answer:
        size = len(post.url) + len(str(post.headers)) + len(post.body)
        self.usage.update({"posts": 1, "bytes sent": size})
        return Answer(self.status)


class Deployment:
    """Make one in a process: the functions' logger keeps writing to the first one's log."""

    def __init__(self, now_ms: int = 1_798_000_000_000) -> None:
        os.environ.update(LOGGING)
        self.aws = StandIn()
        self.usage = self.aws.usage
        self.usage_of: dict[str, Any] = defaultdict(Counter)  # the parts that are itemised
        self.rng = Random(0)
        self._clock = _Clock(now_ms)
        client: Any = self.aws
        self._ports = Ports(
            DynamoStore(client, "wordduel"),
            self._clock,
            self.rng,
            CloudWatchMeter(),
            GUEST_COPIERS,
            StepFunctionsTimers(client, "timer"),
            GatewaySockets(client, self._clock, on_failure=print),
            wordduel_words.load,
            site_scale=default("SiteScale"),
        )
        self.receivers = Receivers(self.usage)
        self._dispatcher = Dispatcher(client, "job", "courier")
        self._log = io.StringIO()
        self._agenda: list[tuple[int, int, Callable[[], object]]] = []
        self._serial = count()
        self._sockets: dict[str, tuple[Callable[[Json], None], int]] = {}

    @property
    def now_ms(self) -> int:
        return self._clock.time_ms

    def after(self, delay_ms: int, action: Callable[[], object]) -> None:
        heapq.heappush(self._agenda, (self.now_ms + delay_ms, next(self._serial), action))

    def run(self, until: Callable[[], bool] = lambda: False) -> None:
        """At most until the last player has gone and the last timer has fired."""
        while self._agenda and not until():
            self._clock.time_ms, _, action = heapq.heappop(self._agenda)
            action()

    def abandon(self) -> None:
        """Nothing that was yet to happen will."""
        self._agenda.clear()

    def pause(self, duration_ms: int) -> None:
        """Everything else goes on meanwhile."""
        over: list[bool] = []
        self.after(duration_ms, lambda: over.append(True))
        self.run(until=lambda: bool(over))

    def http(
        self,
        method: str,
        path: str,
        body: Json | None = None,
        token: str = "",
        *,
        refused: bool = False,
    ) -> Any:
        headers = {"authorization": f"Bearer {token}"}
        event = http_event(method, f"/api/v1{path}", {}, headers, json.dumps(body or {}).encode())
        function = "analysis" if REVIEW_ROUTES.serves(event["rawPath"]) else "rest"
        reply = self._invoke(function, event)
        assert (reply["statusCode"] >= 300) == refused, reply
        self.usage.update({"HTTP requests": 1, "bytes sent": len(reply["body"].encode())})
        return (
            json.loads(reply["body"])
            if "json" in reply["headers"].get("content-type", "")
            else None
        )

    def connect(self, receive: Callable[[Json], None]) -> str:
        socket = urlsafe_b64encode(self.rng.randbytes(11)).decode()  # as long as AWS's ids
        self._sockets[socket] = receive, self.now_ms
        self.usage["connections"] += 1
        self._on_socket("CONNECT", socket)
        return socket

    def send(self, socket: str, message: Json) -> None:
        self.usage.update(["messages in", message["action"]])
        self._on_socket("MESSAGE", socket, json.dumps(message))

    def disconnect(self, socket: str) -> None:
        _, since_ms = self._sockets.pop(socket)
        self.usage["connection minutes"] += math.ceil((self.now_ms - since_ms) / 60_000)
        self._on_socket("DISCONNECT", socket)

    def hidden_word(self, code: str) -> str:
        with self.behind_the_scenes():
            item = self._ports.store.read(venue_key(code))
        assert item is not None
        if party := PARTIES.open(self._ports, item).value:
            return party.numbered_round(party.round).letters
        room = ROOMS.open(self._ports, item).value
        assert room is not None
        assert room.match is not None
        return room.match.round.letters

    def puzzle_word(self, puzzle_id: str) -> str:
        with self.behind_the_scenes():
            puzzle = find_puzzle(self._ports, puzzle_id) or find_or_draw(self._ports, puzzle_id)
        return puzzle.letters

    def make_regular(self, player_id: str) -> None:
        """On both leaderboards, where a match moves their row too."""
        ratings = {
            mode: Rating(self.rng.uniform(1300, 1700), 50, 30, 10, self.now_ms)
            for mode in ("race", "duel")
        }
        rivals = tuple(self.rng.randbytes(3).hex() for _ in range(RIVALS_NEEDED))
        days = tuple(self.now_ms // DAY_MS - ago for ago in range(DAYS_NEEDED))
        progress = dict.fromkeys(ratings, Progress(30, 10, days, rivals, self.now_ms))
        with self.behind_the_scenes():
            guests.change(self._ports, player_id, partial(EXPERIENCE.edited, newcomer=False))
            rated = partial(RATINGS.edited, ratings=ratings, progress=progress)
            guests.change(self._ports, player_id, rated)

    @contextmanager
    def itemised(self, part: str) -> Iterator[None]:
        before = self.usage.copy()
        yield
        self.usage_of[part] += self.usage - before

    @contextmanager
    def behind_the_scenes(self) -> Iterator[Ports]:
        """What is done meanwhile is not counted."""
        before = self.usage.copy()
        yield self._ports
        self.usage -= self.usage - before

    def _on_socket(
        self, kind: Literal["CONNECT", "MESSAGE", "DISCONNECT"], socket: str, text: str = ""
    ) -> None:
        self._invoke("socket", socket_event(kind, socket, self.now_ms, text))

    def _execute(self, machine: str, execution: Json) -> None:
        if machine == "timer":
            self._nap_or_wait(execution, self.now_ms)
        elif machine == "job":
            wait_ms = max(0, _wake_ms(execution) - self.now_ms)
            self.after(wait_ms, partial(self._invoke, "jobs", execution))
        else:
            self.after(0, partial(self._deliver, execution))

    def _deliver(self, execution: Json) -> None:
        self._invoke("deliveries", execution)
        self.usage["deliveries ms"] += self.receivers.takes_ms
        self._count_execution(2 * CALL_MS + self.receivers.takes_ms)

    def _nap_or_wait(self, execution: Json, started_ms: int) -> None:
        remaining_ms = execution["due_ms"] - self.now_ms
        if remaining_ms > _NAP_NEEDS_MS:
            self.after(_NAP_MS + CALL_MS, partial(self._end_if_stale, execution, started_ms))
        else:
            self.after(max(0, remaining_ms), partial(self._tick, execution, started_ms))

    def _end_if_stale(self, execution: Json, started_ms: int) -> None:
        key = ROOMS.key(execution["room"])
        room = self.aws.get_item(Key={"pk": {"S": key.partition}, "sk": {"S": key.sort}})["Item"]
        version, deadline_ms = int(room["version"]["N"]), int(room["deadline"]["N"])
        self.usage["naps"] += 1
        if version > execution["version"] and deadline_ms != execution["due_ms"]:
            self._count_execution(self.now_ms - started_ms)
        else:
            self._nap_or_wait(execution, started_ms)

    def _tick(self, execution: Json, started_ms: int) -> None:
        # Ticks take their turn at the due time, but each wakes earlier and sleeps until then.
        self._clock.time_ms = max(_wake_ms(execution), started_ms)
        self._invoke("clock", {**execution, "retry_count": 0})
        self._count_execution(self.now_ms + CALL_MS - started_ms)

    def _count_execution(self, duration_ms: int) -> None:
        self.usage["execution ms"] += math.ceil(duration_ms / _EXPRESS_STEP_MS) * _EXPRESS_STEP_MS

    def _stream(self, function: str, key: ItemKey) -> None:
        with self.itemised(function):
            self._invoke(function, stream_event(key))

    def _handle(self, function: str, event: LambdaEvent, request_id: str) -> Any:
        handlers: dict[str, Callable[[], object]] = {
            "rest": lambda: rest.handle(event, self._ports, ADDRESSES, Limits()),
            "socket": lambda: websocket.handle(event, self._ports),
            "clock": lambda: clock.handle(event, self._ports, request_id),
            "analysis": lambda: analysis.handle(event, self._ports),
            "consumers": lambda: consumers.handle(event, self._ports, request_id),
            "jobs": lambda: jobs.handle(event, self._ports, lambda: self._dispatcher, request_id),
            "deliveries": lambda: asyncio.run(
                deliveries.handle(
                    event, self._ports, self.receivers, ADDRESSES.site_url, request_id
                )
            ),
        }
        return handlers[function]()

    def _invoke(self, function: str, event: LambdaEvent) -> Any:
        request_id, started_ms = str(uuid4()), self.now_ms
        event.setdefault("requestContext", {})["requestId"] = request_id
        with redirect_stdout(self._log):
            reply = self._handle(function, event, request_id)
        self.usage[f"{function} calls"] += 1
        self.usage[f"{function} ms"] += CALL_MS + self.now_ms - started_ms
        self._count_log(request_id)
        while self.aws.executions:
            self._execute(*self.aws.executions.popleft())
        while self.aws.stream:
            self.after(0, partial(self._stream, *self.aws.stream.popleft()))
        # Parallel posts arrive in any order, and a seeded run must not depend on it.
        for socket, frame, _ in sorted(self.aws.posts):
            self.usage.update({"messages out": 1, "bytes sent": len(frame)})
            self.after(0, partial(self._sockets[socket][0], json.loads(frame)))
        self.aws.posts.clear()
        return reply

    def _count_log(self, request_id: str) -> None:
        text = self._log.getvalue() + _LAMBDA_LOG.format(request_id)
        assert '"level":"ERROR"' not in text, text
        self.usage["log bytes"] += len(text.encode()) + text.count("\n") * _LOG_LINE_OVERHEAD_BYTES
        self._log.seek(0)
        self._log.truncate()


def _wake_ms(execution: Json) -> int:
    return int(datetime.fromisoformat(execution["wake_at"]).timestamp()) * 1000
