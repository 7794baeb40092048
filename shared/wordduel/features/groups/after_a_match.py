"""The players of a private match become a group. The first to ask makes it, and the others are
invited: nobody's daily words are shown to anyone unless they have joined by their own choice."""

from collections.abc import Collection

from wordduel.features.groups import items, membership
from wordduel.features.groups.items import MATCH_GROUPS, MEMBERSHIPS, Invited
from wordduel.features.groups.membership import Founding
from wordduel.features.groups.rules.roster import Group, Roster
from wordduel.game.durations import DAY_MS
from wordduel.platform.ports import Storage
from wordduel.platform.store import Write
from wordduel.platform.writes import Contended, attempts, try_write
from wordduel.players import guests, tokens
from wordduel.players.guests import GUESTS, Guest

INVITED_FOR_MS = 2 * DAY_MS


def make_or_join(
    storage: Storage,
    player_id: str,
    players: Collection[str],
    unwelcome: Collection[str],
    wish: Founding,
) -> Roster:
    """The same `players` get the same group, after a rematch too. So nobody who has left it, or is
    kept out of it, can have the others led into one of their own."""
    others = [id_ for id_ in players if id_ != player_id and id_ not in unwelcome]
    is_paid = False
    for _ in attempts(storage):
        _, guest = guests.require(storage, player_id)
        made = MATCH_GROUPS.read(storage, tokens.digest(" ".join(sorted(players))))
        found = GUESTS.find_many(storage, list(map(GUESTS.key, others)))
        if group := _existing(storage, guest, [other for _, other in found], made.value):
            if group.id in items.group_ids_of(guest):
                return membership.find_own(storage, guest, group.id)[1]
            assert made.value is not None
            return membership.join(storage, guest, made.value.invite_code, None, wish.time_zone)
        if not is_paid:
            membership.require_room_for_another(storage, guest)
            membership.MAKING.spend(storage, player_id)
            is_paid = True
        roster, writes = membership.founding(storage, player_id, wish)
        invited = Invited(roster.group.invite_code, storage.clock.now_ms() + INVITED_FOR_MS)
        invitations: list[Write] = [made.put(invited, invited.until_ms)]
        for stored, other in found:
            invitations += guests.saving(
                storage, stored, MEMBERSHIPS.edited(other, invited=invited)
            )
        if writes and try_write(storage, *writes, *invitations):
            return roster
    raise Contended


def invited_to(storage: Storage, guest: Guest) -> Group | None:
    """Until they join it, while the invitation lasts and still works."""
    invited = MEMBERSHIPS.of(guest).invited
    if invited is None or storage.clock.now_ms() >= invited.until_ms:
        return None
    if invited.group_id in items.group_ids_of(guest):
        return None
    groups = items.read_groups(storage, [invited.group_id])
    return next((g for g in groups if membership.is_invitation(g, invited.invite_code)), None)


def _existing(
    storage: Storage, guest: Guest, others: Collection[Guest], made: Invited | None
) -> Group | None:
    """The one that was made for them, or else one that they are all in already."""
    theirs = [items.group_ids_of(other) for other in others]
    shared = [id_ for id_ in items.group_ids_of(guest) if all(id_ in own for own in theirs)]
    groups = items.read_groups(storage, [*([made.group_id] if made else []), *shared])
    return next((group for group in groups if not group.is_class), None)
