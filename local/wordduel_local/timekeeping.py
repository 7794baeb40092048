"""A machine's clock can be wrong, or be set, and neither may stop play or lose data."""

import time
from collections.abc import Callable

from wordduel.rules.durations import DAY_MS
from wordduel.service.ports import Clock, SystemClock
from wordduel_functions.telemetry import warn
from wordduel_local.database import Database

NOTE_EVERY_MS = 5_000
LONGEST_TRUSTED_JUMP_DAYS = 30
DOUBT_DAYS = 7
_PACE_WHILE_AHEAD = 0.99
_NOTICEABLE_MS = 10_000


class SteadyClock(SystemClock):
    """Never runs backwards. While the machine's clock is behind it, it runs a little slow."""

    def __init__(
        self, machine: Clock, noted_ms: int, elapsed_s: Callable[[], float] = time.monotonic
    ) -> None:
        self._machine = machine
        self._elapsed_s = elapsed_s
        self._warned = False
        # The last run may have gone on until just before its next note.
        start_ms = noted_ms + NOTE_EVERY_MS if machine.now_ms() < noted_ms else noted_ms
        self._agreed = start_ms, elapsed_s()

    def now_ms(self) -> int:
        agreed_ms, agreed_s = self._agreed
        elapsed_s, machine_ms = self._elapsed_s(), self._machine.now_ms()
        own_ms = agreed_ms + int((elapsed_s - agreed_s) * 1000 * _PACE_WHILE_AHEAD)
        if machine_ms >= own_ms:
            self._agreed, self._warned = (machine_ms, elapsed_s), False
            return machine_ms
        if own_ms - machine_ms > _NOTICEABLE_MS and not self._warned:
            self._warned = True
            behind_s = (own_ms - machine_ms) // 1000
            warn("clock", f"The clock has gone back {behind_s} s. The game keeps its own time.")
        return own_ms


class Timekeeper:
    """Keeps a note of the time in the database, to tell when the clock has jumped."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._warned = False
        with database.transaction() as sql:
            row = sql.execute("SELECT trusted_ms, doubted_ms FROM clock").fetchone()
        self.trusted_ms: int = row[0]
        self._doubted_ms: int | None = row[1]  # the first reading that was too far ahead

    def note(self, now_ms: int) -> bool:
        """Says whether this time can be trusted."""
        jump_days = (now_ms - self.trusted_ms) // DAY_MS if self.trusted_ms else 0
        doubted_ms = min(self._doubted_ms or now_ms, now_ms)
        if jump_days <= LONGEST_TRUSTED_JUMP_DAYS or now_ms >= doubted_ms + DOUBT_DAYS * DAY_MS:
            self.trusted_ms, self._doubted_ms, self._warned = now_ms, None, False
        else:
            self._doubted_ms = doubted_ms
            self._warn(jump_days)
        with self._database.transaction() as sql:
            times = self.trusted_ms, self._doubted_ms
            sql.execute("UPDATE clock SET trusted_ms = ?, doubted_ms = ?", times)
        return self._doubted_ms is None

    def _warn(self, jump_days: int) -> None:
        if not self._warned:
            self._warned = True
            warn(
                "clock",
                f"The clock has jumped {jump_days} days ahead. In case that is wrong, nothing is "
                f"deleted for {DOUBT_DAYS} days after the jump. If it is, correct it and restart.",
            )
