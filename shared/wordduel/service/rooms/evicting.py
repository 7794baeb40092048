"""Taking a revoked token's sockets out of their rooms, so that no guess need check a token."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from wordduel.rules import anonymity, seating
from wordduel.rules.refusal import Refusal
from wordduel.rules.room import Room
from wordduel.service.players.guests import GUESTS, Guest, SignIn
from wordduel.service.ports import Damaged, Ports
from wordduel.service.rooms import pushes, whereabouts
from wordduel.service.rooms.updates import RoomUpdate


def signed_out(ports: Ports, guest: Guest) -> None:
    """Of the devices that this guest no longer has. Their seats are kept for the others."""
    for code in whereabouts.visited(ports, guest):
        _evict_devices(ports, code, guest)


def forgotten(ports: Ports, guest: Guest) -> None:
    for code in whereabouts.visited(ports, guest):
        _evict_player(ports, code, guest.player_id)


def if_revoked_meanwhile(ports: Ports, code: str, entrant: SignIn) -> None:
    """After entering. Whoever revoked the token may have looked in the room a moment too soon."""
    guest = GUESTS.read(ports, entrant.guest.player_id).value
    if guest is None:
        _evict_player(ports, code, entrant.guest.player_id)
    elif not guest.has_device(entrant.device.id):
        _evict_devices(ports, code, guest)


def _evict_devices(ports: Ports, code: str, guest: Guest) -> None:
    def without_them(room: Room, now_ms: int) -> Room:
        for connection in room.connections_of(guest.player_id):
            if connection.device and not guest.has_device(connection.device):
                room = seating.disconnect(room, connection.socket, now_ms)
        return room

    _evict(ports, code, guest.player_id, without_them, "This device has been signed out.")


def _evict_player(ports: Ports, code: str, player_id: str) -> None:
    without_them = partial(anonymity.in_room, player_id)
    ports.sockets.close(_evict(ports, code, player_id, without_them, "This player is forgotten."))


def _evict(
    ports: Ports, code: str, player_id: str, without_them: Callable[[Room, int], Room], why: str
) -> list[str]:
    """Gives the sockets that were put out."""
    update = RoomUpdate(ports, code)
    with suppress(Refusal, Damaged):  # There is no room left to be in.
        for room, now_ms in update.attempts():
            update.commit(without_them(room, now_ms))
        change = update.change
        theirs = [connection.socket for connection in change.before.connections_of(player_id)]
        sockets = [socket for socket in theirs if socket not in change.after.viewers]
        farewell = pushes.error_frame(Refusal("unauthorized", why))
        pushes.announce(ports, change, replies=dict.fromkeys(sockets, farewell))
        return sockets
    return []
