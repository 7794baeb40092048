"""A round's clock: the card, the time to play, the closing window and the reveal."""

from dataclasses import replace
from typing import Any, Literal, Self, cast

from wordduel.game.refusal import Refusal

CARD_MS = 2_600
CLOSING_WINDOW_MS = 20_000
REVEAL_MS = 6_500

MatchPhase = Literal["card", "playing", "closing", "reveal", "finished"]
Phase = Literal["lobby"] | MatchPhase


class RoundClock:
    """For what is played in rounds: a frozen dataclass that has these two fields."""

    __slots__ = ()

    phase: Phase
    phase_ends_ms: int

    @property
    def clock_running(self) -> bool:
        return self.phase in ("playing", "closing")

    def require_clock(self) -> None:
        if not self.clock_running:
            raise Refusal("wrong_phase", "Nobody can guess until the clock is running.")

    def showing_card(self, now_ms: int) -> Self:
        return self.entering("card", now_ms + CARD_MS)

    def playing_for(self, duration_ms: int, now_ms: int) -> Self:
        return self.entering("playing", now_ms + duration_ms)

    def closing(self, now_ms: int) -> Self:
        """Someone has solved it. Only the first solve shortens the round, and none lengthens it."""
        if self.phase != "playing":
            return self
        return self.entering("closing", min(self.phase_ends_ms, now_ms + CLOSING_WINDOW_MS))

    def revealing(self, now_ms: int) -> Self:
        return self.entering("reveal", now_ms + REVEAL_MS)

    def entering(self, phase: MatchPhase, ends_ms: int) -> Self:
        return cast(Self, replace(cast(Any, self), phase=phase, phase_ends_ms=ends_ms))
