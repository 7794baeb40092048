"""How much is played on each day, by UTC. The counts name nobody."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from wordduel.features.matches import items
from wordduel.features.matches.items import MATCHES_DECIDED
from wordduel.features.parties.items import PARTIES_BEGUN, PARTIES_JOINED, PartyBegun, PartyJoined
from wordduel.features.puzzles.items import PUZZLES_FINISHED, PuzzleFinished
from wordduel.game.durations import DAY_MS
from wordduel.platform import events
from wordduel.platform.events import Consumer, Measure
from wordduel.platform.models import date_of
from wordduel.platform.ports import Storage
from wordduel.platform.repository import Repository
from wordduel.platform.store import Write
from wordduel.players.guests import GUESTS, Guest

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

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            self.players + other.players,
            self.new_players + other.new_players,
            dict(Counter(self.matches) + Counter(other.matches)),
            self.puzzles + other.puzzles,
            self.parties + other.parties,
        )


USAGE = Repository(Usage, "usage")


def by_date(storage: Storage, days: int) -> dict[str, Usage]:
    """Oldest first, as far as today."""
    today = storage.clock.now_ms() // DAY_MS
    found = {date_of(day): Usage() for day in range(today - days + 1, today + 1)}
    for stored, part in USAGE.find_all(storage, _ID, after=min(found)):
        if (date := stored.key.sort.partition("#")[0]) in found:
            found[date] += part
    return found


def _on_match(storage: Storage, event: items.MatchDecided) -> Iterator[Write | Measure]:
    _, record = items.record_of(storage, event)
    mode, language = record.options.mode, record.options.language
    yield Measure("Matches", 1, {"mode": mode, "language": language})
    one = Usage(matches={f"{mode} {language}": 1})
    yield from _count(storage, record.finished_ms, one, record.seats)


def _on_puzzle(storage: Storage, event: PuzzleFinished) -> Iterator[Write | Measure]:
    yield Measure("Puzzles")
    yield from _count(storage, event.finished_ms, Usage(puzzles=1), [event.player_id])


def _on_party(storage: Storage, event: PartyBegun) -> Iterator[Write | Measure]:
    yield Measure("Parties")
    yield from _count(storage, event.begun_ms, Usage(parties=1), [])


def _on_joining(storage: Storage, event: PartyJoined) -> Iterator[Write | Measure]:
    return _count(storage, event.joined_ms, Usage(), [event.player_id])


def _count(
    storage: Storage, at_ms: int, more: Usage, player_ids: Collection[str]
) -> Iterator[Write | Measure]:
    day = at_ms // DAY_MS
    for stored in GUESTS.read_many(storage, player_ids).values():
        if (guest := stored.value) and day not in guest.active_days:
            more += Usage(players=1, new_players=int(_is_new(guest)))
            yield stored.put(_active_on(guest, day), guest.expires_ms)
    if more.players:
        yield Measure("Players", more.players)
    if more.new_players:
        yield Measure("NewPlayers", more.new_players)
    if more != Usage():
        part = USAGE.read(storage, _ID, f"{date_of(day)}#{at_ms % _PARTS}")
        yield part.put((part.value or Usage()) + more, at_ms + KEPT_DAYS * DAY_MS)


def _is_new(guest: Guest) -> bool:
    is_from_first_release = any(device.created_ms is None for device in guest.devices)
    return not guest.active_days and not is_from_first_release


def _active_on(guest: Guest, day: int) -> Guest:
    """Days are remembered for as long as an event can be late."""
    days = sorted([*guest.active_days, day])
    oldest = days[-1] - events.EVENT_LIFE_MS // DAY_MS
    return replace(guest, active_days=tuple(day for day in days if day >= oldest))


CONSUMERS: list[Consumer[Any]] = [
    Consumer("usage", MATCHES_DECIDED, _on_match),
    Consumer("usage", PUZZLES_FINISHED, _on_puzzle),
    Consumer("usage", PARTIES_BEGUN, _on_party),
    Consumer("usage", PARTIES_JOINED, _on_joining),
]
