"""What a mode of play must answer, and what it inherits unless it says otherwise."""

from abc import ABC, abstractmethod
from dataclasses import replace

from wordduel.rules.match import Level, Match, Move, Options, Result, Round, Score
from wordduel.rules.refusal import Refusal


class Mode(ABC):
    defaults: Options
    choices: tuple[str, ...] = ()  # the options a host may set, besides mode and language

    @abstractmethod
    def clock_ms(self, options: Options) -> int:
        """What the clock shows when the round card lifts."""

    @abstractmethod
    def movers(self, match: Match) -> list[int]:
        """The seats that may guess, given that the clock is running."""

    @abstractmethod
    def bot_pause_s(self, match: Match, seat: int, level: Level) -> range:
        """How long a bot may take over its next move."""

    @abstractmethod
    def after_move(self, match: Match, now_ms: int) -> Match: ...

    @abstractmethod
    def result(self, match: Match) -> Result: ...

    def quick_options(self, language: str, newcomer: bool) -> Options:
        return replace(self.defaults, language=language)

    def shows_letters(self, move: Move, seat: int | None) -> bool:
        """Whether a seat, or with None a watcher, may see the letters of a move."""
        return move.seat == seat

    def check_turn(self, match: Match, seat: int, turn_id: str | None) -> None:
        """Refuse, unless this seat may guess now."""
        match.require_clock()
        if seat not in self.movers(match):
            raise Refusal("seat_finished", "You have nothing left to play in this round.")

    def time_up(self, match: Match, now_ms: int) -> Match:
        return match.revealing(now_ms)

    def retire(self, match: Match, seat: int, now_ms: int) -> Match:
        """Go on without a player who has left."""
        match = replace(match, retired=(*match.retired, seat))
        return match.revealing(now_ms) if match.clock_running and not self.movers(match) else match

    def resign(self, match: Match, seat: int, now_ms: int) -> Match:
        message = f"A {self.defaults.mode} has no resigning: leave it, or let the clock run."
        raise Refusal("invalid", message)

    def score(self, round_: Round, seat: int) -> Score:
        return Score(seat, len(round_.moves_of(seat)), points=None)
