"""Many requests at once, interleaved by a seed at every call to a store that sometimes fails."""

from collections import Counter, defaultdict
from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest

from tests.faults.simulation.scheduler import Scheduler
from tests.support.puzzles import Solver, wrong_words
from tests.support.world import World
from wordduel.features.puzzles.items import CALENDARS
from wordduel.platform.ports import Unavailable

DAILY = "daily-en-2026-12-23"


class Crowd:
    def __init__(self, seed, failure_rate=0.0):
        self.world = World(seed)
        self.writes = Counter()
        self._rng, self._failure_rate = Random(seed), failure_rate

    def at_once(self, *processes):
        scheduler, ports = Scheduler(), self.world.ports
        self._sleep = scheduler.sleep
        calls = ("read", "read_many", "read_range", "write")
        store = SimpleNamespace(**{name: self._slow(getattr(ports.store, name)) for name in calls})
        clock = SimpleNamespace(
            now_ms=lambda: scheduler.now_ms, sleep=lambda ms: self._sleep(int(ms))
        )
        self.world.ports = replace(ports, store=store, clock=clock)
        for process in processes:
            scheduler.spawn(0, process)
        assert scheduler.run(600_000)
        self.world.ports = ports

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


@pytest.mark.parametrize("failure_rate", [0, 0.03])
def test_200_first_visitors_at_once_get_one_word_and_days_drawn_at_once_differ(failure_rate):
    crowd, seen = Crowd(1, failure_rate), defaultdict(list)
    ids = [DAILY] * 200 + [f"daily-en-2026-12-{day}" for day in range(10, 20)] * 2

    def visitor(solver):
        return lambda: seen[solver.id].append(answered(solver.get).body["commitment"])

    crowd.at_once(*(visitor(Solver(crowd.world.guest(), puzzle_id)) for puzzle_id in ids))
    assert len(seen[DAILY]) == 200
    assert {len(set(commitments)) for commitments in seen.values()} == {1}
    assert len(set(CALENDARS.read(crowd.world.ports, "en").value.words.values())) == 11


def test_a_crowd_that_guesses_and_finishes_writes_no_item_in_common_and_is_counted():
    crowd = Crowd(2)
    solvers = [Solver(crowd.world.guest(), DAILY) for _ in range(200)]
    solvers[0].get()
    word = solvers[0].hidden.letters
    crowd.at_once(*(lambda solver=solver: solver.guess(word, 1) for solver in solvers))
    assert (len(crowd.writes), set(crowd.writes.values())) == (600, {1})
    events, deliver = crowd.world.take_events(), crowd.world.deliver
    crowd.at_once(
        *(lambda shard=shard: deliver(*events[shard::8], *events[:9]) for shard in range(8))
    )
    assert solvers[0].view["solved_in"] == [200, 0, 0, 0, 0, 0, 0]


@pytest.mark.parametrize("seed", range(40))
def test_guesses_from_three_devices_at_once_never_share_a_row(seed):
    crowd, acknowledged = Crowd(seed, failure_rate=0.03), []
    ada = Solver(crowd.world.guest(), DAILY)
    ada.get()
    words = wrong_words(ada.hidden, 18)
    words[seed % 18] = ada.hidden.letters

    def play(solver, own_words):
        view = answered(solver.get).body
        while not view["finished"]:
            row, word = len(view["rows"]) + 1, own_words.pop(0)
            reply = answered(solver.guess, word, row)
            if reply.status == 200:
                acknowledged.append((row, word))
            else:
                assert reply.body["code"] in ("stale_round", "seat_finished")
            view = answered(solver.get).body

    devices = [Solver(ada.client.other_device(), DAILY) for _ in range(3)]
    crowd.at_once(*(lambda n=n: play(devices[n], words[n::3]) for n in range(3)))
    crowd.world.wait(1)
    assert sorted(acknowledged) == [
        (n, row["letters"]) for n, row in enumerate(ada.view["rows"], 1)
    ]
    assert ada.client.stats("daily")["en"]["played"] == sum(ada.view["solved_in"]) == 1
