"""A socket's way into a room, by `join` or `watch`."""

from wordduel.features.rooms import pushes
from wordduel.features.rooms.rules import receipts, seating
from wordduel.features.rooms.rules.room import Connection, Room
from wordduel.features.rooms.rules.seating import Person
from wordduel.features.rooms.venue import RoomChange, RoomUpdate
from wordduel.game.refusal import Refusal
from wordduel.platform.ports import Ports
from wordduel.platform.store import Item
from wordduel.platform.venues.messages import Entry, Watch
from wordduel.players import presence, whereabouts
from wordduel.players.guests import Guest


def answer(
    ports: Ports, code: str, item: Item | None, guest: Guest, connection: Connection, message: Entry
) -> None:
    """Reply with the state, or raise the refusal to reply with."""
    change = _try_to_enter(ports, RoomUpdate(ports, code, item), guest, connection, message)
    is_full = change.refusal is not None and change.refusal.code == "room_full"
    if is_full and pushes.call_roll(ports, change, guest.player_id):
        change = _try_to_enter(ports, RoomUpdate(ports, code), guest, connection, message)
    pushes.reply(ports, change, connection.socket, message.id)


def _try_to_enter(
    ports: Ports, update: RoomUpdate, guest: Guest, connection: Connection, message: Entry
) -> RoomChange:
    for before, now_ms in update.attempts():
        try:
            room = _enter(before, guest.person, connection, message, now_ms)
            update.charge(guest.player_id, room)
        except Refusal as refusal:
            update.refuse(refusal)  # The socket stays in the room it was in.
        else:
            if connection.socket in room.viewers:
                presence.move(ports, connection.socket, room.code)
            if _claims_seat(room, guest) and not _claims_seat(before, guest):
                whereabouts.note_seat(ports, guest, room.code)
            else:
                whereabouts.note_visit(ports, guest.player_id, room.code)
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
        if connection.socket not in room.viewers:
            seating.require_may_watch(room, player_id)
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
