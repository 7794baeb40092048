"""The race: everyone hunts one word at once, on a board of their own."""

from dataclasses import replace

from wordduel.rules.base_mode import Mode
from wordduel.rules.match import Level, Match, Options, Result, Round, Score, Standing

ROWS = 6
CLOSING_WINDOW_MS = 20_000
POINTS_PER_ROW = 10
ORDER_BONUS = (15, 10, 5)

_BOT_OPENING_S = range(4, 9)
_BOT_THINKING_S: dict[Level, range] = {
    "easy": range(10, 17),
    "medium": range(9, 16),
    "hard": range(9, 15),
}


class Race(Mode):
    defaults = Options("race", "en", seats=6, rounds=3, round_seconds=90)
    choices = ("seats", "rounds", "round_seconds")

    def quick_options(self, language: str, newcomer: bool) -> Options:
        return replace(self.defaults, language=language, seats=4, rounds=1 if newcomer else 3)

    def clock_ms(self, options: Options) -> int:
        assert options.round_seconds is not None
        return options.round_seconds * 1000

    def movers(self, match: Match) -> list[int]:
        done = {*match.round.solvers, *match.retired}
        return [
            player.seat
            for player in match.players
            if player.seat not in done and len(match.round.moves_of(player.seat)) < ROWS
        ]

    def bot_pause_s(self, match: Match, seat: int, level: Level) -> range:
        return _BOT_THINKING_S[level] if match.round.moves_of(seat) else _BOT_OPENING_S

    def after_move(self, match: Match, now_ms: int) -> Match:
        if not self.movers(match):
            return match.revealing(now_ms)
        if match.phase == "playing" and match.round.solvers:
            return match.entering("closing", min(match.phase_ends_ms, now_ms + CLOSING_WINDOW_MS))
        return match

    def score(self, round_: Round, seat: int) -> Score:
        return Score(seat, len(round_.moves_of(seat)), points(round_, seat))

    def result(self, match: Match) -> Result:
        standings = [Standing(player, total(match, player.seat)) for player in match.players]
        return Result.by_totals(standings, "points")


def solve_order(round_: Round, seat: int) -> int | None:
    solvers = round_.solvers
    return solvers.index(seat) + 1 if seat in solvers else None


def points(round_: Round, seat: int) -> int:
    place = solve_order(round_, seat)
    if place is None:
        return 0
    bonus = ORDER_BONUS[place - 1] if place <= len(ORDER_BONUS) else 0
    return (ROWS + 1 - len(round_.moves_of(seat))) * POINTS_PER_ROW + bonus


def total(match: Match, seat: int) -> int:
    return sum(points(round_, seat) for round_ in match.revealed_rounds)
