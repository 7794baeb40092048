"""What happens to a room by itself: its deadlines, and what follows from any change."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from wordduel.features.rooms.rules import bots, lobby, play, quick, seating
from wordduel.features.rooms.rules.room import Room
from wordduel.game.lexicon import Lexicons

HOST_GRACE_MS = 30_000
SEAT_GRACE_MS = 120_000
OUTAGE_MS = 30_000  # a deadline or a bot's move that is any later has interrupted its match


@dataclass(frozen=True, slots=True)
class _Deadline:
    due_ms: int
    apply: Callable[[int, Lexicons], Room]


def advance(room: Room, now_ms: int, lexicons: Lexicons) -> Room:
    """Apply each overdue deadline at its own due time, so that a late timer changes no result."""
    room = _note_outage(room, now_ms)
    while deadline := min(_deadlines(room), key=lambda d: d.due_ms, default=None):
        if deadline.due_ms > now_ms:
            break
        at_ms = max(deadline.due_ms, room.changed_ms)
        room = _note_outage(_follow_up(deadline.apply(at_ms, lexicons), at_ms, lexicons), now_ms)
    return room


def settle(room: Room, now_ms: int, lexicons: Lexicons) -> Room:
    """Bring about everything that follows from a change made now."""
    return advance(_follow_up(room, now_ms, lexicons), now_ms, lexicons)


def next_deadline(room: Room) -> int | None:
    """When the room next needs a timer: for a deadline of the rules, or for a bot's move."""
    if not room.viewers and not room.running_match and room.starts_ms is None:
        return None  # Nobody would see a seat freed, and the next visit frees it just the same.
    moves = [seat.move_due_ms for seat in room.seats if seat.move_due_ms is not None]
    return min([*moves, *(deadline.due_ms for deadline in _deadlines(room))], default=None)


def close(room: Room) -> Room:
    """A match that is not yet decided is abandoned."""
    match = room.match
    match = match.entering("finished", match.phase_ends_ms) if match and match.decided else None
    return replace(room, closed=True, match=match, seats=(), watchers=(), host=None, starts_ms=None)


def interrupt(room: Room) -> Room:
    """Through no doing of its players', so that its match is not rated."""
    match = room.match
    return (
        replace(room, match=replace(match, interrupted=True))
        if match and not match.decided
        else room
    )


def _note_outage(room: Room, now_ms: int) -> Room:
    match = room.match
    if match is None or match.decided:
        return room
    is_late = match.phase_ends_ms < now_ms - OUTAGE_MS or bots.overdue(room, now_ms - OUTAGE_MS - 1)
    return interrupt(room) if is_late else room


def _deadlines(room: Room) -> Iterator[_Deadline]:
    if match := room.running_match:
        yield _Deadline(match.phase_ends_ms, partial(play.end_phase, room, match))
    if room.starts_ms is not None:
        yield _Deadline(room.starts_ms, partial(lobby.begin_by_itself, room))
    for seat in room.humans:
        if seat.away_since_ms is None:
            continue
        if seat.player_id == room.host and _first_connected(room):
            yield _Deadline(seat.away_since_ms + HOST_GRACE_MS, _becoming(replace(room, host=None)))
        if seat.player_id != room.creator and not match:
            # Time away during a match does not count: its result is worth coming back to.
            since_ms = max(seat.away_since_ms, room.match.phase_ends_ms if room.match else 0)
            yield _Deadline(since_ms + SEAT_GRACE_MS, _becoming(room.without_seat(seat)))


def _becoming(room: Room) -> Callable[[int, Lexicons], Room]:
    return lambda now_ms, lexicons: room


def _follow_up(room: Room, now_ms: int, lexicons: Lexicons) -> Room:
    room = replace(room, changed_ms=now_ms)
    if not room.humans:
        return close(room)
    if not room.quick and room.seat_of(room.host) is None:
        room = replace(room, host=_first_connected(room))
    if not room.running_match:
        room = room.with_seats(seat for seat in room.seats if not seat.left)
        room = _start_if_ready(seating.seat_watchers(room, now_ms), lexicons)
    return bots.schedule(room, now_ms)


def _start_if_ready(room: Room, lexicons: Lexicons) -> Room:
    now_ms = room.changed_ms
    if not room.quick:
        return lobby.count_down_to_rematch(room, now_ms)
    if quick.all_arrived(room):
        return quick.begin(room, now_ms, lexicons)
    return quick.count_down(room, now_ms)


def _first_connected(room: Room) -> str | None:
    return next((seat.player_id for seat in room.humans if seat.connection), None)
