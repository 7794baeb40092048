"""The one loop through which every room changes: read, advance, start a timer, write."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from wordduel.protocol.frames import RoomView
from wordduel.protocol.views import public_view
from wordduel.rules.durations import DAY_MS
from wordduel.rules.match import Match
from wordduel.rules.refusal import Refusal
from wordduel.rules.room import Room
from wordduel.rules.timeline import advance, next_deadline, settle
from wordduel.service.matches import records
from wordduel.service.players.allowances import CHANGES, CHANGES_PER_ROUND
from wordduel.service.ports import Ports, Timer
from wordduel.service.storage import format_1
from wordduel.service.storage.repository import Repository, Stored
from wordduel.service.storage.store import NO_DEADLINE, Conflict, Item, Put
from wordduel.service.storage.writing import Contended, attempts, landed, try_write

ROOM_LIFE_MS = DAY_MS
ROOMS = Repository(Room, "room", "room", converters=[format_1.room], often_read=True)


@dataclass(frozen=True)
class Change:
    """`after` is always a room that was stored, even if what was asked for was refused."""

    before: Room
    after: Room
    now_ms: int
    refusal: Refusal | None

    @cached_property
    def public_view(self) -> RoomView:
        return public_view(self.after)

    @property
    def visible(self) -> bool:
        """Whether there is anything to tell: a fence, a receipt or a new socket shows nothing."""
        before, after = self.before, self.after
        if before.version == after.version:
            return False
        return before.match != after.match or public_view(before) != self.public_view


def create(ports: Ports, room: Room) -> bool:
    """Store a new room, unless its code is in use."""
    stored = ROOMS.read(ports, room.code)
    created = stored.value is None and try_write(ports, _put(stored, room))
    if created:
        ports.meter.record("RoomsCreated")
    return created


class RoomUpdate:
    """Every attempt ends in `commit` or `refuse`. If another write got there first, there is
    another attempt, on the newer room. After the loop, `change` says what happened.

        for room, now_ms in update.attempts():
            update.commit(something_done_to(room))
    """

    change: Change

    def __init__(self, ports: Ports, code: str, timer: Timer | None = None) -> None:
        self._ports = ports
        self._code = code
        self._timer = timer  # the one that has fired, in a tick
        self._newer: Item | None = None  # what the last conflict returned, which saves a read
        self._charged = self._done = False

    def attempts(self) -> Iterator[tuple[Room, int]]:
        """The room with its overdue deadlines applied, and the time."""
        for _ in attempts(self._ports):
            self._begin()
            yield self._advanced, self._now_ms
            if self._done:
                return
        raise Contended

    def charge(self, player_id: str, room: Room) -> None:
        """Before a commit: spend the player's allowance on it, or raise. They pay only once."""
        if self._charged or room == self._advanced:
            return
        match = settle(room, self._now_ms, self._ports.lexicons).match
        begun = match and match.number != (self._advanced.match and self._advanced.match.number)
        rounds = (room.options.rounds or 1) if begun else 0
        CHANGES.spend(self._ports, player_id, rounds * CHANGES_PER_ROUND or 1)
        self._charged = True

    def commit(self, room: Room) -> None:
        if room != self._advanced:
            room = settle(room, self._now_ms, self._ports.lexicons)
        self._finish(room, refusal=None)

    def refuse(self, refusal: Refusal) -> None:
        """The deadlines that have passed are stored all the same."""
        self._finish(self._advanced, refusal)

    def _begin(self) -> None:
        ports, newer = self._ports, self._newer
        self._stored = ROOMS.open(ports, newer) if newer else ROOMS.read(ports, self._code)
        if self._stored.value is None:
            raise Refusal("no_such_room", "No room has this code. It may have expired.")
        self._before = self._stored.value
        # Functions' clocks differ, and a room's time must never run backwards.
        due_ms = self._timer.due_ms if self._timer else 0
        self._now_ms = max(ports.clock.now_ms(), self._before.changed_ms, due_ms)
        self._advanced = advance(self._before, self._now_ms, ports.lexicons)

    def _finish(self, after: Room, refusal: Refusal | None) -> None:
        before = self._before
        # If a deadline decided it, what was asked for since may already have begun the next.
        decided = _unrecorded_match(self._advanced) or _unrecorded_match(after)
        if decided:
            after = replace(after, recorded_match=decided.number)
        if after != before or _must_fence(before, self._timer):
            after = replace(after, version=before.version + 1, changed_ms=self._now_ms)
            if not self._write(after, decided):
                return
        self.change, self._done = Change(before, after, self._now_ms, refusal), True

    def _write(self, after: Room, decided: Match | None) -> bool:
        ports, put = self._ports, _put(self._stored, after)
        ending: list[Put] = []
        if decided:
            ending = records.decision_writes(decided, quick=after.quick)
        elif self._advanced.match and not after.match:
            ending = records.abandonment_writes(self._advanced.match, self._now_ms)
        # The timer comes first: a spare timer does nothing, but a missing one freezes the room.
        if put.deadline_ms and put.deadline_ms != next_deadline(self._before):
            ports.timers.start(Timer(after.code, put.deadline_ms, self._before.version))
        try:
            ports.store.write(put, *ending)
        except Conflict as conflict:
            if not landed(put, conflict):
                self._newer = conflict.current
                return False
        if decided:
            ports.meter.record("MatchesFinished")
        return True


def _must_fence(room: Room, timer: Timer | None) -> bool:
    """The timer fired before the write it was started for. A new version makes that write
    conflict and start another timer; landing as it is, it would leave the room without one."""
    return timer is not None and timer.version == room.version


def _put(stored: Stored[Room], room: Room) -> Put:
    put = stored.put(room, room.changed_ms + ROOM_LIFE_MS, room.version)
    return Put(put.item, put.replaces, deadline_ms=next_deadline(room) or NO_DEADLINE)


def _unrecorded_match(room: Room) -> Match | None:
    match = room.match
    return match if match and match.decided and match.number > room.recorded_match else None
