"""Acting on a player or a venue. Each is safe to repeat, and a repeat finishes one that failed."""

from functools import partial
from typing import Literal

from wordduel.app import profiles
from wordduel.features.matches import personal_data
from wordduel.features.parties import pushes
from wordduel.features.parties.rules import attendance, play
from wordduel.features.parties.venue import PartyUpdate
from wordduel.features.rooms import pushes as room_pushes
from wordduel.features.rooms.items import ROOMS
from wordduel.features.rooms.rules import seating, timeline
from wordduel.features.rooms.venue import RoomUpdate
from wordduel.platform.codes import read_code
from wordduel.platform.ports import Ports
from wordduel.platform.venues import directory, storing
from wordduel.players import guests, presence, sockets
from wordduel.players.guests import Guest


def ban(ports: Ports, player_id: str) -> Guest:
    """The guest is kept for a year, since a client replaces one that has lapsed."""
    expires_ms = guests.find(ports, player_id).established_at(ports.clock.now_ms()).expires_ms
    guest = profiles.edit(ports, player_id, {"banned": True, "expires_ms": expires_ms})
    sockets.banned(ports, guest)
    return guest


def rename(ports: Ports, player_id: str, name: str) -> Guest:
    """Unlike a player's own change of name, this leaves the old one nowhere that others look."""
    guest = profiles.edit(ports, player_id, {"name": name})
    codes = presence.visited_or_kept(ports, guest)
    in_room = partial(seating.rename, player_id, name)
    in_party = partial(attendance.rename, player_id, name)
    for code in codes:
        directory.edit(ports, code, in_room, in_party)
    rooms = ROOMS.find_many(ports, list(map(ROOMS.key, codes)))
    personal_data.change(ports, player_id, name, [room.match.id for _, room in rooms if room.match])
    return guest


def close(ports: Ports, text: str) -> tuple[str, Literal["room", "party"]]:
    """Gives its code, and which it was."""
    code = read_code(text)
    if storing.is_party(storing.find(ports, code)):
        pushes.announce(ports, PartyUpdate(ports, code).apply(play.finish))
        return code, "party"
    # Stored first, or closing would count as everyone's leaving a rated match.
    RoomUpdate(ports, code).apply(lambda room, now_ms: timeline.interrupt(room))
    closing = RoomUpdate(ports, code).apply(lambda room, now_ms: timeline.close(room))
    room_pushes.announce(ports, closing)
    return code, "room"
