"""What is stored for homework.

An assignment is a small item, and each of its words a puzzle. A player's boards lie with their
others, and beside them is one item of their work for each assignment. So a guess writes nothing
that another player writes, and reads nothing that grows.
"""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass

from wordduel.features.classes.rules.assignment import Assignment, Work
from wordduel.features.parties.items import dated
from wordduel.features.puzzles.items import AGAIN, ASSIGNED_PREFIX, BOARDS, CHALLENGE_ID, PUZZLES
from wordduel.features.puzzles.rules import Puzzle
from wordduel.game.board import Board
from wordduel.platform.ports import Storage
from wordduel.platform.repository import Repository
from wordduel.platform.store import Item, ItemKey

ASSIGNMENT_ID = CHALLENGE_ID
ENTRY_KEY = "[0-9]{13}-[0-9A-Za-z]{6,24}"  # a class's, for an assignment or a party

ASSIGNMENTS = Repository(Assignment, "assignment", "assignment")
WORK = Repository(Work, "work")  # under the player's id, by assignment


@dataclass(frozen=True, slots=True)
class Takers:
    """Of an assignment without a class, in the order of their coming."""

    player_ids: tuple[str, ...] = ()


TAKERS = Repository(Takers, "assignment", "takers")


@dataclass(frozen=True, slots=True)
class Entry:
    assignment_id: str


CLASS_ASSIGNMENTS = Repository(Entry, "class-assignments")  # under the class's id, newest last


def entry_key(class_id: str, assignment: Assignment) -> ItemKey:
    return CLASS_ASSIGNMENTS.key(class_id, dated(assignment.set_ms, assignment.id))


def assignment_id_in(entry_sort: str) -> str:
    return entry_sort.partition("-")[2]


def puzzle_id(assignment_id: str, number: int) -> str:
    return f"{ASSIGNED_PREFIX}{assignment_id}-{number:02}"


def puzzle_ids_for(assignment: Assignment, player_id: str) -> list[str]:
    """In that player's own order."""
    return [puzzle_id(assignment.id, number) for number in assignment.numbers_for(player_id)]


def number_in(puzzle_id: str) -> int:
    return int(puzzle_id.removesuffix(AGAIN)[-2:])


def puzzle_keys(assignment: Assignment) -> list[ItemKey]:
    return [PUZZLES.key(puzzle_id(assignment.id, number)) for number in assignment.numbers]


def find_assignment(storage: Storage, assignment_id: str) -> Assignment | None:
    is_id = re.fullmatch(ASSIGNMENT_ID, assignment_id)
    return ASSIGNMENTS.read(storage, assignment_id).value if is_id else None


def read_assignments(storage: Storage, ids: Collection[str]) -> list[Assignment]:
    """Those that are there, in the same order."""
    found = {a.id: a for _, a in ASSIGNMENTS.find_many(storage, list(map(ASSIGNMENTS.key, ids)))}
    return [found[id_] for id_ in ids if id_ in found]


def read_puzzles(storage: Storage, assignment: Assignment) -> dict[int, Puzzle]:
    """By number, in the list's order."""
    found = {number_in(p.id): p for _, p in PUZZLES.find_many(storage, puzzle_keys(assignment))}
    return {number: found[number] for number in assignment.numbers if number in found}


def read_takers(storage: Storage, assignment: Assignment) -> tuple[str, ...]:
    return (TAKERS.read(storage, assignment.id).value or Takers()).player_ids


def read_work(storage: Storage, player_id: str, assignment_ids: Iterable[str]) -> dict[str, Work]:
    keys = [WORK.key(player_id, id_) for id_ in assignment_ids]
    return {stored.key.sort: work for stored, work in WORK.find_many(storage, keys)}


def read_boards(storage: Storage, player_id: str, assignment: Assignment) -> dict[str, Board]:
    """By puzzle id, those of their practice too."""
    found = BOARDS.intact(storage, board_items(storage, player_id, assignment))
    return {stored.key.sort: board for stored, board in found}


def board_items(storage: Storage, player_id: str, assignment: Assignment) -> Iterator[Item]:
    prefix = f"{ASSIGNED_PREFIX}{assignment.id}-"
    # One more than its words, so that one call is enough for whoever has not practised.
    for item in BOARDS.items(storage, player_id, after=prefix, at_once=len(assignment.numbers) + 1):
        if not item.key.sort.startswith(prefix):
            return
        yield item
