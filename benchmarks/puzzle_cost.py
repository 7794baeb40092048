"""What the daily word would cost on AWS, from counted calls."""

from collections import defaultdict
from dataclasses import dataclass

from benchmarks.cost import dollars, print_columns
from benchmarks.support import first_visit, pace
from benchmarks.support.deployment import Deployment
from benchmarks.support.groups import todays_word
from benchmarks.support.prices import Usage
from benchmarks.support.tabs import MISTYPED_SHARE
from wordduel.game.durations import DAY_MS

PLAYS = 1000
COUNTS = (
    "HTTP requests",
    *(f"{name} calls" for name in ("rest", "analysis", "consumers")),
    "read units",
    "write units",
    "log bytes",
    "files fetched",
    "file bytes",
)


@dataclass(frozen=True)
class Habit:
    is_new: bool
    guesses: int = pace.GUESSES  # the last of which solves
    reviews: bool = False


HABITS = {
    "A regular": Habit(is_new=False),
    "A new guest": Habit(is_new=True),
    "A new guest, heavy": Habit(is_new=True, guesses=6, reviews=True),
}


def main() -> None:
    deployment = Deployment()
    usages = {name: average_usage(deployment, habit) for name, habit in HABITS.items()}
    print_columns(f"Counted in one daily play, mean of {PLAYS:,}", usages, counts, ",.1f")
    print_columns("Dollars for 1,000 daily plays", usages, dollars, ".4f")


def average_usage(deployment: Deployment, habit: Habit) -> Usage:
    """On a day of its own, so that drawing the word is counted."""
    deployment.after(DAY_MS, lambda: None)
    deployment.run()
    tokens = [None if habit.is_new else become_guest(deployment) for _ in range(PLAYS)]
    deployment.usage.clear()
    for token in tokens:
        play(deployment, habit, token)
        deployment.run()
    return defaultdict(float, {name: total / PLAYS for name, total in deployment.usage.items()})


def play(deployment: Deployment, habit: Habit, token: str | None) -> None:
    """Every request that the web client makes, from opening the home page."""
    puzzle_id = todays_word(deployment)
    path, rng = f"/puzzles/{puzzle_id}", deployment.rng
    deployment.http("GET", "/config")
    if token:
        deployment.http("GET", "/players/me", token=token)
    else:
        reviews = [first_visit.PUZZLE_REVIEW] if habit.reviews else []
        deployment.usage.update(first_visit.usage(first_visit.PUZZLE, *reviews))
        deployment.http("POST", "/devices/restore")
        token = become_guest(deployment)
    deployment.http("GET", path, token=token)
    hidden, played = deployment.puzzle_word(puzzle_id), list[str]()
    for row in range(1, habit.guesses + 1):
        if rng.random() < MISTYPED_SHARE:
            typo = {"word": hidden[0] * len(hidden), "row": row}
            deployment.http("POST", f"{path}/guesses", typo, token, refused=True)
        played.append(pace.choose_word(rng, "en", hidden, played, habit.guesses))
        puzzle = deployment.http("POST", f"{path}/guesses", {"word": played[-1], "row": row}, token)
    assert puzzle["solved"]
    if habit.reviews:
        for part in ("", "/analysis"):
            deployment.http("GET", path + part, token=token)


def become_guest(deployment: Deployment) -> str:
    return str(deployment.http("POST", "/players")["token"])


def counts(usage: Usage) -> dict[str, float]:
    return {name: usage[name] for name in COUNTS}
