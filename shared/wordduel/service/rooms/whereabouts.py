"""Where a player has a seat, so that any client can offer them the way back."""

from contextlib import suppress
from dataclasses import replace

from wordduel.rules.timeline import advance
from wordduel.service.players import guests
from wordduel.service.players.guests import Guest
from wordduel.service.ports import Damaged, Ports
from wordduel.service.rooms.updates import ROOMS

REMEMBERED_ROOMS = 3


def note(ports: Ports, guest: Guest, code: str) -> None:
    """Only a hint, which `find` checks, so it needs no transaction with the room."""

    def noted(guest: Guest) -> Guest:
        return replace(guest, rooms=tuple(dict.fromkeys([code, *guest.rooms]))[:REMEMBERED_ROOMS])

    if noted(guest) != guest:
        guests.change(ports, guest.player_id, noted)


def find(ports: Ports, guest: Guest) -> str | None:
    now_ms = ports.clock.now_ms()
    for code in guest.rooms:
        with suppress(Damaged):
            room = ROOMS.read(ports, code).value
            if room and advance(room, now_ms, ports.lexicons).seat_of(guest.player_id):
                return code
    return None
