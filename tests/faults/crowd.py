"""Many requests at once, interleaved by a seed at every call to a store that sometimes fails."""

from collections import Counter
from dataclasses import replace
from random import Random
from types import SimpleNamespace

from tests.faults.simulation.scheduler import Scheduler
from tests.support.world import World
from wordduel.platform.ports import Unavailable


class Crowd:
    def __init__(self, seed, failure_rate=0.0):
        self.world = World(seed)
        self.writes = Counter()
        self._rng, self._failure_rate = Random(seed), failure_rate

    def at_once(self, *processes):
        scheduler, ports = Scheduler(), self.world.ports
        scheduler.now_ms, self._sleep = self.world.now, scheduler.sleep
        calls = ("read", "read_many", "read_range", "write")
        store = SimpleNamespace(**{name: self._slow(getattr(ports.store, name)) for name in calls})
        clock = SimpleNamespace(
            now_ms=lambda: scheduler.now_ms, sleep=lambda ms: self._sleep(int(ms))
        )
        self.world.ports = replace(ports, store=store, clock=clock)
        for process in processes:
            scheduler.spawn(0, process)
        assert scheduler.run(600_000)
        self.world.ports, ports.clock.time_ms = ports, scheduler.now_ms

    def _slow(self, call):
        def slowly(*arguments, **options):
            self._travel()
            result = call(*arguments, **options)
            if call.__name__ == "write":
                self.writes.update(write.key for write in arguments)
            self._travel()
            return result

        return slowly

    def _travel(self):
        self._sleep(self._rng.randint(1, 10))
        if self._rng.random() < self._failure_rate:
            raise Unavailable("lost")


def answered(request, *arguments):
    """As a client does after a 503."""
    while (reply := request(*arguments)).status == 503:
        pass
    return reply
