"""What a class's homework would cost on AWS, and what one guess at it takes, from counted calls."""

from collections import Counter
from functools import partial
from typing import Any

from benchmarks import puzzle_cost
from benchmarks.cost import dollars, print_columns
from benchmarks.floods import each
from benchmarks.group_cost import calls, usage_of
from benchmarks.support import first_visit, pace
from benchmarks.support.classes import Call, assign, enrol, words
from benchmarks.support.deployment import Deployment
from benchmarks.support.prices import Usage
from wordduel.features.classes.rules.assignment import MOST_WORDS
from wordduel.features.groups.rules.roster import MOST_MEMBERS
from wordduel.game.board import ROWS

PUPILS, WORDS = 30, 10
LOOKS_AT_RESULTS = 3
GUESS_MS = 15_000


def main() -> None:
    deployment = Deployment()
    weeks = {
        f"{pace.GUESSES} guesses a word": week(deployment, pace.GUESSES, is_first=False),
        "With new cards and browsers": week(deployment, pace.GUESSES, is_first=True),
        f"{ROWS} guesses a word": week(deployment, ROWS, is_first=False),
    }
    title = f"{PUPILS} pupils doing {WORDS} words"
    print_columns(f"Counted in {title}", weeks, puzzle_cost.counts, ",.0f")
    # `dollars` is for a thousand.
    print_columns(f"Dollars for {title}", weeks, lambda own: dollars(each(own, 1000)), ".4f")
    guesses = {
        f"{which}, pupils: {pupils}, words: {count}": usage
        for pupils, count in ((1, 1), (MOST_MEMBERS, MOST_WORDS))
        for which, usage in last_word(deployment, pupils, count).items()
    }
    print_columns("The request of a guess", dict(sorted(guesses.items())), calls, ",.0f")


def week(deployment: Deployment, guesses: int, *, is_first: bool) -> Usage:
    """Every request that the web client makes, the teacher's too."""
    teacher = as_guest(deployment, puzzle_cost.become_guest(deployment))
    deployment.usage.clear()
    class_id, cards = enrol(teacher, PUPILS)
    if not is_first:
        deployment.run()
        deployment.usage.clear()
    open_class(teacher, class_id)
    teacher("GET", "/players/me/word-lists")
    teacher("POST", "/word-lists/read", {"language": "en", "text": "\n".join(words(WORDS))})
    assignment_id = assign(teacher, class_id, words(WORDS))
    for card in cards:
        if is_first:
            deployment.usage.update(first_visit.usage(first_visit.CARD, first_visit.HOMEWORK))
        pupil = sign_in(deployment, card)
        for puzzle in pupil("GET", f"/assignments/{assignment_id}")["puzzles"]:
            play(deployment, pupil, puzzle["puzzle_id"], guesses)
        device = pupil("GET", "/players/me/devices")["devices"][-1]["device_id"]
        pupil("DELETE", f"/players/me/devices/{device}")
        deployment.http("DELETE", "/devices/restore")
    for _ in range(LOOKS_AT_RESULTS):
        open_class(teacher, class_id)
        teacher("GET", "/players/me")
        results = teacher("GET", f"/assignments/{assignment_id}/results")
    assert {own["solved"] for own in results["players"]} == {WORDS}
    deployment.run()
    return Counter(deployment.usage)


def last_word(deployment: Deployment, pupils: int, count: int) -> dict[str, Usage]:
    """Of a pupil who has done all the others."""
    teacher = as_guest(deployment, puzzle_cost.become_guest(deployment))
    class_id, cards = enrol(teacher, pupils)
    assignment_id, pupil = assign(teacher, class_id, words(count)), sign_in(deployment, cards[0])
    *others, last = (
        own["puzzle_id"] for own in pupil("GET", f"/assignments/{assignment_id}")["puzzles"]
    )
    for puzzle_id in others:
        play(deployment, pupil, puzzle_id, guesses=1)
    hidden, path = deployment.puzzle_word(last), f"/puzzles/{last}/guesses"
    rows = {"First": "z" * len(hidden), "Second": "y" * len(hidden), "Solving": hidden}
    return {
        which: usage_of(deployment, partial(pupil, "POST", path, {"word": word, "row": row}))
        for row, (which, word) in enumerate(rows.items(), 1)
    }


def as_guest(deployment: Deployment, token: str) -> Call:
    return partial(deployment.http, token=token)


def open_class(teacher: Call, class_id: str) -> None:
    for path in ("/config", "/players/me", "/players/me"):
        teacher("GET", path)
    for part in ("", "/gradebook", "/removed-pupils"):
        teacher("GET", f"/groups/{class_id}{part}")


def sign_in(deployment: Deployment, card: dict[str, Any]) -> Call:
    """At a shared computer, as far as their home page."""
    code = {"code": card["code"]}
    deployment.http("GET", "/config")
    deployment.http("POST", "/devices/restore")
    deployment.http("POST", "/devices/preview", code)
    pupil = as_guest(deployment, deployment.http("POST", "/devices", code)["token"])
    deployment.http("DELETE", "/devices/restore")
    pupil("GET", "/players/me")
    return pupil


def play(deployment: Deployment, pupil: Call, puzzle_id: str, guesses: int) -> None:
    pupil("GET", f"/puzzles/{puzzle_id}")
    hidden = deployment.puzzle_word(puzzle_id)
    wrong = [letter + hidden[1:] for letter in "vwxyz"[: guesses - 1]]
    for row, word in enumerate([*wrong, hidden], 1):
        deployment.pause(GUESS_MS)
        pupil("POST", f"/puzzles/{puzzle_id}/guesses", {"word": word, "row": row})
