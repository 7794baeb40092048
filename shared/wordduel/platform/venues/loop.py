"""The one loop through which every venue changes, and what it asks of each kind of venue.

It reads, applies the deadlines that have passed, starts a timer, and writes.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Generic, Literal, Protocol, TypeVar, cast

from wordduel.game.clock import Phase
from wordduel.game.connections import Connection
from wordduel.game.lexicon import Lexicons
from wordduel.game.modes import Thinker
from wordduel.game.refusal import Refusal
from wordduel.platform import bounds, restrictions
from wordduel.platform.allowances import CHANGES
from wordduel.platform.events import Measure
from wordduel.platform.ports import Ports, Timer, Unavailable
from wordduel.platform.repository import Stored
from wordduel.platform.store import NO_DEADLINE, Conflict, Item, Put
from wordduel.platform.venues.frames import Frame
from wordduel.platform.venues.instants import earlier
from wordduel.platform.venues.items import VenueRepository
from wordduel.platform.venues.messages import Entry, Message, VenueMessage
from wordduel.platform.writes import Contended, attempts, if_writable, landed, try_write

# After a longer pause, the item that a conflict returned has likely changed again. A write that
# fails is billed in full, and a read costs far less.
_FRESH_FOR_MS = 10
# With nobody connected. Whoever opened it may still be on their way, or be reconnecting.
DESERTED_AFTER_MS = 120_000

Opening = Literal["race", "duel", "party"]


class State(Protocol):
    """What is stored of one venue, as a frozen dataclass: a `Room` or a `Party`."""

    @property
    def version(self) -> int: ...

    @property
    def changed_ms(self) -> int: ...

    @property
    def viewers(self) -> Collection[str]:
        """The sockets that are sent it."""

    def connections_of(self, player_id: str) -> Sequence[Connection]: ...


S = TypeVar("S", bound=State)


class Venue(Protocol[S]):
    """A kind of venue. Nothing outside its feature needs to know which kind it has."""

    name: str
    repository: VenueRepository[S]
    messages: Sequence[type[Message]]
    frames: Mapping[str, Any]  # by their `type`; the first is its reply to a message
    longest_pause_ms: int  # between two attempts at a write

    # What the loop asks.

    def advance(self, state: S, now_ms: int, lexicons: Lexicons, /) -> S:
        """Apply the deadlines that have passed."""

    def settle(self, state: S, now_ms: int, lexicons: Lexicons, /) -> S:
        """Bring about everything that follows from a change made now."""

    def next_deadline(self, state: S, /) -> int | None: ...

    def consequences(self, update: "Update[S]", after: S, /) -> tuple[S, Sequence[Put | Measure]]:
        """The state as it is to be stored, and what goes in one transaction with it."""

    def expires_ms(self, state: S, /) -> int: ...

    def is_lasting(self, state: S, /) -> bool:
        """Whether it must be on the disk before anyone is told of it."""

    # What happens in it. Each tells those who are there, or raises the refusal to reply with.

    def enter(self, update: "Update[S]", entrant: Any, message: Entry, /) -> None:
        """`entrant` is a `players.presence.Entrant`, which the platform does not know."""

    def act(self, update: "Update[S]", socket: str, message: VenueMessage, /) -> None: ...

    def tick(self, update: "Update[S]", think: Thinker, retried: bool, /) -> None:
        """`retried`: an earlier attempt may have died between its write and its pushes."""

    def hang_up(self, update: "Update[S]", sockets: Collection[str], /) -> None: ...

    def close(self, update: "Update[S]", /) -> None: ...

    def announce(self, update: "Update[S]", /, *, replies: Mapping[str, Frame] = {}) -> None:
        """Send the replies, and the news of an update that is done."""

    # What can be asked of it, or done to it, from outside.

    def phase_for(
        self, player_id: str, stored: S, now_ms: int, lexicons: Lexicons, /
    ) -> Phase | None:
        """Once its overdue deadlines are applied. None unless it is worth their going back to."""

    def opening_for(self, player_id: str, by: str, stored: S, now_ms: int, /) -> Opening | None:
        """What is played there, if `by` can still invite them to it: it would let them in, and is
        not deserted. Only what its own item holds is given."""

    def class_of(self, stored: S, /) -> str | None:
        """The id of the one class that it admits, if it admits no others."""
        return None

    def names_shown(self, player_id: str, state: S, /) -> Sequence[str]:
        """Those that others can see for them there, the most prominent first."""

    def disconnect(self, state: S, socket: str, now_ms: int, /) -> S: ...

    def expel(self, player_id: str, state: S, now_ms: int, /) -> S:
        """As if they had left."""

    def forget(self, player_id: str, state: S, now_ms: int, /) -> S:
        """The same, and their name goes too. They are kept out, or a join that is on its way
        would bring it back."""

    def rename(self, player_id: str, name: str, state: S, now_ms: int, /) -> S: ...


@dataclass(frozen=True)
class Change(Generic[S]):
    """`after` is always a state that was stored, even if what was asked for was refused."""

    before: S
    after: S
    now_ms: int
    refusal: Refusal | None


class Update(Generic[S]):
    """An attempt ends in `commit` or `refuse`. If it does not, or another write got there first,
    there is another attempt, on the newer state. After the loop, `change` says what happened.

        for room, now_ms in update.attempts():
            update.commit(something_done_to(room))
    """

    change: Change[S]
    # Of the attempt that is under way.
    before: S  # as it was stored
    advanced: S  # with its overdue deadlines applied
    now_ms: int
    _stored: Stored[S]

    def __init__(
        self,
        ports: Ports,
        venue: Venue[S],
        code: str,
        item: Item | None = None,
        timer: Timer | None = None,
    ) -> None:
        self.ports = ports
        self.venue = venue
        self.code = code
        self._item = item  # just read by the caller, or returned by a conflict: it saves a read
        self._item_ms = 0  # when a conflict returned it
        self._timer = timer  # the one that has fired, in a tick
        self.has_lost_a_race = False
        # The site is at its bound, so the others hear of this change only if it moves play on.
        self.is_quiet = False
        self._done = False
        self._charged = False
        self._turned_back_ms = 0

    @cached_property
    def lexicons(self) -> Lexicons:
        return restrictions.lexicons(self.ports)

    def another(self) -> "Update[S]":
        """For a further change to the same venue."""
        return Update(self.ports, self.venue, self.code)

    def create(self, state: S, *beside: Put) -> bool:
        """Store a new one, unless its code is in use."""
        stored = self.venue.repository.read(self.ports, self.code)
        is_free = stored.expires_ms <= self.ports.clock.now_ms()
        created = is_free and try_write(self.ports, *self._puts(stored, state), *beside)
        if created:
            self.ports.meter.record("RoomsCreated")
        return created

    def attempts(self) -> Iterator[tuple[S, int]]:
        """The state with its overdue deadlines applied, and the time."""
        for _ in attempts(self.ports, self.venue.longest_pause_ms):
            self._begin()
            yield self.advanced, self.now_ms
            if self._done:
                return
        raise Contended

    def charge(self, player_id: str, cost: int, *, rounds: int = 0, goes_on: bool = False) -> None:
        """Before a commit: spend the player's allowance and the site's bounds on it, or raise. They
        pay only once. `rounds`: that it sets going. `goes_on`: play that has begun needs it."""
        if not cost or self._charged:
            return
        if rounds:
            bounds.ROUNDS.require_unreached(self.ports)
        self.is_quiet = bounds.CHANGES.is_reached(self.ports)
        if self.is_quiet and not goes_on:
            raise bounds.busy()
        CHANGES.spend(self.ports, player_id, cost)
        self._charged = True
        bounds.ROUNDS.count(self.ports, rounds)
        self._count_change()

    def charge_the_site(self) -> None:
        """After a change that no player pays for, and that cannot be refused."""
        with suppress(Unavailable):  # It is stored, and must still be pushed.
            self.is_quiet = bounds.CHANGES.is_reached(self.ports)
            self._count_change()

    def commit(self, state: S, *beside: Put) -> None:
        """The other writes share its transaction, or go alone if it has not changed."""
        if state != self.advanced:
            state = self.venue.settle(state, self.now_ms, self.lexicons)
        self._finish(state, beside, refusal=None)

    def refuse(self, refusal: Refusal) -> None:
        """The deadlines that have passed are stored all the same."""
        self._finish(self.advanced, (), refusal)

    def apply(self, edit: Callable[[S, int], S] = lambda state, now_ms: state) -> Change[S]:
        """The whole loop, for an edit that is never refused."""
        for state, now_ms in self.attempts():
            self.commit(edit(state, now_ms))
        return self.change

    def look(self) -> S:
        """Store and announce what is overdue. On a full disk it is seen as it was, so no word is
        out early."""
        for state, _ in self.attempts():
            with if_writable():
                self.commit(state)
                continue
            return self.before
        self.venue.announce(self)
        return self.change.after

    def without(self, sockets: Collection[str], state: S, since_ms: int) -> S:
        for socket in sockets:
            state = self.venue.disconnect(state, socket, since_ms)
        return state

    def revive(self) -> None:
        """For one that has come from a backup, without its sockets or its timer."""
        self.apply(lambda state, now_ms: self.without(state.viewers, state, now_ms))
        self._start_timer()

    def turn_back(self, by_ms: int) -> None:
        """The clock has been set back. A venue that is now in the future would stand still until
        its time came again, so it goes back too. Any venue may have lost its timer."""
        self._turned_back_ms = by_ms
        self.apply()
        self._start_timer()
        self.venue.announce(self)

    def _count_change(self) -> None:
        if not self.is_quiet:
            bounds.CHANGES.count(self.ports, bounds.PUSHES_FOR_A_CHANGE + len(self.before.viewers))

    def _start_timer(self) -> None:
        if due_ms := self.venue.next_deadline(self.change.after):
            self.ports.timers.start(Timer(self.code, due_ms, self.change.before.version))

    def _begin(self) -> None:
        ports, repository = self.ports, self.venue.repository
        is_stale = self._item_ms and ports.clock.now_ms() > self._item_ms + _FRESH_FOR_MS
        item, self._item = None if is_stale else self._item, None
        self._stored = repository.open(ports, item) if item else repository.read(ports, self.code)
        if self._stored.value is None:
            raise Refusal("no_such_room", "No room has this code. It may have expired.")
        self.before = state = self._stored.value
        now_ms = ports.clock.now_ms()
        if self._turned_back_ms and state.changed_ms > now_ms:
            state = earlier(state, max(self._turned_back_ms, state.changed_ms - now_ms))
        # Functions' clocks differ, and a venue's time must never run backwards.
        due_ms = self._timer.due_ms if self._timer else 0
        self.now_ms = max(now_ms, state.changed_ms, due_ms)
        self.advanced = self.venue.advance(state, self.now_ms, self.lexicons)

    def _finish(self, after: S, beside: Sequence[Put], refusal: Refusal | None) -> None:
        before = self.before
        after, effects = self.venue.consequences(self, after)
        beside = [*beside, *(effect for effect in effects if isinstance(effect, Put))]
        if after != before or _must_fence(before.version, self._timer):
            version = before.version + 1
            if before.changed_ms < self.ports.started_ms:
                version = unseen_version(before, self.now_ms)
            after = replace(cast(Any, after), version=version, changed_ms=self.now_ms)
            self._done = self._write(after, beside)
        else:
            self._done = not beside or try_write(self.ports, *beside)
        self.has_lost_a_race |= not self._done
        self.change = Change(before, after, self.now_ms, refusal)
        for effect in effects:
            if self._done and isinstance(effect, Measure):
                effect.record(self.ports.meter)

    def _write(self, after: S, beside: Sequence[Put]) -> bool:
        put, *parts = self._puts(self._stored, after)
        # The timer comes first: a spare timer does nothing, but a missing one freezes the venue.
        if put.deadline_ms and put.deadline_ms != self.venue.next_deadline(self.before):
            self.ports.timers.start(Timer(self.code, put.deadline_ms, self.before.version))
        try:
            self.ports.store.write(put, *parts, *beside)
        except Conflict as conflict:
            self._item, self._item_ms = conflict.current, self.ports.clock.now_ms()
            return landed(put, conflict)
        return True

    def _puts(self, stored: Stored[S], state: S) -> list[Put]:
        put, *parts = self.venue.repository.puts(stored, state, self.venue.expires_ms(state))
        deadline_ms = self.venue.next_deadline(state) or NO_DEADLINE
        return [Put(put.item, put.replaces, deadline_ms, self.venue.is_lasting(state)), *parts]


def unseen_version(state: State, now_ms: int) -> int:
    """For one that may have lost changes, to a restore or a power cut, which an open tab has seen.
    Versions begin at the time of opening and grow more slowly than it, so none has reached now."""
    return max(state.version + 1, now_ms)


def _must_fence(version: int, timer: Timer | None) -> bool:
    """The timer fired before the write it was started for. A new version makes that write
    conflict and start another timer; landing as it is, it would leave the venue without one."""
    return timer is not None and timer.version == version
