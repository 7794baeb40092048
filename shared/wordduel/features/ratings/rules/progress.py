"""What a place on a leaderboard needs, and how far a player has come."""

from collections.abc import Collection
from dataclasses import dataclass

from wordduel.features.ratings.rules.outcome import Outcome
from wordduel.game.durations import DAY_MS

MATCHES_NEEDED = 30
AGAINST_PEOPLE_NEEDED = 10
DAYS_NEEDED = 5
RIVALS_NEEDED = 5
IDLE_LIMIT_MS = 30 * DAY_MS
_ENOUGH_OF_AN_ID = 6  # to tell five people apart


@dataclass(frozen=True, slots=True)
class Progress:
    """In one mode. Days and rivals are kept only until there are enough."""

    matches: int = 0
    against_people: int = 0
    days: tuple[int, ...] = ()  # by UTC
    rivals: tuple[str, ...] = ()  # who were not provisional, by the start of their ids
    latest_ms: int = 0

    @property
    def is_enough(self) -> bool:
        return (
            self.matches >= MATCHES_NEEDED
            and self.against_people >= AGAINST_PEOPLE_NEEDED
            and len(self.days) >= DAYS_NEEDED
            and len(self.rivals) >= RIVALS_NEEDED
        )

    def after(self, outcome: Outcome, player_id: str, provisional: Collection[str]) -> "Progress":
        """A forfeit is no step for either side."""
        people = [id_ for id_ in outcome.rivals_of(player_id) if id_ not in outcome.forfeiters]
        if player_id in outcome.forfeiters or not (people or outcome.bots):
            return self
        rivals = [id_[:_ENOUGH_OF_AN_ID] for id_ in people if id_ not in provisional]
        return Progress(
            self.matches + 1,
            self.against_people + bool(people),
            tuple(dict.fromkeys([*self.days, outcome.at_ms // DAY_MS]))[:DAYS_NEEDED],
            tuple(dict.fromkeys([*self.rivals, *rivals]))[:RIVALS_NEEDED],
            max(self.latest_ms, outcome.at_ms),
        )
