"""Quick match. Each caller draws a numbered ticket, and every few tickets share one table,
so a crowd never competes for one item and nothing is ever scanned."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial

from wordduel.protocol.names import make_code
from wordduel.rules import quick, seating
from wordduel.rules.match import ModeName, Options
from wordduel.rules.modes import MODES
from wordduel.rules.refusal import Refusal
from wordduel.rules.room import Room
from wordduel.service.players.guests import Guest
from wordduel.service.ports import DAY_MS, HOUR_MS, Ports
from wordduel.service.rooms import hosting, pushes, updates
from wordduel.service.rooms.hosting import Limits
from wordduel.service.rooms.updates import RoomUpdate
from wordduel.service.storage.repository import Repository
from wordduel.service.storage.store import ItemKey
from wordduel.service.storage.writing import Contended, attempts, try_write


@dataclass(frozen=True, slots=True)
class Table:
    queue: str
    room: str
    laid_ms: int


TABLES = Repository(Table, "table", "room")
PLACES = Repository(Table, "player", "quick-match")

_TABLE_LIFE_MS = HOUR_MS
# A table any newer than this has empty seats only because its own callers are still on their way.
_SETTLING_MS = 2_000


def find_seat(ports: Ports, limits: Limits, guest: Guest, mode: ModeName, language: str) -> Room:
    hosting.require_new_rooms(limits)
    if not limits.quick_match_enabled:
        raise Refusal("try_again", "Quick match is switched off for now.")
    options = MODES[mode].quick_options(language, guest.newcomer)
    queue = f"{mode}#{language}#{options.rounds or 1}"
    spend_allowance = cache(partial(hosting.spend_allowance, ports, limits, guest))
    for _ in attempts(ports):
        place = PLACES.read(ports, guest.player_id)
        earlier = place.value
        if earlier and earlier.queue == queue and (room := _sit(ports, earlier, options, guest)):
            return room
        spend_allowance()
        if earlier and earlier.queue != queue:
            _stand_up(ports, earlier, guest)
        table = _draw_table(ports, queue, options.seats)
        # The place is written before the seat is taken, so two calls at once agree on one table.
        placed = try_write(ports, place.put(table, ports.clock.now_ms() + _TABLE_LIFE_MS))
        if placed and (room := _sit(ports, table, options, guest)):
            return room
    raise Contended


def _draw_table(ports: Ports, queue: str, seats: int) -> Table:
    now_ms = ports.clock.now_ms()
    counter_expires_s = (now_ms + 7 * DAY_MS) // 1000
    ticket = ports.store.increment(ItemKey(f"queue#{queue}", "tickets"), counter_expires_s)
    number = (ticket - 1) // seats

    def laid(table: Table | None) -> tuple[Table, int]:
        if table is None:
            previous = TABLES.read(ports, f"{queue}#{number - 1}").value
            code = _room_with_space(ports, previous, now_ms) or make_code(ports.rng)
            table = Table(queue, code, now_ms)
        return table, now_ms + _TABLE_LIFE_MS

    return TABLES.update(ports, f"{queue}#{number}", laid)


def _room_with_space(ports: Ports, table: Table | None, now_ms: int) -> str | None:
    """Tickets are never handed back, so a room can outlast its own with people still waiting."""
    if table is None or now_ms < table.laid_ms + _SETTLING_MS:
        return None
    room = updates.ROOMS.read(ports, table.room).value
    return room.code if room and quick.has_space(room, table.queue, now_ms) else None


def _sit(ports: Ports, table: Table, options: Options, guest: Guest) -> Room | None:
    """Hold a seat at a table, opening its room if need be. None if it is full or has begun."""
    seed, now_ms = hosting.make_seed(ports), ports.clock.now_ms()
    room = quick.open_lobby(table.room, seed, options, table.queue, guest.person, now_ms)
    if updates.create(ports, room):
        return room
    update = RoomUpdate(ports, table.room)
    for room, now_ms in update.attempts():
        try:
            update.commit(quick.hold(room, table.queue, guest.person, now_ms))
        except Refusal as refusal:
            update.refuse(refusal)
    pushes.announce(ports, update.change)
    return None if update.change.refusal else update.change.after


def _stand_up(ports: Ports, table: Table, guest: Guest) -> None:
    """Someone who now wants another kind of match should not keep the first one waiting."""
    update = RoomUpdate(ports, table.room)
    with suppress(Refusal):  # The room was never opened.
        for room, now_ms in update.attempts():
            seat = room.seat_of(guest.player_id)
            waiting = quick.is_waiting(room, table.queue)
            update.commit(seating.give_up(room, seat, now_ms) if seat and waiting else room)
        pushes.announce(ports, update.change)
