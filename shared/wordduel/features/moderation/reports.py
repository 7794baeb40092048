"""What players have reported. One partition, sorted by the player reported, so none is scanned."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby, takewhile
from typing import Literal

from wordduel.game.durations import DAY_MS
from wordduel.game.refusal import Refusal
from wordduel.platform.allowances import Allowance, Rate
from wordduel.platform.ports import Storage
from wordduel.platform.repository import Repository, Stored
from wordduel.platform.venues.directory import Venues
from wordduel.platform.writes import try_write
from wordduel.players import guests, presence, tokens
from wordduel.players.guests import Guest

ReportReason = Literal["name", "cheating"]


REPORT_ALLOWANCE = Allowance("reports", Rate(burst=10, refill_ms=300_000))


REPORT_LIFE_MS = 30 * DAY_MS


@dataclass(frozen=True, slots=True)
class Report:
    player_id: str
    name: str  # that the reporter saw, since they can change it
    reason: ReportReason
    at_ms: int
    own_name: str | None = None  # in their profile at the time, if that was another
    confirmed: bool = True  # If not, there is only the reporter's word for `name`.


REPORTS = Repository(Report, "reports")
_ALL = "all"


def make(
    storage: Storage,
    reporter_id: str,
    player_id: str,
    reason: ReportReason,
    names_shown: Iterable[str],
    seen_name: str | None = None,
) -> None:
    """The same report again replaces the first. Who made it is kept only as a hash.

    `names_shown` are those under which the server has shown the player to the reporter.
    """
    if player_id == reporter_id:
        raise Refusal("invalid", "player_id: you cannot report yourself.")
    guest = guests.find(storage, player_id)
    REPORT_ALLOWANCE.spend(storage, reporter_id)
    sort = f"{player_id}#{tokens.digest(f'{reporter_id} {player_id} {reason}')[:16]}"
    known = [*names_shown, guest.name]
    name, now_ms = (seen_name or "").strip() or known[0], storage.clock.now_ms()
    own_name = None if name == guest.name else guest.name
    report = Report(player_id, name, reason, now_ms, own_name, confirmed=name in known)
    # A lost race leaves the same report.
    try_write(storage, REPORTS.read(storage, _ALL, sort).put(report, report.at_ms + REPORT_LIFE_MS))


def names_in_venues(
    storage: Storage, venues: Venues, reporter: Guest, player_id: str
) -> Iterator[str]:
    """Nothing is read until they are asked for, so a report that is refused costs little."""
    codes = presence.visited(storage, reporter)[: presence.MOST_PLACES]
    yield from venues.names_shown(storage, codes, player_id)


def by_player(storage: Storage) -> Iterator[list[Report]]:
    reports = (report for _, report in REPORTS.find_all(storage, _ALL))
    return (list(own) for _, own in groupby(reports, key=lambda report: report.player_id))


def about(storage: Storage, player_id: str) -> list[Report]:
    return sorted((report for _, report in _stored(storage, player_id)), key=lambda r: r.at_ms)


def dismiss(storage: Storage, player_id: str) -> int:
    """Gives how many went."""
    return sum(try_write(storage, stored.delete()) for stored, _ in _stored(storage, player_id))


def _stored(storage: Storage, player_id: str) -> Iterator[tuple[Stored[Report], Report]]:
    following = REPORTS.find_all(storage, _ALL, after=player_id)
    return takewhile(lambda found: found[1].player_id == player_id, following)
