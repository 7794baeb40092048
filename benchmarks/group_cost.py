"""What groups would add to the daily word on AWS, and what a group's page takes, from counted
calls."""

from collections import Counter
from collections.abc import Callable

from benchmarks import puzzle_cost
from benchmarks.cost import dollars, print_columns
from benchmarks.floods import each
from benchmarks.puzzle_cost import PLAYS, Habit
from benchmarks.support.deployment import Deployment
from benchmarks.support.groups import gather, play_for_a_year, solve_today, todays_word
from benchmarks.support.prices import Usage
from wordduel.features.groups.rules.roster import MOST_MEMBERS
from wordduel.game.durations import DAY_MS

FAMILY = 5
CALLS = ("reads", "writes", "read units", "write units", "bytes sent")
TOTAL = "Total at the template's memory sizes"


def main() -> None:
    deployment = Deployment()
    plays = {
        "In no group": average_play(deployment, groups=0, size=FAMILY),
        f"In two of {FAMILY}": average_play(deployment, groups=2, size=FAMILY),
        f"In two of {MOST_MEMBERS}": average_play(deployment, groups=2, size=MOST_MEMBERS),
    }
    print_columns(
        f"Counted in one daily play, mean of {PLAYS:,}", plays, puzzle_cost.counts, ",.1f"
    )
    alone = dollars(plays["In no group"])[TOTAL]

    def added(usage: Usage) -> dict[str, float]:
        return {**dollars(usage), "Added by groups": dollars(usage)[TOTAL] - alone}

    print_columns("Dollars for 1,000 daily plays", plays, added, ".4f")
    pages = {f"{size} members": page(deployment, size) for size in (FAMILY, MOST_MEMBERS)}
    print_columns("A group's page, after a year of play", pages, calls, ",.0f")
    guesses = {f"In {groups} groups": last_guess(deployment, groups) for groups in (0, 2, 20)}
    print_columns("The request of a guess that solves", guesses, calls, ",.0f")


def average_play(deployment: Deployment, groups: int, size: int) -> Usage:
    """A regular's, which in a group also fetches the others' results. Each has played for a year,
    and finds news at home."""
    circles = [gather(deployment, size, groups) for _ in range(PLAYS // size)]
    tokens = [token for _, members in circles for token in members]
    for group_ids, _ in circles:
        play_for_a_year(deployment, group_ids)
    deployment.pause(DAY_MS)
    deployment.usage.clear()
    for token in tokens:
        puzzle_cost.play(deployment, Habit(is_new=False), token)
        if groups:
            deployment.http("GET", f"/puzzles/{todays_word(deployment)}/groups", token=token)
        deployment.pause(1000)
    return each(deployment.usage, PLAYS)


def page(deployment: Deployment, size: int) -> Usage:
    [group_id], tokens = gather(deployment, size, groups=1)
    play_for_a_year(deployment, [group_id])
    for token in tokens:
        solve_today(deployment, token)
    deployment.run()
    path = f"/groups/{group_id}/page"
    return usage_of(deployment, lambda: deployment.http("GET", path, token=tokens[0]))


def last_guess(deployment: Deployment, groups: int) -> Usage:
    _, [token] = gather(deployment, 1, groups)
    return usage_of(deployment, lambda: solve_today(deployment, token))


def usage_of(deployment: Deployment, request: Callable[[], object]) -> Usage:
    """Without its consumers."""
    deployment.run()
    deployment.usage.clear()
    request()
    return Counter(deployment.usage)


def calls(usage: Usage) -> dict[str, float]:
    return {name: usage[name] for name in CALLS}
