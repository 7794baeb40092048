"""A quick match's room: nobody hosts it, so it starts itself and fills up with bots."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle, islice

from wordduel.features.matches.rules.match import Match, Options
from wordduel.features.matches.rules.modes import MODES, mode_of
from wordduel.features.matches.rules.record import Record
from wordduel.features.rooms.rules import bots, play
from wordduel.features.rooms.rules.room import Room, Seat, shown_name
from wordduel.features.rooms.rules.seating import Person, new_seat, open_room, vacant_number
from wordduel.game.lexicon import Lexicons
from wordduel.game.modes import Level
from wordduel.game.refusal import Refusal

COUNTDOWN_MS = 10_000
TIME_TO_CONNECT_MS = 1_000  # no seat is offered this close to the start
HOLD_MS = 15_000  # after this, a held seat can go to another caller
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
        return room.with_seat(replace(own, held_since_ms=now_ms)) if own.held_since_ms else room
    if not has_space(room, queue, now_ms):
        raise Refusal("room_full", "This quick match is full, or has begun.")
    if not room.free_seats:
        room = room.without_seat(_lapsed(room, now_ms)[0])
    name = shown_name(room, person.name, person.player_id)
    seat = new_seat(vacant_number(room), person)
    return room.with_seat(replace(seat, name=name, held_since_ms=now_ms, ticketed=True))


def is_waiting(room: Room, queue: str) -> bool:
    return room.queue == queue and room.match is None and not room.closed


def has_space(room: Room, queue: str, now_ms: int) -> bool:
    in_time = room.starts_ms is None or now_ms + TIME_TO_CONNECT_MS <= room.starts_ms
    return is_waiting(room, queue) and in_time and bool(room.free_seats or _lapsed(room, now_ms))


def count_down(room: Room, now_ms: int) -> Room:
    """The countdown runs from the first player who is ready, for as long as any is."""
    if not any(_ready(room, seat) for seat in room.humans):
        return replace(room, starts_ms=None)
    return room if room.starts_ms else replace(room, starts_ms=now_ms + COUNTDOWN_MS)


def all_arrived(room: Room) -> bool:
    return room.match is None and not room.free_seats and all(_ready(room, s) for s in room.seats)


def waits_alone(room: Room, seat: Seat) -> bool:
    """A seat that is only held does not count: its caller may never come."""
    arrived = [other for other in room.humans if _ready(room, other)]
    return room.quick and room.match is None and arrived == [seat]


def begin(room: Room, now_ms: int, lexicons: Lexicons) -> Room:
    room = room.with_seats(seat for seat in room.seats if seat.bot or _ready(room, seat))
    for level in islice(cycle(_suitable_bots(room)), room.free_seats):
        room = bots.add(room, level, lexicons)
    if room.match:
        options = MODES[room.options.mode].quick_options(room.options.language, newcomer=False)
        room = replace(room, options=options)
    return play.begin(room, now_ms, lexicons)


def initiates(match: Match | Record, player_id: str) -> bool:
    """Whether this decided quick match ends a player's being a newcomer: it is of the kind that
    is shortened for them, and they stayed until it was decided."""
    quick_options, language = mode_of(match).quick_options, match.options.language
    stayed = any(p.player_id == player_id and p.seat not in match.retired for p in match.players)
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
    return seat.wants_rematch if room.match else seat.held_since_ms is None


def _lapsed(room: Room, now_ms: int) -> list[Seat]:
    hold_ms = HURRIED_HOLD_MS if room.starts_ms else HOLD_MS
    return [s for s in room.seats if s.held_since_ms and s.held_since_ms + hold_ms <= now_ms]
