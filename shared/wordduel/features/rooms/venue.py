"""A room as a kind of venue."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from wordduel.features.matches import items as match_items
from wordduel.features.matches.rules.match import Match
from wordduel.features.rooms import actions, pushes
from wordduel.features.rooms.items import ROOMS
from wordduel.features.rooms.models import MESSAGES, StateFrame
from wordduel.features.rooms.rules import absence, seating, timeline
from wordduel.features.rooms.rules.room import Room
from wordduel.game.clock import Phase
from wordduel.game.lexicon import Lexicons
from wordduel.platform.events import Measure
from wordduel.platform.store import Put
from wordduel.platform.venues.items import IDLE_LIFE_MS
from wordduel.platform.venues.loop import DESERTED_AFTER_MS, Opening, Update, Venue
from wordduel.platform.writes import LONGEST_PAUSE_MS


class RoomVenue(Venue[Room]):
    name = "room"
    repository = ROOMS
    messages = MESSAGES
    frames: Mapping[str, Any] = {"state": StateFrame}
    longest_pause_ms = LONGEST_PAUSE_MS

    advance = staticmethod(timeline.advance)
    settle = staticmethod(timeline.settle)
    next_deadline = staticmethod(timeline.next_deadline)

    enter = staticmethod(actions.enter)
    act = staticmethod(actions.act)
    tick = staticmethod(actions.tick)
    hang_up = staticmethod(pushes.hang_up)
    announce = staticmethod(pushes.announce)

    disconnect = staticmethod(seating.disconnect)
    expel = staticmethod(seating.expel)
    forget = staticmethod(seating.forget)
    rename = staticmethod(seating.rename)

    def consequences(
        self, update: Update[Room], after: Room
    ) -> tuple[Room, Sequence[Put | Measure]]:
        advanced, after = (
            absence.noting_who_missed_the_start(update.before, room, update.lexicons)
            for room in (update.advanced, after)
        )
        # If a deadline decided it, what was asked for since may already have begun the next.
        if decided := _unrecorded_match(advanced) or _unrecorded_match(after):
            writes = match_items.decision_writes(decided, quick=after.quick)
            after = replace(after, recorded_match=decided.number)
            return after, [*writes, Measure("MatchesFinished")]
        if advanced.match and not after.match and not absence.new_match(update.before, advanced):
            return after, match_items.abandonment_writes(advanced.match, update.now_ms)
        return after, ()

    def expires_ms(self, room: Room) -> int:
        return room.changed_ms + IDLE_LIFE_MS

    def is_lasting(self, room: Room) -> bool:
        return False  # What outlives its match is written beside it.

    def close(self, update: Update[Room]) -> None:
        # Stored first, or closing would count as everyone's leaving a rated match.
        update.apply(lambda room, now_ms: timeline.interrupt(room))
        closing = update.another()
        closing.apply(lambda room, now_ms: timeline.close(room))
        pushes.announce(closing)

    def opening_for(self, player_id: str, by: str, room: Room, now_ms: int) -> Opening | None:
        is_deserted = not room.viewers and now_ms > room.changed_ms + DESERTED_AFTER_MS
        has_space = room.free_seats > 0 and not (room.running_match or room.locked or room.closed)
        is_welcome = room.seat_of(by) and not (player_id in room.kicked or room.seat_of(player_id))
        return room.options.mode if has_space and is_welcome and not is_deserted else None

    def names_shown(self, player_id: str, room: Room) -> Sequence[str]:
        """A result keeps the names that it was played under."""
        played = [(p.player_id, p.name) for p in room.match.players] if room.match else []
        return [name for owner, name in played + room.names if owner == player_id]

    def phase_for(
        self, player_id: str, room: Room, now_ms: int, lexicons: Lexicons
    ) -> Phase | None:
        room = timeline.advance(room, now_ms, lexicons)
        return room.phase if room.seat_of(player_id) else None


ROOM_VENUE = RoomVenue()


def _unrecorded_match(room: Room) -> Match | None:
    match = room.match
    return match if match and match.decided and match.number > room.recorded_match else None
