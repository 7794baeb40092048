"""A socket's way into a room, by `join` or `watch`, and out of it when it closes."""

from contextlib import suppress
from dataclasses import dataclass, replace

from wordduel.protocol.codes import read_code
from wordduel.protocol.messages import Entry, Watch
from wordduel.rules import receipts, seating
from wordduel.rules.durations import DAY_MS
from wordduel.rules.refusal import Refusal
from wordduel.rules.room import Connection, Room
from wordduel.rules.seating import Person
from wordduel.service.players import guests
from wordduel.service.players.guests import Guest
from wordduel.service.ports import Ports, Unavailable
from wordduel.service.rooms import evicting, pushes, whereabouts
from wordduel.service.rooms.updates import Change, RoomUpdate
from wordduel.service.storage.repository import Repository


@dataclass(frozen=True, slots=True)
class SocketRoom:
    """Which room a socket is in, since the gateway's notice of its closing does not say."""

    room: str


SOCKET_ROOMS = Repository(SocketRoom, "socket", "room")


def answer(ports: Ports, connection: Connection, message: Entry) -> None:
    """Reply with the state, or raise the refusal to reply with."""
    code = read_code(message.room)
    entrant = guests.identify(ports, message.token)
    guest = entrant.guest
    connection = replace(connection, client=message.client, device=entrant.device.id)
    change = _try_to_enter(ports, code, guest, connection, message)
    is_full = change.refusal is not None and change.refusal.code == "room_full"
    if is_full and pushes.call_roll(ports, change, guest.player_id):
        change = _try_to_enter(ports, code, guest, connection, message)
    pushes.reply(ports, change, connection.socket, message.id)
    with suppress(Unavailable):  # The message has had its one reply.
        evicting.if_revoked_meanwhile(ports, code, entrant)


def hang_up(ports: Ports, socket: str) -> str | None:
    """Take a closed socket out of its room, and name that room."""
    found = SOCKET_ROOMS.read(ports, socket).value
    if found is None:
        return None
    pushes.disconnect(ports, found.room, [socket])
    return found.room


def _try_to_enter(
    ports: Ports, code: str, guest: Guest, connection: Connection, message: Entry
) -> Change:
    update = RoomUpdate(ports, code)
    for before, now_ms in update.attempts():
        try:
            room = _enter(before, guest.person, connection, message, now_ms)
            update.charge(guest.player_id, room)
        except Refusal as refusal:
            update.refuse(refusal)  # The socket stays in the room it was in.
        else:
            if connection.socket in room.viewers:
                _move_socket(ports, connection.socket, room.code)
            if _claims_seat(room, guest) and not _claims_seat(before, guest):
                whereabouts.note_seat(ports, guest, code)
            else:
                whereabouts.note_visit(ports, guest.player_id, code)
            update.commit(room)
    return update.change


def _claims_seat(room: Room, guest: Guest) -> bool:
    watcher = room.watcher(guest.player_id)
    return bool(room.seat_of(guest.player_id) or (watcher and watcher.wants_seat))


def _enter(room: Room, person: Person, connection: Connection, message: Entry, now_ms: int) -> Room:
    player_id = person.player_id
    seating.require_welcome(room, player_id)
    repeated = receipts.seen(room, player_id, message.id)
    # A repeat may bind a new socket, but must not undo what the player has done since.
    in_place = isinstance(message, Watch) and connection.socket in room.viewers
    if repeated and (in_place or receipts.has_left(room, player_id)):
        return room
    resume = repeated or bool(message.resume)
    if isinstance(message, Watch):
        wish = bool(message.wants_seat)
        room = seating.watch(room, person, connection, now_ms, resume=resume, wants_seat=wish)
    else:
        room = seating.join(room, person, connection, now_ms, resume=resume)
    # Reconnecting must not crowd out the receipt of the guess that is about to be resent.
    if resume:
        return room
    return receipts.note(room, player_id, connection.socket, message.id)


def _move_socket(ports: Ports, socket: str, code: str) -> None:
    def moved(earlier: SocketRoom | None) -> tuple[SocketRoom, int]:
        if earlier and earlier.room != code:
            pushes.disconnect(ports, earlier.room, [socket])
        return SocketRoom(code), ports.clock.now_ms() + DAY_MS

    SOCKET_ROOMS.update(ports, socket, moved)
