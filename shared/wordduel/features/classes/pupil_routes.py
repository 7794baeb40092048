"""Routes for a class's pupils and their cards. Anyone but its teachers gets 404."""

import html
from collections.abc import Iterable, Iterator

from wordduel.features.classes import pupils
from wordduel.features.classes.erasing import Eraser, Forget
from wordduel.features.classes.models import (
    LostCards,
    NewPupils,
    PupilCards,
    ReadName,
    ReadRegister,
    Register,
    RemovedPupils,
)
from wordduel.features.classes.pupils import GRACE_MS, Issued
from wordduel.features.classes.rules import register
from wordduel.features.groups import membership
from wordduel.features.groups.membership import EDITING
from wordduel.features.groups.models import GroupId, GroupView, MemberId
from wordduel.features.groups.rules.roster import MOST_MEMBERS, Roster
from wordduel.features.groups.views import group_view
from wordduel.features.parties.items import WORD_LIST_ALLOWANCE
from wordduel.game.names import name_among
from wordduel.game.refusal import Refusal
from wordduel.platform import restrictions
from wordduel.platform.codes import grouped
from wordduel.platform.ports import Ports, Storage
from wordduel.platform.qr_codes import qr_rows
from wordduel.platform.routes import Addresses, Routes
from wordduel.platform.venues.directory import Venues
from wordduel.players import names
from wordduel.players.guests import Guest

REGISTER_LIMIT_BYTES = 100_000

_CARD_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="color-scheme" content="light dark">
<title>{name}</title>
<script src="/card.js"></script>
<noscript>{name} needs JavaScript.</noscript>
</html>
"""

routes = Routes()


@routes.add(
    "POST", "/groups/{group_id}/register", body_limit_bytes=REGISTER_LIMIT_BYTES, is_slow=True
)
def read_register(
    storage: Storage, guest: Guest, group_id: GroupId, body: Register
) -> ReadRegister:
    """Find the pupils' names in a register

    Nothing is stored. It reads a column of names, "Surname, Forename", and columns copied from a
    spreadsheet, of which it keeps only the names. More than 400 rows are `too_large`.
    """
    _, roster = membership.find_taught(storage, guest, group_id)
    WORD_LIST_ALLOWANCE.spend(storage, guest.player_id)
    found = register.read(body.text)
    return {"pupils": list(_judged(storage, roster, found)), "places": roster.places}


@routes.add(
    "POST",
    "/groups/{group_id}/pupils",
    status=201,
    also=[409],
    body_limit_bytes=REGISTER_LIMIT_BYTES,
    is_slow=True,
    throttle="groups",
)
def add_pupils(
    storage: Storage, addresses: Addresses, guest: Guest, group_id: GroupId, body: NewPupils
) -> PupilCards:
    """Make pupils for a class that I teach, each with a card

    If they would be more than 200, none is made. If the reply is lost, they may be in the class
    all the same: look before you send it again, and replace the cards of those who are.
    """
    blocked = restrictions.read(storage).names
    for number, name in enumerate(body.names):
        if names.is_blocked(name, blocked):
            raise Refusal("invalid", f"names.{number}: {names.BLOCKED}.")
    return _cards(addresses, pupils.add(storage, guest, group_id, body.names))


@routes.add(
    "POST",
    "/groups/{group_id}/cards",
    status=201,
    body_limit_bytes=REGISTER_LIMIT_BYTES,
    is_slow=True,
    throttle="groups",
)
def replace_cards(
    ports: Ports,
    venues: Venues,
    addresses: Addresses,
    guest: Guest,
    group_id: GroupId,
    body: LostCards,
) -> PupilCards:
    """Replace pupils' cards

    Their old codes stop working, and all their devices are signed out. They keep their work.
    """
    return _cards(addresses, pupils.replace_cards(ports, venues, guest, group_id, body.player_ids))


@routes.add("GET", "/card", status=404, public=True, media_type="text/html")
def get_card_page(addresses: Addresses) -> str:
    """The page that a card's `url` opens

    It hands the code in its fragment to the web client. Its status is always 404, because Chromium
    would otherwise suggest the address, with the code, to the next pupil at that computer.
    """
    return _CARD_PAGE.format(name=html.escape(addresses.site_name))


@routes.add("GET", "/groups/{group_id}/removed-pupils")
def list_removed_pupils(storage: Storage, guest: Guest, group_id: GroupId) -> RemovedPupils:
    """The pupils with a card who were removed, and can still be put back"""
    membership.find_taught(storage, guest, group_id)
    found = sorted(pupils.removed(storage, group_id), key=lambda own: -own[1].at_ms)
    return {
        "pupils": [
            {
                "player_id": pupil.player_id,
                "name": pupil.name,
                "erased_at": removal.at_ms + GRACE_MS,
            }
            for pupil, removal in found
        ]
    }


@routes.add("POST", "/groups/{group_id}/pupils/{player_id}/return", also=[409])
def put_pupil_back(
    storage: Storage,
    venues: Venues,
    addresses: Addresses,
    guest: Guest,
    group_id: GroupId,
    player_id: MemberId,
) -> GroupView:
    """Undo the removal of a pupil with a card

    They have their work again, and their card works again.
    """
    EDITING.spend(storage, guest.player_id)
    roster = pupils.put_back(storage, guest, group_id, player_id)
    return group_view(storage, venues, addresses, roster, guest.player_id)


@routes.add("DELETE", "/groups/{group_id}/pupils/{player_id}", status=204, is_slow=True)
def erase_pupil(
    ports: Ports,
    venues: Venues,
    forget: Forget,
    guest: Guest,
    group_id: GroupId,
    player_id: MemberId,
) -> None:
    """Erase a pupil with a card now, and for good

    They can be in the class, or have been removed from it. After a 503, repeat the request.
    """
    _, roster = membership.find_taught(ports, guest, group_id)
    if (member := roster.member(player_id)) and member.has_card:
        membership.leave(ports, group_id, [player_id])
    pupils.find_removed(ports, group_id, player_id)
    Eraser(ports, venues, forget).leaver(group_id, player_id, ())


@routes.add("DELETE", "/groups/{group_id}", status=204, is_slow=True)
def delete_group(
    ports: Ports, venues: Venues, forget: Forget, guest: Guest, group_id: GroupId
) -> None:
    """Delete a group that I own, with its tables

    A class goes with its assignments, its parties, and every pupil who has a card. After a 503,
    repeat the request: the caller is the last to be taken out, and a large class takes several.
    """
    _, roster = membership.find_own(ports, guest, group_id)
    roster.require_owner(guest.player_id)
    Eraser(ports, venues, forget).group(roster.group, by=guest.player_id)


def _judged(storage: Storage, roster: Roster, found: Iterable[str]) -> Iterator[ReadName]:
    blocked = restrictions.read(storage).names
    present: list[tuple[str | None, str]] = [(None, member.name) for member in roster.members]
    for name in found:
        try:
            names.checked_name(name)
            fault = names.BLOCKED if names.is_blocked(name, blocked) else None
        except ValueError as error:
            fault = str(error)
        shown_as = None if fault else name_among(present, name, None, MOST_MEMBERS)
        present += [(None, shown_as)] if shown_as else []
        yield {"name": name, "shown_as": shown_as, "fault": fault}


def _cards(addresses: Addresses, issued: Iterable[Issued]) -> PupilCards:
    return {
        "pupils": [
            {
                "player_id": own.pupil.player_id,
                "name": own.pupil.name,
                "code": grouped(own.code),
                "url": (url := addresses.card_url(grouped(own.code))),
                "qr": qr_rows(url),
            }
            for own in issued
        ]
    }
