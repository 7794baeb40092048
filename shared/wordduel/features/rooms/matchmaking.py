"""Quick match. Each caller draws a numbered ticket, and every few tickets share one room,
so a crowd never competes for one item and nothing is ever scanned. In a crowd, `crowd.py` first
tries to seat them by rating."""

from contextlib import suppress
from functools import cache, partial

from wordduel.features.matches.rules.match import Options
from wordduel.features.matches.rules.modes import MODES
from wordduel.features.rooms import crowd, pushes
from wordduel.features.rooms.items import (
    EXPERIENCE,
    PLACES,
    ROOMS,
    TICKET_GROUPS,
    TICKETS,
    TicketGroup,
    person_of,
)
from wordduel.features.rooms.rules import quick, seating
from wordduel.features.rooms.rules.room import Room
from wordduel.features.rooms.venue import ROOM_VENUE
from wordduel.game.durations import DAY_MS, HOUR_MS
from wordduel.game.modes import ModeName
from wordduel.game.refusal import Refusal
from wordduel.platform import allowances, bounds, codes, restrictions
from wordduel.platform.codes import make_code
from wordduel.platform.ports import Damaged, Ports
from wordduel.platform.restrictions import Limits
from wordduel.platform.venues.directory import Venues
from wordduel.platform.venues.loop import Update
from wordduel.platform.writes import Contended, attempts, try_write
from wordduel.players import guests, presence
from wordduel.players.guests import Guest

_GROUP_LIFE_MS = HOUR_MS
# A group any newer than this has empty seats only because its own callers are still on their way.
_SETTLING_MS = 2_000
_LOOK_EVERY_MS = 250


def find_seat(
    ports: Ports, venues: Venues, limits: Limits, guest: Guest, mode: ModeName, language: str
) -> Room:
    seating.require_no_program(guest.player_id)
    restrictions.require_new_rooms(ports, limits)
    if not limits.quick_match_enabled:
        raise Refusal("try_again", "Quick match is switched off for now.")
    options = MODES[mode].quick_options(language, _is_newcomer(ports, guest))
    queue = f"{mode}#{language}#{options.rounds or 1}"
    per_hour = limits.rooms_per_guest_per_hour
    count_room = cache(partial(allowances.spend_on_a_room, ports, guest.player_id, per_hour))
    wait: crowd.Wait | None = None  # They wait in a crowd only once.
    for _ in attempts(ports):
        place = PLACES.read(ports, guest.player_id)
        earlier = place.value
        if earlier and earlier.queue == queue and (room := _sit(ports, earlier, options, guest)):
            return room
        count_room()
        if earlier and earlier.queue != queue:
            _stand_up(ports, earlier, guest)
        is_first = wait is None
        wait = wait or crowd.wait_for_room(ports, queue, options, guest)
        if is_first and wait.room:
            group = TicketGroup(queue, wait.room, ports.clock.now_ms())
        else:
            group = _draw_group(ports, queue, options.seats)
        # The place is written before the seat is taken, so two calls at once agree on one group.
        placed = try_write(ports, place.put(group, ports.clock.now_ms() + _GROUP_LIFE_MS))
        waited_ms = ports.clock.now_ms() - wait.since_ms if wait.since_ms else 0
        if placed and (room := _sit(ports, group, options, guest, waited_ms)):
            presence.note_seat(ports, venues, guest, room.code)
            return room
    raise Contended


def _is_newcomer(ports: Ports, guest: Guest) -> bool:
    """Someone who asks again in their first race's reveal can be quicker than its event."""
    if not EXPERIENCE.of(guest).newcomer:
        return False
    group = PLACES.read(ports, guest.player_id).value
    room = group and _room_of(ports, group)
    if room and room.match and room.match.decided and quick.initiates(room.match, guest.player_id):
        guests.change(ports, guest.player_id, partial(EXPERIENCE.edited, newcomer=False))
        return False
    return True


def _draw_group(ports: Ports, queue: str, seats: int) -> TicketGroup:
    ticket = TICKETS.increment(ports, queue, life_ms=7 * DAY_MS)
    number = (ticket - 1) // seats

    def formed(group: TicketGroup | None) -> tuple[TicketGroup, int]:
        if group is None:
            previous = TICKET_GROUPS.read(ports, f"{queue}#{number - 1}").value
            code = (previous and _room_with_space(ports, previous)) or make_code(ports.rng)
            group = TicketGroup(queue, code, ports.clock.now_ms())
        return group, ports.clock.now_ms() + _GROUP_LIFE_MS

    return TICKET_GROUPS.update(ports, f"{queue}#{number}", formed)


def _room_with_space(ports: Ports, group: TicketGroup) -> str | None:
    """Tickets are never handed back, so a room can outlast its own with people still waiting.
    For their sake, this waits to see whether those who are on their way there really come."""
    for waited_ms in range(0, quick.HURRIED_HOLD_MS + 1, _LOOK_EVERY_MS):
        if waited_ms:
            ports.clock.sleep(_LOOK_EVERY_MS)
        room, now_ms = _room_of(ports, group), ports.clock.now_ms()
        if room is None or not quick.is_waiting(room, group.queue):
            break
        if now_ms >= group.formed_ms + _SETTLING_MS and quick.open_seats(room, group.queue, now_ms):
            return room.code
        if room.starts_ms is None or room.starts_ms < now_ms + quick.TIME_TO_CONNECT_MS:
            break  # Nobody is waiting there, or it is too late to help them.
    return None


def _room_of(ports: Ports, group: TicketGroup) -> Room | None:
    with suppress(Damaged):
        return ROOMS.read(ports, group.room).value
    return None


def _sit(
    ports: Ports, group: TicketGroup, options: Options, guest: Guest, waited_ms: int = 0
) -> Room | None:
    """Hold a seat in a group's room, opening that if need be. None if it is full or has begun."""
    seed, now_ms = codes.make_seed(ports), ports.clock.now_ms()
    room = quick.open_lobby(group.room, seed, options, group.queue, person_of(guest), now_ms)
    room = quick.after_a_wait(room, waited_ms)
    update = Update(ports, ROOM_VENUE, group.room)
    try:
        if update.create(room):
            bounds.ROUNDS.count(ports, options.rounds or 1)  # It begins by itself.
            return room
        for room, now_ms in update.attempts():
            try:
                room = quick.hold(room, group.queue, person_of(guest), now_ms)
                update.commit(quick.after_a_wait(room, waited_ms))
            except Refusal as refusal:
                update.refuse(refusal)
    except (Damaged, Refusal):  # The code may be a party's.
        return None
    pushes.announce(update)
    return None if update.change.refusal else update.change.after


def _stand_up(ports: Ports, group: TicketGroup, guest: Guest) -> None:
    """Someone who now wants another kind of match should not keep the first one waiting."""
    update = Update(ports, ROOM_VENUE, group.room)
    with suppress(Refusal, Damaged):  # There is no room to stand up in.
        for room, now_ms in update.attempts():
            seat = room.seat_of(guest.player_id)
            waiting = quick.is_waiting(room, group.queue)
            update.commit(seating.give_up(room, seat, now_ms) if seat and waiting else room)
        pushes.announce(update)
