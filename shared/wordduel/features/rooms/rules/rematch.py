"""Asking for another match, and when that is enough to start one."""

from dataclasses import replace

from wordduel.features.rooms.rules import play, quick
from wordduel.features.rooms.rules.room import MIN_PLAYERS, Room, Seat
from wordduel.features.rooms.rules.seating import require_between_matches
from wordduel.game.lexicon import Lexicons
from wordduel.game.refusal import Refusal


def ask(room: Room, by: Seat, wanted: bool, now_ms: int, lexicons: Lexicons) -> Room:
    require_between_matches(room)
    if room.match is None:
        raise Refusal("wrong_phase", "No match has been played here yet.")
    if by.wants_rematch == wanted:
        return room
    room = room.with_seat(replace(by, wants_rematch=wanted))
    return begin_if_agreed(room, now_ms, lexicons) if wanted else room


def begin_if_agreed(room: Room, now_ms: int, lexicons: Lexicons) -> Room:
    if not _agreed(room):
        return room
    return (quick.begin if room.quick else play.begin)(room, now_ms, lexicons)


def count_down(room: Room, now_ms: int) -> Room:
    """Where agreement came of someone's going, they get the time to come back."""
    starts_ms = (room.starts_ms or now_ms + quick.COUNTDOWN_MS) if _agreed(room) else None
    return replace(room, starts_ms=starts_ms)


def withdraw_others(room: Room, by: Seat) -> Room:
    seats = (seat if seat == by else replace(seat, wants_rematch=False) for seat in room.seats)
    return replace(room.with_seats(seats), starts_ms=None)


def _agreed(room: Room) -> bool:
    # A quick room waits for those who are away too: a start would give their seats to bots.
    voters = [seat for seat in room.humans if seat.connection or room.quick]
    # With everyone gone there is no agreement, only a match that nobody would play.
    return len(room.seats) >= MIN_PLAYERS and bool(voters) and all(s.wants_rematch for s in voters)
