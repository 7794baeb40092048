"""Stored puzzles. A guess does not change one, so any number can guess at it without meeting."""

import re

from wordduel.protocol.puzzle_ids import PUZZLE_ID
from wordduel.rules.puzzle import Puzzle
from wordduel.service.ports import Storage
from wordduel.service.storage.repository import Repository

PUZZLES = Repository(Puzzle, "puzzle", "puzzle")


def find(storage: Storage, puzzle_id: str) -> Puzzle | None:
    return PUZZLES.read(storage, puzzle_id).value if re.fullmatch(PUZZLE_ID, puzzle_id) else None
