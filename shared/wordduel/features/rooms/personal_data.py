"""Whose the stored kinds of rooms are."""

from wordduel.features.matches.personal_data import rename_in
from wordduel.features.rooms.items import (
    ARRIVALS,
    CALLERS,
    EXPERIENCE,
    PLACES,
    ROOMS,
    SEATINGS,
    TICKET_GROUPS,
    TICKETS,
)
from wordduel.platform.ports import Storage
from wordduel.players import presence
from wordduel.players.guests import Guest
from wordduel.players.ownership import IdsOnly, Nobodys, Own, Part, Shared


def _rename_in_latest_matches(storage: Storage, guest: Guest) -> None:
    """One may have a record, but not yet be in their list."""
    rooms = ROOMS.find_many(storage, list(map(ROOMS.key, presence.visited(storage, guest))))
    rename_in(storage, guest, [room.match.id for _, room in rooms if room.match])


KINDS = (
    # If a backup had its match's record from a later moment, the room could never write that.
    Shared(ROOMS, rename=_rename_in_latest_matches, backed_up="at one moment"),
    Own(PLACES, goes_last=True),
    Nobodys(TICKET_GROUPS),
    Nobodys(TICKETS),
    Nobodys(ARRIVALS),
    IdsOnly(CALLERS),
    IdsOnly(SEATINGS),
    Part(EXPERIENCE),
)
