"""Coming and going: seats, watchers, and the sockets that hold them."""

from dataclasses import dataclass, field, replace
from itertools import count

from wordduel.features.matches.rules.match import Options
from wordduel.features.matches.rules.modes import mode_of
from wordduel.features.matches.rules.record import renamed_in_match
from wordduel.features.ratings.rules.scale import Strengths
from wordduel.features.rooms.rules.room import Room, Seat, Watcher, shown_name
from wordduel.game.connections import Connection, keeping_out, kicked_refusal, newer
from wordduel.game.names import FORGOTTEN_NAME
from wordduel.game.programs import is_program
from wordduel.game.refusal import Refusal

MAX_WATCHERS = 20


@dataclass(frozen=True, slots=True)
class Person:
    player_id: str
    name: str
    strengths: Strengths = field(default_factory=dict)


def new_seat(number: int, person: Person) -> Seat:
    return Seat(number, person.name, person.player_id, strengths=person.strengths)


def open_room(code: str, seed: str, options: Options, creator: Person, now_ms: int) -> Room:
    seat = replace(new_seat(0, creator), away_since_ms=now_ms)
    return Room(
        code=code,
        version=now_ms,  # so that a code which is used again never goes back in version
        changed_ms=now_ms,
        seed=seed,
        options=options,
        seats=(seat,),
        creator=creator.player_id,
        host=creator.player_id,
    )


def vacant_number(room: Room) -> int:
    if room.free_seats <= 0:
        raise Refusal("room_full", "Every seat in this room is taken.")
    taken = {seat.number for seat in room.seats}
    return next(number for number in count() if number not in taken)


def join(
    room: Room, person: Person, connection: Connection, now_ms: int, *, resume: bool = False
) -> Room:
    require_welcome(room, person.player_id)
    seat = room.seat_of(person.player_id)
    if seat is None:
        if resume:
            raise Refusal("not_joined", "You no longer have a seat in this room.")
        _require_admitted(room, person.player_id)
        if room.quick:
            require_no_program(person.player_id)
        if room.running_match:
            raise Refusal("match_in_progress", "This match has begun. You can watch it.")
        seat = new_seat(vacant_number(room), person)
    connection = newer(connection, seat.connection, resume)
    name = shown_name(room, person.name, person.player_id)
    seat = replace(seat, name=name, strengths=person.strengths)
    seat = replace(seat, connection=connection, away_since_ms=None, held_since_ms=None)
    room = disconnect(room, connection.socket, now_ms).with_seat(seat)
    # Not in a quick match, whose other players have been told what it counts for.
    if (match := room.match) and not match.decided and not room.quick:
        absent = tuple(other for other in match.absent if other != seat.number)
        room = replace(room, match=replace(match, absent=absent))
    return replace(room, host=room.creator) if person.player_id == room.creator else room


def watch(
    room: Room,
    person: Person,
    connection: Connection,
    now_ms: int,
    *,
    resume: bool = False,
    wants_seat: bool = False,
) -> Room:
    player_id = person.player_id
    if wants_seat and room.seat_of(player_id):  # granted, and they have not heard
        return join(room, person, connection, now_ms, resume=resume)
    require_may_watch(room, player_id)
    if wants_seat and room.quick:
        require_no_program(player_id)
    earlier = room.watcher(player_id)
    connection = newer(connection, earlier.connection if earlier else None, resume)
    name = shown_name(room, person.name, player_id)
    watcher = Watcher(player_id, connection, name, wants_seat, person.strengths)
    # By player, so that asking again keeps one's place in the line.
    watchers = {w.player_id: w for w in room.watchers} | {player_id: watcher}
    socket = connection.socket
    kept = [w for w in watchers.values() if w is watcher or w.connection.socket != socket]
    if len(kept) > MAX_WATCHERS:
        raise Refusal("room_full", f"This room already has {MAX_WATCHERS} watchers.")
    return replace(disconnect(room, socket, now_ms), watchers=tuple(kept))


def seat_watchers(room: Room, now_ms: int) -> Room:
    """Between matches, free seats go to the watchers who want one, in the order of their coming."""
    for watcher in room.watchers:
        if watcher.wants_seat and room.free_seats and not room.seat_of(watcher.player_id):
            person = Person(watcher.player_id, watcher.name, watcher.strengths)
            room = join(room, person, watcher.connection, now_ms)
    return room


def disconnect(room: Room, socket: str, now_ms: int) -> Room:
    """Losing the connection is not leaving: the seat carries on."""
    for seat in room.seats:
        if seat.connection and seat.connection.socket == socket:
            room = room.with_seat(replace(seat, connection=None, away_since_ms=now_ms))
    return replace(room, watchers=tuple(w for w in room.watchers if w.connection.socket != socket))


def leave(room: Room, socket: str, now_ms: int) -> Room:
    if require_viewer(room, socket) is None:
        return disconnect(room, socket, now_ms)
    return give_up(room, require_seat(room, socket), now_ms)


def give_up(room: Room, seat: Seat, now_ms: int) -> Room:
    if seat.player_id == room.creator:
        room = replace(room, creator=None)
    match = room.running_match
    if match is None:
        return room.without_seat(seat)
    room = room.with_seat(replace(seat, connection=None, left=True))
    if match.decided or not room.humans:  # The last to go abandons the match, and ends nothing.
        return room
    return replace(room, match=mode_of(match).retire(match, seat.number, now_ms))


def expel(player_id: str, room: Room, now_ms: int) -> Room:
    """As if they had left."""
    room = replace(room, watchers=tuple(w for w in room.watchers if w.player_id != player_id))
    seat = room.seat_of(player_id)
    return give_up(room, seat, now_ms) if seat else room


def require_open(room: Room) -> None:
    if room.closed:
        raise Refusal("no_such_room", "This room has closed.")


def require_welcome(room: Room, player_id: str) -> None:
    require_open(room)
    if player_id in room.kicked:
        raise kicked_refusal()


def require_may_watch(room: Room, player_id: str) -> None:
    require_welcome(room, player_id)
    _require_admitted(room, player_id)


def require_no_program(player_id: str) -> None:
    """For a seat in a quick match, whether it is asked for by ticket or by the room's code."""
    if is_program(player_id):
        raise Refusal(
            "invalid", "A program has no quick match. Open a room, or join a private one."
        )


def require_between_matches(room: Room) -> None:
    if room.running_match:
        raise Refusal("match_in_progress", "That has to wait until this match is over.")


def require_viewer(room: Room, socket: str) -> int | None:
    """This socket's seat number, or None if it watches."""
    viewer = room.viewers.get(socket)
    if viewer is None:
        raise Refusal("not_joined", "Join or watch this room first.")
    return viewer.seat


def require_seat(room: Room, socket: str) -> Seat:
    for seat in room.seats:
        if seat.connection and seat.connection.socket == socket:
            return seat
    raise Refusal("not_joined", "This connection holds no seat in this room.")


def rename(player_id: str, name: str, room: Room, now_ms: int) -> Room:
    return _shown_as(room, player_id, shown_name(room, name, player_id))


def forget(player_id: str, room: Room, now_ms: int) -> Room:
    """They also leave it, since nobody could come back to their seat."""
    room = replace(room, kicked=keeping_out(room.kicked, player_id))
    room = _shown_as(room, player_id, FORGOTTEN_NAME)
    seats = (replace(s, strengths={}) if s.player_id == player_id else s for s in room.seats)
    return expel(player_id, room.with_seats(seats), now_ms)


def _require_admitted(room: Room, player_id: str) -> None:
    if room.admitted is not None and player_id not in room.admitted:
        raise Refusal("locked", "The host has locked this room.")


def _shown_as(room: Room, player_id: str, name: str) -> Room:
    seats = (replace(s, name=name) if s.player_id == player_id else s for s in room.seats)
    watchers = (replace(w, name=name) if w.player_id == player_id else w for w in room.watchers)
    match = room.match and renamed_in_match(room.match, {player_id: name})
    return replace(room.with_seats(seats), watchers=tuple(watchers), match=match)
