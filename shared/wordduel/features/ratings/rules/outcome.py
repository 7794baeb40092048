"""How a rated match went, and who in it moves whose rating."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from wordduel.features.ratings.rules.meetings import Meeting, Pair, pair_of, pairs_among
from wordduel.game.modes import Level, ModeName


@dataclass(frozen=True)
class Outcome:
    match_id: str
    mode: ModeName
    at_ms: int
    ranks: Mapping[str, int | None]  # by player; None for one who left, resigned or forfeited
    bots: Sequence[tuple[Level, int]]  # with their ranks
    began_ms: int = 0
    forfeiters: Collection[str] = ()  # who gave up before they had really played
    unrated_pairs: Collection[Pair] = ()  # who have met too often

    @property
    def meetings(self) -> list[Meeting]:
        pairs = pairs_among(self.ranks)
        return [Meeting(pair, self.began_ms) for pair in pairs if pair not in self.unrated_pairs]

    def rivals_of(self, player_id: str) -> list[str]:
        """The people who move their rating. Beating a forfeiter is worth nothing, but a leaver
        loses to everyone."""
        has_left = self.ranks[player_id] is None
        return [
            other
            for other in self.ranks
            if other != player_id
            and pair_of(player_id, other) not in self.unrated_pairs
            and (has_left or other not in self.forfeiters)
        ]

    def is_rated_for(self, player_id: str) -> bool:
        return bool(self.bots or self.rivals_of(player_id))

    def beat(self, winner: str, loser: str) -> bool:
        own, theirs = self.ranks[winner], self.ranks[loser]
        return own is not None and (theirs is None or own < theirs)
