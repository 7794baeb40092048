"""Stored puzzles. A guess does not change one, so any number can guess at it without meeting."""

import re

from wordduel.features.puzzles.ids import PUZZLE_ID
from wordduel.features.puzzles.rules import Puzzle
from wordduel.platform.ports import Storage
from wordduel.platform.repository import Repository

PUZZLES = Repository(Puzzle, "puzzle", "puzzle")


def find(storage: Storage, puzzle_id: str) -> Puzzle | None:
    return PUZZLES.read(storage, puzzle_id).value if re.fullmatch(PUZZLE_ID, puzzle_id) else None
