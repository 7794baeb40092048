"""Whose the stored kinds of homework are. A class's assignments are the class's, and go with it."""

from collections.abc import Mapping
from dataclasses import replace

from wordduel.features.classes import erasing, items, views
from wordduel.features.classes.consumers import HOMEWORK_SET
from wordduel.features.classes.items import ASSIGNMENTS, CLASS_ASSIGNMENTS, TAKERS, WORK
from wordduel.features.classes.models import OwnWork
from wordduel.platform.ports import Storage
from wordduel.players.guests import Guest
from wordduel.players.ownership import ExportRequest, IdsOnly, Nobodys, Own, try_to_clear

ASSIGNMENTS_AT_ONCE = 200  # in a page of an export


def _page(request: ExportRequest, cursor: str) -> tuple[list[OwnWork], str | None]:
    count = request.size(ASSIGNMENTS_AT_ONCE)
    return views.own_work(request.ports, request.guest.player_id, cursor, count)


def _holdings(storage: Storage, guest: Guest) -> Mapping[str, object]:
    return {"homework": views.own_work(storage, guest.player_id, "", views.PAGE_SIZE)[0]}


def _erase(storage: Storage, player_id: str) -> bool:
    """Nobody else could see the results of one that they made without a class."""
    ids = [item.key.sort for item in WORK.items(storage, player_id)]
    for assignment in items.read_assignments(storage, ids):
        if assignment.maker == player_id and not assignment.class_id:
            erasing.withdraw(storage, assignment)
    return try_to_clear(storage, WORK.key(player_id).partition)


def _rename(storage: Storage, guest: Guest) -> None:
    keys = [stored.key for stored, work in WORK.find_all(storage, guest.player_id) if work.name]
    WORK.update_each(storage, keys, lambda work: replace(work, name=guest.name))


KINDS = (
    Own(WORK, pages={"homework": _page}, holdings=_holdings, erase=_erase, rename=_rename),
    IdsOnly(ASSIGNMENTS),
    IdsOnly(TAKERS),
    Nobodys(CLASS_ASSIGNMENTS),
    Nobodys(HOMEWORK_SET),
)
