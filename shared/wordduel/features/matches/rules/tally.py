"""What a player's matches in one mode add up to."""

from dataclasses import dataclass

from wordduel.features.matches.rules.race import ROWS
from wordduel.features.matches.rules.record import Record


@dataclass(frozen=True, slots=True)
class Tally:
    played: int = 0
    won: int = 0
    rounds: int = 0
    solved_in: tuple[int, ...] = (0,) * ROWS  # by the player's own guesses, from one

    def counting(self, record: Record, seat: int) -> "Tally":
        scores = [score for round_ in record.rounds for score in round_.scores]
        solves = [score.guesses for score in scores if score.seat == seat and score.solve_order]
        return Tally(
            played=self.played + 1,
            won=self.won + (seat in record.result.winners),
            rounds=self.rounds + len(record.rounds),
            solved_in=tuple(n + solves.count(row) for row, n in enumerate(self.solved_in, 1)),
        )
