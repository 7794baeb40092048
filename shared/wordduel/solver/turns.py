"""The rows of a finished round, each with the position in which it was played."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from wordduel.game.board import Row
from wordduel.game.marks import mark
from wordduel.solver.mark_codes import Words, encode, mark_one


@dataclass(frozen=True, slots=True)
class Turn:
    row: Row
    earlier: Sequence[Row]
    # The candidates.
    before: Words
    after: Words

    @property
    def number(self) -> int:
        return len(self.earlier) + 1

    @property
    def fits(self) -> bool:
        """Whether the word would have got every earlier mark, be it an answer or not."""
        return all(mark(row.letters, self.row.letters) == row.marks for row in self.earlier)

    @property
    def is_candidate(self) -> bool:
        return self.row.letters in self.before


def turns(candidates: Words, rows: Sequence[Row]) -> Iterator[Turn]:
    for index, row in enumerate(rows):
        after = candidates[mark_one(row.letters, candidates) == encode(row.marks)]
        yield Turn(row, rows[:index], candidates, after)
        candidates = after
