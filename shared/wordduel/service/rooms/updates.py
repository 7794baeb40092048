"""The one loop through which every room changes: read, apply, start a timer, write."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from wordduel.protocol.frames import RoomView
from wordduel.protocol.views import public_view
from wordduel.rules.match import Match
from wordduel.rules.refusal import Refusal
from wordduel.rules.room import Room
from wordduel.rules.timeline import advance, next_deadline, settle
from wordduel.service.matches import records
from wordduel.service.ports import DAY_MS, Ports, Timer
from wordduel.service.storage.repository import Repository, Stored
from wordduel.service.storage.store import Conflict, Write
from wordduel.service.storage.writing import Contended, attempts, landed, try_write

ROOM_LIFE_MS = DAY_MS
ROOMS = Repository(Room, "room", "room")

# Runs again, on the newer room, after every conflict.
Command = Callable[[Room, int], Room]


@dataclass(frozen=True)
class Change:
    """`after` is always a room that was stored, even if the command was refused."""

    before: Room
    after: Room
    now_ms: int
    refusal: Refusal | None

    @cached_property
    def public_view(self) -> RoomView:
        return public_view(self.after)

    @property
    def visible(self) -> bool:
        """Whether there is anything to tell: a fence alone changes only the stamps."""
        before, after = self.before, self.after
        return replace(before, version=after.version, changed_ms=after.changed_ms) != after


def create(ports: Ports, room: Room) -> bool:
    """Store a new room, unless its code is in use."""
    stored = ROOMS.read(ports, room.code)
    created = stored.value is None and try_write(ports, _write(stored, room))
    if created:
        ports.meter.record("RoomsCreated")
    return created


def change(ports: Ports, code: str, command: Command, timer: Timer | None = None) -> Change:
    stored = ROOMS.read(ports, code)
    for _ in attempts(ports):
        before = stored.value
        if before is None:
            raise Refusal("no_such_room", "No room has this code. It may have expired.")
        # Functions' clocks differ, and a room's time must never run backwards.
        now_ms = max(ports.clock.now_ms(), before.changed_ms, timer.due_ms if timer else 0)
        advanced = advance(before, now_ms, ports.lexicons)
        after, refusal = _apply(ports, command, advanced, now_ms)
        if after == before and not _must_fence(before, timer):
            return Change(before, before, now_ms, refusal)

        after = replace(after, version=before.version + 1, changed_ms=now_ms)
        try:
            _store(ports, stored, before, after, _newly_finished(before, advanced))
        except Conflict as conflict:
            current = conflict.current
            stored = ROOMS.open(ports, current) if current else ROOMS.read(ports, code)
        else:
            return Change(before, after, now_ms, refusal)
    raise Contended


def _apply(ports: Ports, command: Command, room: Room, now_ms: int) -> tuple[Room, Refusal | None]:
    try:
        changed = command(room, now_ms)
    except Refusal as refusal:
        return room, refusal
    return room if changed == room else settle(changed, now_ms, ports.lexicons), None


def _must_fence(room: Room, timer: Timer | None) -> bool:
    """The timer fired before the write it was started for. A new version makes that write
    conflict and start another timer; landing as it is, it would leave the room without one."""
    return timer is not None and timer.version == room.version


def _store(
    ports: Ports, stored: Stored[Room], before: Room, after: Room, ended: Match | None
) -> None:
    write = _write(stored, after)
    # The timer comes first: a spare timer does nothing, but a missing one freezes the room.
    due_ms = next_deadline(after)
    if due_ms is not None and due_ms != next_deadline(before):
        ports.timers.start(Timer(after.code, due_ms, before.version))
    record = records.record_writes(ports, ended, quick=after.quick) if ended else ()
    try:
        ports.store.write(write, *record)
    except Conflict as conflict:
        if not landed(write, conflict):
            raise
    if ended:
        ports.meter.record("MatchesFinished")


def _write(stored: Stored[Room], room: Room) -> Write:
    return stored.put(room, room.changed_ms + ROOM_LIFE_MS, room.version)


def _newly_finished(before: Room, advanced: Room) -> Match | None:
    """Only time ends a match, and the command that follows may already start the next."""
    finished = advanced.phase == "finished" and advanced.match != before.match
    return advanced.match if finished else None
