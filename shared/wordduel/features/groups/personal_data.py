"""Whose the stored kinds of groups are. A guest's own list finds all that is theirs."""

from collections.abc import Mapping
from contextlib import suppress

from wordduel.features.groups import items, membership, reports, upkeep, views
from wordduel.features.groups.items import BANS, GROUPS, MEMBERS, MEMBERSHIPS, SCORES, Memberships
from wordduel.features.groups.rules import roster as rules
from wordduel.game.refusal import Refusal
from wordduel.platform.ports import Storage
from wordduel.players.guests import GUESTS, Guest
from wordduel.players.ownership import (
    Copied,
    ExportRequest,
    IdsOnly,
    Nobodys,
    Own,
    Part,
    Shared,
    delete_all,
)


def _export(request: ExportRequest) -> Mapping[str, object]:
    return {"groups": list(views.memberships(request.ports, request.guest))}


def _holdings(storage: Storage, guest: Guest) -> Mapping[str, object]:
    classes = items.class_ids_of(guest)
    found = items.read_groups(storage, items.group_ids_of(guest))
    own = MEMBERS.find_many(storage, [items.member_key(id_, guest.player_id) for id_ in classes])
    return {"groups": found, "classes": any(member.role == "owner" for _, member in own)}


def _leave_all(storage: Storage, player_id: str) -> bool:
    guest = GUESTS.read(storage, player_id).value
    for group_id in items.group_ids_of(guest) if guest else ():
        membership.leave(storage, group_id, [player_id])
    # Their work goes with them now, so no class has any to erase later.
    classes = items.class_ids_of(guest) if guest else []
    delete_all(storage, [items.REMOVALS.key(class_id, player_id) for class_id in classes])
    return True


def _rename(storage: Storage, guest: Guest) -> None:
    for group_id in items.group_ids_of(guest):
        with suppress(Refusal):  # It has gone.
            membership.change_any(
                storage, group_id, lambda roster: rules.rename(roster, guest.player_id, guest.name)
            )


def _still_in(backed_up: Memberships, newer: Memberships) -> Mapping[str, object]:
    """Going back to a backup lets nobody back into a group that they have since left."""
    return {"groups": {id_: own for id_, own in backed_up.groups.items() if id_ in newer.groups}}


KINDS = (
    IdsOnly(GROUPS, restored=upkeep.mend),
    Shared(MEMBERS, rename=_rename),
    Own(SCORES, export=_export, holdings=_holdings, erase=_leave_all),
    Copied(BANS),
    IdsOnly(items.REMOVALS),
    Nobodys(items.CHECKUPS),
    Nobodys(reports.NAME_REPORTS),
    Nobodys(items.GROUPS_JOINED),
    IdsOnly(items.GROUPS_INVITED),
    Nobodys(items.MATCH_GROUPS),
    Part(MEMBERSHIPS, carried=_still_in, restored=upkeep.mend_guest),
)
