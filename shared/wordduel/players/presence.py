"""Which venue a socket is in, since the gateway's notice of its closing does not say; and where a
player has been, to offer them the way back and to find their sockets and their name."""

from dataclasses import dataclass, replace

from wordduel.game.connections import Connection
from wordduel.game.durations import DAY_MS, HOUR_MS
from wordduel.platform.ports import Ports, Storage
from wordduel.platform.repository import Repository
from wordduel.platform.venues.directory import Place, Venues
from wordduel.platform.venues.items import IDLE_LIFE_MS
from wordduel.platform.writes import try_write
from wordduel.players import guests
from wordduel.players.guests import Guest

MOST_PLACES = 20
_UNCHECKED_ROOMS = 2  # A seat that they have only just asked for may be still to come.
VISIT_LIFE_MS = IDLE_LIFE_MS + DAY_MS  # A venue's last change may come long after the visit.


@dataclass(frozen=True, slots=True)
class SocketRoom:
    room: str
    banned: str | None = None  # the player, if it was put out for their ban


SOCKET_ROOMS = Repository(SocketRoom, "socket", "room", lasting=False)


@dataclass(frozen=True, slots=True)
class Visit:
    room: str


VISITS = Repository(Visit, "visits", lasting=False)


@dataclass(frozen=True, slots=True)
class Entrant:
    """Who is on their way into a venue, and by which socket."""

    guest: Guest
    connection: Connection
    venues: Venues  # The socket may have to leave one of any kind.


def move_socket(ports: Ports, entrant: Entrant, code: str) -> None:
    socket = entrant.connection.socket

    def moved(earlier: SocketRoom | None) -> tuple[SocketRoom, int]:
        if earlier and earlier.room != code:
            entrant.venues.hang_up(ports, earlier.room, socket)
        return SocketRoom(code), ports.clock.now_ms() + DAY_MS

    SOCKET_ROOMS.update(ports, socket, moved)


def note_ban(storage: Storage, socket: str, code: str, player_id: str) -> None:
    noted = SocketRoom(code, player_id), storage.clock.now_ms() + DAY_MS
    SOCKET_ROOMS.update(storage, socket, lambda earlier: noted)


def require_unbanned(storage: Storage, socket: str) -> None:
    found = SOCKET_ROOMS.read(storage, socket).value
    if found and found.banned and (guest := guests.GUESTS.read(storage, found.banned).value):
        guests.require_unbanned(guest)


def note_visit(storage: Storage, player_id: str, code: str) -> None:
    """A lost race leaves the same note."""
    stored = VISITS.read(storage, player_id, code)
    expires_ms = storage.clock.now_ms() + VISIT_LIFE_MS
    if stored.expires_ms < expires_ms - HOUR_MS:
        try_write(storage, stored.put(Visit(code), expires_ms))


def note_seat(
    ports: Ports, venues: Venues, guest: Guest, code: str, *, lasting: bool = False
) -> None:
    """Only a hint, which `places` checks, so it needs no transaction with the venue.

    `lasting`: its results would outlast a new guest, who could then not come back to them.
    """
    older = [other for other in guest.rooms if other != code][_UNCHECKED_ROOMS:]
    gone = set(older) - {place.code for place in venues.places(ports, older, guest.player_id)}

    def noted(guest: Guest) -> Guest:
        rooms = (other for other in dict.fromkeys([code, *guest.rooms]) if other not in gone)
        kept = guest.established_at(ports.clock.now_ms()) if lasting else guest
        return replace(kept, rooms=tuple(rooms)[:MOST_PLACES])

    note_visit(ports, guest.player_id, code)
    if noted(guest) != guest:
        guests.change(ports, guest.player_id, noted)


def visited(storage: Storage, guest: Guest) -> list[str]:
    codes = [visit.room for _, visit in VISITS.find_all(storage, guest.player_id)]
    return list(dict.fromkeys([*guest.rooms, *codes]))


def places(ports: Ports, venues: Venues, guest: Guest) -> list[Place]:
    """The latest first."""
    return venues.places(ports, guest.rooms, guest.player_id)
