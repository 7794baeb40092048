"""The race: everyone hunts one word at once, on a board of their own."""

from dataclasses import replace

from wordduel.features.matches.rules.base_mode import Mode
from wordduel.features.matches.rules.match import Match, Options, Round
from wordduel.game.board import ROWS
from wordduel.game.modes import Level
from wordduel.game.points import solve_points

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
            return self.reveal(match, now_ms)
        return match.closing(now_ms) if match.round.solvers else match

    def points(self, match: Match) -> dict[int, int]:
        return {player.seat: _points(match.round, player.seat) for player in match.players}


def _points(round_: Round, seat: int) -> int:
    order = round_.solve_order(seat)
    return 0 if order is None else solve_points(len(round_.moves_of(seat)), order)
