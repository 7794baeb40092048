"""What is undone when a clock that was ahead has been set back."""

from wordduel.app.venues import VENUES
from wordduel.features.groups import upkeep as groups
from wordduel.features.puzzles import daily_words
from wordduel.features.slow_duels import upkeep as slow_duels
from wordduel.platform.ports import Ports
from wordduel.platform.store import WholeStore
from wordduel.platform.venues.items import VENUE_PREFIX


def turn_back(ports: Ports, store: WholeStore, by_ms: int) -> None:
    VENUES.turn_back(ports, store.scan(VENUE_PREFIX), by_ms)
    daily_words.turn_back(ports, store, by_ms)
    groups.turn_back(ports, store)
    slow_duels.turn_back(ports, store)
