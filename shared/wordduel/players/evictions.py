"""Taking a revoked or banned token's sockets out of their venues, so no guess need check it."""

from collections.abc import Callable
from functools import partial

from wordduel.features.matches.rules import renaming
from wordduel.features.parties.rules import attendance
from wordduel.features.rooms.rules import seating
from wordduel.game.refusal import Refusal
from wordduel.platform.ports import Ports
from wordduel.platform.venues import directory
from wordduel.platform.venues.storing import V
from wordduel.players import guests, presence, whereabouts
from wordduel.players.guests import GUESTS, Guest, SignIn


def signed_out(ports: Ports, guest: Guest) -> None:
    """Of the devices that this guest no longer has. Their seats are kept for the others."""
    for code in whereabouts.visited(ports, guest):
        _evict_devices(ports, code, guest)


def forgotten(ports: Ports, guest: Guest) -> None:
    for code in whereabouts.visited(ports, guest):
        evict_player(ports, code, guest.player_id)


def banned(ports: Ports, guest: Guest) -> None:
    for code in whereabouts.visited_or_kept(ports, guest):
        _expel(ports, code, guest.player_id)


def if_revoked_meanwhile(ports: Ports, code: str, entrant: SignIn) -> None:
    """After entering. Whoever revoked the token may have looked in the venue a moment too soon."""
    guest = GUESTS.read(ports, entrant.guest.player_id).value
    if guest is None:
        evict_player(ports, code, entrant.guest.player_id)
    elif guest.banned:
        _expel(ports, code, guest.player_id)
    elif not guest.has_device(entrant.device.id):
        _evict_devices(ports, code, guest)


def evict_player(ports: Ports, code: str, player_id: str) -> None:
    in_room = partial(renaming.forget_in_room, player_id)
    in_party = partial(attendance.forget, player_id)
    why = Refusal("unauthorized", "This player is forgotten.")
    ports.sockets.close(directory.edit(ports, code, in_room, in_party, (player_id, why)))


def _expel(ports: Ports, code: str, player_id: str) -> None:
    in_room, in_party = partial(seating.expel, player_id), partial(attendance.expel, player_id)
    for socket in directory.edit(ports, code, in_room, in_party, (player_id, guests.banned())):
        presence.note_ban(ports, socket, code, player_id)


def _evict_devices(ports: Ports, code: str, guest: Guest) -> None:
    def without_them(disconnect: Callable[[V, str, int], V], venue: V, now_ms: int) -> V:
        for connection in venue.connections_of(guest.player_id):
            if connection.device and not guest.has_device(connection.device):
                venue = disconnect(venue, connection.socket, now_ms)
        return venue

    in_room = partial(without_them, seating.disconnect)
    in_party = partial(without_them, attendance.disconnect)
    why = Refusal("unauthorized", "This device has been signed out.")
    directory.edit(ports, code, in_room, in_party, (guest.player_id, why))
