"""What a mode of play must answer, and what it inherits unless it says otherwise.

A new mode also needs its name in `ModeName` and `MODES`, any new options in `Options` and
`RoomOptions`, and a view of its board. In the solver it needs bots, a review and ranked openers,
and in the web client its views and texts.
"""

from abc import ABC, abstractmethod
from dataclasses import replace
from typing import final

from wordduel.features.matches.rules.match import Match, Options, Result
from wordduel.game.board import Row
from wordduel.game.lexicon import Lexicon, read_guess, require_unplayed
from wordduel.game.marks import mark
from wordduel.game.modes import Level
from wordduel.game.refusal import Refusal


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

    def quick_options(self, language: str, newcomer: bool) -> Options:
        return replace(self.defaults, language=language)

    def shows_letters(self, mover: int, viewer: int | None) -> bool:
        """Whether a seat, or with None a watcher, may see the letters that the mover plays."""
        return mover == viewer

    def check_turn(self, match: Match, seat: int, turn_id: str | None) -> None:
        """Refuse, unless this seat may guess now."""
        match.require_clock()
        if seat not in self.movers(match):
            raise Refusal("seat_finished", "You have nothing left to play in this round.")

    def time_up(self, match: Match, now_ms: int) -> Match:
        return self.reveal(match, now_ms)

    def retire(self, match: Match, seat: int, now_ms: int) -> Match:
        """Go on without a player who has left."""
        match = match.retiring(seat, now_ms, left=True)
        return (
            self.reveal(match, now_ms) if match.clock_running and not self.movers(match) else match
        )

    def resign(self, match: Match, seat: int, now_ms: int) -> Match:
        message = f"A {self.defaults.mode} has no resigning: leave it, or let the clock run."
        raise Refusal("invalid", message)

    def points(self, match: Match) -> dict[int, int]:
        """What the round that has just ended pays each seat."""
        return {}

    def result(self, match: Match) -> Result:
        return Result.by_totals({p: match.total(p.seat) for p in match.players}, "points")

    @final
    def guess(self, match: Match, seat: int, text: str, lexicon: Lexicon, now_ms: int) -> Match:
        """Once `check_turn` has allowed it."""
        round_ = match.round
        tiles = read_guess(lexicon, text, hidden=round_.letters)
        seen = [move.letters for move in round_.moves if self.shows_letters(move.seat, seat)]
        require_unplayed(lexicon, tiles, seen)
        move = Row(tiles, mark(tiles, round_.letters), now_ms - round_.starts_ms, seat)
        match = match.with_round(replace(round_, moves=(*round_.moves, move)))
        return self.after_move(match, now_ms)

    @final
    def reveal(self, match: Match, now_ms: int) -> Match:
        """End the round and score it. The last one decides the match."""
        match = match.with_round(replace(match.round, points=self.points(match)))
        if len(match.rounds) == (match.options.rounds or 1):
            match = replace(match, result=self.result(match))
        return match.revealing(now_ms)
