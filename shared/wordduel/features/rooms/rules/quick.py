"""A quick match's room: nobody hosts it, so it starts itself and fills up with bots."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle, islice

from wordduel.features.matches.rules.match import Match, Options
from wordduel.features.matches.rules.modes import MODES, mode_of
from wordduel.features.matches.rules.record import Record
from wordduel.features.matches.rules.stakes import participants
from wordduel.features.rooms.rules import bots, play
from wordduel.features.rooms.rules.room import Room, Seat, shown_name
from wordduel.features.rooms.rules.seating import Person, new_seat, open_room, vacant_number
from wordduel.game.lexicon import Lexicons
from wordduel.game.modes import Level
from wordduel.game.refusal import Refusal

COUNTDOWN_MS = 10_000
TIME_TO_CONNECT_MS = 1_000  # no seat is offered this close to the start
LEAST_COUNTDOWN_MS = 5_000  # after a wait in a crowd
HOLD_MS = 15_000  # after this, a seat without a connection can go to another caller
HURRIED_HOLD_MS = 2_000  # the same, while a player who has come is kept waiting
BOTS_FOR_STRANGERS: tuple[Level, ...] = ("medium", "easy")


def open_lobby(
    code: str, seed: str, options: Options, queue: str, first: Person, now_ms: int
) -> Room:
    room = open_room(code, seed, options, first, now_ms)
    return hold(replace(room, seats=(), creator=None, host=None, queue=queue), queue, first, now_ms)


def hold(room: Room, queue: str, person: Person, now_ms: int) -> Room:
    """Keep a seat for someone on their way. It needs no timer: a bot takes it at the start."""
    if is_waiting(room, queue) and (own := room.seat_of(person.player_id)):
        return room if own.connection else room.with_seat(replace(own, held_since_ms=now_ms))
    if not open_seats(room, queue, now_ms):
        raise Refusal("room_full", "This quick match is full, or has begun.")
    if not room.free_seats:
        room = room.without_seat(_lapsed(room, now_ms)[0])
    name = shown_name(room, person.name, person.player_id)
    seat = new_seat(vacant_number(room), person)
    return room.with_seat(replace(seat, name=name, held_since_ms=now_ms, ticketed=True))


def after_a_wait(room: Room, waited_ms: int) -> Room:
    """In a crowd. It comes off the countdown, so that nobody waits longer in all."""
    return replace(
        room, waited_ms=max(room.waited_ms, min(waited_ms, COUNTDOWN_MS - LEAST_COUNTDOWN_MS))
    )


def is_waiting(room: Room, queue: str) -> bool:
    return room.queue == queue and room.match is None and not room.closed


def open_seats(room: Room, queue: str, now_ms: int) -> int:
    in_time = room.starts_ms is None or now_ms + TIME_TO_CONNECT_MS <= room.starts_ms
    is_open = is_waiting(room, queue) and in_time
    return room.free_seats + len(_lapsed(room, now_ms)) if is_open else 0


def count_down(room: Room, now_ms: int) -> Room:
    """The countdown runs from the first player who is ready, for as long as any is. Their wait in a
    crowd is part of it."""
    if not is_anyone_ready(room):
        return replace(room, starts_ms=None)
    return replace(room, starts_ms=room.starts_ms or now_ms + COUNTDOWN_MS - room.waited_ms)


def is_anyone_ready(room: Room) -> bool:
    return any(_ready(room, seat) for seat in room.humans)


def all_arrived(room: Room) -> bool:
    return room.match is None and not room.free_seats and all(_ready(room, s) for s in room.seats)


def waits_alone(room: Room, seat: Seat) -> bool:
    """A seat that is only held does not count: its caller may never come."""
    arrived = [other for other in room.humans if other.held_since_ms is None]
    return room.quick and room.match is None and arrived == [seat]


def begin(room: Room, now_ms: int, lexicons: Lexicons) -> Room:
    """Bots take the seats of those who are not connected, or have not asked for a rematch."""
    room = room.with_seats(seat for seat in room.seats if seat.bot or _ready(room, seat))
    return play.begin(with_next_options(filled_with_bots(room, lexicons)), now_ms, lexicons)


def filled_with_bots(room: Room, lexicons: Lexicons) -> Room:
    for level in islice(cycle(_suitable_bots(room)), room.free_seats):
        room = bots.add(room, level, lexicons)
    return room


def with_next_options(room: Room) -> Room:
    """Nobody is a newcomer in a rematch."""
    if room.match is None:
        return room
    options = MODES[room.options.mode].quick_options(room.options.language, newcomer=False)
    return replace(room, options=options)


def initiates(match: Match | Record, player_id: str) -> bool:
    """Whether this decided quick match ends a player's being a newcomer: it is of the kind that
    is shortened for them, and they stayed until it was decided."""
    quick_options, language = mode_of(match).quick_options, match.options.language
    stayed = participants(match).get(player_id) not in (None, *match.retired)
    return stayed and quick_options(language, True) != quick_options(language, False)


def _suitable_bots(room: Room) -> Sequence[Level]:
    """One for each player whose strength is known, from the middle one on."""
    known = [
        strength for seat in room.humans if (strength := seat.strengths.get(room.options.mode))
    ]
    levels = [strength.nearest_bot for strength in sorted(known, key=lambda s: s.rating)]
    middle = len(levels) // 2
    return levels[middle:] + levels[:middle] or BOTS_FOR_STRANGERS


def _ready(room: Room, seat: Seat) -> bool:
    return seat.connection is not None and (seat.wants_rematch or room.match is None)


def _lapsed(room: Room, now_ms: int) -> list[Seat]:
    hold_ms = HURRIED_HOLD_MS if room.starts_ms else HOLD_MS
    waits = ((seat, seat.held_since_ms or seat.away_since_ms) for seat in room.seats)
    return [seat for seat, since_ms in waits if since_ms and since_ms + hold_ms <= now_ms]
