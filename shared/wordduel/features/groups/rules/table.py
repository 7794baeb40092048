"""A member's results at the daily word, and the week's table that they add up to.

Days are the words' own dates, counted from 1970-01-01, and a week is named by its Monday. So no
time zone moves a word to another week.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace

from wordduel.features.puzzles.rules import YEAR_DAYS, day_ends_ms, is_in_time
from wordduel.game.board import ROWS, Board
from wordduel.game.durations import DAY_MS
from wordduel.game.points import row_points

WEEK_DAYS = 7
# A year of whole weeks. By count and not by date, so that no clock can make it forget one.
RESULTS_KEPT = YEAR_DAYS + 2 * WEEK_DAYS
MARKS_KEPT = 9  # Any date that is in this week somewhere on Earth is among the latest nine.

_THURSDAY = 3  # as 1970-01-01 was


@dataclass(frozen=True, slots=True)
class Result:
    solved_in: int | None
    counts: bool  # in its week

    @property
    def points(self) -> int:
        return row_points(self.solved_in) if self.solved_in and self.counts else 0


_UNPLAYED = "."
_RESULTS = {
    sign: Result(guesses if guesses <= ROWS else None, counts)
    for signs, counts in (("123456x", True), ("ABCDEFX", False))
    for guesses, sign in enumerate(signs, 1)
}
_SIGNS = {result: sign for sign, result in _RESULTS.items()}


@dataclass(frozen=True, slots=True)
class Scores:
    """One member's, for a year. They take under 1 KB, and so one write unit."""

    joined_ms: int
    first_monday: int  # of the week in which they joined
    first_day: int = 0
    signs: str = ""  # one for each day from the first
    marks: Mapping[int, tuple[str, ...]] = field(default_factory=dict)  # of the latest days

    def on(self, day: int) -> Result | None:
        return next((result for _, result in self.between(day, day + 1)), None)

    def between(self, start: int, stop: int) -> Iterator[tuple[int, Result]]:
        start = max(start, self.first_day)
        signs = self.signs[start - self.first_day : max(0, stop - self.first_day)]
        return ((day, _RESULTS[sign]) for day, sign in enumerate(signs, start) if sign in _RESULTS)

    @property
    def results(self) -> dict[int, Result]:
        return dict(self.between(self.first_day, self.first_day + len(self.signs)))

    def counting(self, boards: Mapping[int, Board]) -> "Scores":
        """With these, by day. Neither their order nor a repeat makes any difference."""
        taken = {day: board for day, board in boards.items() if self._takes(day, board)}
        if not taken:
            return self
        results = self.results | {day: result_of(day, board) for day, board in taken.items()}
        signs = {day: _SIGNS[results[day]] for day in sorted(results)[-RESULTS_KEPT:]}
        marks = {**self.marks, **{day: marks_of(board) for day, board in taken.items()}}
        return replace(
            self,
            first_day=min(signs),
            signs="".join(signs.get(day, _UNPLAYED) for day in range(min(signs), max(signs) + 1)),
            marks=dict(sorted(marks.items())[-MARKS_KEPT:]),
        )

    def _takes(self, day: int, board: Board) -> bool:
        """Last week can still be running for them, if they did not say where they are."""
        if not board.finished:
            return False
        is_since_joining = finished_ms(board) >= self.joined_ms and result_of(day, board).counts
        return day >= self.first_monday or is_since_joining


@dataclass(frozen=True, slots=True)
class Standing:
    rank: int
    player_id: str
    points: int
    played: int


def result_of(day: int, board: Board) -> Result:
    counts = is_in_time(day, board) and not is_final(monday_of(day), finished_ms(board))
    return Result(board.solved_in, counts)


def marks_of(board: Board) -> tuple[str, ...]:
    return tuple(row.marks for row in board.rows)


def finished_ms(board: Board) -> int:
    return board.started_ms + board.rows[-1].after_ms


def monday_of(day: int) -> int:
    return day - (day + _THURSDAY) % WEEK_DAYS


def final_ms(monday: int) -> int:
    """When its Sunday has ended everywhere."""
    return day_ends_ms(monday + WEEK_DAYS - 1)


def is_final(monday: int, at_ms: int) -> bool:
    return at_ms >= final_ms(monday)


def oldest_monday(now_ms: int) -> int:
    """Of the weeks that are kept."""
    return monday_of(now_ms // DAY_MS - YEAR_DAYS)


def standings(everyone: Mapping[str, Scores], monday: int) -> list[Standing]:
    """Equal totals share a place, and stay in the order given. Those who joined later are left
    out, since they did not miss that week."""
    totals = {}
    for player_id, scores in everyone.items():
        counted = _counted(scores, monday, monday + WEEK_DAYS)
        if counted or scores.first_monday <= monday:
            totals[player_id] = sum(result.points for result in counted), len(counted)
    ranked = sorted(totals.items(), key=lambda total: -total[1][0])
    ranks: dict[int, int] = {}
    return [
        Standing(ranks.setdefault(points, place), player_id, points, played)
        for place, (player_id, (points, played)) in enumerate(ranked, 1)
    ]


def winners(table: Iterable[Standing]) -> list[Standing]:
    return [standing for standing in table if standing.rank == 1 and standing.points]


def spread(scores: Scores, now_ms: int) -> list[int]:
    """Of the words that count in the weeks kept: how many they solved on each row, then failed."""
    counted = _counted(scores, oldest_monday(now_ms), scores.first_day + len(scores.signs))
    guesses = [result.solved_in for result in counted]
    return [guesses.count(row) for row in (*range(1, ROWS + 1), None)]


def _counted(scores: Scores, start: int, stop: int) -> list[Result]:
    return [result for _, result in scores.between(start, stop) if result.counts]
