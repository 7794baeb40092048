"""The table's stream at its worst, and an operator who replays what it gives up on."""

from contextlib import suppress

from tests.faults.simulation.faults import Died, Invocation
from wordduel.app.consumers import unconsumed
from wordduel_functions import consumers
from wordduel_local.server.lambda_events import stream_event

RETRIES = 3  # as in template.yaml
LATEST_MS = 600_000  # longer than a rematch, which can therefore overtake
REPLAY_AFTER_MS = 3_600_000


class Stream:
    def __init__(self, cloud):
        self._cloud = cloud
        self._rng = cloud.rng
        self._fault_rate = cloud.rng.choice((0, 0.3, 0.6))
        self._events = []
        self.is_backlogged = False  # Events then come all at once, and their consumers collide.

    def publish(self, event):
        self._events.append(event)
        for _ in range(1 + self._fault("comes twice")):
            delay_ms = self._rng.randrange(LATEST_MS if self._fault("comes late") else 50)
            if self.is_backlogged:
                delay_ms = -self._cloud.scheduler.now_ms % LATEST_MS
            # A batch that is retried also brings events that had succeeded.
            others = self._events[-3:-1] if self._fault("comes in a batch") else []
            self._cloud.scheduler.spawn(delay_ms, self._deliver, [event, *others])

    def _deliver(self, batch):
        for attempt in range(1 + RETRIES):
            if self._succeeds(batch):
                return
            self._cloud.scheduler.sleep(100 * 2**attempt)
        self._cloud.tally["events given up on"] += 1
        self._cloud.scheduler.spawn(REPLAY_AFTER_MS, self._replay)

    def _succeeds(self, batch):
        ports = Invocation(self._cloud).ports()
        with suppress(Died):
            return not consumers.handle(stream_event(*batch), ports, "stream")["batchItemFailures"]
        self._cloud.tally["consumers killed"] += 1
        return False

    def _replay(self):
        ports = Invocation(self._cloud, spared=True).ports()
        for event in unconsumed(ports, self._events):
            consumers.deliver(ports, event, "replay")

    def _fault(self, fault):
        happens = self._rng.random() < self._fault_rate
        self._cloud.tally[f"fault: event {fault}"] += happens
        return happens
