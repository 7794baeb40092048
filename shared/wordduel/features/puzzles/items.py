"""A player's boards, each under its puzzle's id."""

from collections.abc import Iterator
from itertools import islice, takewhile

from wordduel.features.matches.items import RECORDS
from wordduel.features.puzzles.ids import DAILY_PREFIX, PUZZLE_ID
from wordduel.features.puzzles.puzzles import PUZZLES
from wordduel.features.puzzles.rules import Puzzle, raced_board
from wordduel.game.board import Board
from wordduel.platform.cursors import require_cursor
from wordduel.platform.ports import Storage
from wordduel.platform.repository import Repository, Stored
from wordduel.platform.store import Delete, Put
from wordduel.platform.writes import try_write
from wordduel.players import guests

BOARDS = Repository(Board, "boards")

Page = tuple[list[tuple[Puzzle, Board]], str | None]  # with the cursor of any that follow


def read(storage: Storage, player_id: str, puzzle: Puzzle) -> tuple[Stored[Board], Board]:
    """Theirs, or the one that they would start with."""
    stored = BOARDS.read(storage, player_id, puzzle.id)
    return stored, stored.value or first(storage, player_id, puzzle)


def first(storage: Storage, player_id: str, puzzle: Puzzle) -> Board:
    """Whoever knows the word has finished from the start."""
    now_ms, race = storage.clock.now_ms(), puzzle.race
    if race is None or player_id not in race.racers:
        return Board(now_ms, closed=puzzle.kind == "chosen" and puzzle.maker == player_id)
    record = RECORDS.read(storage, race.match_id).value
    if record is None:
        return Board(now_ms, closed=True)
    return raced_board(record.rounds[race.round - 1], record.seats[player_id], now_ms)


def try_alone(storage: Storage, player_id: str, put: Put) -> bool:
    """Write a board without its guest. If they were forgotten meanwhile, either that saw this
    board, or this sees that they are gone."""
    if not try_write(storage, put):
        return False
    if put.replaces is None and guests.GUESTS.read(storage, player_id).value is None:
        try_write(storage, Delete(put.key, put.item.version))
        raise guests.unknown()
    return True


def of_dailies(storage: Storage, player_id: str, language: str, cursor: str, count: int) -> Page:
    prefix = f"{DAILY_PREFIX}{language}-"
    found = _newest_first(storage, player_id, cursor, before=f"{prefix}:")  # which follows digits
    return _page(storage, takewhile(lambda own: own[0].startswith(prefix), found), count)


def of_challenges(storage: Storage, player_id: str, cursor: str, count: int) -> Page:
    return _page(storage, _newest_first(storage, player_id, cursor, before=DAILY_PREFIX), count)


def of_all(storage: Storage, player_id: str, cursor: str, count: int) -> Page:
    return _page(storage, _newest_first(storage, player_id, cursor, before="~"), count)


def _newest_first(
    storage: Storage, player_id: str, cursor: str, before: str
) -> Iterator[tuple[str, Board]]:
    require_cursor(cursor, PUZZLE_ID)
    found = BOARDS.find_all(
        storage, player_id, after=min(cursor or before, before), descending=True
    )
    return ((stored.key.sort, board) for stored, board in found)


def _page(storage: Storage, found: Iterator[tuple[str, Board]], count: int) -> Page:
    boards = dict(islice(found, count))
    puzzles = {p.id: p for _, p in PUZZLES.find_many(storage, list(map(PUZZLES.key, boards)))}
    page = [(puzzles[id_], board) for id_, board in boards.items() if id_ in puzzles]
    return page, min(boards) if next(found, None) else None
