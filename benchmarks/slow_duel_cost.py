"""What slow duels would cost on AWS, with their jobs and notifications, from counted calls."""

from benchmarks.cost import dollars, print_columns
from benchmarks.floods import each
from benchmarks.support.deployment import Deployment
from benchmarks.support.prices import Usage
from benchmarks.support.slow_duels import FOLLOW_FOR_MS, Duellist, Habit, play
from wordduel.game.durations import HOUR_MS

PAIRS, DUELS_OF_A_PAIR = 10, 10
HABITS = {
    "At any time in a turn": Habit(),
    "Within 8 hours": Habit(answers_between_ms=(0, 8 * HOUR_MS)),
    "Each after its reminder": Habit(answers_between_ms=(22 * HOUR_MS, 23 * HOUR_MS)),
    "Every page left open": Habit(stays_ms=FOLLOW_FOR_MS),
    "Abandoned after two moves": Habit(moves=2),
}
COUNTS = (
    "HTTP requests",
    *(f"{name} calls" for name in ("consumers", "jobs", "deliveries")),
    "jobs",
    "posts",
    "read units",
    "write units",
    "log bytes",
)


def main() -> None:
    deployment = Deployment()
    usages = {name: average_usage(deployment, habit) for name, habit in HABITS.items()}
    print_columns(f"Counted in one, mean of {PAIRS * DUELS_OF_A_PAIR}", usages, counts, ",.1f")
    print_columns("Dollars for 1,000 slow duels", usages, dollars, ".3f")


def average_usage(deployment: Deployment, habit: Habit) -> Usage:
    """Each player is a regular with one subscribed device, and plays one duel at a time."""
    deployment.usage.clear()
    for _ in range(PAIRS):
        with deployment.behind_the_scenes():
            maker, accepter = Duellist(deployment), Duellist(deployment)
            maker.subscribe()
            accepter.subscribe()
        for _ in range(DUELS_OF_A_PAIR):
            play(deployment, maker, accepter, habit)
    return each(deployment.usage, PAIRS * DUELS_OF_A_PAIR)


def counts(usage: Usage) -> dict[str, float]:
    return {name: usage[name] for name in COUNTS}
