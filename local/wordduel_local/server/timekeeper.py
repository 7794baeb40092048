"""The game follows the machine's clock, which can be wrong. So that correcting it undoes the
harm, one rule guards deleting: only what has been expired throughout a whole week of the server's
own running goes. Running time cannot be set, and does not pass while a laptop sleeps."""

import time
from dataclasses import astuple, dataclass
from typing import Protocol

from wordduel.game.durations import DAY_MS, HOUR_MS
from wordduel.platform.ports import Clock, SystemClock
from wordduel_functions.telemetry import warn
from wordduel_local.server.database import Database

WEEK_MS = 7 * DAY_MS
_NOTICEABLE_MS = 2_000
_EARLIEST_MS = 1_767_225_600_000  # 2026: no right clock says less.


class RunningClock(Clock, Protocol):
    def running_ms(self) -> int:
        """From any start. Setting the clock does not move it."""


class MachineClock(SystemClock):
    def running_ms(self) -> int:
        return time.monotonic_ns() // 1_000_000


@dataclass
class _Notes:
    ran_ms: int  # in this week of running
    lowest_ms: int  # that the clock has said in this week
    deletable_ms: int = 0  # the same, in the last whole week and since
    # While the clock is behind a time that it has said: that time, and the last item from before.
    left_ms: int = 0
    left_row: int = 0


class Timekeeper:
    def __init__(self, database: Database, clock: RunningClock) -> None:
        self._database = database
        self._clock = clock
        with database.transaction() as sql:
            [noted_ms] = sql.execute("SELECT trusted_ms FROM clock").fetchone()
            notes = sql.execute("SELECT * FROM clock_notes").fetchone()
        now_ms = clock.now_ms()
        self._notes = _Notes(*notes) if notes else _Notes(0, now_ms)
        self._seen_ms: int = noted_ms or max(now_ms, _EARLIEST_MS)
        self._running_ms = clock.running_ms()

    @property
    def deletable_ms(self) -> int:
        """What expired before this can go."""
        return self._notes.deletable_ms

    def look(self) -> int:
        """How far the clock has been set back since the last look, if at all."""
        now_ms, running_ms, notes = self._clock.now_ms(), self._clock.running_ms(), self._notes
        ran_ms = running_ms - self._running_ms
        jump_ms = now_ms - self._seen_ms - ran_ms
        if jump_ms <= -_NOTICEABLE_MS:
            self._on_set_back(-jump_ms)
        elif jump_ms >= DAY_MS:
            self._on_jump(jump_ms, now_ms)
        if now_ms >= notes.left_ms:
            notes.left_ms = 0
        self._seen_ms, self._running_ms = now_ms, running_ms
        notes.ran_ms += ran_ms
        notes.lowest_ms = min(notes.lowest_ms, now_ms)
        notes.deletable_ms = min(notes.deletable_ms, now_ms)
        if notes.ran_ms >= WEEK_MS:
            notes.ran_ms, notes.lowest_ms, notes.deletable_ms = 0, now_ms, notes.lowest_ms
        return -jump_ms if jump_ms <= -_NOTICEABLE_MS else 0

    def save(self) -> None:
        with self._database.transaction() as sql:
            sql.execute("UPDATE clock SET trusted_ms = ?, doubted_ms = NULL", [self._seen_ms])
            sql.execute("DELETE FROM clock_notes")
            sql.execute("INSERT INTO clock_notes VALUES (?, ?, ?, ?, ?)", astuple(self._notes))

    def _on_set_back(self, by_ms: int) -> None:
        if not self._notes.left_ms:
            with self._database.transaction() as sql:
                [last_row] = sql.execute("SELECT max(rowid) FROM items").fetchone()
            self._notes.left_ms, self._notes.left_row = self._seen_ms, last_row or 0
        warn("clock", f"The clock has gone back {_span(by_ms)}, and the game with it.")

    def _on_jump(self, by_ms: int, now_ms: int) -> None:
        if 0 < self._notes.left_ms <= now_ms:
            # It was behind, so what was stored meanwhile would expire too soon.
            with self._database.transaction() as sql:
                sql.execute(
                    "UPDATE items SET expires_at = expires_at + ? WHERE rowid > ?",
                    (by_ms // 1000, self._notes.left_row),
                )
        warn(
            "clock",
            f"The time has jumped {_span(by_ms)} ahead, as it does after being off or asleep. "
            "If instead the clock is wrong, correct it within a week, and nothing is deleted.",
        )


def _span(duration_ms: int) -> str:
    if duration_ms >= 2 * DAY_MS:
        return f"{round(duration_ms / DAY_MS)} days"
    if duration_ms >= 2 * HOUR_MS:
        return f"{round(duration_ms / HOUR_MS)} hours"
    return f"{round(duration_ms / 1000)} seconds"
