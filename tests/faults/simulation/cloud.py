"""What stands around the real handlers: a gateway, a table, a stream and timers, all unreliable."""

import json
from contextlib import contextmanager, suppress
from itertools import count

from tests.faults.simulation.faults import Died, Invocation
from tests.faults.simulation.stream import Stream
from tests.faults.simulation.timers import Timers
from tests.support.world import ADDRESSES
from wordduel.platform.events import new_events
from wordduel.platform.restrictions import Limits
from wordduel.platform.store import Conflict, Put
from wordduel_functions import rest, websocket
from wordduel_local.server.lambda_events import http_event, socket_event


class Cloud:
    def __init__(self, scheduler, rng, store, referee):
        self.scheduler = scheduler
        self.rng = rng
        self.store = store
        self.referee = referee
        self.tally = referee.tally
        self.fault_rate = rng.choice((0, 0.02, 0.05, 0.1))
        self.skew_ms = rng.choice((0, 50, 2000))
        self.open_sockets = {}
        self._slowest_ms = rng.choice((10, 100))
        self._serial = count(1)
        self.stream = Stream(self)
        self._timers = Timers(self)

    def latency_ms(self):
        return int(self.rng.random() * self._slowest_ms)

    @contextmanager
    def running(self, trigger, *, spared=False):
        """The ports of one run of a function. If it dies, so does the rest of the block."""
        with suppress(Died):
            yield Invocation(self, spared=spared).ports()

    def write(self, *writes):
        try:
            self.store.write(*writes)
        except Conflict:
            self.tally["lost races"] += 1
            self.tally["ratings that collided"] += self._is_overtaken_rating(writes)
            raise
        self._timers.on_write(writes[0])
        self.referee.on_write([self.store.read(put.key) for put in writes if isinstance(put, Put)])
        for event in new_events(writes):
            self.stream.publish(event)

    def http(self, method, path, token, body):
        """The status and the body's text; 502 if the function died."""
        headers = {"authorization": f"Bearer {token}"}
        event = http_event(method, f"/api/v1{path}", {}, headers, json.dumps(body).encode())
        with self.running("request") as ports:
            response = rest.handle(event, ports, ADDRESSES, Limits())
            return response["statusCode"], response["body"]
        return 502, ""

    def connect(self, player):
        socket = f"socket-{next(self._serial)}"
        self.open_sockets[socket] = player
        self.referee.owners[socket] = player.id
        return socket

    def disconnect(self, socket):
        # The gateway's notice is best effort.
        if self.open_sockets.pop(socket, None) and self.rng.random() < 0.7:
            self._to_socket_function("DISCONNECT", socket, "disconnect")

    def transmit(self, socket, message):
        self._to_socket_function("MESSAGE", socket, message["action"], json.dumps(message))

    def push(self, socket, raw, delay_ms):
        frame = self.referee.on_frame(socket, raw)
        if delay_ms is not None and socket in self.open_sockets:
            self.scheduler.after(delay_ms, self.open_sockets[socket].receive, socket, frame)

    def start_timer(self, timer):
        self._timers.start(timer)

    def _is_overtaken_rating(self, writes):
        """By another event than its own, whose marker comes first."""
        is_rating = any(write.key.partition.startswith("ratings#") for write in writes)
        return is_rating and self.store.read(writes[0].key) is None

    def _to_socket_function(self, kind, socket, trigger, text=""):
        def handle(event):
            with self.running(trigger) as ports:
                websocket.handle(event, ports)

        event = socket_event(kind, socket, self.scheduler.now_ms, text)
        self.scheduler.spawn(self.latency_ms(), handle, event)
