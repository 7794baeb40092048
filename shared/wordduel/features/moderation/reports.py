"""What players have reported. One partition, sorted by the player reported, so none is scanned."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby, takewhile
from typing import Literal, TypeVar

from wordduel.game.durations import DAY_MS
from wordduel.game.refusal import Refusal
from wordduel.platform.allowances import Allowance, Rate
from wordduel.platform.events import EVENT_LIFE_MS
from wordduel.platform.ports import Storage
from wordduel.platform.repository import Repository, Stored
from wordduel.platform.venues.directory import Venues
from wordduel.platform.writes import try_write
from wordduel.players import guests, presence, tokens
from wordduel.players.guests import Guest

ReportReason = Literal["name", "cheating"]


REPORT_ALLOWANCE = Allowance("reports", Rate(burst=10, refill_ms=300_000))


REPORT_LIFE_MS = 30 * DAY_MS
_ALL = "all"

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Report:
    player_id: str
    name: str  # that the reporter saw, since they can change it
    reason: ReportReason
    at_ms: int
    own_name: str | None = None  # in their profile at the time, if that was another
    confirmed: bool = True  # If not, there is only the reporter's word for `name`.


@dataclass(frozen=True, slots=True)
class ReportMade:
    """For the first time: a repeat is no news."""

    kind: str  # the prefix of its `Reports`
    sort: str
    at_ms: int


REPORTS_MADE = Repository(ReportMade, "event", "ReportMade")


class Reports(Repository[T]):
    """Of one kind of subject, by whose id they are sorted."""

    def keep(self, storage: Storage, subject_id: str, sameness: str, report: T) -> None:
        """One with the same `sameness` is replaced. That names the reporter, so it is hashed."""
        stored = self.read(storage, _ALL, f"{subject_id}#{tokens.digest(sameness)[:16]}")
        now_ms = storage.clock.now_ms()
        writes = [stored.put(report, now_ms + REPORT_LIFE_MS)]
        if stored.value is None:
            event = REPORTS_MADE.empty(storage.rng.randbytes(12).hex())
            made = ReportMade(self.prefix, stored.key.sort, now_ms)
            writes.append(event.put(made, now_ms + EVENT_LIFE_MS))
        try_write(storage, *writes)  # A lost race leaves the same report.

    def of_event(self, storage: Storage, event: ReportMade) -> T | None:
        """If it is of this kind, and has not been dismissed."""
        return self.read(storage, _ALL, event.sort).value if event.kind == self.prefix else None

    def by_subject(self, storage: Storage) -> dict[str, list[T]]:
        found = groupby(self.find_all(storage, _ALL), key=_subject_of)
        return {subject_id: [report for _, report in own] for subject_id, own in found}

    def about(self, storage: Storage, subject_id: str) -> list[tuple[Stored[T], T]]:
        following = self.find_all(storage, _ALL, after=subject_id)
        return list(takewhile(lambda found: _subject_of(found) == subject_id, following))

    def dismiss(self, storage: Storage, subject_id: str) -> int:
        """Gives how many went."""
        return sum(try_write(storage, own.delete()) for own, _ in self.about(storage, subject_id))


REPORTS = Reports(Report, "reports")


def make(
    storage: Storage,
    reporter_id: str,
    player_id: str,
    reason: ReportReason,
    names_shown: Iterable[str],
    seen_name: str | None = None,
) -> None:
    """`names_shown` are those under which the server has shown the player to the reporter."""
    if player_id == reporter_id:
        raise Refusal("invalid", "player_id: you cannot report yourself.")
    guest = guests.find(storage, player_id)
    REPORT_ALLOWANCE.spend(storage, reporter_id)
    known = [*names_shown, guest.name]
    name, now_ms = (seen_name or "").strip() or known[0], storage.clock.now_ms()
    own_name = None if name == guest.name else guest.name
    report = Report(player_id, name, reason, now_ms, own_name, confirmed=name in known)
    REPORTS.keep(storage, player_id, f"{reporter_id} {player_id} {reason}", report)


def names_in_venues(
    storage: Storage, venues: Venues, reporter: Guest, player_id: str
) -> Iterator[str]:
    """Nothing is read until they are asked for, so a report that is refused costs little."""
    codes = presence.visited(storage, reporter)[: presence.MOST_PLACES]
    yield from venues.names_shown(storage, codes, player_id)


def about(storage: Storage, player_id: str) -> list[Report]:
    return sorted(
        (report for _, report in REPORTS.about(storage, player_id)), key=lambda r: r.at_ms
    )


def _subject_of(found: tuple[Stored[T], T]) -> str:
    return found[0].key.sort.partition("#")[0]
