"""The way of a guess, and of every other action from a socket that is already in a room."""

from wordduel.features.rooms import pushes
from wordduel.features.rooms.rules import bots, lobby, play, receipts, rematch, seating
from wordduel.features.rooms.rules.room import Room, Seat
from wordduel.features.rooms.seat_ratings import with_present_ratings
from wordduel.features.rooms.venue import RoomUpdate
from wordduel.game.lexicon import Lexicons
from wordduel.game.refusal import Refusal
from wordduel.platform import restrictions
from wordduel.platform.incoming import read_model
from wordduel.platform.options import RoomOptions
from wordduel.platform.ports import Ports
from wordduel.platform.store import Item
from wordduel.platform.venues import messages
from wordduel.platform.venues.messages import Action, SeatAction

# A match has only so many moves, and `sync` brings about only what was due.
_FREE = (messages.Guess, messages.Resign, messages.Sync)


def answer(ports: Ports, code: str, item: Item | None, socket: str, message: Action) -> None:
    """Reply with the state, or raise the refusal to reply with."""
    # 1. Read the room, and apply the deadlines that have passed.
    update = RoomUpdate(ports, code, item)
    for room, now_ms in update.attempts():
        try:
            # 2. Ask the rules.
            player_id = receipts.sender(room, socket)
            before, room = room, _act(room, player_id, socket, message, now_ms, update.lexicons)
            if _asks_for_a_match(message) and room != before:
                restrictions.read(ports).require_unpaused()
            if player_id and not isinstance(message, _FREE):
                update.charge(player_id, room)
            if room.quick and isinstance(message, messages.Rematch):
                room = with_present_ratings(ports, room)
        except Refusal as refusal:
            update.refuse(refusal)
        else:
            # 3. Start the next timer and write. If someone else wrote first, begin again.
            update.commit(room)
    # 4. Only now that it is stored, tell the sender and everyone else.
    pushes.reply(ports, update.change, socket, message.id)


def _asks_for_a_match(message: Action) -> bool:
    is_rematch = isinstance(message, messages.Rematch) and message.wanted is not False
    return is_rematch or isinstance(message, messages.Start)


def _act(
    room: Room, player_id: str | None, socket: str, message: Action, now_ms: int, lexicons: Lexicons
) -> Room:
    if player_id and receipts.seen(room, player_id, message.id):
        # Or resending `leave` would be a way to watch, past a lock or a kick.
        if socket not in room.viewers and not room.closed:
            seating.require_may_watch(room, player_id)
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
            return rematch.ask(room, seat, wanted is not False, now_ms, lexicons)
        case messages.Configure(options=options, locked=locked):
            room = lobby.lock(room, seat, room.locked if locked is None else locked)
            changes = read_model(RoomOptions, options or {}, "invalid").chosen()
            return lobby.configure(room, seat, changes, lexicons)
        case messages.AddBot(level=level):
            return lobby.add_bot(room, seat, level or "medium", now_ms, lexicons)
        case messages.Kick(seat=number, player_id=player_id, ban=ban):
            if number is not None:
                return lobby.kick_seat(room, seat, number, ban=ban is not False)
            assert player_id is not None
            return lobby.kick_player(room, seat, player_id, ban=ban is not False)
        case messages.EndRound() | messages.Finish() | messages.Rename() | messages.Readmit():
            raise Refusal("invalid", f"action: only a party has {message.action}.")
