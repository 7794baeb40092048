"""What happens in a room: someone enters, a socket acts, or its timer fires."""

from contextlib import suppress
from dataclasses import replace
from functools import cache

from wordduel.features.rooms import models, pushes
from wordduel.features.rooms.items import ROOMS, person_of, with_stored_meetings
from wordduel.features.rooms.models import RoomOptions
from wordduel.features.rooms.rules import bots, lobby, play, receipts, seating
from wordduel.features.rooms.rules.room import Room, Seat
from wordduel.features.rooms.rules.seating import Person
from wordduel.features.rooms.rules.timeline import advance, settle
from wordduel.game.connections import Connection
from wordduel.game.lexicon import Lexicons
from wordduel.game.modes import Thinker
from wordduel.game.refusal import Refusal
from wordduel.platform import restrictions
from wordduel.platform.incoming import read_model
from wordduel.platform.ports import Ports, Storage, Timer, Unavailable
from wordduel.platform.venues import messages
from wordduel.platform.venues.loop import Update
from wordduel.platform.venues.messages import Entry, VenueMessage, Watch
from wordduel.players import guests, presence
from wordduel.players.guests import GUESTS, Guest
from wordduel.players.presence import Entrant

# Once begun, a round runs up a bill by itself. This is earned back faster than one can be played.
CHANGES_PER_ROUND = 3


# A match has only so many moves, and `sync` brings about only what was due.
_FREE = (messages.Guess, models.Resign, messages.Sync)


def enter(update: Update[Room], entrant: Entrant, message: Entry) -> None:
    if entrant.guest.card:  # Anyone with a room's code can come into it.
        raise guests.class_only()
    _try_to_enter(update, entrant, message)
    is_full = update.change.refusal is not None and update.change.refusal.code == "room_full"
    if is_full and pushes.call_roll(update, entrant.guest.player_id):
        update = update.another()
        _try_to_enter(update, entrant, message)
    pushes.reply(update, entrant.connection.socket, message.id)


def act(update: Update[Room], socket: str, message: VenueMessage) -> None:
    """The way of a guess, and of every other action from a socket that is already there."""
    ports = update.ports
    # 1. Read the room, and apply the deadlines that have passed.
    for room, now_ms in update.attempts():
        try:
            # 2. Ask the rules.
            player_id = receipts.sender(room, socket)
            if isinstance(message, models.Rematch):
                room = with_stored_meetings(ports, room, now_ms)
            before, room = room, _applied(room, player_id, socket, message, now_ms, update.lexicons)
            if _asks_for_a_match(message) and room != before:
                restrictions.read(ports).require_unpaused()
            if player_id and not isinstance(message, _FREE):
                rounds = max(0, _rounds_to_come(room) - _rounds_to_come(before))
                goes_on = isinstance(message, messages.Leave)
                update.charge(player_id, _cost(update, room), rounds=rounds, goes_on=goes_on)
            if room.quick and isinstance(message, models.Rematch):
                room = _with_present_ratings(ports, room)
        except Refusal as refusal:
            update.refuse(refusal)
        else:
            # 3. Start the next timer and write. If someone else wrote first, begin again.
            update.commit(room)
    # 4. Only now that it is stored, tell the sender and everyone else.
    pushes.reply(update, socket, message.id)


def tick(update: Update[Room], think: Thinker, retried: bool) -> None:
    """Deadlines pass, and bots move."""
    think_once = cache(think)  # A conflict with a human's guess should not cost a second think.
    update.apply(lambda room, now_ms: move_bots(room, think_once, now_ms, update.lexicons))
    pushes.announce(update, again=retried)


def needs_thought(ports: Ports, timer: Timer) -> bool:
    """Whether a tick now would move a bot, and so might take a while."""
    with suppress(Unavailable):  # The tick itself will report it.
        room, now_ms = ROOMS.read(ports, timer.room).value, ports.clock.now_ms()
        if room and bots.overdue(room, now_ms):
            return bool(bots.overdue(advance(room, now_ms, ports.lexicons), now_ms))
    return False


def move_bots(room: Room, think: Thinker, now_ms: int, lexicons: Lexicons) -> Room:
    while (due := bots.overdue(room, now_ms)) and (match := room.match):
        seat = due[0]
        assert seat.bot is not None
        word = think(bots.view(match, seat.number), seat.bot) or ""
        # A bot that fails to move is simply due again later, so it cannot stop the clock.
        room = room.with_seat(replace(seat, move_due_ms=None))
        with suppress(Refusal):
            room = play.guess(room, seat.number, word, now_ms, lexicons, round_id=match.round.id)
        room = settle(room, now_ms, lexicons)
    return room


def _try_to_enter(update: Update[Room], entrant: Entrant, message: Entry) -> None:
    ports, guest, connection = update.ports, entrant.guest, entrant.connection
    for before, now_ms in update.attempts():
        try:
            room = _entered(before, person_of(guest), connection, message, now_ms)
            has_place = before.seat_of(guest.player_id) or before.watcher(guest.player_id)
            # Between matches, each going starts timers, so coming back must be bounded too.
            goes_on = bool(
                has_place and (before.running_match or (before.quick and not before.match))
            )
            update.charge(guest.player_id, _cost(update, room), goes_on=goes_on)
            room = with_stored_meetings(ports, room, now_ms)
        except Refusal as refusal:
            update.refuse(refusal)  # The socket stays in the room it was in.
        else:
            if connection.socket in room.viewers:
                presence.move_socket(ports, entrant, room.code)
            if _claims_seat(room, guest) and not _claims_seat(before, guest):
                presence.note_seat(ports, entrant.venues, guest, room.code)
            else:
                presence.note_visit(ports, guest.player_id, room.code)
            update.commit(room)


def _claims_seat(room: Room, guest: Guest) -> bool:
    watcher = room.watcher(guest.player_id)
    return bool(room.seat_of(guest.player_id) or (watcher and watcher.wants_seat))


def _entered(
    room: Room, person: Person, connection: Connection, message: Entry, now_ms: int
) -> Room:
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


def _asks_for_a_match(message: VenueMessage) -> bool:
    is_rematch = isinstance(message, models.Rematch) and message.wanted is not False
    return is_rematch or isinstance(message, messages.Start)


def _rounds_to_come(room: Room) -> int:
    """Those that can be played with no further message. A rematch can begin on a timer, so the site
    pays for it at the first wish."""
    is_coming = not room.match.decided if room.match else room.quick
    is_wished = any(seat.wants_rematch for seat in room.seats)
    return (room.options.rounds or 1) if is_coming or is_wished else 0


def _applied(
    room: Room,
    player_id: str | None,
    socket: str,
    message: VenueMessage,
    now_ms: int,
    lexicons: Lexicons,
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
    room: Room, seat: Seat, message: VenueMessage, now_ms: int, lexicons: Lexicons
) -> Room:
    match message:
        case messages.Guess(word=word, round_id=round_id, turn_id=turn_id):
            return play.guess(
                room, seat.number, word, now_ms, lexicons, round_id=round_id, turn_id=turn_id
            )
        case models.Resign(round_id=round_id):
            return play.resign(room, seat.number, round_id, now_ms)
        case messages.Start():
            return lobby.start(room, seat, now_ms, lexicons)
        case models.Rematch(wanted=wanted):
            return lobby.ask_for_rematch(room, seat, wanted is not False, now_ms, lexicons)
        case messages.Configure(options=options, locked=locked):
            room = lobby.lock(room, seat, room.locked if locked is None else locked)
            changes = read_model(RoomOptions, options or {}, "invalid").chosen()
            return lobby.configure(room, seat, changes, lexicons)
        case models.AddBot(level=level):
            return lobby.add_bot(room, seat, level or "medium", now_ms, lexicons)
        case messages.Kick(seat=number, player_id=player_id, ban=ban):
            if number is not None:
                return lobby.kick_seat(room, seat, number, ban=ban is not False)
            assert player_id is not None
            return lobby.kick_player(room, seat, player_id, ban=ban is not False)
    raise Refusal("invalid", f"action: a room has no {message.action}.")


def _with_present_ratings(storage: Storage, room: Room) -> Room:
    """A seat's rating is copied in as its player enters, and so falls behind with every match."""
    player_ids = [seat.player_id for seat in room.seats if seat.player_id]
    for player_id, stored in GUESTS.read_many(storage, player_ids).items():
        if stored.value and (seat := room.seat_of(player_id)):
            room = room.with_seat(replace(seat, strengths=person_of(stored.value).strengths))
    return room


def _cost(update: Update[Room], room: Room) -> int:
    """What a change takes from its player's allowance."""
    before = update.advanced
    if room == before:
        return 0
    match = settle(room, update.now_ms, update.lexicons).match
    is_begun = match and match.number != (before.match and before.match.number)
    return (room.options.rounds or 1) * CHANGES_PER_ROUND if is_begun else 1
