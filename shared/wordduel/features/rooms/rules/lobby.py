"""Between matches: what the host may do, and agreeing on another match."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from wordduel.features.matches.rules.modes import change_options
from wordduel.features.rooms.rules import bots, play, quick
from wordduel.features.rooms.rules.room import MIN_PLAYERS, Room, Seat
from wordduel.features.rooms.rules.seating import require_between_matches
from wordduel.game.connections import keeping_out
from wordduel.game.lexicon import Lexicons
from wordduel.game.modes import Level
from wordduel.game.refusal import Refusal


def configure(room: Room, by: Seat, changes: Mapping[str, Any], lexicons: Lexicons) -> Room:
    require_host(room, by)
    options = change_options(room.options, changes)
    if options.seats < len(room.seats):
        raise Refusal("room_full", f"{len(room.seats)} seats are occupied: free some first.")
    if options == room.options:
        return room
    changed = replace(room, options=options)
    if options.language != room.options.language:
        changed = bots.rename(changed, lexicons)
    return _withdraw_others(changed, by)


def lock(room: Room, by: Seat, locked: bool) -> Room:
    """Whoever is here now can still come back, since losing the connection is not leaving."""
    require_host(room, by)
    if locked == room.locked:
        return room
    here = [s.player_id for s in room.seats if s.player_id] + [w.player_id for w in room.watchers]
    return replace(room, admitted=tuple(here) if locked else None)


def add_bot(room: Room, by: Seat, level: Level, now_ms: int, lexicons: Lexicons) -> Room:
    require_host(room, by)
    was_agreed = _agreed(room)
    room = bots.add(room, level, lexicons)
    return room if was_agreed else _begin_if_agreed(room, now_ms, lexicons)


def kick_seat(room: Room, by: Seat, number: int, *, ban: bool) -> Room:
    require_host(room, by)
    seat = next((seat for seat in room.seats if seat.number == number), None)
    if seat is None:
        raise Refusal("invalid", "seat: nobody sits there.")
    if seat.player_id is None:
        return room.without_seat(seat)
    return _remove(room, seat.player_id, "seat", ban)


def kick_player(room: Room, by: Seat, player_id: str, *, ban: bool) -> Room:
    require_host(room, by)
    if not room.seat_of(player_id) and not room.watcher(player_id):
        raise Refusal("invalid", "player_id: nobody here has that id.")
    return _remove(room, player_id, "player_id", ban)


def start(room: Room, by: Seat, now_ms: int, lexicons: Lexicons) -> Room:
    if quick.waits_alone(room, by):
        return quick.begin(room, now_ms, lexicons)
    if room.quick:
        raise Refusal("not_host", "Only a player who waits alone can start a quick match.")
    require_host(room, by)
    if len(room.seats) < MIN_PLAYERS:
        raise Refusal("too_few_players", "A match needs two players. Invite one, or add a bot.")
    return play.begin(room, now_ms, lexicons)


def require_host(room: Room, seat: Seat) -> None:
    if seat.player_id != room.host:
        raise Refusal("not_host", "Only the host can do that.")
    require_between_matches(room)


def ask_for_rematch(room: Room, by: Seat, wanted: bool, now_ms: int, lexicons: Lexicons) -> Room:
    require_between_matches(room)
    if room.match is None:
        raise Refusal("wrong_phase", "No match has been played here yet.")
    if by.wants_rematch == wanted:
        return room
    room = room.with_seat(replace(by, wants_rematch=wanted))
    return _begin_if_agreed(room, now_ms, lexicons) if wanted else room


def begin_by_itself(room: Room, now_ms: int, lexicons: Lexicons) -> Room:
    """A quick match, or a rematch, which seats only those who asked for it and the bots."""
    if not (quick.is_anyone_ready(room) if room.quick else _agreed(room)):
        return replace(room, starts_ms=None)  # Release 1.1 counted down for the absent too.
    if room.quick:
        return quick.begin(room, now_ms, lexicons)
    room = room.with_seats(seat for seat in room.seats if seat.bot or seat.wants_rematch)
    return play.begin(room, now_ms, lexicons)


def count_down_to_rematch(room: Room, now_ms: int) -> Room:
    """Where agreement came of someone's going, they get the time to come back."""
    starts_ms = (room.starts_ms or now_ms + quick.COUNTDOWN_MS) if _agreed(room) else None
    return replace(room, starts_ms=starts_ms)


def _remove(room: Room, player_id: str, field: str, ban: bool) -> Room:
    if player_id == room.host:
        raise Refusal("invalid", f"{field}: you cannot kick yourself. Leave instead.")
    if player_id == room.creator:
        raise Refusal("invalid", f"{field}: the room's creator keeps their seat.")
    return replace(
        room.with_seats(seat for seat in room.seats if seat.player_id != player_id),
        watchers=tuple(w for w in room.watchers if w.player_id != player_id),
        kicked=keeping_out(room.kicked, player_id) if ban else room.kicked,
        admitted=room.admitted and tuple(other for other in room.admitted if other != player_id),
    )


def _begin_if_agreed(room: Room, now_ms: int, lexicons: Lexicons) -> Room:
    return begin_by_itself(room, now_ms, lexicons) if _agreed(room) else room


def _withdraw_others(room: Room, by: Seat) -> Room:
    seats = (seat if seat == by else replace(seat, wants_rematch=False) for seat in room.seats)
    return replace(room.with_seats(seats), starts_ms=None)


def _agreed(room: Room) -> bool:
    # A quick room waits for those who are away too: a start would give their seats to bots.
    voters = [seat for seat in room.humans if seat.connection or room.quick]
    players = [seat for seat in room.seats if seat.bot or seat.connection]
    # With everyone gone there is no agreement, only a match that nobody would play.
    is_wanted = bool(voters) and all(seat.wants_rematch and seat.connection for seat in voters)
    return is_wanted and len(players) >= MIN_PLAYERS
