"""Finding a group, and acting on one."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from rich.table import Table

from wordduel.app.personal_data import PERSONAL_DATA
from wordduel.app.venues import VENUES
from wordduel.features.classes.erasing import Eraser, Unfinished
from wordduel.features.groups import membership
from wordduel.features.groups.items import GROUPS, ID_LENGTH, read_groups
from wordduel.features.groups.models import checked_group_name
from wordduel.features.groups.reports import NAME_REPORTS, NameReport
from wordduel.features.groups.rules.roster import Group, Roster
from wordduel.platform.codes import bare
from wordduel_local.admin import names
from wordduel_local.admin.output import Answer, counted, table, tracked, when
from wordduel_local.admin.sites import Site
from wordduel_local.errors import UsageError
from wordduel_words.made_up_names import make_name


def find(site: Site, text: str) -> Answer:
    """By part of its name, or by its id, its invitation or its link."""
    if not (text := text.strip()):
        raise UsageError("Give an id, an invitation, or part of a name.")
    group_id = bare(text.rpartition("#")[2])[:ID_LENGTH]
    found = [g for g in _every_group(site) if g.id == group_id or names.holds(g.name, text)]
    found.sort(key=lambda group: names.closest_first(group.name, group.id))
    rows = [(group.id, group.language, group.name) for group in found]
    data = {"groups": list(map(_summary, found))}
    return Answer(data, names.found_table("group", ("Id", "Language", "Name"), rows))


def show(site: Site, group_id: str) -> Answer:
    """Without its invitation, which would let whoever reads this in."""
    found, roster = membership.find(site.ports, group_id)
    group = roster.group
    about = _oldest_first(report for _, report in NAME_REPORTS.about(site.ports, group_id))
    members = [
        {"player_id": m.player_id, "role": m.role, "banned": m not in roster.shown, "name": m.name}
        for m in roster.members
    ]
    facts = [
        ("Id", group.id),
        ("Name", group.name),
        (
            "Kind",
            f"{group.kind}, closed {when(group.closed_ms)}" if group.closed_ms else group.kind,
        ),
        ("Language", group.language),
        ("Time zone", group.time_zone),
        ("Kept until (UTC)", when(found.group.expires_ms)),
    ]
    rows = [(m["player_id"], "banned" if m["banned"] else m["role"], m["name"]) for m in members]
    parts: list[str | Table] = [table(("", ""), facts), ""]
    parts += [table(("Id", "Role", "Name in the group"), rows)]
    if about:
        parts += ["", table(("Reported (UTC)", "As"), ((when(r.at_ms), r.name) for r in about))]
    data = {
        "kind": group.kind,
        "time_zone": group.time_zone,
        "members": members,
        "reports": _report_views(about),
    }
    return Answer(_summary(group) | data, parts)


def rename(site: Site, group_id: str, name: str | None) -> Answer:
    def renamed(roster: Roster) -> Roster:
        new_name = name or make_name(roster.group.language, site.ports.rng)
        return roster.with_group(replace(roster.group, name=new_name))

    name = None if name is None else names.given(name, checked_group_name)
    group = membership.change_any(site.ports, group_id, renamed).group
    return Answer(_summary(group), [f"Renamed {group.id}: {group.name}"])


def delete(site: Site, group_id: str) -> Answer:
    _, roster = membership.find(site.ports, group_id)
    while True:
        with suppress(Unfinished):
            Eraser(site.ports, VENUES, PERSONAL_DATA.forget).group(roster.group)
            break
    NAME_REPORTS.dismiss(site.ports, group_id)
    done = f"Deleted {group_id}, of {counted(len(roster.members), 'member')}: {roster.group.name}"
    return Answer(_summary(roster.group) | {"deleted": True}, [done])


def dismiss(site: Site, group_id: str) -> Answer:
    membership.find(site.ports, group_id)
    count = NAME_REPORTS.dismiss(site.ports, group_id)
    return Answer(
        {"group_id": group_id, "dismissed": count}, [f"Dismissed {counted(count, 'report')}."]
    )


def most_reported(site: Site, limit: int) -> Answer:
    """Its part of `reports`. It has nothing to print if no group is reported."""
    by_group = NAME_REPORTS.by_subject(site.ports)
    found = read_groups(site.ports, sorted(by_group, key=lambda id_: -len(by_group[id_])))[:limit]
    views, rows = [], []
    for group in found:
        own = _oldest_first(by_group[group.id])
        views.append(_summary(group) | {"reports": _report_views(own)})
        name = names.with_earlier(group.name, (report.name for report in own))
        rows.append((group.id, len(own), name))
    return Answer({"groups": views}, [table(("Id", "For name", "Group"), rows)] if rows else [])


def _summary(group: Group) -> dict[str, Any]:
    return {"group_id": group.id, "name": group.name, "language": group.language}


def _oldest_first(about: Iterable[NameReport]) -> list[NameReport]:
    return sorted(about, key=lambda report: report.at_ms)


def _report_views(about: list[NameReport]) -> list[dict[str, Any]]:
    return [{"name": report.name, "at": report.at_ms} for report in about]


def _every_group(site: Site) -> Iterator[Group]:
    items = tracked("Searching", site.store.scan(GROUPS.key("").partition))
    return (group for _, group in GROUPS.intact(site.ports, filter(GROUPS.holds, items)))
