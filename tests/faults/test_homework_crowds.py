"""A class at its homework all at once, on a store that fails before and after its writes."""

import pytest

from tests.faults.crowd import Crowd, answered
from tests.support.classes import Classroom, Homework, wrong_guesses

WORDS = ["because", "crane", "owl", "friend"]


@pytest.mark.parametrize("seed", range(30))
def test_no_acknowledged_guess_is_missing_from_the_results_or_the_gradebook(seed):
    crowd, acknowledged = Crowd(seed, failure_rate=0.04), set()
    room = Classroom(crowd.world, "Anna", "Ben", "Cleo", "Dev")
    homework = room.set(WORDS)

    def work(pupil, solvers, backwards):
        """Each pupil has two devices, which begin at opposite ends and meet."""
        for number, (word, solver) in sorted(enumerate(solvers.items()), reverse=backwards):
            guesses = wrong_guesses(len(word))[:: -1 if backwards else 1]
            guesses[(seed + number) % 8 :] = [word]
            while not (view := answered(solver.get).body)["finished"]:
                played = [row["letters"] for row in view["rows"]]
                guess, row = next(own for own in guesses if own not in played), len(played) + 1
                if answered(solver.guess, guess, row).status == 200:
                    acknowledged.add((pupil, word, row, guess))

    devices = [(p.player_id, room.sign_in(p.player_id), end) for p in room.pupils for end in (0, 1)]
    tasks = [(id_, homework.solvers(device), bool(end)) for id_, device, end in devices]
    crowd.at_once(*(lambda task=task: work(*task) for task in tasks))
    players = homework.results()["players"]
    assert acknowledged == {
        (player["player_id"], word, number, row["letters"])
        for player in players
        for word, board in zip(WORDS, player["boards"], strict=True)
        for number, row in enumerate(board["rows"], 1)
    }
    assert room.gradebook() == {
        own["name"]: [{"finished": 4, "solved": own["solved"], "late": 0}] for own in players
    }


def test_a_class_that_finishes_together_writes_no_item_in_common():
    crowd = Crowd(1)
    room = Classroom(crowd.world, *["Pupil"] * 30)
    homework = room.set(["owl"])
    solvers = [homework.solvers(pupil)["owl"] for pupil in room.pupils]
    crowd.at_once(*(lambda solver=solver: solver.guess("owl", 1) for solver in solvers))
    assert (len(crowd.writes), set(crowd.writes.values())) == (4 * 30, {1})


@pytest.mark.parametrize("failure_rate", [0, 0.02])
def test_of_210_who_follow_a_link_at_once_exactly_200_get_a_place(failure_rate):
    crowd, statuses = Crowd(1, failure_rate), []
    homework = Homework(crowd.world.guest())
    guests = [crowd.world.guest() for _ in range(210)]
    crowd.at_once(*(lambda g=g: statuses.append(answered(homework.ask, g).status) for g in guests))
    assert (statuses.count(200), statuses.count(409), len(homework.counts())) == (200, 10, 200)
