"""What the notification of new homework says. Not its title, which a teacher may make of words."""

from wordduel.features.classes import items
from wordduel.features.groups.items import read_roster
from wordduel.features.notifications.notices import Notice
from wordduel.platform.ports import Storage
from wordduel.platform.routes import Addresses
from wordduel.platform.texts import Texts

_TEXTS = Texts(__file__)
_PATHS = Addresses(site_url="", socket_url="")


def homework(storage: Storage, assignment_id: str) -> dict[str, Notice]:
    assignment = items.find_assignment(storage, assignment_id)
    roster = read_roster(storage, assignment.class_id or "").roster if assignment else None
    if roster is None:
        return {}
    path, values = _PATHS.assignment_url(assignment_id), {"group": roster.group.name}
    notice = Notice(_TEXTS, "homework", path, assignment_id, values)
    return {pupil.player_id: notice for pupil in roster.pupils}
