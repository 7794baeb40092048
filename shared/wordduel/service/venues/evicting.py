"""Taking a revoked token's sockets out of their venues, so that no guess need check a token."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from wordduel.protocol.frames import ErrorFrame
from wordduel.rules import anonymity, seating
from wordduel.rules.parties import attending
from wordduel.rules.parties.party import Party
from wordduel.rules.refusal import Refusal
from wordduel.rules.room import Room
from wordduel.service.parties import pushes as party_pushes
from wordduel.service.parties.updates import PartyUpdate
from wordduel.service.players.guests import GUESTS, Guest, SignIn
from wordduel.service.ports import Damaged, Ports
from wordduel.service.rooms import pushes as room_pushes
from wordduel.service.rooms.updates import RoomUpdate
from wordduel.service.venues import storing, whereabouts
from wordduel.service.venues.sending import error_frame
from wordduel.service.venues.storing import V
from wordduel.service.venues.updates import Change


def signed_out(ports: Ports, guest: Guest) -> None:
    """Of the devices that this guest no longer has. Their seats are kept for the others."""
    for code in whereabouts.visited(ports, guest):
        _evict_devices(ports, code, guest)


def forgotten(ports: Ports, guest: Guest) -> None:
    for code in whereabouts.visited(ports, guest):
        evict_player(ports, code, guest.player_id)


def if_revoked_meanwhile(ports: Ports, code: str, entrant: SignIn) -> None:
    """After entering. Whoever revoked the token may have looked in the venue a moment too soon."""
    guest = GUESTS.read(ports, entrant.guest.player_id).value
    if guest is None:
        evict_player(ports, code, entrant.guest.player_id)
    elif not guest.has_device(entrant.device.id):
        _evict_devices(ports, code, guest)


def evict_player(ports: Ports, code: str, player_id: str) -> None:
    in_room, in_party = partial(anonymity.in_room, player_id), partial(attending.forget, player_id)
    why = "This player is forgotten."
    ports.sockets.close(_evict(ports, code, player_id, in_room, in_party, why))


def _evict_devices(ports: Ports, code: str, guest: Guest) -> None:
    def without_them(disconnect: Callable[[V, str, int], V], venue: V, now_ms: int) -> V:
        for connection in venue.connections_of(guest.player_id):
            if connection.device and not guest.has_device(connection.device):
                venue = disconnect(venue, connection.socket, now_ms)
        return venue

    in_room = partial(without_them, seating.disconnect)
    in_party = partial(without_them, attending.disconnect)
    _evict(ports, code, guest.player_id, in_room, in_party, "This device has been signed out.")


def _evict(
    ports: Ports,
    code: str,
    player_id: str,
    in_room: Callable[[Room, int], Room],
    in_party: Callable[[Party, int], Party],
    why: str,
) -> list[str]:
    """Gives the sockets that were put out."""

    def farewells(change: Change[V]) -> dict[str, ErrorFrame]:
        theirs = [connection.socket for connection in change.before.connections_of(player_id)]
        sockets = [socket for socket in theirs if socket not in change.after.viewers]
        return dict.fromkeys(sockets, error_frame(Refusal("unauthorized", why)))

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
