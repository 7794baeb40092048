"""One player's six rows against a word that is kept elsewhere."""

from collections.abc import Container
from dataclasses import dataclass, field, replace

from wordduel.game.lexicon import Lexicon, read_guess, require_unplayed
from wordduel.game.marks import SOLVED, mark
from wordduel.game.refusal import Refusal

ROWS = 6


@dataclass(frozen=True, slots=True)
class BoardRow:
    letters: str = field(repr=False)
    marks: str
    after_ms: int  # since its board was started


@dataclass(frozen=True, slots=True)
class Board:
    started_ms: int
    rows: tuple[BoardRow, ...] = ()
    closed: bool = False  # it takes no guess, though it may have rows to spare

    @property
    def solved_in(self) -> int | None:
        return len(self.rows) if self.rows and self.rows[-1].marks == SOLVED else None

    @property
    def finished(self) -> bool:
        return self.closed or self.solved_in is not None or len(self.rows) == ROWS

    def require_open(self) -> None:
        if self.finished:
            raise Refusal("seat_finished", "You have finished with this word.")

    def guess(
        self, text: str, hidden: str, lexicon: Lexicon, now_ms: int, also: Container[str] = ()
    ) -> "Board":
        """`also` holds words that are accepted although the lexicon lacks them."""
        self.require_open()
        tiles = read_guess(lexicon, text, hidden, also)
        require_unplayed(lexicon, tiles, [row.letters for row in self.rows])
        # Two functions' clocks may disagree.
        after_ms = max(now_ms - self.started_ms, self.rows[-1].after_ms if self.rows else 0)
        return replace(self, rows=(*self.rows, BoardRow(tiles, mark(tiles, hidden), after_ms)))
