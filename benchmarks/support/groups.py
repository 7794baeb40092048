"""Groups for the benchmarks to count."""

from collections.abc import Callable, Sequence
from random import Random

from benchmarks.support.deployment import Deployment
from wordduel.features.groups.items import SCORES
from wordduel.features.groups.rules.table import RESULTS_KEPT, Scores, monday_of
from wordduel.game.board import Board, Row
from wordduel.game.durations import DAY_MS
from wordduel.platform.models import date_of


def gather(
    deployment: Deployment,
    size: int,
    groups: int,
    make_name: Callable[[Random], str | None] = lambda rng: None,
) -> tuple[list[str], list[str]]:
    """New guests, all in the same new groups. It gives the groups' ids, and the guests' tokens."""
    wishes = ({"name": make_name(deployment.rng)} for _ in range(size))
    owner, *others = tokens = [deployment.http("POST", "/players", w)["token"] for w in wishes]
    wish = {"name": "The Lovelace family", "time_zone": "Etc/UTC"}
    made = [deployment.http("POST", "/groups", wish, owner) for _ in range(groups)]
    for group in made:
        for token in others:
            deployment.http("POST", "/groups/join", {"code": group["invite_code"]}, token)
    return [group["group_id"] for group in made], tokens


def play_for_a_year(deployment: Deployment, group_ids: Sequence[str]) -> None:
    """As if every member had, until yesterday. Only their scores are written, and all are alike."""
    rng, today = deployment.rng, deployment.now_ms // DAY_MS

    def board(day: int) -> Board:
        misses = ("".join(rng.choices("GA--", k=4)) + "-" for _ in range(rng.randint(1, 5)))
        return Board(day * DAY_MS, tuple(Row("", marks, 0) for marks in (*misses, "GGGGG")))

    days = range(today - RESULTS_KEPT, today)
    scores = Scores(0, monday_of(days[0])).counting({day: board(day) for day in days})
    with deployment.behind_the_scenes() as ports:
        for group_id in group_ids:
            for stored, _ in list(SCORES.find_all(ports, group_id)):
                ports.store.write(stored.put(scores, stored.expires_ms))


def todays_word(deployment: Deployment) -> str:
    return f"daily-en-{date_of(deployment.now_ms // DAY_MS)}"


def solve_today(deployment: Deployment, token: str) -> None:
    puzzle_id = todays_word(deployment)
    guess = {"word": deployment.puzzle_word(puzzle_id), "row": 1}
    deployment.http("POST", f"/puzzles/{puzzle_id}/guesses", guess, token)
