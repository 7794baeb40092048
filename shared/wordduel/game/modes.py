"""What a player in one seat can see. A bot is given this, never a room."""

from dataclasses import dataclass

from wordduel.features.matches.rules.match import ModeName
from wordduel.game.marks import Row


@dataclass(frozen=True, slots=True)
class BotView:
    mode: ModeName
    language: str
    seat: int
    # The rows whose letters this seat sees: its own in a race, the whole board in a duel.
    rows: tuple[Row, ...]
    # The tiles of this match's revealed words, which cannot come again.
    past_words: tuple[str, ...] = ()
