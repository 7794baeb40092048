"""Players' sockets: letting them into venues, and putting them out.

A token is checked only on the way in. Whoever revokes one evicts its sockets, so that no guess
need check it.
"""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from wordduel.game.connections import Connection
from wordduel.game.refusal import Refusal
from wordduel.platform import readiness
from wordduel.platform.ports import Ports, Unavailable
from wordduel.platform.venues.directory import Venues
from wordduel.platform.venues.loop import State, Venue
from wordduel.platform.venues.messages import Entry, VenueMessage
from wordduel.players import authentication, guests, presence
from wordduel.players.guests import GUESTS, Guest, SignIn
from wordduel.players.presence import SOCKET_ROOMS, Entrant


def enter(ports: Ports, venues: Venues, code: str, connection: Connection, message: Entry) -> None:
    """Reply with the venue's state, or raise the refusal to reply with."""
    readiness.require_restored(ports)
    sign_in = authentication.identify(ports, message.token)
    connection = replace(connection, client=message.client, device=sign_in.device.id)
    update = venues.at(ports, code)
    try:
        update.venue.enter(update, Entrant(sign_in.guest, connection, venues), message)
    except Refusal as refusal:
        if refusal.code == "kicked":  # A venue keeps out those who are forgotten too.
            authentication.identify(ports, message.token)
        raise
    with suppress(Unavailable):  # The message has had its one reply.
        _evict_if_revoked_meanwhile(ports, venues, code, sign_in)


def act(ports: Ports, venues: Venues, code: str, socket: str, message: VenueMessage) -> None:
    """The same, for a socket that should be there already."""
    update = venues.at(ports, code)
    try:
        with readiness.explaining_absence(ports):
            update.venue.act(update, socket, message)
    except Refusal as refusal:
        if refusal.code in ("not_joined", "no_such_room"):  # Only an outsider costs this read.
            presence.require_unbanned(ports, socket)
        raise


def hang_up(ports: Ports, venues: Venues, socket: str) -> str | None:
    """Take a closed socket out of its venue, and give that one's code."""
    found = SOCKET_ROOMS.read(ports, socket).value
    if found is None:
        return None
    venues.hang_up(ports, found.room, socket)
    return found.room


def evict_signed_out(ports: Ports, venues: Venues, guest: Guest) -> None:
    """The devices that this guest no longer has. Their seats are kept for the others."""
    for code in presence.visited(ports, guest):
        _evict_devices(ports, venues, code, guest)


def evict_forgotten(ports: Ports, venues: Venues, code: str, player_id: str) -> None:
    farewell = player_id, Refusal("unauthorized", "This player is forgotten.")
    sockets = venues.edit(
        ports, code, lambda venue, state, now_ms: venue.forget(player_id, state, now_ms), farewell
    )
    ports.sockets.close(sockets)


def evict_banned(ports: Ports, venues: Venues, code: str, guest: Guest) -> None:
    player_id = guest.player_id
    farewell = player_id, guests.banned(guest)
    sockets = venues.edit(
        ports, code, lambda venue, state, now_ms: venue.expel(player_id, state, now_ms), farewell
    )
    for socket in sockets:
        presence.note_ban(ports, socket, code, player_id)


def _evict_if_revoked_meanwhile(ports: Ports, venues: Venues, code: str, entrant: SignIn) -> None:
    """Whoever revoked the token may have looked in the venue a moment too soon."""
    guest = GUESTS.read(ports, entrant.guest.player_id).value
    if guest is None:
        evict_forgotten(ports, venues, code, entrant.guest.player_id)
    elif guest.banned:
        evict_banned(ports, venues, code, guest)
    elif not guest.has_device(entrant.device.id):
        _evict_devices(ports, venues, code, guest)


def _evict_devices(ports: Ports, venues: Venues, code: str, guest: Guest) -> None:
    def without_them(venue: Venue[Any], state: State, now_ms: int) -> State:
        for connection in state.connections_of(guest.player_id):
            if connection.device and not guest.has_device(connection.device):
                state = venue.disconnect(state, connection.socket, now_ms)
        return state

    why = Refusal("unauthorized", "This device has been signed out.")
    venues.edit(ports, code, without_them, (guest.player_id, why))
