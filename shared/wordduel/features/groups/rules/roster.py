"""A group, who is in it, and what its owners can do about that.

A class is a group whose owners are its teachers, and whose other members are its pupils.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from wordduel.game.names import name_among
from wordduel.game.refusal import Refusal

MOST_MEMBERS = 200  # In a class, so many pupils beside its teachers.
MOST_TEACHERS = 10
MOST_GROUPS = 20  # for one player
MOST_KEPT_OUT = 200

GroupKind = Literal["friends", "class"]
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
class Chat:
    """A channel in Slack or Discord, to which the group's results and invitations are posted."""

    address: str = field(repr=False)
    owner: str  # who gave it
    language: str
    site_url: str  # as they reached it
    is_refused: bool = False  # by the service, for good
    job_ms: int = 0  # when its one job is due. A quiet group has none.
    posted_day: int = 0  # the latest whose morning has been seen to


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
    closed_ms: int = 0  # when a class was found to have no teacher
    chat: Chat | None = None

    @property
    def is_class(self) -> bool:
        return self.kind == "class"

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
    has_card: bool = False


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

    @property
    def pupils(self) -> list[Member]:
        return [member for member in self.shown if member.role == "member"]

    @property
    def places(self) -> int:
        """How many more can join."""
        counted = (m for m in self.members if m.role == "member" or not self.group.is_class)
        return MOST_MEMBERS - len(list(counted))

    @property
    def has_owner(self) -> bool:
        """One whose ban will end is still one."""
        gone = {player_id for player_id, ban in self.bans.items() if ban.is_for_good}
        return any(m.role == "owner" and m.player_id not in gone for m in self.members)

    def is_owner(self, player_id: str) -> bool:
        return any(m.player_id == player_id and m.role == "owner" for m in self.members)

    def is_pupil(self, player_id: str) -> bool:
        return self.group.is_class and not self.is_owner(player_id)

    def seen_by(self, reader: str) -> list[Member]:
        """A pupil sees only the teachers and themselves."""
        if not self.is_pupil(reader):
            return self.shown
        return [m for m in self.shown if m.role == "owner" or m.player_id == reader]

    def member(self, player_id: str) -> Member | None:
        return next((member for member in self.members if member.player_id == player_id), None)

    def require_member(self, player_id: str) -> Member:
        if member := self.member(player_id):
            return member
        raise _no_such_member()

    def require_seen(self, player_id: str, reader: str) -> Member:
        member = self.require_member(player_id)
        if self.is_pupil(reader) and member not in self.seen_by(reader):
            raise _no_such_member()
        return member

    def require_owner(self, player_id: str) -> None:
        if self.require_member(player_id).role != "owner":
            raise Refusal("not_owner", "Only an owner of the group can do that.")

    def with_group(self, group: Group) -> "Roster":
        return replace(self, group=group)

    def with_member(self, changed: Member) -> "Roster":
        members = (changed if own.player_id == changed.player_id else own for own in self.members)
        return replace(self, members=tuple(members))


def join(
    roster: Roster, player_id: str, name: str, now_ms: int, *, has_card: bool = False
) -> Roster:
    if player_id in roster.group.kept_out:
        raise Refusal("kept_out", "An owner of this group has chosen to keep you out of it.")
    require_room(roster, 1)
    number = roster.members[-1].number + 1 if roster.members else 1
    role: Role = "member" if roster.members else "owner"
    member = Member(player_id, _unique(roster, player_id, name), number, role, has_card)
    news = None if roster.group.is_class else News("joined", player_id, now_ms)
    group = replace(roster.group, news=news)
    return owned(replace(roster, group=group, members=(*roster.members, member)))


def require_room(roster: Roster, newcomers: int) -> None:
    if newcomers <= roster.places:
        return
    if roster.group.is_class:
        would_be = MOST_MEMBERS - roster.places + newcomers
        message = f"A class holds {MOST_MEMBERS} pupils, and this would make {would_be}."
        raise Refusal("group_full", message)
    raise Refusal("group_full", f"This group is full: it has {MOST_MEMBERS} members.")


def rename(roster: Roster, player_id: str, name: str) -> Roster:
    if (member := roster.member(player_id)) is None:
        return roster
    return roster.with_member(replace(member, name=_unique(roster, player_id, name)))


def give_role(roster: Roster, player_id: str, role: Role) -> Roster:
    member = roster.require_member(player_id)
    if roster.group.is_class and role != member.role:
        _require_place_in_class(roster, member, role)
    roster = roster.with_member(replace(member, role=role))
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
    return roster if roster.has_owner else _inherited(roster)


def noting_closure(roster: Roster, now_ms: int) -> Roster:
    """A class is closed for as long as it has no teacher."""
    is_closed = roster.group.is_class and not roster.has_owner
    closed_ms = (roster.group.closed_ms or now_ms) if is_closed else 0
    return roster.with_group(replace(roster.group, closed_ms=closed_ms))


def without_a_strangers_chat(roster: Roster) -> Roster:
    """It goes when whoever gave it is no owner any more, or they would go on getting the news."""
    chat = roster.group.chat
    is_strangers = chat is not None and not roster.is_owner(chat.owner)
    return roster.with_group(replace(roster.group, chat=None)) if is_strangers else roster


def guarded_as(roster: Roster, newer: Roster) -> Roster:
    """With what its owners have since done about who may enter it, run it and hear of it."""
    later = newer.group
    group = replace(roster.group, secret=later.secret, kept_out=later.kept_out, chat=later.chat)
    roles = {member.player_id: member.role for member in newer.members}
    members = (replace(own, role=roles.get(own.player_id, "member")) for own in roster.members)
    return owned(replace(roster, group=group, members=tuple(members)))


def _inherited(roster: Roster) -> Roster:
    """If no owner is to be seen, the longest-standing member is one. Never a pupil, though."""
    if _shows_an_owner(roster) or not roster.shown or roster.group.is_class:
        return roster
    return roster.with_member(replace(roster.shown[0], role="owner"))


def _require_place_in_class(roster: Roster, member: Member, role: Role) -> None:
    if role == "member":
        require_room(roster, 1)
    elif member.has_card:
        raise Refusal("invalid", "role: a pupil with a card cannot be a teacher.")
    elif sum(own.role == "owner" for own in roster.members) >= MOST_TEACHERS:
        raise Refusal("invalid", f"role: a class has at most {MOST_TEACHERS} teachers.")


def _no_such_member() -> Refusal:
    return Refusal("not_found", "No member of this group has this id.")


def _shows_an_owner(roster: Roster) -> bool:
    return any(member.role == "owner" for member in roster.shown)


def _unique(roster: Roster, player_id: str, name: str) -> str:
    others = [(m.player_id, m.name) for m in roster.members if m.player_id != player_id]
    return name_among(others, name, player_id, MOST_MEMBERS)
