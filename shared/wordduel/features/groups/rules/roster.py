"""A group, who is in it, and what its owners can do about that."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from wordduel.game.names import name_among
from wordduel.game.refusal import Refusal

MOST_MEMBERS = 200
MOST_GROUPS = 20  # for one player
MOST_KEPT_OUT = 200

GroupKind = Literal["friends"]
Role = Literal["owner", "member"]
NewsKind = Literal["joined", "played"]


@dataclass(frozen=True, slots=True)
class News:
    kind: NewsKind
    player_id: str
    at_ms: int
    day: int | None = None  # of the word that they played


@dataclass(frozen=True, slots=True)
class Offer:
    """A member's room or party, which the others are invited to."""

    code: str
    player_id: str
    at_ms: int


@dataclass(frozen=True, slots=True)
class Group:
    """It is small whatever its size, since each member's home page reads it."""

    id: str
    name: str
    kind: GroupKind
    language: str
    time_zone: str
    secret: str = field(repr=False)
    members_kept_ms: int  # until when its members' items last, which it must not outlive
    kept_out: tuple[str, ...] = ()
    news: News | None = None  # only the latest
    offers: tuple[Offer, ...] = ()  # the latest first

    @property
    def invite_code(self) -> str:
        """It begins with the id, so that it needs no item of its own to keep alive."""
        return self.id + self.secret


@dataclass(frozen=True, slots=True)
class Member:
    player_id: str
    name: str
    number: int  # in the order of joining
    role: Role = "member"


@dataclass(frozen=True, slots=True)
class Ban:
    """The operator's, of a member."""

    is_for_good: bool


@dataclass(frozen=True)
class Roster:
    group: Group
    members: tuple[Member, ...] = ()  # the longest-standing first
    bans: Mapping[str, Ban] = field(default_factory=dict)  # by player

    @cached_property
    def shown(self) -> list[Member]:
        """A banned member keeps their place and their results, unseen, in case the ban ends."""
        return [member for member in self.members if member.player_id not in self.bans]

    @cached_property
    def names(self) -> dict[str, str]:
        """Of those shown, by id."""
        return {member.player_id: member.name for member in self.shown}

    def member(self, player_id: str) -> Member | None:
        return next((member for member in self.members if member.player_id == player_id), None)

    def require_member(self, player_id: str) -> Member:
        if member := self.member(player_id):
            return member
        raise Refusal("not_found", "No member of this group has this id.")

    def require_owner(self, player_id: str) -> None:
        if self.require_member(player_id).role != "owner":
            raise Refusal("not_owner", "Only an owner of the group can do that.")

    def with_group(self, group: Group) -> "Roster":
        return replace(self, group=group)

    def with_member(self, changed: Member) -> "Roster":
        members = (changed if own.player_id == changed.player_id else own for own in self.members)
        return replace(self, members=tuple(members))


def join(roster: Roster, player_id: str, name: str, now_ms: int) -> Roster:
    if player_id in roster.group.kept_out:
        raise Refusal("kept_out", "An owner of this group has chosen to keep you out of it.")
    if len(roster.members) >= MOST_MEMBERS:
        raise Refusal("group_full", f"This group is full: it has {MOST_MEMBERS} members.")
    number = roster.members[-1].number + 1 if roster.members else 1
    member = Member(player_id, _unique(roster, player_id, name), number)
    group = replace(roster.group, news=News("joined", player_id, now_ms))
    return owned(replace(roster, group=group, members=(*roster.members, member)))


def rename(roster: Roster, player_id: str, name: str) -> Roster:
    if (member := roster.member(player_id)) is None:
        return roster
    return roster.with_member(replace(member, name=_unique(roster, player_id, name)))


def give_role(roster: Roster, player_id: str, role: Role) -> Roster:
    roster = roster.with_member(replace(roster.require_member(player_id), role=role))
    if not _shows_an_owner(roster):
        raise Refusal("invalid", "role: a group needs an owner. Make someone else one first.")
    return roster


def remove(roster: Roster, *player_ids: str) -> Roster:
    members = tuple(member for member in roster.members if member.player_id not in player_ids)
    after = replace(roster, members=members)
    return _inherited(after) if _shows_an_owner(roster) else owned(after)


def keep_out(roster: Roster, player_id: str) -> Roster:
    group = roster.group
    if player_id in group.kept_out:
        return roster
    roster.require_member(player_id)
    if len(group.kept_out) >= MOST_KEPT_OUT:
        remedy = "Replace the invitation, and clear the list"
        raise Refusal("invalid", f"player_id: {MOST_KEPT_OUT} are kept out already. {remedy}.")
    group = replace(group, kept_out=(*group.kept_out, player_id))
    return remove(roster.with_group(group), player_id)


def owned(roster: Roster) -> Roster:
    """An owner whose ban will end does not lose the group to someone else meanwhile."""
    gone = {player_id for player_id, ban in roster.bans.items() if ban.is_for_good}
    has_owner = any(m.role == "owner" and m.player_id not in gone for m in roster.members)
    return roster if has_owner else _inherited(roster)


def guarded_as(roster: Roster, newer: Roster) -> Roster:
    """With what its owners have since done about who may enter it, and who may run it."""
    group = replace(roster.group, secret=newer.group.secret, kept_out=newer.group.kept_out)
    roles = {member.player_id: member.role for member in newer.members}
    members = (replace(own, role=roles.get(own.player_id, "member")) for own in roster.members)
    return owned(replace(roster, group=group, members=tuple(members)))


def _inherited(roster: Roster) -> Roster:
    """If no owner is to be seen, the longest-standing member is one."""
    if _shows_an_owner(roster) or not roster.shown:
        return roster
    return roster.with_member(replace(roster.shown[0], role="owner"))


def _shows_an_owner(roster: Roster) -> bool:
    return any(member.role == "owner" for member in roster.shown)


def _unique(roster: Roster, player_id: str, name: str) -> str:
    others = [(m.player_id, m.name) for m in roster.members if m.player_id != player_id]
    return name_among(others, name, player_id, MOST_MEMBERS)
