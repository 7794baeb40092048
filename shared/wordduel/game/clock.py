"""A round's clock: the card, the time to play, the closing window and the reveal."""

from typing import Literal

CARD_MS = 2_600
REVEAL_MS = 6_500
MatchPhase = Literal["card", "playing", "closing", "reveal", "finished"]


CLOSING_WINDOW_MS = 20_000


Phase = Literal["lobby"] | MatchPhase
