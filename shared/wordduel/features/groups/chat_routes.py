"""Routes for a group's chat."""

from dataclasses import replace

from wordduel.features.groups import chat, membership
from wordduel.features.groups.models import GroupId, GroupView, NewChat
from wordduel.features.groups.rules.roster import Chat, Roster
from wordduel.features.groups.views import group_view
from wordduel.game.durations import HOUR_MS
from wordduel.game.refusal import Refusal
from wordduel.platform.ports import Storage
from wordduel.platform.routes import Addresses, Routes
from wordduel.platform.venues.directory import Venues
from wordduel.platform.writes import Contended, attempts, try_write
from wordduel.players.guests import Guest

routes = Routes()


@routes.add("POST", "/groups/{group_id}/chat")
def set_group_chat(
    storage: Storage,
    venues: Venues,
    addresses: Addresses,
    guest: Guest,
    group_id: GroupId,
    body: NewChat,
) -> GroupView:
    """Have a group that I own posted to a channel in Slack or Discord

    It is greeted at once. It then gets the group's invitations to play, and soon after 08:00 in the
    group's time zone, yesterday's results and the week's table. It replaces any other, and goes if
    the caller stops being an owner. No reply ever has the address. A class cannot have one.
    """
    for attempt in attempts(storage):
        found, roster = membership.find_own(storage, guest, group_id)
        roster.require_owner(guest.player_id)
        if roster.group.is_class:
            raise Refusal("invalid", "address: a class has no chat, since its work is private.")
        if not attempt:
            chat.CHANGING.spend(storage, guest.player_id)
        language, now_ms = body.language or roster.group.language, storage.clock.now_ms()
        own = Chat(body.address, guest.player_id, language, addresses.site_url)
        group, job = chat.waking(storage, replace(roster.group, chat=own))
        hello = chat.posting(storage, group, chat.HELLO, "", now_ms + HOUR_MS)
        roster = roster.with_group(group)
        if try_write(storage, *membership.saving(storage, found, roster), *job, *hello):
            return group_view(storage, venues, addresses, roster, guest.player_id)
    raise Contended


@routes.add("DELETE", "/groups/{group_id}/chat", status=204)
def remove_group_chat(storage: Storage, guest: Guest, group_id: GroupId) -> None:
    """Stop posting a group that I own to its chat"""

    def without_it(roster: Roster) -> Roster:
        roster.require_owner(guest.player_id)
        return roster.with_group(replace(roster.group, chat=None))

    membership.change(storage, guest, group_id, without_it)
