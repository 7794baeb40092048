"""Which venue a socket is in, since the gateway's notice of its closing does not say."""

from dataclasses import dataclass

from wordduel.features.parties import pushes as party_pushes
from wordduel.features.rooms import pushes as room_pushes
from wordduel.game.durations import DAY_MS
from wordduel.platform.ports import Ports
from wordduel.platform.repository import Repository
from wordduel.platform.venues import storing
from wordduel.players import guests


@dataclass(frozen=True, slots=True)
class SocketRoom:
    room: str
    banned: str | None = None  # the player, if it was put out for their ban


SOCKET_ROOMS = Repository(SocketRoom, "socket", "room", lasting=False)


def move(ports: Ports, socket: str, code: str) -> None:
    def moved(earlier: SocketRoom | None) -> tuple[SocketRoom, int]:
        if earlier and earlier.room != code:
            _disconnect(ports, earlier.room, socket)
        return SocketRoom(code), ports.clock.now_ms() + DAY_MS

    SOCKET_ROOMS.update(ports, socket, moved)


def note_ban(ports: Ports, socket: str, code: str, player_id: str) -> None:
    noted = SocketRoom(code, player_id), ports.clock.now_ms() + DAY_MS
    SOCKET_ROOMS.update(ports, socket, lambda earlier: noted)


def require_unbanned(ports: Ports, socket: str) -> None:
    found = SOCKET_ROOMS.read(ports, socket).value
    if found and found.banned and (guest := guests.GUESTS.read(ports, found.banned).value):
        guests.require_unbanned(guest)


def hang_up(ports: Ports, socket: str) -> str | None:
    """Take a closed socket out of its venue, and give that one's code."""
    found = SOCKET_ROOMS.read(ports, socket).value
    if found is None:
        return None
    _disconnect(ports, found.room, socket)
    return found.room


def _disconnect(ports: Ports, code: str, socket: str) -> None:
    item = storing.find(ports, code)
    pushes = party_pushes if storing.is_party(item) else room_pushes
    pushes.disconnect(ports, code, [socket], item)
