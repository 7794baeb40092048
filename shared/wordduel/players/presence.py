"""Which venue a socket is in, since the gateway's notice of its closing does not say."""

from contextlib import suppress
from dataclasses import dataclass, replace

from wordduel.features.parties import pushes as party_pushes
from wordduel.features.parties.items import HOSTED, PARTIES, SCORECARDS, code_in
from wordduel.features.parties.rules import timeline
from wordduel.features.rooms import pushes as room_pushes
from wordduel.features.rooms.items import ROOM_LIFE_MS, ROOMS
from wordduel.features.rooms.rules.timeline import advance
from wordduel.game.durations import DAY_MS, HOUR_MS
from wordduel.platform.ports import Damaged, Ports
from wordduel.platform.repository import Repository
from wordduel.platform.venues import storing
from wordduel.platform.writes import try_write
from wordduel.players import guests
from wordduel.players.guests import Guest

REMEMBERED_ROOMS = 3
VISIT_LIFE_MS = ROOM_LIFE_MS + DAY_MS  # a room outlives its last change, which may come long after


@dataclass(frozen=True, slots=True)
class SocketRoom:
    room: str
    banned: str | None = None  # the player, if it was put out for their ban


SOCKET_ROOMS = Repository(SocketRoom, "socket", "room", lasting=False)


def move(ports: Ports, socket: str, code: str) -> None:
    def moved(earlier: SocketRoom | None) -> tuple[SocketRoom, int]:
        if earlier and earlier.room != code:
            _leave(ports, earlier.room, socket)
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
    _leave(ports, found.room, socket)
    return found.room


@dataclass(frozen=True, slots=True)
class Visit:
    room: str


VISITS = Repository(Visit, "visits", lasting=False)


def note_visit(ports: Ports, player_id: str, code: str) -> None:
    """A lost race leaves the same note."""
    stored, expires_ms = VISITS.read(ports, player_id, code), ports.clock.now_ms() + VISIT_LIFE_MS
    if stored.expires_ms < expires_ms - HOUR_MS:
        try_write(ports, stored.put(Visit(code), expires_ms))


def visited(ports: Ports, guest: Guest) -> list[str]:
    codes = [visit.room for _, visit in VISITS.find_all(ports, guest.player_id)]
    return list(dict.fromkeys([*guest.rooms, *codes]))


def visited_or_kept(ports: Ports, guest: Guest) -> list[str]:
    """With every party that they joined or hosted, since one outlasts the note of a visit."""
    lists = (kind.find_all(ports, guest.player_id) for kind in (SCORECARDS, HOSTED))
    parties = [code_in(stored.key.sort) for found in lists for stored, _ in found]
    return list(dict.fromkeys([*visited(ports, guest), *parties]))


def note_seat(ports: Ports, guest: Guest, code: str, *, in_party: bool = False) -> None:
    """Only a hint, which `find` checks, so it needs no transaction with the venue."""

    def noted(guest: Guest) -> Guest:
        rooms = tuple(dict.fromkeys([code, *guest.rooms]))[:REMEMBERED_ROOMS]
        # A party's results outlast a new guest, who could then not come back to them.
        kept = guest.established_at(ports.clock.now_ms()) if in_party else guest
        return replace(kept, rooms=rooms)

    note_visit(ports, guest.player_id, code)
    if noted(guest) != guest:
        guests.change(ports, guest.player_id, noted)


def current_venue(ports: Ports, guest: Guest) -> str | None:
    for code in guest.rooms:
        with suppress(Damaged):
            if _holds_place(ports, code, guest.player_id):
                return code
    return None


def _leave(ports: Ports, code: str, socket: str) -> None:
    item = storing.find(ports, code)
    pushes = party_pushes if storing.is_party(item) else room_pushes
    pushes.disconnect(ports, code, [socket], item)


def _holds_place(ports: Ports, code: str, player_id: str) -> bool:
    item, now_ms = storing.find(ports, code), ports.clock.now_ms()
    if item and (room := ROOMS.open(ports, item).value):
        return advance(room, now_ms, ports.lexicons).seat_of(player_id) is not None
    if item and (party := PARTIES.open(ports, item).value):
        is_over = timeline.advance(party, now_ms).phase == "finished"
        # A party that nobody ended is kept for weeks, and is no use to go back to for long.
        is_stale = now_ms > party.changed_ms + ROOM_LIFE_MS
        return party.expects(player_id) and not is_over and not is_stale
    return False
