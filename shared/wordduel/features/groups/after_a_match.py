"""The players of a private match become a group. The first to ask makes it, and the others are
invited: nobody's daily words are shown to anyone unless they have joined by their own choice."""

from dataclasses import replace
from functools import partial

from wordduel.features.groups import items, membership
from wordduel.features.groups.items import MEMBERSHIPS, Invited
from wordduel.features.groups.membership import Founding
from wordduel.features.groups.rules.roster import Group, Roster
from wordduel.features.matches.items import find_record
from wordduel.game.durations import DAY_MS
from wordduel.game.refusal import Refusal
from wordduel.platform.ports import Storage
from wordduel.platform.writes import Contended, attempts, try_write
from wordduel.players import guests, tokens
from wordduel.players.guests import GUESTS, Guest

INVITED_FOR_MS = 2 * DAY_MS


def make_or_join(storage: Storage, player_id: str, match_id: str, wish: Founding) -> Roster:
    record, _ = find_record(storage, player_id, match_id)
    if record.ticketed or len(record.seats) < 2:
        raise Refusal("invalid", "match_id: only the people of a private match can be a group.")
    wish, is_paid = replace(wish, language=record.options.language), False
    players = tokens.digest(" ".join(sorted(record.seats)))[:12]
    inviting = partial(_inviting, players, storage.clock.now_ms() + INVITED_FOR_MS)
    for _ in attempts(storage):
        # The others are read first. If one of them makes the group meanwhile, either this sees the
        # invitation, or its write fails.
        others = GUESTS.find_many(
            storage, [GUESTS.key(id_) for id_ in record.seats if id_ != player_id]
        )
        _, guest = guests.require(storage, player_id)
        invited = MEMBERSHIPS.of(guest).invited
        if invited and invited.players == players:
            if invited.group_id in items.group_ids_of(guest):
                return membership.find_own(storage, guest, invited.group_id)[1]
            if invited_to(storage, guest):
                return membership.join(storage, guest, invited.invite_code, None, wish.time_zone)
        if not is_paid:
            membership.require_room_for_another(storage, guest)
            membership.MAKING.spend(storage, player_id)
            is_paid = True
        roster, writes = membership.founding(storage, player_id, wish, inviting)
        invitations = (
            guests.saving(storage, own, inviting(other, roster.group)) for own, other in others
        )
        if writes and try_write(storage, *writes, *(w for some in invitations for w in some)):
            return roster
    raise Contended


def invited_to(storage: Storage, guest: Guest) -> Group | None:
    """While the invitation lasts, and still works."""
    invited = MEMBERSHIPS.of(guest).invited
    if invited is None or storage.clock.now_ms() >= invited.until_ms:
        return None
    groups = items.read_groups(storage, [invited.group_id])
    return next((g for g in groups if membership.is_invitation(g, invited.invite_code)), None)


def _inviting(players: str, until_ms: int, guest: Guest, group: Group) -> Guest:
    return MEMBERSHIPS.edited(guest, invited=Invited(players, group.invite_code, until_ms))
