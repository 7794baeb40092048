"""What is stored for groups.

A group, its members and their bans share a partition, so one query reads a roster of any size.
Its members' scores share another. A guest lists their own groups, in their own item, so that
joining, finishing a word and being forgotten cannot overtake each other unnoticed.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from wordduel.features.groups.rules.roster import MOST_MEMBERS, Ban, Group, Member, Roster, owned
from wordduel.features.groups.rules.table import Scores
from wordduel.game.durations import DAY_MS, NEVER_MS, end_of_day
from wordduel.platform.codes import CODE_ALPHABET
from wordduel.platform.events import EVENT_LIFE_MS
from wordduel.platform.ports import Storage
from wordduel.platform.repository import Repository, Stored
from wordduel.platform.store import Item, ItemKey, Put
from wordduel.players.guests import Copy, Guest, GuestPart

ID_LENGTH = 8
GROUP_ID = f"[{CODE_ALPHABET}]{{{ID_LENGTH}}}"

IDLE_LIFE_MS = 365 * DAY_MS
# Its members' items last this much longer than a group, and so are prolonged only this often.
UPKEEP_EVERY_MS = 30 * DAY_MS

ITEMS_AT_ONCE = 2 * MOST_MEMBERS + 2  # more than either partition holds, so one call reads it

GROUPS = Repository(Group, "group", "group")
MEMBERS = Repository(Member, "group", "member")
BANS = Repository(Ban, "group", "ban")
SCORES = Repository(Scores, "scores")

NO_DAILY_WORD = ""  # in place of a class's language, in its members' lists


@dataclass(frozen=True, slots=True)
class Removal:
    """Of someone from a class, who still has work there to be erased. It goes with that work."""

    at_ms: int


REMOVALS = Repository(Removal, "removals")  # under the class's id, by player


@dataclass(frozen=True, slots=True)
class Checkup:
    """The next time at which to see whether a class has anything that must be erased."""

    class_id: str
    due_ms: int


CHECKUPS = Repository(Checkup, "checkups")  # all in one partition, the earliest first
ALL_CHECKUPS = "classes"


@dataclass(frozen=True, slots=True)
class Invited:
    """To the group that one of a private match's players has made for them all."""

    invite_code: str = field(repr=False)
    until_ms: int

    @property
    def group_id(self) -> str:
        return self.invite_code[:ID_LENGTH]


MATCH_GROUPS = Repository(Invited, "match-group", "invited")  # under a digest of the players' ids


@dataclass(frozen=True, slots=True)
class Memberships:
    groups: Mapping[str, str] = field(default_factory=dict)  # each one's language, by its id
    invited: Invited | None = None


MEMBERSHIPS = GuestPart(Memberships)


@dataclass(frozen=True, slots=True)
class GroupJoined:
    joined_ms: int
    is_new: bool  # They made it.


GROUPS_JOINED = Repository(GroupJoined, "event", "GroupJoined")


@dataclass(frozen=True, slots=True)
class GroupInvited:
    group_id: str
    code: str  # of the room or party
    player_id: str
    at_ms: int


GROUPS_INVITED = Repository(GroupInvited, "event", "GroupInvited")


@dataclass(frozen=True)
class StoredRoster:
    """What was found under a group's id. There is no `roster` if the group has gone."""

    group: Stored[Group]
    items: Mapping[ItemKey, Item]
    roster: Roster | None
    # As they are stored. The roster may have made one an owner, in place of one who is banned.
    members: Mapping[str, tuple[Stored[Member], Member]]

    def place_of(self, player_id: str) -> Stored[Member]:
        if player_id in self.members:
            return self.members[player_id][0]
        key = member_key(self.group.key.id, player_id)
        return Stored(MEMBERS, key, version=self.items[key].version if key in self.items else None)


def member_key(group_id: str, player_id: str) -> ItemKey:
    return MEMBERS.key(group_id, f"{MEMBERS.sort}#{player_id}")


def ban_key(group_id: str, player_id: str) -> ItemKey:
    return BANS.key(group_id, f"{BANS.sort}#{player_id}")


def read_roster(storage: Storage, group_id: str) -> StoredRoster:
    is_id = re.fullmatch(GROUP_ID, group_id)
    items = list(GROUPS.items(storage, group_id, at_once=ITEMS_AT_ONCE)) if is_id else []
    by_key = {item.key: item for item in items}
    found = MEMBERS.intact(storage, filter(MEMBERS.holds, items))
    members = {member.player_id: (stored, member) for stored, member in found}
    for stored, group in GROUPS.intact(storage, filter(GROUPS.holds, items)):
        banned = BANS.intact(storage, filter(BANS.holds, items))
        bans = {place.key.sort.partition("#")[2]: ban for place, ban in banned}
        in_order = sorted((member for _, member in members.values()), key=lambda m: m.number)
        return StoredRoster(stored, by_key, owned(Roster(group, tuple(in_order), bans)), members)
    return StoredRoster(GROUPS.empty(group_id), by_key, None, members)


def read_groups(storage: Storage, group_ids: list[str]) -> list[Group]:
    """Those that are there, in the same order."""
    found = {
        group.id: group for _, group in GROUPS.find_many(storage, [*map(GROUPS.key, group_ids)])
    }
    return [found[group_id] for group_id in group_ids if group_id in found]


def group_put(stored: Stored[Group], group: Group, now_ms: int) -> Put:
    """Any change is a use, which keeps it."""
    expires_ms = max(stored.expires_ms, idle_at_ms(now_ms))
    return stored.put(group, min(expires_ms, group.members_kept_ms))


def idle_at_ms(used_ms: int) -> int:
    """From the end of that day, so that one write covers all of the day's use."""
    return end_of_day(used_ms) + IDLE_LIFE_MS


def group_ids_of(guest: Guest) -> list[str]:
    """In the order of joining. One may have been idle since, and have gone."""
    return list(MEMBERSHIPS.of(guest).groups)


def class_ids_of(guest: Guest) -> list[str]:
    return group_ids_in(guest, NO_DAILY_WORD)


def group_ids_in(guest: Guest, language: str) -> list[str]:
    return [id_ for id_, own in MEMBERSHIPS.of(guest).groups.items() if own == language]


def joining(storage: Storage, *, is_new: bool) -> Put:
    now_ms, event_id = storage.clock.now_ms(), storage.rng.randbytes(12).hex()
    return GROUPS_JOINED.empty(event_id).put(GroupJoined(now_ms, is_new), now_ms + EVENT_LIFE_MS)


def checkup(storage: Storage, class_id: str, by_ms: int = NEVER_MS) -> Put:
    """Each class has its own fixed days, so that two chains of checkups soon become one."""
    now_ms = storage.clock.now_ms()
    regular_ms = now_ms + UPKEEP_EVERY_MS - (now_ms - int(class_id, 36)) % UPKEEP_EVERY_MS
    due_ms = min(by_ms, regular_ms)
    stored = CHECKUPS.read(storage, ALL_CHECKUPS, f"{due_ms:013}-{class_id}")
    return stored.put(Checkup(class_id, due_ms), NEVER_MS)


def ban_notes(guest: Guest) -> Iterator[Copy]:
    """One in each of a banned guest's groups. If they lapse, it lasts until that is noticed."""
    if guest.banned:
        expires_ms = guest.banned_until_ms or guest.expires_ms + IDLE_LIFE_MS
        ban = Ban(is_for_good=not guest.banned_until_ms)
        for group_id in group_ids_of(guest):
            yield Copy(BANS, ban_key(group_id, guest.player_id), ban, expires_ms)
