"""The one loop through which every venue changes: read, advance, start a timer, write."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Generic

from wordduel.game.refusal import Refusal
from wordduel.platform.ports import Ports, Timer
from wordduel.platform.repository import Repository, Stored
from wordduel.platform.store import NO_DEADLINE, Conflict, Item, Put
from wordduel.platform.venues.instants import earlier
from wordduel.platform.venues.storing import V, unseen_version
from wordduel.platform.writes import (
    LONGEST_PAUSE_MS,
    Contended,
    attempts,
    if_writable,
    landed,
    try_write,
)


@dataclass(frozen=True)
class Change(Generic[V]):
    """`after` is always a venue that was stored, even if what was asked for was refused."""

    before: V
    after: V
    now_ms: int
    refusal: Refusal | None


class Update(ABC, Generic[V]):
    """Every attempt ends in `commit` or `refuse`. If another write got there first, there is
    another attempt, on the newer venue. After the loop, `change` says what happened.

        for room, now_ms in update.attempts():
            update.commit(something_done_to(room))
    """

    repository: Repository[V]
    longest_pause_ms = LONGEST_PAUSE_MS
    change: Change[V]
    _stored: Stored[V]
    _before: V
    _advanced: V

    def __init__(
        self, ports: Ports, code: str, item: Item | None = None, timer: Timer | None = None
    ) -> None:
        self._ports = ports
        self._code = code
        self._item = item  # just read by the caller, or returned by a conflict: it saves a read
        self._timer = timer  # the one that has fired, in a tick
        self._done = False
        self._turned_back_ms = 0

    def create(self, venue: V, *beside: Put) -> bool:
        """Store a new one, unless its code is in use."""
        stored = self.repository.read(self._ports, self._code)
        is_free = stored.expires_ms <= self._ports.clock.now_ms()
        created = is_free and try_write(self._ports, self._put(stored, venue), *beside)
        if created:
            self._ports.meter.record("RoomsCreated")
        return created

    def attempts(self) -> Iterator[tuple[V, int]]:
        """The venue with its overdue deadlines applied, and the time."""
        for _ in attempts(self._ports, self.longest_pause_ms):
            self._begin()
            yield self._advanced, self._now_ms
            if self._done:
                return
        raise Contended

    def apply(self, edit: Callable[[V, int], V] = lambda venue, now_ms: venue) -> Change[V]:
        """The whole loop, for an edit that is never refused."""
        for venue, now_ms in self.attempts():
            self.commit(edit(venue, now_ms))
        return self.change

    def look(self) -> Change[V]:
        """Store what is overdue. On a full disk it is seen as it was, so no word is out early."""
        for venue, _ in self.attempts():
            with if_writable():
                self.commit(venue)
                continue
            return Change(self._before, self._before, self._now_ms, refusal=None)
        return self.change

    def revive(self, disconnect: Callable[[V, str, int], V]) -> None:
        """For one that has come from a backup, without its sockets or its timer."""

        def empty(venue: V, now_ms: int) -> V:
            for socket in list(venue.viewers):
                venue = disconnect(venue, socket, now_ms)
            return venue

        self.apply(empty)
        self._start_timer()

    def turn_back(self, by_ms: int) -> Change[V]:
        """The clock has been set back. A venue that is now in the future would stand still until
        its time came again, so it goes back too. Any venue may have lost its timer."""
        self._turned_back_ms = by_ms
        self.apply()
        self._start_timer()
        return self.change

    def commit(self, venue: V, *beside: Put) -> None:
        """The other writes share its transaction, or go alone if it has not changed."""
        if venue != self._advanced:
            venue = self._settle(venue)
        self._finish(venue, beside, refusal=None)

    def refuse(self, refusal: Refusal) -> None:
        """The deadlines that have passed are stored all the same."""
        self._finish(self._advanced, (), refusal)

    @abstractmethod
    def _advance(self, venue: V) -> V: ...

    @abstractmethod
    def _settle(self, venue: V) -> V: ...

    @abstractmethod
    def _next_deadline(self, venue: V) -> int | None: ...

    @abstractmethod
    def _expires_ms(self, venue: V) -> int: ...

    @abstractmethod
    def _is_lasting(self, venue: V) -> bool: ...

    def _start_timer(self) -> None:
        if due_ms := self._next_deadline(self.change.after):
            self._ports.timers.start(Timer(self._code, due_ms, self.change.before.version))

    def _begin(self) -> None:
        ports, repository = self._ports, self.repository
        item, self._item = self._item, None
        self._stored = repository.open(ports, item) if item else repository.read(ports, self._code)
        if self._stored.value is None:
            raise Refusal("no_such_room", "No room has this code. It may have expired.")
        self._before = venue = self._stored.value
        now_ms = ports.clock.now_ms()
        if self._turned_back_ms and venue.changed_ms > now_ms:
            venue = earlier(venue, max(self._turned_back_ms, venue.changed_ms - now_ms))
        # Functions' clocks differ, and a venue's time must never run backwards.
        due_ms = self._timer.due_ms if self._timer else 0
        self._now_ms = max(now_ms, venue.changed_ms, due_ms)
        self._advanced = self._advance(venue)

    def _finish(self, after: V, beside: Sequence[Put], refusal: Refusal | None) -> None:
        before = self._before
        if after != before or _must_fence(before.version, self._timer):
            version = before.version + 1
            if before.changed_ms < self._ports.started_ms:
                version = unseen_version(before, self._now_ms)
            after = replace(after, version=version, changed_ms=self._now_ms)
            self._done = self._write(after, beside)
        else:
            self._done = not beside or try_write(self._ports, *beside)
        self.change = Change(before, after, self._now_ms, refusal)

    def _write(self, after: V, beside: Sequence[Put]) -> bool:
        put = self._put(self._stored, after)
        # The timer comes first: a spare timer does nothing, but a missing one freezes the venue.
        if put.deadline_ms and put.deadline_ms != self._next_deadline(self._before):
            self._ports.timers.start(Timer(after.code, put.deadline_ms, self._before.version))
        try:
            self._ports.store.write(put, *beside)
        except Conflict as conflict:
            self._item = conflict.current
            return landed(put, conflict)
        return True

    def _put(self, stored: Stored[V], venue: V) -> Put:
        put = stored.put(venue, self._expires_ms(venue), venue.version)
        deadline_ms = self._next_deadline(venue) or NO_DEADLINE
        return Put(put.item, put.replaces, deadline_ms, self._is_lasting(venue))


def _must_fence(version: int, timer: Timer | None) -> bool:
    """The timer fired before the write it was started for. A new version makes that write
    conflict and start another timer; landing as it is, it would leave the venue without one."""
    return timer is not None and timer.version == version
