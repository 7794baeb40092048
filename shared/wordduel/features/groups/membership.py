"""Making a group, joining it, changing it and leaving it.

Every change to a roster also writes the group's own item, so they happen one at a time. That is
what keeps names unique, and a group within its size.
"""

import hmac
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, replace

from wordduel.features.groups import dates, items, tables
from wordduel.features.groups.items import (
    ID_LENGTH,
    MEMBERSHIPS,
    NO_DAILY_WORD,
    REMOVALS,
    Removal,
    StoredRoster,
)
from wordduel.features.groups.rules import roster as rules
from wordduel.features.groups.rules.roster import MOST_GROUPS, Group, GroupKind, Member, Roster
from wordduel.game.durations import NEVER_MS
from wordduel.game.refusal import Refusal
from wordduel.platform import bounds
from wordduel.platform.allowances import Allowance, Rate
from wordduel.platform.codes import bare, make_code
from wordduel.platform.ports import Storage
from wordduel.platform.store import Delete, Write
from wordduel.platform.writes import TRANSACTION_ITEMS, Contended, attempts, try_write
from wordduel.players import guests
from wordduel.players.guests import GUESTS, Guest

# 55 bits. Only length can stop guessing on AWS: one limit on all tries would lock everyone out.
# A guess names one group, so at the default throttle of 500 a second it takes about a million
# years, however many groups there are.
SECRET_LENGTH = 12

# Each has room for more than MOST_GROUPS at once, so that the refusal of one too many says why.
# A join also pays for its leaving, which is never refused.
MAKING = Allowance("new groups", Rate(30, 360_000), bounds.CHANGES, 2 * bounds.PUSHES_FOR_A_CHANGE)
JOINING = Allowance("joins", Rate(40, 60_000), bounds.CHANGES, 2 * bounds.PUSHES_FOR_A_CHANGE)
EDITING = Allowance("group changes", Rate(250, 2_000), bounds.CHANGES, bounds.PUSHES_FOR_A_CHANGE)

_LONGEST_PAUSE_MS = 1000  # A whole office can follow a link within seconds.
# A member, their scores or their removal, their guest and any ban; and room for the group and its
# next owner.
_REMOVED_AT_ONCE = TRANSACTION_ITEMS // 5

Edit = Callable[[Roster], Roster]


@dataclass(frozen=True, slots=True)
class Founding:
    name: str
    kind: GroupKind
    language: str
    time_zone: str


def find(storage: Storage, group_id: str) -> tuple[StoredRoster, Roster]:
    """Whoever asks."""
    found = items.read_roster(storage, group_id)
    if found.roster is None:
        raise Refusal("not_found", "No group has this id.")
    return found, found.roster


def find_own(storage: Storage, guest: Guest, group_id: str) -> tuple[StoredRoster, Roster]:
    if group_id in items.group_ids_of(guest):
        found = items.read_roster(storage, group_id)
        if (roster := found.roster) and roster.member(guest.player_id):
            if roster.group.closed_ms:
                raise Refusal("not_found", "This class has closed, since it has no teacher.")
            return found, roster
    raise Refusal("not_found", "You are in no group with this id.")


def find_taught(storage: Storage, guest: Guest, class_id: str) -> tuple[StoredRoster, Roster]:
    found, roster = find_own(storage, guest, class_id)
    if not roster.group.is_class or not roster.is_owner(guest.player_id):
        raise Refusal("not_found", "You teach no class with this id.")
    return found, roster


def find_invited(storage: Storage, text: str) -> Group:
    code = bare(text)
    groups = items.read_groups(storage, [code[:ID_LENGTH]])
    return _require_invitation(groups[0] if groups else None, code)


def is_invitation(group: Group | None, code: str) -> bool:
    if group is None or group.closed_ms:
        return False
    return hmac.compare_digest(group.invite_code.encode(), code.encode())


def make(storage: Storage, guest: Guest, wish: Founding) -> Roster:
    require_room_for_another(storage, guest)
    MAKING.spend(storage, guest.player_id)
    for _ in attempts(storage):
        roster, writes = founding(storage, guest.player_id, wish)
        if writes and try_write(storage, *writes):
            return roster
    raise Contended


def founding(storage: Storage, player_id: str, wish: Founding) -> tuple[Roster, list[Write]]:
    """No writes if the id that it drew is taken."""
    kept_ms = items.idle_at_ms(storage.clock.now_ms()) + items.UPKEEP_EVERY_MS
    group_id, secret = make_code(storage.rng, ID_LENGTH), make_code(storage.rng, SECRET_LENGTH)
    group = Group(group_id, wish.name, wish.kind, wish.language, wish.time_zone, secret, kept_ms)
    if (found := items.read_roster(storage, group_id)).items:
        return Roster(group), []
    guest, own_writes = _entering(storage, group, player_id, None)
    roster, writes = _seating(storage, found, Roster(group), player_id, guest.name)
    checkups = [items.checkup(storage, group_id)] if group.is_class else []
    return roster, [*writes, *own_writes, *checkups]


def join(
    storage: Storage, guest: Guest, text: str, name: str | None, time_zone: str | None
) -> Roster:
    player_id, code = guest.player_id, bare(text)
    if code[:ID_LENGTH] not in items.group_ids_of(guest):
        require_room_for_another(storage, guest)
        JOINING.spend(storage, player_id)
    group = find_invited(storage, code)
    for _ in attempts(storage, _LONGEST_PAUSE_MS):
        guest, own_writes = _entering(storage, group, player_id, time_zone)
        # Last, since anyone else who joins between this and the write makes it fail.
        found = items.read_roster(storage, group.id)
        earlier, group = group, _require_invitation(found.group.value, code)
        assert found.roster is not None
        if found.roster.member(player_id):
            return found.roster
        roster, writes = _seating(storage, found, found.roster, player_id, name or guest.name)
        lasts_as_long = group.members_kept_ms == earlier.members_kept_ms
        if lasts_as_long and try_write(storage, *writes, *own_writes):
            return roster
    raise Contended


def change(storage: Storage, guest: Guest, group_id: str, edit: Edit) -> Roster:
    """As one of its members. `edit` says whether they may."""
    return _change(storage, lambda: find_own(storage, guest, group_id), edit)


def change_any(storage: Storage, group_id: str, edit: Edit) -> Roster:
    """Whoever asks."""
    return _change(storage, lambda: find(storage, group_id), edit)


def leave(storage: Storage, group_id: str, player_ids: Collection[str]) -> None:
    """Whatever is left of their membership goes, even if the group itself has gone."""
    for _ in attempts(storage, _LONGEST_PAUSE_MS):
        found = items.read_roster(storage, group_id)
        writes = [*_departures(storage, found, player_ids)]
        if found.roster:
            writes[:0] = saving(storage, found, rules.remove(found.roster, *player_ids))
        if not writes or try_write(storage, *writes):
            return
    raise Contended


def remove_all(storage: Storage, group_id: str, player_ids: list[str]) -> None:
    for start in range(0, len(player_ids), _REMOVED_AT_ONCE):
        leave(storage, group_id, player_ids[start : start + _REMOVED_AT_ONCE])


def delete(storage: Storage, group_id: str, by: str | None = None) -> None:
    """It goes with its last member, who is the one that asked. So after a failure there is a
    smaller group, which they can delete again, and nothing is left behind."""
    change_any(storage, group_id, lambda roster: with_new_invitation(storage, roster))
    while roster := items.read_roster(storage, group_id).roster:
        others = [member.player_id for member in roster.members[::-1] if member.player_id != by]
        if others:
            remove_all(storage, group_id, others)
        else:
            leave(storage, group_id, [member.player_id for member in roster.members])


def with_new_invitation(storage: Storage, roster: Roster) -> Roster:
    return roster.with_group(replace(roster.group, secret=make_code(storage.rng, SECRET_LENGTH)))


def require_room_for_another(storage: Storage, guest: Guest) -> None:
    """Any of theirs that was idle, and has been deleted, makes way."""
    group_ids = items.group_ids_of(guest)
    if len(group_ids) < MOST_GROUPS:
        return
    gone = set(group_ids) - {group.id for group in items.read_groups(storage, group_ids)}
    if not gone:
        raise _too_many_groups()
    leave(storage, min(gone), [guest.player_id])


def _too_many_groups() -> Refusal:
    return Refusal("too_many_groups", f"You are in {MOST_GROUPS} groups. Leave one first.")


def _require_invitation(group: Group | None, code: str) -> Group:
    if group is None or not is_invitation(group, code):
        raise Refusal("not_found", "This invitation is wrong or replaced, or its group has gone.")
    return group


def _entering(
    storage: Storage,
    group: Group,
    player_id: str,
    time_zone: str | None,
) -> tuple[Guest, list[Write]]:
    """All that a newcomer writes but the roster."""
    # The guest is read before their boards. A word that they finish after that rewrites the guest,
    # so this starts again, and any later word's event finds them in the group.
    stored, guest = guests.require(storage, player_id)
    language = NO_DAILY_WORD if group.is_class else group.language
    groups = {**MEMBERSHIPS.of(guest).groups, group.id: language}
    if len(groups) > MOST_GROUPS:
        raise _too_many_groups()
    now_ms = storage.clock.now_ms()
    guest = MEMBERSHIPS.edited(guest, groups=groups).established_at(now_ms)
    today = dates.today_in(time_zone or group.time_zone, now_ms)
    scores = [] if group.is_class else [tables.opening(storage, group, player_id, today)]
    return guest, [*guests.saving(storage, stored, guest), *scores]


def _seating(
    storage: Storage, found: StoredRoster, before: Roster, player_id: str, name: str
) -> tuple[Roster, list[Write]]:
    roster = rules.join(before, player_id, name, storage.clock.now_ms())
    return roster, [
        *saving(storage, found, roster),
        items.joining(storage, is_new=not before.members),
    ]


def _change(
    storage: Storage, finding: Callable[[], tuple[StoredRoster, Roster]], edit: Edit
) -> Roster:
    for _ in attempts(storage, _LONGEST_PAUSE_MS):
        found, before = finding()
        if (after := rules.without_a_strangers_chat(edit(before))) == before:
            return after
        gone = found.members.keys() - {member.player_id for member in after.members}
        if try_write(storage, *saving(storage, found, after), *_departures(storage, found, gone)):
            return after
    raise Contended


def saving(storage: Storage, found: StoredRoster, after: Roster) -> Iterator[Write]:
    """The group, and each member who is new or has changed."""
    if not after.members:
        yield found.group.delete()
        return
    now_ms = storage.clock.now_ms()
    group = rules.noting_closure(rules.without_a_strangers_chat(after), now_ms).group
    yield items.group_put(found.group, group, now_ms)
    for member in after.members:
        if (place := found.place_of(member.player_id)).value != member:
            yield place.put(member, max(place.expires_ms, after.group.members_kept_ms))
            if member.has_card and place.value and place.value.name != member.name:
                yield from _naming_guest(storage, member)


def _naming_guest(storage: Storage, member: Member) -> Iterator[Write]:
    """A pupil with a card has no other name than their class's for them."""
    for stored, guest in GUESTS.find_many(storage, [GUESTS.key(member.player_id)]):
        yield from guests.saving(storage, stored, replace(guest, name=member.name))


def _departures(
    storage: Storage, found: StoredRoster, player_ids: Collection[str]
) -> Iterable[Write]:
    group_id = found.group.key.id
    for place in map(found.place_of, player_ids):
        if place.version is not None:
            yield Delete(place.key, place.version)
    yield from tables.closing(storage, group_id, player_ids)
    for stored, guest in GUESTS.find_many(storage, list(map(GUESTS.key, player_ids))):
        if (without := _without(guest, group_id)) != guest:
            yield from guests.saving(storage, stored, without)
        # After a restore, they can be a member of a class that their guest does not list.
        was_member = (
            found.roster and found.roster.group.is_class and guest.player_id in found.members
        )
        has_card = guest.card is not None and guest.card.class_id == group_id and without != guest
        if was_member or has_card or group_id in items.class_ids_of(guest):
            removal = REMOVALS.read(storage, group_id, guest.player_id)
            yield removal.put(Removal(storage.clock.now_ms()), NEVER_MS)


def _without(guest: Guest, group_id: str) -> Guest:
    own = MEMBERSHIPS.of(guest)
    groups = {id_: language for id_, language in own.groups.items() if id_ != group_id}
    if guest.card and guest.card.class_id == group_id:
        guest = guest.with_card(replace(guest.card, is_suspended=True))
    is_answered = own.invited and own.invited.group_id == group_id
    return MEMBERSHIPS.edited(guest, groups=groups, invited=None if is_answered else own.invited)
