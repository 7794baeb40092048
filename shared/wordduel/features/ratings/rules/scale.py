"""A rating, and what its number means. docs/solver.md has the simulation behind these."""

from collections.abc import Mapping
from dataclasses import dataclass

from wordduel.game.modes import Level, ModeName

PROVISIONAL_MATCHES = 15

BOT_RATINGS: Mapping[ModeName, Mapping[Level, int]] = {
    "race": {"easy": 1225, "medium": 1500, "hard": 1805},
    "duel": {"easy": 1370, "medium": 1500, "hard": 1575},
}


@dataclass(frozen=True, slots=True)
class Strength:
    """What is known of a player in one mode as they come in. The rules never work it out."""

    rating: int
    nearest_bot: Level
    provisional: bool = False


Strengths = Mapping[ModeName, Strength]


@dataclass(frozen=True, slots=True)
class Rating:
    mu: float  # the best estimate, in points
    sigma: float  # how far off that may be
    matches: int = 0
    against_people: int = 0
    latest_ms: int = 0

    @property
    def value(self) -> int:
        return round(self.mu)

    @property
    def provisional(self) -> bool:
        return self.matches < PROVISIONAL_MATCHES

    def strength(self, mode: ModeName) -> Strength:
        bots = BOT_RATINGS[mode]
        nearest = min(bots, key=lambda level: abs(bots[level] - self.mu))
        return Strength(self.value, nearest, self.provisional)


UNRATED = Rating(mu=1500, sigma=125)
