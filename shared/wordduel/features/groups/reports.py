"""Reports of a group's name. A report of a member is an ordinary one, of that player."""

from collections import defaultdict
from dataclasses import dataclass

from wordduel.features.groups.rules.roster import Group
from wordduel.features.moderation.reports import REPORT_ALLOWANCE, REPORT_LIFE_MS
from wordduel.platform.ports import Storage
from wordduel.platform.repository import Repository
from wordduel.platform.writes import try_write
from wordduel.players import tokens


@dataclass(frozen=True, slots=True)
class NameReport:
    group_id: str
    name: str  # at the time, since its owners can change it
    at_ms: int


NAME_REPORTS = Repository(NameReport, "group-reports")
_ALL = "all"


def make(storage: Storage, reporter_id: str, group: Group) -> None:
    """The same report again replaces the first. Who made it is kept only as a hash."""
    REPORT_ALLOWANCE.spend(storage, reporter_id)
    sort = f"{group.id}#{tokens.digest(f'{reporter_id} {group.id}')[:16]}"
    report = NameReport(group.id, group.name, storage.clock.now_ms())
    stored = NAME_REPORTS.read(storage, _ALL, sort)
    try_write(storage, stored.put(report, report.at_ms + REPORT_LIFE_MS))


def by_group(storage: Storage) -> dict[str, list[NameReport]]:
    """Oldest first."""
    found = defaultdict(list)
    for _, report in sorted(NAME_REPORTS.find_all(storage, _ALL), key=lambda own: own[1].at_ms):
        found[report.group_id].append(report)
    return dict(found)


def dismiss(storage: Storage, group_id: str) -> int:
    """Gives how many went."""
    found = list(NAME_REPORTS.find_all(storage, _ALL, after=group_id))
    return sum(try_write(storage, own.delete()) for own, r in found if r.group_id == group_id)
