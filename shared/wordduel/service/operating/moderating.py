"""Acting on a player or a venue. Each is safe to repeat, and a repeat finishes one that failed."""

from functools import partial
from typing import Literal

from wordduel.protocol.codes import read_code
from wordduel.rules import renaming, timeline
from wordduel.rules.parties import attending, play
from wordduel.service.parties import pushes as party_pushes
from wordduel.service.parties.updates import PartyUpdate
from wordduel.service.players import guests, past_names, profiles
from wordduel.service.players.guests import Guest
from wordduel.service.ports import Ports
from wordduel.service.rooms import pushes as room_pushes
from wordduel.service.rooms.updates import RoomUpdate
from wordduel.service.venues import evicting, intervening, storing, whereabouts


def ban(ports: Ports, player_id: str) -> Guest:
    """The guest is kept for a year, since a client replaces one that has lapsed."""
    expires_ms = guests.find(ports, player_id).established_at(ports.clock.now_ms()).expires_ms
    guest = profiles.edit(ports, player_id, {"banned": True, "expires_ms": expires_ms})
    evicting.banned(ports, guest)
    return guest


def rename(ports: Ports, player_id: str, name: str) -> Guest:
    """Unlike a player's own change of name, this leaves the old one nowhere that others look."""
    guest = profiles.edit(ports, player_id, {"name": name})
    codes = whereabouts.visited_or_kept(ports, guest)
    in_room = partial(renaming.in_room, player_id, name)
    in_party = partial(attending.rename, player_id, name)
    for code in codes:
        intervening.edit(ports, code, in_room, in_party)
    rooms = storing.ROOMS.find_many(ports, list(map(storing.ROOMS.key, codes)))
    past_names.change(ports, player_id, name, [room.match.id for _, room in rooms if room.match])
    return guest


def close(ports: Ports, text: str) -> tuple[str, Literal["room", "party"]]:
    """Gives its code, and which it was."""
    code = read_code(text)
    if storing.is_party(storing.find(ports, code)):
        party_pushes.announce(ports, PartyUpdate(ports, code).apply(play.finish))
        return code, "party"
    # Stored first, or closing would count as everyone's leaving a rated match.
    RoomUpdate(ports, code).apply(lambda room, now_ms: timeline.interrupt(room))
    closing = RoomUpdate(ports, code).apply(lambda room, now_ms: timeline.close(room))
    room_pushes.announce(ports, closing)
    return code, "room"
