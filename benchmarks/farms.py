"""What one person can do with 20 guests of their own, through the real handlers.

They have the queue to themselves, as they would in a quiet language. Two honest friends share the
site, and have resigned to each other often enough to be suspects too.
"""

import os
from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from typing import Any

from benchmarks.support.report import print_table
from tests.support.world import World
from wordduel.features.fair_play.rules.evidence import FORFEITS_IN_A_DAY
from wordduel.features.ratings.rules.meetings import MOST_MEETINGS
from wordduel.features.ratings.rules.progress import DAYS_NEEDED
from wordduel.features.ratings.rules.scale import PROVISIONAL_MATCHES
from wordduel.game.durations import DAY_MS
from wordduel_local.admin import evidence
from wordduel_local.admin.sites import Place, Site

GUESTS = 20
THINKING_MS = 3_000

Client = Any
# A day's work, given the guest who is to rise and the others.
Farm = Callable[[Client, Sequence[Client]], None]


def main() -> None:
    os.environ["POWERTOOLS_LOG_LEVEL"] = "ERROR"
    careful = partial(duels, throws_every=5)
    farms: list[tuple[str, str, Farm, int]] = [
        ("One guest resigns at once, 30 times", "duel", resigning, 1),
        ("Each of 19 loses three duels", "duel", duels, 1),
        ("Each of 19 loses three races", "race", races, 1),
        ("The duels, throwing one in five", "duel", careful, 1),
        ("The duels, day after day", "duel", duels, DAYS_NEEDED),
        ("The same, throwing one in five", "duel", careful, DAYS_NEEDED),
    ]
    heading = ["Farm", "Days", "Rating", "Listed", "Place in suspects", "Weight"]
    print_table(
        heading, ([name, days, *outcome(mode, farm, days)] for name, mode, farm, days in farms)
    )


def outcome(mode: str, farm: Farm, days: int) -> list[object]:
    world = World()
    began_ms, (main_guest, *others) = world.now, [world.veteran() for _ in range(GUESTS)]
    if farm is not resigning:
        establish(others, mode)
    for day in range(days):
        farm(main_guest, others)
        assert day or world.now - began_ms < DAY_MS
        world.wait(DAY_MS)
    friends_resign(world)
    site = Site(Place(), world.ports, world.ports.store, "operator")
    suspects = evidence.suspects(site, limit=3).data["players"]
    own = next((s for s in suspects if s["player_id"] == main_guest.player_id), None)
    leaders = world.http("GET", f"/leaderboards/{mode}").body["players"]
    rating = main_guest.stats(mode)["rating"]
    return [
        rating["value"] if rating else "none",
        "yes" if main_guest.player_id in (row["player_id"] for row in leaders) else "no",
        suspects.index(own) + 1 if own else "not there",
        f"{sum(reason['weight'] for reason in own['reasons']):.1f}" if own else "",
    ]


def resigning(main_guest: Client, others: Sequence[Client]) -> None:
    for _ in range(30):
        part(main_guest.world.quick_duel(main_guest, others[0], forfeit=True))


def duels(main_guest: Client, others: Sequence[Client], throws_every: int = 0) -> None:
    numbers = count(1)
    for _ in range(MOST_MEETINGS):
        for other in others:
            is_thrown = throws_every and next(numbers) % throws_every == 0
            play_duel(other, main_guest) if is_thrown else play_duel(main_guest, other)


def races(main_guest: Client, others: Sequence[Client]) -> None:
    line = list(others) * MOST_MEETINGS
    for start in range(0, len(line), 3):
        play_race(main_guest, line[start : start + 3])


def establish(guests: Sequence[Client], mode: str) -> None:
    """A win against them counts in full once they have played each other enough. They take turns
    to win, and so keep their ratings."""
    size = 2 if mode == "duel" else 4
    for turn in range(PROVISIONAL_MATCHES // size + 1):
        for first in range(len(guests)):
            table = [guests[(first + (turn + 1) * seat) % len(guests)] for seat in range(size)]
            play_duel(*table) if mode == "duel" else play_race(table[0], table[1:])


def play_duel(winner: Client, loser: Client) -> None:
    """The loser resigns after the two guesses that make it count, at a person's pace."""
    part(winner.world.quick_duel(winner, loser))


def play_race(winner: Client, losers: Sequence[Client]) -> None:
    """The winner solves on the fourth row, which anyone with a solver can."""
    world = winner.world
    seated = world.quick(*(guest.other_tab() for guest in (winner, *losers)))
    for _ in range(3):
        world.wait_for(seated[0], "playing")
        for _ in range(3):
            world.wait(THINKING_MS)
            for each in seated:
                each.miss()
        world.wait(THINKING_MS)
        seated[0].solve()
        world.wait_for(seated[0], "reveal")
    part(seated)


def friends_resign(world: Any) -> None:
    host, friend = world.lobby(mode="duel")
    for _ in range(FORFEITS_IN_A_DAY):
        host.send("start")
        friend.resign()
        world.wait_for(host, "finished")


def part(seated: Sequence[Client]) -> None:
    """A minute apart, which keeps within a guest's 60 rooms an hour."""
    seated[0].world.wait_for(seated[0], "finished")
    for each in seated:
        each.send("leave")
    seated[0].world.wait(60_000)
