"""One player's boards in one party. Each is scored as it is solved, and never again."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from wordduel.features.parties.rules.party import Party
from wordduel.game.board import Board


@dataclass(frozen=True, slots=True)
class ScoredBoard:
    board: Board
    solve_order: int | None = None
    points: int = 0


_UNPLAYED = ScoredBoard(Board(started_ms=0))


@dataclass(frozen=True, slots=True)
class Scorecard:
    rounds: Mapping[int, ScoredBoard] = field(default_factory=dict)  # those with a row, by number
    receipts: tuple[str, ...] = ()

    def of_round(self, number: int) -> ScoredBoard:
        return self.rounds.get(number, _UNPLAYED)

    def total(self, through_round: int) -> int:
        return sum(own.points for number, own in self.rounds.items() if number <= through_round)

    def rounds_to_show(self, party: Party, player_id: str) -> int:
        """Someone who is no longer in the party is not told the words that came after."""
        if party.member(player_id):
            return party.revealed_rounds
        return min(party.revealed_rounds, max(self.rounds, default=0))

    def with_round(self, number: int, scored: ScoredBoard) -> "Scorecard":
        return replace(self, rounds={**self.rounds, number: scored})
