"""How much is played on each day, by UTC. The counts name nobody."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field

from wordduel.game.durations import DAY_MS
from wordduel.platform import events
from wordduel.platform.events import Measure
from wordduel.platform.models import date_of
from wordduel.platform.ports import Storage
from wordduel.platform.repository import Repository
from wordduel.platform.store import Write
from wordduel.players import guests
from wordduel.players.guests import GUESTS, Guest, GuestPart

KEPT_DAYS = 3650
_PARTS = 8  # so that consumers which run at once seldom meet
_ID = "days"


@dataclass(frozen=True, slots=True)
class Usage:
    players: int = 0  # who played a match to its end, finished a puzzle or joined a party
    new_players: int = 0  # who had never done so before
    matches: Mapping[str, int] = field(default_factory=dict)  # by "MODE LANGUAGE"
    puzzles: int = 0
    parties: int = 0
    groups: int = 0  # that were made
    group_joins: int = 0  # by anyone but a group's maker

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            self.players + other.players,
            self.new_players + other.new_players,
            dict(Counter(self.matches) + Counter(other.matches)),
            self.puzzles + other.puzzles,
            self.parties + other.parties,
            self.groups + other.groups,
            self.group_joins + other.group_joins,
        )


USAGE = Repository(Usage, "usage")


@dataclass(frozen=True, slots=True)
class Activity:
    active_days: tuple[int, ...] = ()  # lately, so that a player is counted once on each


ACTIVITY = GuestPart(Activity)


def by_date(storage: Storage, days: int) -> dict[str, Usage]:
    """Oldest first, as far as today."""
    today = storage.clock.now_ms() // DAY_MS
    found = {date_of(day): Usage() for day in range(today - days + 1, today + 1)}
    for stored, part in USAGE.find_all(storage, _ID, after=min(found)):
        if (date := stored.key.sort.partition("#")[0]) in found:
            found[date] += part
    return found


def add(
    storage: Storage, at_ms: int, more: Usage, player_ids: Collection[str]
) -> Iterator[Write | Measure]:
    """For a consumer: this much more was played at that time, by these players."""
    day = at_ms // DAY_MS
    for stored in GUESTS.read_many(storage, player_ids).values():
        if (guest := stored.value) and day not in ACTIVITY.of(guest).active_days:
            more += Usage(players=1, new_players=int(_is_new(guest)))
            yield from guests.saving(storage, stored, _active_on(guest, day))
    if more.players:
        yield Measure("Players", more.players)
    if more.new_players:
        yield Measure("NewPlayers", more.new_players)
    if more != Usage():
        part = USAGE.read(storage, _ID, f"{date_of(day)}#{at_ms % _PARTS}")
        yield part.put((part.value or Usage()) + more, at_ms + KEPT_DAYS * DAY_MS)


def _is_new(guest: Guest) -> bool:
    is_from_first_release = any(device.created_ms is None for device in guest.devices)
    return not ACTIVITY.of(guest).active_days and not is_from_first_release


def _active_on(guest: Guest, day: int) -> Guest:
    """Days are remembered for as long as an event can be late."""
    days = sorted([*ACTIVITY.of(guest).active_days, day])
    oldest = days[-1] - events.EVENT_LIFE_MS // DAY_MS
    return ACTIVITY.edited(guest, active_days=tuple(day for day in days if day >= oldest))
