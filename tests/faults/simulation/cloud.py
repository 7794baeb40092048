"""What stands around the real handlers: a gateway, a table, a stream and timers, all unreliable."""

import json
from contextlib import suppress
from itertools import count

from tests.faults.simulation.faults import Died, Invocation
from tests.faults.simulation.stream import Stream
from tests.support.world import ADDRESSES
from wordduel.rules.refusal import Refusal
from wordduel.service.events.kinds import new_events
from wordduel.service.rooms.hosting import Limits
from wordduel.service.storage.store import Conflict, Put
from wordduel_functions import clock, rest, websocket
from wordduel_local.lambda_events import clock_event, http_event, socket_event

TIMER_RETRIES = 6  # as in template.yaml, 1 s apart and then twice as long each time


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
        self._stream = Stream(self)

    def latency_ms(self):
        return int(self.rng.random() * self._slowest_ms)

    def write(self, *writes):
        try:
            self.store.write(*writes)
        except Conflict:
            self.tally["lost races"] += 1
            raise
        self.referee.on_write([write.item for write in writes if isinstance(write, Put)])
        for event in new_events(writes):
            self._stream.publish(event)

    def http(self, method, path, token, body):
        """The status and the body's text; 502 if the function died."""
        headers = {"authorization": f"Bearer {token}"}
        event = http_event(method, f"/api/v1{path}", {}, headers, json.dumps(body).encode())
        with suppress(Died):
            response = rest.handle(event, Invocation(self).ports(), ADDRESSES, Limits())
            return response["statusCode"], response["body"]
        return 502, ""

    def connect(self, player):
        socket = f"socket-{next(self._serial)}"
        self.open_sockets[socket] = player
        self.referee.owners[socket] = player.id
        return socket

    def disconnect(self, socket):
        del self.open_sockets[socket]
        if self.rng.random() < 0.7:  # The gateway's notice is best effort.
            self._to_socket_function("DISCONNECT", socket)

    def transmit(self, socket, message):
        self._to_socket_function("MESSAGE", socket, json.dumps(message))

    def push(self, socket, raw, delay_ms):
        frame = self.referee.on_frame(socket, raw)
        if delay_ms is not None and socket in self.open_sockets:
            self.scheduler.after(delay_ms, self.open_sockets[socket].receive, socket, frame)

    def start_timer(self, timer):
        twice = self._timer_fault("fires twice")
        for _ in range(1 + twice):
            # A Wait state drops the milliseconds, so most timers fire early.
            wait_ms = max(0, timer.due_ms // 1000 * 1000 - self.scheduler.now_ms)
            late = self._timer_fault("fires late")
            late_ms = self.rng.randrange(self.rng.choice((3000, 150_000))) if late else 0
            self.referee.on_timer_started(timer)
            self.scheduler.spawn(wait_ms + late_ms + self.latency_ms(), self._execute, timer)

    def _timer_fault(self, fault):
        happens = self.rng.random() < self.fault_rate
        self.tally[f"fault: timer {fault}"] += happens
        return happens

    def _execute(self, timer):
        for retry_count in range(TIMER_RETRIES + 1):
            # Nothing but a client's `sync` could make up for a timer that fails every time.
            ports = Invocation(self, spared=retry_count == TIMER_RETRIES).ports()
            with suppress(Died, Refusal):
                clock.handle(clock_event(timer, retry_count), ports, "tick")
                break
            self.tally["timer retries"] += 1
            self.scheduler.sleep(1000 * 2**retry_count)
        self.referee.on_timer_done(timer)

    def _to_socket_function(self, kind, socket, text=""):
        def handle(event):
            with suppress(Died):
                websocket.handle(event, Invocation(self).ports())

        event = socket_event(kind, socket, self.scheduler.now_ms, text)
        self.scheduler.spawn(self.latency_ms(), handle, event)
