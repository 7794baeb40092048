"""Erasing an assignment, a pupil or a whole class: when a teacher asks, or when its time has come.

That can be more than one request can do. So each step is safe to repeat, and whatever leads to the
rest goes last.
"""

from collections.abc import Callable, Iterable, Iterator

from wordduel.features.classes import items, pupils
from wordduel.features.classes.items import ASSIGNMENTS, CLASS_ASSIGNMENTS, TAKERS, WORK
from wordduel.features.classes.pupils import GRACE_MS
from wordduel.features.classes.rules.assignment import Assignment
from wordduel.features.groups import items as groups
from wordduel.features.groups import membership, upkeep
from wordduel.features.groups.items import (
    ALL_CHECKUPS,
    CHECKUPS,
    MEMBERS,
    REMOVALS,
    UPKEEP_EVERY_MS,
)
from wordduel.features.groups.rules.roster import Group, noting_closure
from wordduel.features.parties import records
from wordduel.features.parties.items import CLASS_PARTIES
from wordduel.game.refusal import Refusal
from wordduel.platform.ports import Damaged, Ports, Storage
from wordduel.platform.store import ItemKey
from wordduel.platform.venues.directory import Venues
from wordduel.platform.writes import try_write
from wordduel.players.guests import GUESTS
from wordduel.players.ownership import delete_all

# Erases all that any feature has of a player.
Forget = Callable[[Ports, str], None]

STINT_MS = 10_000  # The REST function has 15 seconds.
# A local server's checkups come up to two weeks late, since it doubts its clock.
_PUPILS_KEPT_AHEAD_MS = 4 * UPKEEP_EVERY_MS


class Unfinished(Refusal):
    def __init__(self) -> None:
        super().__init__("try_again", "Part of it is erased. Send this again for the rest.")


class Eraser:
    """For one stint of work, after which it raises `Unfinished`."""

    def __init__(self, ports: Ports, venues: Venues, forget: Forget) -> None:
        self._ports, self._venues, self._forget = ports, venues, forget
        self._until_ms = ports.clock.now_ms() + STINT_MS

    def assignment(self, assignment: Assignment) -> None:
        ports, class_id = self._ports, assignment.class_id
        delete_all(ports, items.puzzle_keys(assignment))  # First, so that nobody can play on.
        if class_id:
            players = [*_member_ids(ports, class_id), *_removed_ids(ports, class_id)]
        else:
            players = list(items.read_takers(ports, assignment))
        for player_id in players:
            if keys := _work_keys(ports, player_id, assignment):
                self._require_time()
                delete_all(ports, keys)
        delete_all(ports, _own_keys(assignment) + _work_keys(ports, assignment.maker, assignment))

    def leaver(self, class_id: str, player_id: str, assignments: Iterable[Assignment]) -> None:
        """A pupil with a card goes altogether. Anyone else loses only their work in this class."""
        ports = self._ports
        self._require_time()
        guest = GUESTS.read(ports, player_id).value
        if guest and class_id not in groups.class_ids_of(guest):  # They may have joined again.
            if guest.card:
                self._forget(ports, player_id)
            else:
                keys = (_work_keys(ports, player_id, assignment) for assignment in assignments)
                delete_all(ports, [key for own in keys for key in own])
                records.erase_pupil(ports, self._venues, class_id, player_id)
        delete_all(ports, [REMOVALS.key(class_id, player_id)])

    def group(self, group: Group, by: str | None = None) -> None:
        if group.is_class:
            self._whole_class(group.id, by)
        else:
            membership.delete(self._ports, group.id, by)

    def overdue(self, trusted_ms: int) -> None:
        """Every checkup that was due by this time, which must not be a wrong clock's."""
        for stored, checkup in CHECKUPS.find_all(self._ports, ALL_CHECKUPS):
            if checkup.due_ms > trusted_ms:
                return
            self._require_time()
            try:
                next_ms = self._check(checkup.class_id, trusted_ms)
            except Damaged:  # One class's damage must not hold up all those behind it.
                next_ms = trusted_ms + UPKEEP_EVERY_MS
            later = [groups.checkup(self._ports, checkup.class_id, next_ms)] if next_ms else []
            try_write(self._ports, stored.delete(), *later)

    def _check(self, class_id: str, trusted_ms: int) -> int | None:
        """Gives the class's next deadline, unless it has gone. No deadline is set less than a
        month ahead, so a checkup each month sees every one coming."""
        ports, now_ms = self._ports, self._ports.clock.now_ms()
        if groups.read_roster(ports, class_id).roster:
            upkeep.remove_the_deleted(ports, class_id)
        found = groups.read_roster(ports, class_id)
        group_item = found.items.get(found.group.key)
        ends_ms = group_item.expires_s * 1000 if group_item else 0
        if found.roster:
            group = noting_closure(found.roster, now_ms).group
            if group != found.group.value:
                try_write(ports, found.group.put(group, ends_ms))
            ends_ms = min(ends_ms, group.closed_ms + GRACE_MS) if group.closed_ms else ends_ms
        if ends_ms <= trusted_ms:
            self._whole_class(class_id)
            return None
        deadlines, assignments = [ends_ms], _assignments_of(ports, class_id)
        for stored, removal in REMOVALS.find_all(ports, class_id):
            if removal.at_ms + GRACE_MS <= trusted_ms:
                self.leaver(class_id, stored.key.sort, assignments)
            else:
                deadlines.append(removal.at_ms + GRACE_MS)
        with_cards = [member.player_id for _, member in found.members.values() if member.has_card]
        pupils.keep(ports, with_cards, now_ms + _PUPILS_KEPT_AHEAD_MS)
        return min(deadlines)

    def _whole_class(self, class_id: str, by: str | None = None) -> None:
        """The teacher who asked is the last to go, so that they can ask again."""
        ports = self._ports
        if groups.read_roster(ports, class_id).roster:
            membership.change_any(
                ports, class_id, lambda r: membership.with_new_invitation(ports, r)
            )
        membership.remove_all(ports, class_id, [p for p in _member_ids(ports, class_id) if p != by])
        self._contents(class_id)
        while stayers := _member_ids(ports, class_id):
            membership.remove_all(ports, class_id, stayers)
        self._until_ms += STINT_MS  # Nobody could ask again now.
        self._contents(class_id)

    def _contents(self, class_id: str) -> None:
        ports = self._ports
        for entry in CLASS_PARTIES.items(ports, class_id):
            self._require_time()
            records.erase(ports, self._venues, entry)
        assignments = _assignments_of(ports, class_id)
        for player_id in _removed_ids(ports, class_id):
            self.leaver(class_id, player_id, assignments)
        for assignment in assignments:
            self._require_time()
            self.assignment(assignment)

    def _require_time(self) -> None:
        if self._ports.clock.now_ms() > self._until_ms:
            raise Unfinished


def withdraw(storage: Storage, assignment: Assignment) -> None:
    """Its words and its title. What others played is theirs, and expires unseen."""
    delete_all(storage, [*items.puzzle_keys(assignment), *_own_keys(assignment)])


def _assignments_of(storage: Storage, class_id: str) -> list[Assignment]:
    entries = CLASS_ASSIGNMENTS.find_all(storage, class_id)
    return items.read_assignments(storage, [entry.assignment_id for _, entry in entries])


def _own_keys(assignment: Assignment) -> list[ItemKey]:
    entries = [items.entry_key(assignment.class_id, assignment)] if assignment.class_id else []
    return [ASSIGNMENTS.key(assignment.id), TAKERS.key(assignment.id), *entries]


def _work_keys(storage: Storage, player_id: str, assignment: Assignment) -> list[ItemKey]:
    """Those that are there."""
    work = storage.store.read(WORK.key(player_id, assignment.id))
    found = [*items.board_items(storage, player_id, assignment), *([work] if work else [])]
    return [item.key for item in found]


def _member_ids(storage: Storage, class_id: str) -> list[str]:
    """Even of a class that has expired."""
    found = groups.read_roster(storage, class_id).items.values()
    return [item.key.sort.partition("#")[2] for item in found if MEMBERS.holds(item)]


def _removed_ids(storage: Storage, class_id: str) -> Iterator[str]:
    return (item.key.sort for item in REMOVALS.items(storage, class_id))
