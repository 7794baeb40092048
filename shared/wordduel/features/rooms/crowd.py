"""Quick match by rating, for when so many are calling that it costs little to wait for more.

Those who call within a few seconds form a *batch*. Each writes an item of their own and waits.
Then one of them reads the batch and writes its seating, which the others read. A batch has a
bounded size, so however large the crowd, nothing is scanned and only a few compete for any item.
"""

from typing import NamedTuple

from wordduel.features.matches.rules.match import Options
from wordduel.features.ratings.items import RATINGS
from wordduel.features.ratings.rules.scale import UNRATED
from wordduel.features.rooms.items import ARRIVALS, CALLERS, ROOMS, SEATINGS, TICKETS, SeatingPlan
from wordduel.features.rooms.rules import quick
from wordduel.features.rooms.rules.crowd import Caller, Table, seat_by_rating
from wordduel.game.durations import HOUR_MS
from wordduel.platform.codes import make_code
from wordduel.platform.ports import Ports
from wordduel.platform.writes import try_write
from wordduel.players.guests import Guest

# Longer than a hurried hold, so that each batch can see who of the last never came.
WINDOW_MS = 2_500
CROWD = 8  # callers with a rating, in this window and the last
BATCH = 32
_LOOK_EVERY_MS = 200
_TURN_MS = 15  # between two callers' tries at seating their batch, so that few need try
_LIFE_MS = HOUR_MS


class Wait(NamedTuple):
    room: str | None = None  # With none, the caller draws a ticket.
    since_ms: int | None = None  # if they waited


def wait_for_room(ports: Ports, queue: str, options: Options, guest: Guest) -> Wait:
    """It gives no room if there is no crowd, or to a caller who is left over."""
    began_ms, rating = ports.clock.now_ms(), RATINGS.of(guest).ratings.get(options.mode)
    window = began_ms // WINDOW_MS
    counters = [ARRIVALS.key(f"{queue}#{window - 1}"), ARRIVALS.key(f"{queue}#{window}")]
    found = ports.store.read_many([*counters, TICKETS.key(queue)])
    *arrivals, tickets = (
        found[key].version if key in found else 0 for key in (*counters, TICKETS.key(queue))
    )
    is_crowd = sum(arrivals) >= CROWD
    if not is_crowd and not rating:  # Among themselves, the unrated have nothing to be sorted by.
        return Wait()
    number, place = divmod(ARRIVALS.increment(ports, f"{queue}#{window}", _LIFE_MS) - 1, BATCH)
    if not is_crowd or tickets % options.seats:  # Whoever holds a ticket has waited longer.
        return Wait()
    batch = _Batch(ports, queue, window, number)
    caller = Caller(guest.player_id, (rating or UNRATED).value)
    try_write(ports, CALLERS.empty(batch.id, f"{place:02}").put(caller, began_ms + _LIFE_MS))
    # The last of a full batch seats it at once.
    wait_ms = 0 if place == BATCH - 1 else WINDOW_MS - began_ms % WINDOW_MS + place * _TURN_MS
    seating = batch.wait_for_seating(began_ms + wait_ms) or batch.seat(options.seats)
    rooms = (table.room for table in seating.tables if guest.player_id in table.player_ids)
    return Wait(next(rooms, None), began_ms)


class _Batch:
    def __init__(self, ports: Ports, queue: str, window: int, number: int) -> None:
        self.id = f"{queue}#{window}#{number}"
        self._earlier_id = f"{queue}#{window - 1}#{number}"
        self._ports = ports
        self._queue = queue

    def wait_for_seating(self, until_ms: int) -> SeatingPlan | None:
        """By another caller. The looks are counted, in case the clock is set back meanwhile."""
        clock = self._ports.clock
        for _ in range(2 * WINDOW_MS // _LOOK_EVERY_MS):
            if (left_ms := until_ms - clock.now_ms()) <= 0:
                break
            clock.sleep(min(left_ms, _LOOK_EVERY_MS))
            if seating := SEATINGS.read(self._ports, self.id).value:
                return seating
        return None

    def seat(self, seats: int) -> SeatingPlan:
        """The first seating to be written stands."""
        ports, clock = self._ports, self._ports.clock
        # Someone who calls twice has one place.
        callers = {c.player_id: c for _, c in CALLERS.find_all(ports, self.id)}.values()
        codes = [make_code(ports.rng) for _ in range(len(callers) // seats)]
        seating = SeatingPlan(tuple(seat_by_rating(list(callers), seats, self._vacancies(), codes)))
        if try_write(ports, SEATINGS.empty(self.id).put(seating, clock.now_ms() + _LIFE_MS)):
            return seating
        return SEATINGS.read(ports, self.id).value or SeatingPlan(())

    def _vacancies(self) -> list[Table]:
        """One for each seat of the batch before whose caller never came, while another waits."""
        ports, now_ms = self._ports, self._ports.clock.now_ms()
        earlier = SEATINGS.read(ports, self._earlier_id).value
        tables = {ROOMS.key(table.room): table for table in (earlier.tables if earlier else ())}
        return [
            tables[stored.key]
            for stored, room in ROOMS.find_many(ports, tables)
            if room.starts_ms
            for _ in range(quick.open_seats(room, self._queue, now_ms))
        ]
