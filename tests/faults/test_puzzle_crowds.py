"""Many people at one puzzle, and one person on several devices, at the same moment."""

from collections import defaultdict

import pytest

from tests.faults.crowd import Crowd, answered
from tests.support.puzzles import Solver, wrong_words
from wordduel.features.puzzles.items import CALENDARS

DAILY = "daily-en-2026-12-23"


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
