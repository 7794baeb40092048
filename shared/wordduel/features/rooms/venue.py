"""What is particular to a room in the write loop: its timeline, its cost and its records."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from wordduel.features.matches import items
from wordduel.features.matches.rules.match import Match
from wordduel.features.rooms.items import ROOM_LIFE_MS, ROOMS
from wordduel.features.rooms.rules import timeline
from wordduel.features.rooms.rules.room import Room
from wordduel.game.lexicon import Lexicons
from wordduel.game.refusal import Refusal
from wordduel.platform import restrictions
from wordduel.platform.allowances import CHANGES, CHANGES_PER_ROUND
from wordduel.platform.store import Put
from wordduel.platform.venues.loop import Change, Update

RoomChange = Change[Room]


class RoomUpdate(Update[Room]):
    repository = ROOMS
    _charged = False

    @cached_property
    def lexicons(self) -> Lexicons:
        return restrictions.lexicons(self._ports)

    def charge(self, player_id: str, room: Room) -> None:
        """Before a commit: spend the player's allowance on it, or raise. They pay only once."""
        if self._charged or room == self._advanced:
            return
        match = self._settle(room).match
        begun = match and match.number != (self._advanced.match and self._advanced.match.number)
        rounds = (room.options.rounds or 1) if begun else 0
        CHANGES.spend(self._ports, player_id, rounds * CHANGES_PER_ROUND or 1)
        self._charged = True

    def _advance(self, venue: Room) -> Room:
        return timeline.advance(venue, self._now_ms, self.lexicons)

    def _settle(self, venue: Room) -> Room:
        return timeline.settle(venue, self._now_ms, self.lexicons)

    def _next_deadline(self, venue: Room) -> int | None:
        return timeline.next_deadline(venue)

    def _expires_ms(self, venue: Room) -> int:
        return venue.changed_ms + ROOM_LIFE_MS

    def _is_lasting(self, venue: Room) -> bool:
        return False  # What outlives its match is written beside it.

    def _finish(self, after: Room, beside: Sequence[Put], refusal: Refusal | None) -> None:
        # If a deadline decided it, what was asked for since may already have begun the next.
        decided = _unrecorded_match(self._advanced) or _unrecorded_match(after)
        if decided:
            after = replace(after, recorded_match=decided.number)
            beside = [*beside, *items.decision_writes(decided, quick=after.quick)]
        elif self._advanced.match and not after.match:
            beside = [*beside, *items.abandonment_writes(self._advanced.match, self._now_ms)]
        super()._finish(after, beside, refusal)
        if decided and self._done:
            self._ports.meter.record("MatchesFinished")


def _unrecorded_match(room: Room) -> Match | None:
    match = room.match
    return match if match and match.decided and match.number > room.recorded_match else None
