"""What a player's daily words in one language add up to."""

from dataclasses import dataclass, replace

from wordduel.features.matches.rules.race import ROWS
from wordduel.features.puzzles.daily import begins_ms, ends_ms
from wordduel.game.board import Board

_SOLVED, _FAILED, _MISSED = "+", "x", "."


@dataclass(frozen=True, slots=True)
class DailyTally:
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
    def best_streak(self) -> int:
        return max(map(len, self.days.replace(_FAILED, _MISSED).split(_MISSED)))

    def streak(self, now_ms: int) -> int:
        """It stands for as long as the next day can be begun in time."""
        so_far = self.as_of(now_ms)
        if so_far.latest_day is None or now_ms >= ends_ms(so_far.latest_day + 1):
            return 0
        return len(so_far.days) - len(so_far.days.rstrip(_SOLVED))

    def as_of(self, now_ms: int) -> "DailyTally":
        """Without the days to come that a wrong clock has let them play."""
        begun = (sign for d, sign in enumerate(self.days, self.first_day) if begins_ms(d) <= now_ms)
        return replace(self, days="".join(begun).rstrip(_MISSED))

    def counting(self, day: int, board: Board) -> "DailyTally":
        solved_in = tuple(n + (board.solved_in == row) for row, n in enumerate(self.solved_in, 1))
        return replace(self, played=self.played + 1, solved_in=solved_in).marking(day, board)

    def marking(self, day: int, board: Board) -> "DailyTally":
        if board.started_ms >= ends_ms(day):
            return self
        signs = dict(enumerate(self.days, self.first_day))
        signs[day] = _SOLVED if board.solved_in else _FAILED
        days = "".join(signs.get(d, _MISSED) for d in range(min(signs), max(signs) + 1))
        return replace(self, first_day=min(signs), days=days)
