"""Opening rooms, within the limits that guard the operator's bill."""

from dataclasses import dataclass

from wordduel.features.matches.rules.match import Options
from wordduel.features.rooms import pushes
from wordduel.features.rooms.rules import seating
from wordduel.features.rooms.rules.room import Room
from wordduel.features.rooms.venue import RoomUpdate
from wordduel.game.refusal import Refusal
from wordduel.platform import allowances, restrictions
from wordduel.platform.codes import make_code, read_code
from wordduel.platform.ports import Ports
from wordduel.platform.writes import Contended, attempts
from wordduel.players import whereabouts
from wordduel.players.guests import Guest


@dataclass(frozen=True, slots=True)
class Limits:
    rooms_per_guest_per_hour: int = 60  # parties included; and as many puzzles
    new_rooms_enabled: bool = True
    quick_match_enabled: bool = True


def open_room(ports: Ports, limits: Limits, guest: Guest, options: Options) -> Room:
    require_new_rooms(ports, limits)
    count_room(ports, limits, guest)
    for _ in attempts(ports):
        code, now_ms = make_code(ports.rng), ports.clock.now_ms()
        room = seating.open_room(code, make_seed(ports), options, guest.person, now_ms)
        if RoomUpdate(ports, code).create(room):
            whereabouts.note_seat(ports, guest, code)
            return room
    raise Contended


def look_up(ports: Ports, code: str) -> Room:
    change = RoomUpdate(ports, read_code(code)).look()
    pushes.announce(ports, change)
    seating.require_open(change.after)
    return change.after


def make_seed(ports: Ports) -> str:
    return ports.rng.randbytes(16).hex()


def require_new_rooms(ports: Ports, limits: Limits) -> None:
    if not limits.new_rooms_enabled:
        raise Refusal("try_again", "New rooms are switched off for now.")
    restrictions.read(ports).require_unpaused()


def count_room(ports: Ports, limits: Limits, guest: Guest) -> None:
    allowances.ROOMS.spend(ports, guest.player_id, limits.rooms_per_guest_per_hour)
