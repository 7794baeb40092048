"""Changing a venue from outside it, whichever kind it is, and telling those who are there."""

from collections.abc import Callable
from contextlib import suppress

from wordduel.protocol.frames import ErrorFrame
from wordduel.rules.parties.party import Party
from wordduel.rules.refusal import Refusal
from wordduel.rules.room import Room
from wordduel.service.parties import pushes as party_pushes
from wordduel.service.parties.updates import PartyUpdate
from wordduel.service.ports import Damaged, Ports
from wordduel.service.rooms import pushes as room_pushes
from wordduel.service.rooms.updates import RoomUpdate
from wordduel.service.venues import storing
from wordduel.service.venues.sending import error_frame
from wordduel.service.venues.storing import V
from wordduel.service.venues.updates import Change


def edit(
    ports: Ports,
    code: str,
    in_room: Callable[[Room, int], Room],
    in_party: Callable[[Party, int], Party],
    farewell: tuple[str, Refusal] | None = None,
) -> list[str]:
    """`farewell` is a player, and what to tell their sockets that this puts out. It gives those."""

    def farewells(change: Change[V]) -> dict[str, ErrorFrame]:
        if farewell is None:
            return {}
        player_id, why = farewell
        theirs = [connection.socket for connection in change.before.connections_of(player_id)]
        sockets = [socket for socket in theirs if socket not in change.after.viewers]
        return dict.fromkeys(sockets, error_frame(why))

    item = storing.find(ports, code)
    with suppress(Refusal, Damaged):  # There is no venue left to be in.
        if storing.is_party(item):
            party_change = PartyUpdate(ports, code, item).apply(in_party)
            party_pushes.announce(ports, party_change, replies=(said := farewells(party_change)))
        else:
            room_change = RoomUpdate(ports, code, item).apply(in_room)
            room_pushes.announce(ports, room_change, replies=(said := farewells(room_change)))
        return list(said)
    return []
