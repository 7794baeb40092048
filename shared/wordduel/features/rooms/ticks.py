"""What happens when a room's timer fires: deadlines pass, and bots move."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache

from wordduel.features.matches.rules.match import Level
from wordduel.features.rooms import pushes
from wordduel.features.rooms.rules import bots, play
from wordduel.features.rooms.rules.room import Room
from wordduel.features.rooms.rules.timeline import advance, settle
from wordduel.features.rooms.venue import RoomUpdate
from wordduel.game.lexicon import Lexicons
from wordduel.game.modes import BotView
from wordduel.game.refusal import Refusal
from wordduel.platform.ports import Ports, Timer, Unavailable
from wordduel.platform.store import Item
from wordduel.platform.venues.storing import ROOMS

# A bot's word, or None if it has none to offer this time.
Thinker = Callable[[BotView, Level], str | None]


def tick(ports: Ports, timer: Timer, item: Item | None, think: Thinker, *, retried: bool) -> None:
    think_once = cache(think)  # A conflict with a human's guess should not cost a second think.
    update = RoomUpdate(ports, timer.room, item, timer)
    try:
        change = update.apply(lambda room, at: move_bots(room, think_once, at, update.lexicons))
    except Refusal:
        return  # The room has expired.
    pushes.announce(ports, change, again=retried)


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
