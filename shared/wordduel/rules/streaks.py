"""What a player's daily words in one language add up to."""

from dataclasses import dataclass, replace

from wordduel.rules.board import Board
from wordduel.rules.daily import ends_ms
from wordduel.rules.race import ROWS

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
        if self.latest_day is None or now_ms >= ends_ms(self.latest_day + 1):
            return 0
        return len(self.days) - len(self.days.rstrip(_SOLVED))

    def counting(self, day: int, board: Board) -> "DailyTally":
        solved_in = tuple(n + (board.solved_in == row) for row, n in enumerate(self.solved_in, 1))
        tally = replace(self, played=self.played + 1, solved_in=solved_in)
        if board.started_ms >= ends_ms(day):
            return tally
        signs = dict(enumerate(self.days, self.first_day))
        signs[day] = _SOLVED if board.solved_in else _FAILED
        days = "".join(signs.get(d, _MISSED) for d in range(min(signs), max(signs) + 1))
        return replace(tally, first_day=min(signs), days=days)
