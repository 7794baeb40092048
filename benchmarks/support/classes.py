"""Classes for a benchmark: making one, and filling in work that would take long to play."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice, product
from typing import Any

from wordduel.features.classes import items
from wordduel.features.classes.items import WORK
from wordduel.features.classes.rules.assignment import Work
from wordduel.features.puzzles.items import BOARDS
from wordduel.game.board import Board
from wordduel.platform.ports import Ports

# A teacher's request: its method, its path and any body.
Call = Callable[..., Any]

CLUE = "a meaning, or a sentence of about this length"


def words(count: int, length: int = 8, alphabet: str = "bcdfghlmnp") -> list[str]:
    """Not five tiles, so that any letters are a guess."""
    pairs = islice(product(alphabet, repeat=2), count)
    return [(first + second + alphabet * 2)[:length] for first, second in pairs]


def enrol(call: Call, pupils: int) -> tuple[str, list[dict[str, Any]]]:
    """A new class's id, and its pupils' cards."""
    class_id = call("POST", "/groups", {"name": "Class 4B", "kind": "class"})["group_id"]
    names = [f"Pupil {number}" for number in range(pupils)]
    return class_id, call("POST", f"/groups/{class_id}/pupils", {"names": names})["pupils"]


def assign(call: Call, class_id: str, hidden: Sequence[str], language: str = "en") -> str:
    entries = [{"word": word, "clue": CLUE} for word in hidden]
    wish = {"title": "Week 3", "language": language, "words": entries, "group_id": class_id}
    return str(call("POST", "/assignments", wish)["assignment_id"])


def fill_in(ports: Ports, assignment_id: str, player_ids: Iterable[str], misses: int) -> None:
    """Each finishes every word, after so many wrong guesses. Six is a failure."""
    assignment = items.find_assignment(ports, assignment_id)
    assert assignment is not None
    lexicon, now_ms, boards = ports.lexicons(assignment.language), ports.clock.now_ms(), {}
    work, puzzles = Work(), items.read_puzzles(ports, assignment)
    for number, puzzle in puzzles.items():
        board, letters = Board(now_ms), puzzle.letters
        wrong = [letters[:at] + letters[at + 1 :] + letters[at] for at in range(2, 2 + misses)]
        for guess in [*wrong, letters][:6]:
            now_ms += ports.rng.randrange(5_000, 30_000)
            board = board.guess(guess, letters, lexicon, now_ms)
        boards[puzzle.id], work = board, work.counting(number, board)
    for player_id in player_ids:
        places = [(BOARDS.empty(player_id, id_), board) for id_, board in boards.items()]
        ports.store.write(
            WORK.empty(player_id, assignment_id).put(work, assignment.expires_ms),
            *(place.put(board, assignment.expires_ms) for place, board in places),
        )
