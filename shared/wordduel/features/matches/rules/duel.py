"""The duel: two players take turns on one board, and whoever plays the hidden word wins."""

from dataclasses import replace
from typing import NamedTuple

from wordduel.features.matches.rules.base_mode import Mode
from wordduel.features.matches.rules.match import Match, Options, Reason, Result, Skip
from wordduel.game.durations import HOUR_MS
from wordduel.game.modes import DUEL_ROWS, Level
from wordduel.game.refusal import Refusal

TURN_MS = 45_000
LOSING_SKIP = 4


class _Ending(NamedTuple):
    reason: Reason
    winner: int | None


class Duel(Mode):
    defaults = Options("duel", "en", seats=2)

    def clock_ms(self, options: Options) -> int:
        return options.turn_hours * HOUR_MS if options.turn_hours else TURN_MS

    def movers(self, match: Match) -> list[int]:
        return [turn(match)]

    def shows_letters(self, mover: int, viewer: int | None) -> bool:
        return True

    def bot_pause_s(self, match: Match, seat: int, level: Level) -> range:
        return range(4, 10) if match.round.moves else range(3, 6)

    def check_turn(self, match: Match, seat: int, turn_id: str | None) -> None:
        if turn_id is not None and turn_id != current_turn_id(match):
            raise Refusal("stale_round", "That guess was for a turn that has passed.")
        match.require_clock()
        if seat != turn(match):
            raise Refusal("not_your_turn", "It is your rival's turn.")

    def after_move(self, match: Match, now_ms: int) -> Match:
        if _ending(match):
            return self.reveal(match, now_ms)
        return match.playing_for(self.clock_ms(match.options), now_ms)

    def time_up(self, match: Match, now_ms: int) -> Match:
        skip = Skip(turn(match), now_ms - match.round.starts_ms)
        round_ = replace(match.round, skips=(*match.round.skips, skip))
        return self.after_move(match.with_round(round_), now_ms)

    def retire(self, match: Match, seat: int, now_ms: int) -> Match:
        return self.reveal(match.retiring(seat, now_ms, left=True), now_ms)

    def resign(self, match: Match, seat: int, now_ms: int) -> Match:
        if match.decided:
            raise Refusal("wrong_phase", "This duel is already over.")
        return self.reveal(match.retiring(seat, now_ms, left=False), now_ms)

    def result(self, match: Match) -> Result:
        ending = _ending(match)
        assert ending is not None
        totals = {player: int(player.seat == ending.winner) for player in match.players}
        return Result.by_totals(totals, ending.reason)


def turn(match: Match) -> int:
    return match.players[(match.first_mover + turns_taken(match)) % 2].seat


def turns_taken(match: Match) -> int:
    return len(match.round.moves) + len(match.round.skips)


def current_turn_id(match: Match) -> str | None:
    return f"{match.round.id}-{turns_taken(match) + 1}" if match.clock_running else None


def skips(match: Match, seat: int) -> int:
    return sum(skip.seat == seat for skip in match.round.skips)


def _ending(match: Match) -> _Ending | None:
    """Why the duel is over and who won it, if it is over."""
    one, other = (player.seat for player in match.players)
    for seat, rival in ((one, other), (other, one)):
        if seat in match.round.solvers:
            return _Ending("solved", seat)
        if seat in match.retired:
            return _Ending("resigned", rival)
        if skips(match, seat) == LOSING_SKIP:
            return _Ending("skips", rival)
    return _Ending("board_full", None) if len(match.round.moves) == DUEL_ROWS else None
