"""The modes of play and the levels of bots, and what a bot can see of a match."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, get_args

from wordduel.game.board import Row

DUEL_ROWS = 30


ModeName = Literal["race", "duel"]
Level = Literal["easy", "medium", "hard"]
MODE_NAMES: tuple[ModeName, ...] = get_args(ModeName)


@dataclass(frozen=True, slots=True)
class BotView:
    mode: ModeName
    language: str
    seat: int
    # The rows whose letters this seat sees: its own in a race, the whole board in a duel.
    rows: tuple[Row, ...]
    # The tiles of this match's revealed words, which cannot come again.
    past_words: tuple[str, ...] = ()


# A bot's word, or None if it has none to offer this time.
Thinker = Callable[[BotView, Level], str | None]
