"""Routes for groups. Anyone but a member gets 404 from those that name one."""

from dataclasses import replace
from typing import Annotated

from wordduel.features.groups import (
    chat,
    dates,
    membership,
    offers,
    reports,
    upkeep,
    views,
)
from wordduel.features.groups.membership import EDITING, Edit, Founding
from wordduel.features.groups.models import (
    Date,
    GroupChange,
    GroupDay,
    GroupId,
    GroupPage,
    GroupPreview,
    GroupQr,
    Groups,
    GroupView,
    GroupWeek,
    InviteCode,
    Joining,
    KeptOut,
    MatchGroup,
    MemberChange,
    MemberId,
    MemberReport,
    NewGroup,
    NewOffer,
    OfferMade,
    PageDate,
    PuzzleGroups,
    Week,
)
from wordduel.features.groups.rules import roster as rules
from wordduel.features.groups.rules.roster import GroupKind, Roster
from wordduel.features.groups.rules.table import monday_of
from wordduel.features.groups.views import Table, group_view
from wordduel.features.moderation import reports as player_reports
from wordduel.features.moderation.routes import Report
from wordduel.features.puzzles.items import read_daily_id
from wordduel.game.refusal import Refusal
from wordduel.platform.codes import read_code
from wordduel.platform.models import date_of
from wordduel.platform.ports import Ports, Storage
from wordduel.platform.qr_codes import qr_rows
from wordduel.platform.routes import Addresses, Request, Routes
from wordduel.platform.venues.directory import Venues
from wordduel.platform.writes import if_writable
from wordduel.players import names
from wordduel.players.guests import Guest

DailyId = Annotated[str, 'A daily word\'s id. Example: "daily-en-2027-01-04"']

routes = Routes()


@routes.add("POST", "/groups", status=201, also=[409], throttle="groups")
def create_group(
    storage: Storage,
    venues: Venues,
    addresses: Addresses,
    request: Request,
    guest: Guest,
    body: NewGroup,
) -> GroupView:
    """Make a group

    A player can be in 20. A group is deleted with its last member, or after a year in which none
    of them has opened it or played its daily word. A class that is left without a teacher closes,
    and is erased after 30 days.
    """
    wish = founding_of(storage, body, body.language or request.language, body.kind or "friends")
    roster = membership.make(storage, guest, wish)
    return group_view(storage, venues, addresses, roster, guest.player_id)


@routes.add("POST", "/groups/preview", public=True, also=[404], throttle="codes")
def preview_group(storage: Storage, body: InviteCode) -> GroupPreview:
    """Which group this invitation is to"""
    group = membership.find_invited(storage, body.code)
    return views.preview(group)


@routes.add("POST", "/groups/join", also=[404, 409], throttle="groups")
def join_group(
    storage: Storage, venues: Venues, addresses: Addresses, guest: Guest, body: Joining
) -> GroupView:
    """Join a group

    This week's daily words come with the caller. Repeating it changes nothing. A group has up to
    200 members. In a class the caller is a pupil, until a teacher makes them an `owner`.
    """
    names.require_unblocked(storage, body.name)
    roster = membership.join(storage, guest, body.code, body.name, body.time_zone)
    return group_view(storage, venues, addresses, roster, guest.player_id)


@routes.add("POST", "/groups/reports", status=202, also=[404], throttle="codes")
def report_group(storage: Storage, guest: Guest, body: InviteCode) -> GroupPreview:
    """Report a group's name

    Anyone who has its invitation can. The group is not told.
    """
    group = membership.find_invited(storage, body.code)
    reports.make(storage, guest.player_id, group)
    return views.preview(group)


@routes.add("GET", "/players/me/groups", for_cards=True)
def list_groups(storage: Storage, venues: Venues, guest: Guest) -> Groups:
    """My groups"""
    return {"groups": views.summaries(storage, venues, guest)}


@routes.add("GET", "/puzzles/{puzzle_id}/groups", is_slow=True, for_cards=True)
def get_puzzle_groups(storage: Storage, guest: Guest, puzzle_id: DailyId) -> PuzzleGroups:
    """How each of my groups did at a daily word"""
    language, day = read_daily_id(puzzle_id)
    dates.require_kept(day, date_of(day), storage.clock.now_ms())
    return {"groups": list(views.results_of_word(storage, guest, language, day))}


@routes.add("GET", "/groups/{group_id}", for_cards=True)
def get_group(
    storage: Storage, venues: Venues, addresses: Addresses, guest: Guest, group_id: GroupId
) -> GroupView:
    """A group that I am in"""
    return group_view(storage, venues, addresses, _open(storage, guest, group_id), guest.player_id)


@routes.add("GET", "/groups/{group_id}/page", is_slow=True)
def get_group_page(
    storage: Storage,
    venues: Venues,
    addresses: Addresses,
    guest: Guest,
    group_id: GroupId,
    query: PageDate,
) -> GroupPage:
    """A group with its day, its week, past winners and each member's record"""
    roster, now_ms = _open_tables(storage, guest, group_id), storage.clock.now_ms()
    zone = roster.group.time_zone
    day = dates.read_date(query.date, now_ms) if query.date else dates.today_in(zone, now_ms)
    table = Table.read(storage, roster, guest.player_id, day)
    return {
        "group": group_view(storage, venues, addresses, roster, guest.player_id),
        "day": views.day_view(storage, table, day),
        "week": views.week_view(table, monday_of(day), now_ms),
        "past_weeks": list(views.past_weeks(table, monday_of(day), now_ms)),
        "records": list(views.records(table, now_ms)),
        "since": date_of(own.first_monday if (own := table.scores.get(guest.player_id)) else day),
        "news_at": views.news_at(roster.group),
    }


@routes.add("GET", "/groups/{group_id}/days/{date}")
def get_group_day(storage: Storage, guest: Guest, group_id: GroupId, date: Date) -> GroupDay:
    """How a group did at one date's daily word

    It has each member's words from the week in which they joined. Another's result appears a moment
    after they finish, and the caller's own at once. No reply ever has their letters.
    """
    roster = _open_tables(storage, guest, group_id)
    day = dates.read_date(date, storage.clock.now_ms())
    return views.day_view(storage, Table.read(storage, roster, guest.player_id, day), day)


@routes.add("GET", "/groups/{group_id}/weeks/{week}")
def get_group_week(storage: Storage, guest: Guest, group_id: GroupId, week: Week) -> GroupWeek:
    """A group's table for one week

    A week runs from Monday to Sunday, by the words' dates. Weeks are kept for a year.
    """
    roster, now_ms = _open_tables(storage, guest, group_id), storage.clock.now_ms()
    monday = dates.read_week(week, now_ms)
    return views.week_view(Table.read(storage, roster, guest.player_id, monday), monday, now_ms)


@routes.add("GET", "/groups/{group_id}/qr", throttle="QR codes")
def get_group_qr(
    storage: Storage, addresses: Addresses, guest: Guest, group_id: GroupId
) -> GroupQr:
    """A group's link as a QR code"""
    _, roster = membership.find_own(storage, guest, group_id)
    if roster.is_pupil(guest.player_id):
        raise Refusal("not_found", "Only a class's teachers have its invitation.")
    return {"qr": qr_rows(views.join_url(addresses, roster.group))}


@routes.add("POST", "/groups/{group_id}/invitations", status=201)
def invite_group(
    ports: Ports, venues: Venues, guest: Guest, group_id: GroupId, body: NewOffer
) -> OfferMade:
    """Invite a group to my room or party

    Members find it in the group's `offers`, while it has room for them and someone is waiting
    there. It is also sent to the group's chat, and to members who have asked for notifications,
    unless the caller has made more than a few lately. It replaces the caller's earlier one. A class
    is invited only to its own parties: open one with its `group_id`.
    """
    _, roster = membership.find_own(ports, guest, group_id)
    code = read_code(body.code)
    if roster.group.is_class:
        roster.require_owner(guest.player_id)
        if not venues.of_class(ports, [code], group_id):
            raise Refusal("invalid", "code: for a class, open a party with its group_id.")
    if not venues.places(ports, [code], guest.player_id):
        raise Refusal("no_such_room", "You have no place in a room or party with this code.")
    EDITING.spend(ports, guest.player_id)
    offers.make(ports, guest, group_id, code)
    return {"code": code}


@routes.add("PATCH", "/groups/{group_id}")
def update_group(
    storage: Storage,
    venues: Venues,
    addresses: Addresses,
    guest: Guest,
    group_id: GroupId,
    body: GroupChange,
) -> GroupView:
    """Rename a group that I own, or change its time zone"""
    if body.name is None and body.time_zone is None:
        raise Refusal("invalid", "name: give it, or time_zone.")
    names.require_unblocked(storage, body.name)
    changes = body.model_dump(exclude_none=True)
    if body.time_zone:  # Its chat's morning moves too.
        chat.CHANGING.spend(storage, guest.player_id)
    roster = _as_owner(
        storage, guest, group_id, lambda r: r.with_group(replace(r.group, **changes))
    )
    if body.time_zone and roster.group.chat:
        upkeep.restart_chat(storage, group_id)
    return group_view(storage, venues, addresses, roster, guest.player_id)


@routes.add("POST", "/groups/{group_id}/invite-code")
def replace_invite_code(
    storage: Storage, venues: Venues, addresses: Addresses, guest: Guest, group_id: GroupId
) -> GroupView:
    """Replace the invitation of a group that I own

    The old code and link stop working. Nobody who has joined is affected.
    """
    roster = _as_owner(
        storage, guest, group_id, lambda old: membership.with_new_invitation(storage, old)
    )
    return group_view(storage, venues, addresses, roster, guest.player_id)


@routes.add("PATCH", "/groups/{group_id}/members/{player_id}")
def update_member(
    storage: Storage,
    venues: Venues,
    addresses: Addresses,
    guest: Guest,
    group_id: GroupId,
    player_id: MemberId,
    body: MemberChange,
) -> GroupView:
    """Change my name in a group; or as an owner, anyone's name or role"""
    if body.name is None and body.role is None:
        raise Refusal("invalid", "name: give it, or role.")
    names.require_unblocked(storage, body.name)

    def edit(roster: Roster) -> Roster:
        if body.role or player_id != guest.player_id:
            roster.require_owner(guest.player_id)
        roster.require_member(player_id)
        roster = rules.rename(roster, player_id, body.name) if body.name else roster
        return rules.give_role(roster, player_id, body.role) if body.role else roster

    EDITING.spend(storage, guest.player_id)
    roster = membership.change(storage, guest, group_id, edit)
    return group_view(storage, venues, addresses, roster, guest.player_id)


@routes.add("DELETE", "/groups/{group_id}/members/{player_id}", status=204)
def remove_member(
    ports: Ports, venues: Venues, guest: Guest, group_id: GroupId, player_id: MemberId
) -> None:
    """Leave a group; or as an owner, remove a member

    Their results leave every table. They can join again, with only that week's words. If no owner
    is left, the longest-standing member becomes one, but a class closes. A pupil with a card is
    signed out, and is erased after 30 days unless a teacher puts them back.
    """

    def edit(roster: Roster) -> Roster:
        if player_id != guest.player_id:
            roster.require_owner(guest.player_id)
        return rules.remove(roster, roster.require_member(player_id).player_id)

    _, roster = membership.find_own(ports, guest, group_id)
    if [*roster.names] == [player_id]:  # Any others are banned, and must not inherit it.
        membership.delete(ports, group_id, by=player_id)
    else:
        membership.change(ports, guest, group_id, edit)
    offers.put_out(ports, venues, roster.group, player_id)


@routes.add("POST", "/groups/{group_id}/members/{player_id}/reports", status=202)
def report_member(
    storage: Storage, guest: Guest, group_id: GroupId, player_id: MemberId, body: MemberReport
) -> Report:
    """Report a member, under their name in the group"""
    _, roster = membership.find_own(storage, guest, group_id)
    member = roster.require_seen(player_id, guest.player_id)
    player_reports.make(storage, guest.player_id, player_id, body.reason, [member.name])
    return {"player_id": player_id, "reason": body.reason}


@routes.add("POST", "/groups/{group_id}/kept-out", status=204)
def keep_out_member(
    ports: Ports, venues: Venues, guest: Guest, group_id: GroupId, body: KeptOut
) -> None:
    """Remove a member of a group that I own, and refuse them if they try to join again

    They could still join as a new guest, unless the invitation is replaced too.
    """
    if body.player_id == guest.player_id:
        raise Refusal("invalid", "player_id: you cannot keep yourself out. You can leave.")
    roster = _as_owner(ports, guest, group_id, lambda old: rules.keep_out(old, body.player_id))
    offers.put_out(ports, venues, roster.group, body.player_id)


@routes.add("DELETE", "/groups/{group_id}/kept-out", status=204)
def clear_kept_out(storage: Storage, guest: Guest, group_id: GroupId) -> None:
    """Let everyone who is kept out of a group that I own join it again"""
    _as_owner(storage, guest, group_id, lambda r: r.with_group(replace(r.group, kept_out=())))


def founding_of(storage: Storage, body: MatchGroup, language: str, kind: GroupKind) -> Founding:
    names.require_unblocked(storage, body.name)
    return Founding(body.name, kind, language, body.time_zone or dates.DEFAULT_TIME_ZONE)


def _open(storage: Storage, guest: Guest, group_id: str) -> Roster:
    """Looking at a group keeps it."""
    found, roster = membership.find_own(storage, guest, group_id)
    with if_writable():
        if upkeep.note_use(storage, found.group):
            return membership.find_own(storage, guest, group_id)[1]
    return roster


def _open_tables(storage: Storage, guest: Guest, group_id: str) -> Roster:
    roster = _open(storage, guest, group_id)
    if roster.group.is_class:
        raise Refusal("not_found", "A class has no day or week.")
    return roster


def _as_owner(storage: Storage, guest: Guest, group_id: str, edit: Edit) -> Roster:
    def checked(roster: Roster) -> Roster:
        roster.require_owner(guest.player_id)
        return edit(roster)

    EDITING.spend(storage, guest.player_id)
    return membership.change(storage, guest, group_id, checked)
