"""From a code to the venue that has it, of whichever kind, and what is done to any from outside."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from wordduel.game.clock import Phase
from wordduel.game.modes import Thinker
from wordduel.game.refusal import Refusal
from wordduel.platform.ports import Damaged, Ports, Storage, Timer, Unavailable
from wordduel.platform.store import Item
from wordduel.platform.venues.frames import error_frame
from wordduel.platform.venues.items import venue_key
from wordduel.platform.venues.loop import Opening, Update, Venue, unseen_version
from wordduel.platform.venues.messages import Ping, by_action

# A Wait state drops the milliseconds of its timestamp, so it can wake this much too soon.
EARLIEST_WAKE_MS = 1000

# Given a kind of venue, the state of one, and the time.
Edit = Callable[[Venue[Any], Any, int], Any]


@dataclass(frozen=True, slots=True)
class Place:
    """A venue in which a player has a seat, or which they host."""

    code: str
    kind: str
    phase: Phase

    @property
    def is_running(self) -> bool:
        return self.phase not in ("lobby", "finished")


class Venues:
    def __init__(self, *kinds: Venue[Any]) -> None:
        """The first kind answers for a code that nothing has."""
        self.kinds = kinds
        # Where two have a model for one action, the earlier kind's is read and documented.
        models = (model for kind in reversed(kinds) for model in kind.messages)
        self.actions = by_action([Ping, *models])

    def kind_of(self, ports: Storage, item: Item) -> Venue[Any]:
        for kind in self.kinds:
            if kind.repository.holds(item):
                return kind
        if item.has_expired(ports.clock.now_ms()):
            return self.kinds[0]
        raise Unavailable(f"A stored venue has format {item.format}: upgrade.")

    def at(self, ports: Ports, code: str, timer: Timer | None = None) -> Update[Any]:
        item = ports.store.read(venue_key(code))
        return Update(
            ports, self.kind_of(ports, item) if item else self.kinds[0], code, item, timer
        )

    def tick(self, ports: Ports, timer: Timer, think: Thinker, *, retried: bool) -> None:
        early_ms = timer.due_ms - ports.clock.now_ms()
        if early_ms > 0:
            ports.clock.sleep(min(early_ms, EARLIEST_WAKE_MS))
        ports.meter.record("TimerLateness", max(0, ports.clock.now_ms() - timer.due_ms))
        update = self.at(ports, timer.room, timer)
        with suppress(Refusal):  # It has expired.
            update.venue.tick(update, think, retried)

    def hang_up(self, ports: Ports, code: str, socket: str) -> None:
        update = self.at(ports, code)
        update.venue.hang_up(update, [socket])

    def places(self, ports: Ports, codes: Sequence[str], player_id: str) -> list[Place]:
        """Those of these venues that are worth the player's going back to, in the same order."""
        now_ms = ports.clock.now_ms()
        return [
            Place(code, kind.name, phase)
            for code, kind, state in self._found(ports, codes)
            if (phase := kind.phase_for(player_id, state, now_ms, ports.lexicons))
        ]

    def openings(
        self, storage: Storage, inviters: Mapping[str, str], player_id: str
    ) -> dict[str, Opening]:
        """Both are by code: who invited the player there, and what is played if they can go."""
        openings, now_ms = {}, storage.clock.now_ms()
        for key, item in storage.store.read_many(list(map(venue_key, inviters))).items():
            with suppress(Damaged):
                kind = self.kind_of(storage, item)
                state = kind.repository.open_alone(storage, item).value
                if state and (
                    opening := kind.opening_for(player_id, inviters[key.id], state, now_ms)
                ):
                    openings[key.id] = opening
        return openings

    def of_class(self, storage: Storage, codes: Sequence[str], class_id: str) -> list[str]:
        """Those of these that admit only this class."""
        found = self._found(storage, codes)
        return [code for code, kind, state in found if kind.class_of(state) == class_id]

    def names_shown(self, storage: Storage, codes: Sequence[str], player_id: str) -> list[str]:
        """For this player in these venues, in the same order."""
        found = self._found(storage, codes)
        return [name for _, kind, state in found for name in kind.names_shown(player_id, state)]

    def edit(
        self, ports: Ports, code: str, edit: Edit, farewell: tuple[str, Refusal] | None = None
    ) -> list[str]:
        """Change it, and tell those who are there. `farewell` is a player, and what to tell their
        sockets that this puts out. It gives those."""
        update = self.at(ports, code)
        try:
            change = update.apply(lambda state, now_ms: edit(update.venue, state, now_ms))
        except (Refusal, Damaged):
            return []  # There is no venue left to be in.
        replies = {}
        if farewell:
            player_id, why = farewell
            theirs = (connection.socket for connection in change.before.connections_of(player_id))
            replies = {s: error_frame(why) for s in theirs if s not in change.after.viewers}
        with suppress(Damaged):  # The change is stored, and trying again would mend nothing.
            update.venue.announce(update, replies=replies)
        return list(replies)

    def close(self, ports: Ports, code: str) -> str:
        """Says what kind it was. It is safe to repeat, and a repeat finishes one that failed."""
        update = self.at(ports, code)
        update.venue.close(update)
        return update.venue.name

    def turn_back(self, ports: Ports, items: Iterable[Item], by_ms: int) -> None:
        for item in items:
            with suppress(Refusal, Damaged):  # There is no venue left.
                Update(ports, self.kind_of(ports, item), item.key.id, item).turn_back(by_ms)

    def whole(self, storage: Storage, item: Item) -> Item:
        """For a backup that would copy its other items at other moments."""
        for kind in self.kinds:
            with suppress(Damaged):
                if kind.repository.holds(item):
                    return kind.repository.whole(storage, item)
        return item

    def renumbered(self, ports: Ports, item: Item) -> Item:
        """For one that is on its way from a backup to the store."""
        with suppress(Damaged):
            stored = self.kind_of(ports, item).repository.open_alone(ports, item)
            if state := stored.value:
                version = unseen_version(state, ports.clock.now_ms())
                return stored.put(replace(state, version=version), stored.expires_ms, version).item
        return item

    def revive(self, ports: Ports, item: Item) -> None:
        """For one that has arrived."""
        with suppress(Refusal, Damaged):
            Update(ports, self.kind_of(ports, item), item.key.id).revive()

    def _found(
        self, storage: Storage, codes: Sequence[str]
    ) -> Iterator[tuple[str, Venue[Any], Any]]:
        """The code, kind and state of each that is there and undamaged."""
        keys = list(map(venue_key, codes))
        found = storage.store.read_many(keys) if keys else {}
        for kind in self.kinds:
            kind.repository.read_ahead(storage, found.values())
        for item in (found[key] for key in keys if key in found):
            with suppress(Damaged):
                kind = self.kind_of(storage, item)
                if state := kind.repository.open(storage, item).value:
                    yield item.key.id, kind, state
