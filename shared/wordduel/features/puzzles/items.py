"""What is stored for puzzles: each puzzle, the daily words' calendars, and a player's boards under
their puzzles' ids. A guess does not change a puzzle, so any number can guess without meeting."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import islice, takewhile

import wordduel_words
from wordduel.features.matches.items import RECORDS
from wordduel.features.puzzles.rules import (
    DailyTally,
    Puzzle,
    raced_board,
)
from wordduel.game.board import Board
from wordduel.game.refusal import Refusal
from wordduel.platform.allowances import HourlyAllowance
from wordduel.platform.incoming import require_cursor
from wordduel.platform.models import FIRST_DAY, date_of
from wordduel.platform.ports import Storage
from wordduel.platform.repository import Repository, Stored
from wordduel.platform.store import Delete, Put
from wordduel.platform.writes import try_write
from wordduel.players import guests
from wordduel.players.guests import Guest, GuestPart

# The time of its making comes first, so that ids sort by age. It holds nothing of the word.
CHALLENGE_ID = "[0-9a-f]{24}"
DAILY_PREFIX = "daily-"
DAILY_ID = DAILY_PREFIX + "(?P<language>[a-zA-Z_-]{1,20})-(?P<date>[0-9]{4}-[0-9]{2}-[0-9]{2})"
# A player's boards sort by these ids, and an assigned word's come after all the others.
ASSIGNED_PREFIX = "homework-"
AGAIN = "-again"  # ends the id under which an assigned word is practised
ASSIGNED_ID = f"{ASSIGNED_PREFIX}{CHALLENGE_ID}-[0-9]{{2}}(?:{AGAIN})?"
PUZZLE_ID = f"(?:{CHALLENGE_ID}|{DAILY_ID}|{ASSIGNED_ID})"

Page = tuple[list[tuple[Puzzle, Board]], str | None]  # with the cursor of any that follow

LATEST_DAYS = 7

PUZZLE_ALLOWANCE = HourlyAllowance("puzzles")


PUZZLES = Repository(Puzzle, "puzzle", "puzzle")


@dataclass(frozen=True, slots=True)
class Calendar:
    """One item for a language, so that two days drawn at once cannot get the same word."""

    secret: str = field(repr=False)
    words: Mapping[int, str] = field(default_factory=dict, repr=False)  # tiles, by day


CALENDARS = Repository(Calendar, "calendar", "words")


BOARDS = Repository(Board, "boards")


@dataclass(frozen=True, slots=True)
class Dailies:
    dailies: Mapping[str, DailyTally] = field(default_factory=dict)  # by language


DAILIES = GuestPart(Dailies)


def challenge_id(made_ms: int, secret_hex: str) -> str:
    return f"{made_ms // 1000:08x}{secret_hex[:16]}"


def daily_id(language: str, day: int) -> str:
    return f"{DAILY_PREFIX}{language}-{date_of(day)}"


def read_daily_id(puzzle_id: str) -> tuple[str, int]:
    """Its language and its day."""
    parts = re.fullmatch(DAILY_ID, puzzle_id)
    if parts is None:
        raise Refusal("not_found", "A daily word's id is daily-LANGUAGE-YYYY-MM-DD.")
    if parts["language"] not in wordduel_words.codes():
        raise Refusal("not_found", f"The languages are {', '.join(wordduel_words.codes())}.")
    try:
        return parts["language"], (date.fromisoformat(parts["date"]) - FIRST_DAY).days
    except ValueError:
        raise Refusal("not_found", f"There is no such date as {parts['date']}.") from None


def read_board(storage: Storage, player_id: str, puzzle: Puzzle) -> tuple[Stored[Board], Board]:
    """Theirs, or the one that they would start with."""
    stored = BOARDS.read(storage, player_id, puzzle.id)
    return stored, stored.value or first_board(storage, player_id, puzzle)


def first_board(storage: Storage, player_id: str, puzzle: Puzzle) -> Board:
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


def daily_boards(storage: Storage, player_id: str, language: str, cursor: str, count: int) -> Page:
    prefix = f"{DAILY_PREFIX}{language}-"
    found = _newest_first(storage, player_id, cursor, before=f"{prefix}:")  # which follows digits
    return _page(storage, takewhile(lambda own: own[0].startswith(prefix), found), count)


def latest_daily_boards(storage: Storage, player_id: str, language: str) -> dict[int, Board]:
    """By day, the latest first."""
    prefix, partition = f"{DAILY_PREFIX}{language}-", BOARDS.key(player_id).partition
    page = storage.store.read_range(partition, LATEST_DAYS, after=f"{prefix}:", descending=True)
    found = BOARDS.intact(storage, (item for item in page if item.key.sort.startswith(prefix)))
    return {read_daily_id(stored.key.sort)[1]: board for stored, board in found}


def daily_boards_from(
    storage: Storage, player_id: str, language: str, day: int, days: int
) -> dict[int, Board]:
    """By day, those of so many days from this one on."""
    partition, before = BOARDS.key(player_id).partition, daily_id(language, day - 1)
    wanted = {daily_id(language, own): own for own in range(day, day + days)}
    page = storage.store.read_range(partition, days, after=before)
    found = BOARDS.intact(storage, (item for item in page if item.key.sort in wanted))
    return {wanted[stored.key.sort]: board for stored, board in found}


def daily_languages(storage: Storage, player_id: str) -> Iterator[str]:
    """Those in which they have a board. It skips from each to the next, and reads no others."""
    partition, before = BOARDS.key(player_id).partition, f"{DAILY_PREFIX}~"
    while page := storage.store.read_range(partition, 1, after=before, descending=True):
        if not (parts := re.fullmatch(DAILY_ID, page[0].key.sort)):
            return
        yield parts["language"]
        before = f"{DAILY_PREFIX}{parts['language']}-"


def challenge_boards(storage: Storage, player_id: str, cursor: str, count: int) -> Page:
    return _page(storage, _newest_first(storage, player_id, cursor, before=DAILY_PREFIX), count)


def all_boards(storage: Storage, player_id: str, cursor: str, count: int) -> Page:
    return _page(storage, _newest_first(storage, player_id, cursor, before="~"), count)


def find_puzzle(storage: Storage, puzzle_id: str) -> Puzzle | None:
    is_id = re.fullmatch(PUZZLE_ID, puzzle_id)
    puzzle = PUZZLES.read(storage, puzzle_id.removesuffix(AGAIN)).value if is_id else None
    return replace(puzzle, id=puzzle_id) if puzzle else None


def daily_tally(guest: Guest, language: str) -> DailyTally:
    return DAILIES.of(guest).dailies.get(language, DailyTally())


def with_tally(guest: Guest, language: str, tally: DailyTally) -> Guest:
    return DAILIES.edited(guest, dailies={**DAILIES.of(guest).dailies, language: tally})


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
    keys = {id_: PUZZLES.key(id_.removesuffix(AGAIN)) for id_ in boards}
    puzzles = {own.key: puzzle for own, puzzle in PUZZLES.find_many(storage, {*keys.values()})}
    page = [
        (replace(puzzles[key], id=id_), boards[id_]) for id_, key in keys.items() if key in puzzles
    ]
    return page, min(boards) if next(found, None) else None
