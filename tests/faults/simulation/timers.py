"""The template's state machine: nap, end if stale, wait, tick, retry."""

from collections import defaultdict
from contextlib import suppress

from wordduel.features.rooms.items import ROOMS
from wordduel.game.refusal import Refusal
from wordduel.platform.store import Put
from wordduel_functions import clock
from wordduel_local.server.lambda_events import clock_event

NAP_MS = 3000
RETRIES = 6  # 1 s apart, and then twice as long each time


def is_stale(timer, version, deadline_ms):
    return version > timer.version and deadline_ms != timer.due_ms


class Timers:
    def __init__(self, cloud):
        self._cloud = cloud
        self._scheduler = cloud.scheduler
        self._written = defaultdict(list)  # each room's versions, with their deadlines

    def on_write(self, write):
        if isinstance(write, Put):
            self._written[write.key].append((write.item.version, write.deadline_ms))

    def start(self, timer):
        for _ in range(1 + self._fault("fires twice")):
            self._cloud.referee.on_timer_started(timer)
            self._scheduler.spawn(self._cloud.latency_ms(), self._execute, timer)

    def _execute(self, timer):
        if self._naps_until_stale(timer):
            self._cloud.tally["timers ended early"] += 1
        else:
            # A Wait state drops the milliseconds, so most timers fire early.
            wake_ms, rng = timer.due_ms // 1000 * 1000, self._cloud.rng
            late_ms = rng.randrange(rng.choice((3000, 150_000))) if self._fault("fires late") else 0
            self._scheduler.sleep(max(0, wake_ms - self._scheduler.now_ms) + late_ms)
            self._tick(timer)
        self._cloud.referee.on_timer_done(timer)

    def _naps_until_stale(self, timer):
        while timer.due_ms - self._scheduler.now_ms > 2 * NAP_MS:
            self._scheduler.sleep(NAP_MS)
            if self._fault("cannot read"):
                continue
            written = self._written[ROOMS.key(timer.room)]
            read = self._cloud.rng.choice(written) if self._fault("reads old") else written[-1]
            if is_stale(timer, *read):
                return True
        return False

    def _tick(self, timer):
        for retry_count in range(RETRIES + 1):
            # Nothing but a client's `sync` could make up for a timer that fails every time.
            spared = retry_count == RETRIES
            with self._cloud.running("timer", spared=spared) as ports, suppress(Refusal):
                clock.handle(clock_event(timer, retry_count), ports, "tick")
                return
            self._cloud.tally["timer retries"] += 1
            self._scheduler.sleep(1000 * 2**retry_count)

    def _fault(self, fault):
        happens = self._cloud.rng.random() < self._cloud.fault_rate
        self._cloud.tally[f"fault: timer {fault}"] += happens
        return happens
