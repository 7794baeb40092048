"""Answering what a socket says about a room."""

from dataclasses import dataclass
from functools import cache, partial

from wordduel.protocol import messages
from wordduel.protocol.frames import Frame
from wordduel.protocol.messages import Entry, RoomMessage, SeatAction
from wordduel.protocol.names import read_code
from wordduel.protocol.options import RoomOptions
from wordduel.protocol.reading import read_model
from wordduel.rules import bots, lobby, play, receipts, seating
from wordduel.rules.lexicon import Lexicons
from wordduel.rules.room import Connection, Room, Seat
from wordduel.service.players import guests
from wordduel.service.ports import DAY_MS, Ports
from wordduel.service.rooms import pushes, updates
from wordduel.service.rooms.updates import Command
from wordduel.service.storage.repository import Repository


@dataclass(frozen=True, slots=True)
class SocketRoom:
    """Which room a socket is in, since the gateway's notice of its closing does not say."""

    room: str


SOCKET_ROOMS = Repository(SocketRoom, "socket", "room")


def answer(ports: Ports, link: Connection, message: RoomMessage) -> None:
    """Apply a message and reply with the state, or raise the refusal to reply with."""
    code = read_code(message.room)
    if isinstance(message, Entry):
        command = _entry(ports, code, link, message)
    else:
        command = partial(_act, ports.lexicons, link.socket, message)
    change = updates.change(ports, code, command)
    if change.refusal:
        pushes.announce(ports, change)  # Deadlines may have passed all the same.
        raise change.refusal
    # The first attempt may have been stored, and died before its pushes.
    repeated = receipts.seen(change.before, receipts.sender(change.before, link.socket), message.id)
    reply: Frame = {**pushes.state_frame(change, link.socket), "reply_to": message.id}
    pushes.announce(ports, change, again=repeated, replies={link.socket: reply})


def hang_up(ports: Ports, socket: str) -> str | None:
    """Take a closed socket out of its room, and name that room."""
    socket_room = SOCKET_ROOMS.read(ports, socket).value
    if socket_room is None:
        return None
    pushes.disconnect(ports, socket_room.room, [socket])
    return socket_room.room


def _entry(ports: Ports, code: str, link: Connection, message: Entry) -> Command:
    guest = guests.identify(ports, message.token)
    move_in = cache(partial(_move_socket, ports, link.socket, code))

    def enter(room: Room, now_ms: int) -> Room:
        seating.require_welcome(room, guest.player_id)
        repeated = receipts.seen(room, guest.player_id, message.id)
        # A repeat may bind a new socket, but must not undo what the player has done since.
        in_place = isinstance(message, messages.Watch) and link.socket in room.viewers
        if repeated and (in_place or receipts.has_left(room, guest.player_id)):
            return room
        resume = isinstance(message, messages.Join) and bool(message.resume)
        if isinstance(message, messages.Watch):
            room = seating.watch(room, guest.player_id, link, now_ms)
        else:
            room = seating.join(room, guest.person, link, now_ms, resume=resume or repeated)
        move_in()  # only now, so that a refused socket stays in the room it was in
        # Reconnecting must not crowd out the receipt of the guess that is about to be resent.
        if repeated or resume:
            return room
        return receipts.note(room, guest.player_id, link.socket, message.id)

    return enter


def _move_socket(ports: Ports, socket: str, code: str) -> None:
    def moved(earlier: SocketRoom | None) -> tuple[SocketRoom, int]:
        if earlier and earlier.room != code:
            pushes.disconnect(ports, earlier.room, [socket])
        return SocketRoom(code), ports.clock.now_ms() + DAY_MS

    SOCKET_ROOMS.update(ports, socket, moved)


def _act(
    lexicons: Lexicons,
    socket: str,
    message: SeatAction | messages.Sync | messages.Leave,
    room: Room,
    now_ms: int,
) -> Room:
    player_id = receipts.sender(room, socket)
    if receipts.seen(room, player_id, message.id):
        return room
    seating.require_open(room)
    if isinstance(message, messages.Sync):
        seating.require_viewer(room, socket)
        return bots.nudge(room, now_ms)
    if isinstance(message, messages.Leave):
        room = seating.leave(room, socket, now_ms)
    else:
        room = _act_from_seat(room, seating.require_seat(room, socket), message, now_ms, lexicons)
    assert player_id is not None
    return receipts.note(room, player_id, socket, message.id)


def _act_from_seat(
    room: Room, seat: Seat, message: SeatAction, now_ms: int, lexicons: Lexicons
) -> Room:
    match message:
        case messages.Guess(word=word, round_id=round_id, turn_id=turn_id):
            return play.guess(
                room, seat.number, word, now_ms, lexicons, round_id=round_id, turn_id=turn_id
            )
        case messages.Resign(round_id=round_id):
            return play.resign(room, seat.number, round_id, now_ms)
        case messages.Start():
            return lobby.start(room, seat, now_ms, lexicons)
        case messages.Rematch(wanted=wanted):
            return lobby.ask_rematch(room, seat, wanted is not False)
        case messages.Configure(options=options):
            lobby.require_host(room, seat)  # before any complaint about the options
            return lobby.configure(room, seat, read_model(RoomOptions, options, "invalid").chosen())
        case messages.AddBot(level=level):
            return lobby.add_bot(room, seat, level or "medium")
        case messages.Kick(seat=number):
            return lobby.kick(room, seat, number)
