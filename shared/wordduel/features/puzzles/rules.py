"""A puzzle is one word, at which each player has one board and no clock.

The daily word is a puzzle too. Its day is a calendar date, counted from 1970-01-01, so no time zone
moves it.
"""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate, count, pairwise
from typing import Literal

from wordduel.features.matches.rules.record import FrozenRound
from wordduel.game.board import NO_SEAT, ROWS, Board
from wordduel.game.durations import DAY_MS, HOUR_MS
from wordduel.game.lexicon import Lexicon, read_guess
from wordduel.game.refusal import Refusal
from wordduel.game.seeded import pick

# Where its word came from. All but the daily word and an assignment's are challenges, to whoever
# has their link.
PuzzleKind = Literal["daily", "random", "chosen", "race", "assigned"]

PUT_OFF_MS = 120_000
REPLAYED_BREAK_MS = 15_000
TIME_TO_FINISH_MS = DAY_MS

YEAR_DAYS = 366

_SOLVED, _FAILED, _MISSED = "+", "x", "."


@dataclass(frozen=True, slots=True)
class RaceOrigin:
    match_id: str
    round: int  # from 1
    racers: tuple[str, ...]  # who all know the word, for longer than the record is kept


@dataclass(frozen=True, slots=True)
class Assigned:
    """All that a guess needs of the word's assignment, so that it reads nothing which grows."""

    assignment_id: str
    class_id: str | None
    clue: str | None = field(default=None, repr=False)
    holds_clue: bool = False  # until the player has finished
    unlisted: tuple[str, ...] = field(default=(), repr=False)  # its fives that the dictionary lacks


@dataclass(frozen=True, slots=True)
class Puzzle:
    id: str
    kind: PuzzleKind
    language: str
    word: str = field(repr=False)
    letters: str = field(repr=False)
    salt: str = field(repr=False)
    expires_ms: int  # Its boards last at least as long, so that nobody gets a second.
    day: int | None = None  # a daily word's
    maker: str | None = None  # a challenge's
    race: RaceOrigin | None = None
    assigned: Assigned | None = None
    is_private: bool = False  # a child's practice word, which is no challenge to anyone

    @property
    def is_challenge(self) -> bool:
        return self.kind not in ("daily", "assigned")

    @property
    def also(self) -> tuple[str, ...]:
        """The guesses that it accepts although the dictionary lacks them."""
        return self.assigned.unlisted if self.assigned else ()


def board_expires_ms(puzzle: Puzzle, now_ms: int) -> int:
    """Of one that is being played. Whoever began in time can finish."""
    return max(puzzle.expires_ms, now_ms + TIME_TO_FINISH_MS)


def reopened(board: Board, now_ms: int) -> Board:
    """A link is often opened and put off. That wait is no part of the pace that others see."""
    was_put_off = not (board.rows or board.closed) and now_ms - board.started_ms > PUT_OFF_MS
    return replace(board, started_ms=now_ms) if was_put_off else board


def replayed_pace(board: Board) -> list[int]:
    """When others see each row appear. A break is cut short, or they would finish before it did."""
    gaps = (later - earlier for earlier, later in pairwise([0, *(r.after_ms for r in board.rows)]))
    return list(accumulate(REPLAYED_BREAK_MS if gap > PUT_OFF_MS else gap for gap in gaps))


def guess(
    puzzle: Puzzle, board: Board, text: str, row: int, lexicon: Lexicon, now_ms: int
) -> Board:
    """The row's number makes a repeat harmless, and keeps two devices off one row."""
    if 1 <= row <= len(board.rows) and board.rows[row - 1].letters == lexicon.fold(text):
        return board
    board.require_open()
    if row != len(board.rows) + 1:
        raise Refusal("stale_round", f"The next row is {len(board.rows) + 1}. Fetch the puzzle.")
    return board.guess(text, puzzle.letters, lexicon, now_ms, puzzle.also)


def read_own_word(lexicon: Lexicon, text: str) -> str:
    tiles = read_guess(lexicon, text, hidden=None)
    if not lexicon.is_presentable(tiles):
        cause = "can be guessed but not hidden: it may be rude, a brand or very rare"
        raise Refusal("invalid", f"word: {lexicon.upper(tiles)} {cause}.")
    return tiles


def raced_board(round_: FrozenRound, seat: int, now_ms: int) -> Board:
    rows = tuple(replace(move, seat=NO_SEAT) for move in round_.moves if move.seat == seat)
    return Board(now_ms, rows, closed=True)


def day_begins_ms(day: int) -> int:
    """First, at UTC+14."""
    return day * DAY_MS - 14 * HOUR_MS


def day_ends_ms(day: int) -> int:
    """Last, at UTC-12."""
    return (day + 1) * DAY_MS + 12 * HOUR_MS


def day_expires_ms(day: int) -> int:
    """A guest is kept for a year after playing, and their boards should not long outlive them."""
    return day_ends_ms(day) + 365 * DAY_MS


def draw_daily_word(secret: str, day: int, drawn: Mapping[int, str], answers: Sequence[str]) -> str:
    """Days are drawn in any order, so a year on either side is avoided, or as much of it as a
    short list allows."""
    near = sorted((d for d in drawn if abs(d - day) <= YEAR_DAYS), key=lambda d: abs(d - day))
    avoided = {drawn[other] for other in near[: len(answers) - 1]}
    return pick(secret, f"word {day}", [word for word in answers if word not in avoided])


def is_in_time(day: int, board: Board) -> bool:
    """Whether it was begun early enough to count for a streak, however late it is finished."""
    return board.started_ms < day_ends_ms(day)


@dataclass(frozen=True, slots=True)
class Streak:
    """Why a streak has its length, and what keeps it. A run is consecutive days, all solved."""

    days: range
    # The unsolved days on which runs hang, each with the latest run before it: those that are
    # begun, and the first that is not.
    due: Mapping[int, range]
    ended_on: int | None  # the day that ended the latest run that cannot go on
    has_failed: bool  # on that day, rather than missed it


@dataclass(frozen=True, slots=True)
class DailyTally:
    """What a player's daily words in one language add up to."""

    played: int = 0
    solved_in: tuple[int, ...] = (0,) * ROWS
    # A sign for each day from the first, of boards begun in time. They can end in any order.
    first_day: int = 0
    days: str = ""

    @property
    def latest_day(self) -> int | None:
        return self.first_day + len(self.days) - 1 if self.days else None

    @property
    def streak_days(self) -> list[int]:
        return [day for day, sign in enumerate(self.days, self.first_day) if sign == _SOLVED]

    @property
    def runs(self) -> list[range]:
        spans = (found.span() for found in re.finditer(f"[{_SOLVED}]+", self.days))
        return [range(self.first_day + start, self.first_day + stop) for start, stop in spans]

    @property
    def best_streak(self) -> int:
        return max(map(len, self.runs), default=0)

    def streak(self, now_ms: int) -> int:
        return len(self.as_of(now_ms)._standing_run(now_ms))

    def _standing_run(self, now_ms: int) -> range:
        """The latest stands for as long as the next day can be begun in time."""
        run = self.runs[-1] if self.days.endswith(_SOLVED) else range(0)
        return run if now_ms < day_ends_ms(run.stop) else range(0)

    def explained(self, now_ms: int, unfinished: Collection[int]) -> Streak:
        """`unfinished`: the days that they began in time, which count whenever they are solved."""
        so_far = self.as_of(now_ms)
        runs, signs = so_far.runs, dict(enumerate(so_far.days, so_far.first_day))

        def is_lost(day: int) -> bool:
            if (sign := signs.get(day, _MISSED)) != _MISSED:
                return sign == _FAILED
            return now_ms >= day_ends_ms(day) and day not in unfinished

        days = range(runs[0].start, now_ms // DAY_MS + 2) if runs else ()
        lost = list(filter(is_lost, days))
        ended = [run for run in runs if lost and run.start < lost[-1]]
        ended_on = next(day for day in lost if day >= ended[-1].stop) if ended else None
        due_days = []
        if going := runs[len(ended) :]:
            unsolved = (day for day in count(going[0].stop) if signs.get(day) != _SOLVED)
            first_unbegun = next(day for day in unsolved if day not in unfinished)
            due_days = [first_unbegun, *(day for day in unfinished if day >= going[0].stop)]
        return Streak(
            days=so_far._standing_run(now_ms),
            due={day: [run for run in going if run.stop <= day][-1] for day in sorted(due_days)},
            ended_on=ended_on,
            has_failed=ended_on in signs and signs[ended_on] == _FAILED,
        )

    def as_of(self, now_ms: int) -> "DailyTally":
        """Without the days to come that a wrong clock has let them play."""
        begun = (
            sign for d, sign in enumerate(self.days, self.first_day) if day_begins_ms(d) <= now_ms
        )
        return replace(self, days="".join(begun).rstrip(_MISSED))

    def counting(self, day: int, board: Board) -> "DailyTally":
        solved_in = tuple(n + (board.solved_in == row) for row, n in enumerate(self.solved_in, 1))
        return replace(self, played=self.played + 1, solved_in=solved_in).marking(day, board)

    def marking(self, day: int, board: Board) -> "DailyTally":
        if not is_in_time(day, board):
            return self
        signs = dict(enumerate(self.days, self.first_day))
        signs[day] = _SOLVED if board.solved_in else _FAILED
        days = "".join(signs.get(d, _MISSED) for d in range(min(signs), max(signs) + 1))
        return replace(self, first_day=min(signs), days=days)
