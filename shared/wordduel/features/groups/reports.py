"""Reports of a group's name. A report of a member is an ordinary one, of that player."""

from dataclasses import dataclass

from wordduel.features.groups.rules.roster import Group
from wordduel.features.moderation.reports import REPORT_ALLOWANCE, Reports
from wordduel.platform.ports import Storage


@dataclass(frozen=True, slots=True)
class NameReport:
    group_id: str
    name: str  # at the time, since its owners can change it
    at_ms: int


NAME_REPORTS = Reports(NameReport, "group-reports")


def make(storage: Storage, reporter_id: str, group: Group) -> None:
    REPORT_ALLOWANCE.spend(storage, reporter_id)
    report = NameReport(group.id, group.name, storage.clock.now_ms())
    NAME_REPORTS.keep(storage, group.id, f"{reporter_id} {group.id}", report)
