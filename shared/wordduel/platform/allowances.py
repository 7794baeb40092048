"""Limits on each player. They are kept in the store, since on AWS the gateway has none."""

from dataclasses import dataclass

from wordduel.game.durations import HOUR_MS
from wordduel.game.refusal import Refusal
from wordduel.platform.ports import Storage
from wordduel.platform.rates import Rate
from wordduel.platform.repository import Repository
from wordduel.platform.writes import if_writable


@dataclass(frozen=True, slots=True)
class Spent:
    full_at_ms: int


class Allowance:
    def __init__(self, name: str, rate: Rate) -> None:
        self._name = name
        self._rate = rate
        self._spent = Repository(Spent, "player", f"allowance#{name}", lasting=False)

    def spend(self, storage: Storage, player_id: str, count: int = 1) -> None:
        """Or refuse, which costs only a read."""

        def more(spent: Spent | None) -> tuple[Spent, int]:
            before_ms = spent.full_at_ms if spent else 0
            full_at_ms = self._rate.take(before_ms, storage.clock.now_ms(), count)
            if full_at_ms is None:
                raise Refusal("rate_limited", f"Too many {self._name}. Try again in a moment.")
            return Spent(full_at_ms), full_at_ms

        self._spent.update(storage, player_id, more)

    def allows(self, storage: Storage, player_id: str) -> bool:
        """And if so, spends one."""
        try:
            self.spend(storage, player_id)
        except Refusal:
            return False
        return True


class ReadingAllowance(Allowance):
    """For a request that changes nothing else, and so must work on a full disk."""

    def spend(self, storage: Storage, player_id: str, count: int = 1) -> None:
        with if_writable():
            super().spend(storage, player_id, count)


@dataclass(frozen=True, slots=True)
class Recent:
    opened_ms: tuple[int, ...]


class HourlyAllowance:
    """So many in any hour, by the operator's choice."""

    def __init__(self, name: str) -> None:
        self._name = name
        self.recent = Repository(Recent, "player", f"recent-{name}", lasting=False)

    def spend(self, storage: Storage, player_id: str, per_hour: int) -> None:
        now_ms = storage.clock.now_ms()

        def one_more(recent: Recent | None) -> tuple[Recent, int]:
            # On either side of now, since a clock that was ahead may have noted some.
            times = [at for at in recent.opened_ms if abs(at - now_ms) < HOUR_MS] if recent else []
            if len(times) >= per_hour:
                message = f"You can make {per_hour} {self._name} an hour. Try later."
                raise Refusal("rate_limited", message)
            return Recent((*times, now_ms)), now_ms + HOUR_MS

        self.recent.update(storage, player_id, one_more)


ROOMS = HourlyAllowance("rooms")
PUZZLES = HourlyAllowance("puzzles")
# Entering, leaving, and every other change to a room but a move, which the rules already bound.
CHANGES = Allowance("changes", Rate(burst=60, refill_ms=2_000))
# Once begun, a round runs up a bill by itself. This is earned back faster than one can be played.
CHANGES_PER_ROUND = 3
# Pushes of a state that has not changed, to make up for a crash.
REPEATS = Allowance("repeats", Rate(burst=1, refill_ms=10_000))
# Those that have to be worked out, and words tried in them.
REVIEWS = ReadingAllowance("reviews", Rate(burst=20, refill_ms=5_000))
# For linking or recovery.
CODES = Allowance("codes", Rate(burst=20, refill_ms=30_000))
REPORTS = Allowance("reports", Rate(burst=10, refill_ms=300_000))
# An export's first page; and those after it, of which one export can have any number.
EXPORTS = ReadingAllowance("exports", Rate(burst=10, refill_ms=60_000))
EXPORT_PAGES = ReadingAllowance("export pages", Rate(burst=200, refill_ms=30_000))
# Each reads a whole party's boards, or a whole list of words.
RESULTS = ReadingAllowance("results", Rate(burst=30, refill_ms=5_000))
WORD_LISTS = ReadingAllowance("word lists", Rate(burst=60, refill_ms=1_000))
