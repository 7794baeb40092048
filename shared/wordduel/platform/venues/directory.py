"""Changing a venue from outside it, whichever kind it is, and telling those who are there."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from wordduel.features.parties import pushes
from wordduel.features.parties.rules.party import Party
from wordduel.features.parties.venue import PartyUpdate
from wordduel.features.rooms import pushes as room_pushes
from wordduel.features.rooms.rules.room import Room
from wordduel.features.rooms.venue import RoomUpdate
from wordduel.game.refusal import Refusal
from wordduel.platform.ports import Damaged, Ports
from wordduel.platform.store import Item
from wordduel.platform.venues import storing
from wordduel.platform.venues.frames import ErrorFrame, error_frame
from wordduel.platform.venues.loop import Change
from wordduel.platform.venues.storing import V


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
            pushes.announce(ports, party_change, replies=(said := farewells(party_change)))
        else:
            room_change = RoomUpdate(ports, code, item).apply(in_room)
            room_pushes.announce(ports, room_change, replies=(said := farewells(room_change)))
        return list(said)
    return []


def venues(ports: Ports, items: Iterable[Item], by_ms: int) -> None:
    for item in items:
        code = item.key.id
        with suppress(Refusal, Damaged):  # There is no venue left.
            if storing.is_party(item):
                pushes.announce(ports, PartyUpdate(ports, code, item).turn_back(by_ms))
            else:
                room_pushes.announce(ports, RoomUpdate(ports, code, item).turn_back(by_ms))
