"""The wire models of groups."""

from functools import partial
from typing import Annotated, NotRequired, get_args

from pydantic import AfterValidator, ConfigDict
from typing_extensions import TypedDict

from wordduel.features.groups.chat_services import ChatService, service_of
from wordduel.features.groups.dates import known_time_zone
from wordduel.features.groups.rules.roster import GroupKind, NewsKind, Role
from wordduel.features.moderation.reports import ReportReason
from wordduel.platform.incoming import Incoming, LanguageCode
from wordduel.platform.models import Int64, NamedEnum
from wordduel.platform.venues.loop import Opening
from wordduel.players.names import Name, checked_name

GROUP_NAME_LIMIT = 60

checked_group_name = partial(checked_name, limit=GROUP_NAME_LIMIT)


def _known_chat(pasted: str) -> str:
    if service_of(address := pasted.strip().removesuffix("/")) is None:
        examples = "https://hooks.slack.com/services/ or https://discord.com/api/webhooks/"
        raise ValueError(f"Input should be a webhook's whole address, which begins {examples}")
    return address


GroupName = Annotated[str, AfterValidator(checked_group_name)]
TimeZone = Annotated[str, AfterValidator(known_time_zone)]

GroupId = Annotated[str, 'The group\'s id. Example: "K7QF2M9D"']
MemberId = Annotated[str, "The member's player id."]
Date = Annotated[str, 'A daily word\'s date. Example: "2027-01-04"']
Week = Annotated[str, 'An ISO week. Example: "2027-W01"']


class MatchGroup(Incoming):
    """The group to make, if none of the match's players has yet."""

    model_config = ConfigDict(extra="forbid")

    name: GroupName
    """1 to 60 characters as a reader counts them.

    Example: "The office"
    """
    time_zone: TimeZone | None = None
    """An IANA name, by default `UTC`. It says which day is today, for those who do not.

    Example: "Europe/Paris"
    """


class NewGroup(MatchGroup):
    """The caller is its first member, and its owner."""

    kind: GroupKind | None = None
    """By default `friends`. A `class` has no day or week, and its owners are its teachers."""
    language: LanguageCode | None = None
    """Whose daily word its tables follow. It defaults from Accept-Language, and cannot change."""


class InviteCode(Incoming):
    """A group's invitation."""

    code: str
    """A group's `invite_code`. Case, spaces and dashes do not matter.

    Example: "K7QF-2M9D-4HXT-6CRW-3NPV"
    """


class Joining(InviteCode):
    """An invitation, and who is taking it up."""

    name: Name | None = None
    """The caller's name in this group, by default their own. A namesake's gets a number."""
    time_zone: TimeZone | None = None
    """The caller's, by default the group's. It says which week's words they bring with them.

    Example: "Europe/Paris"
    """


class GroupChange(Incoming):
    """What to change: at least one of these."""

    model_config = ConfigDict(extra="forbid")

    name: GroupName | None = None
    """1 to 60 characters as a reader counts them.

    Example: "The office"
    """
    time_zone: TimeZone | None = None
    """An IANA name.

    Example: "Europe/Paris"
    """


class MemberChange(Incoming):
    """What to change: at least one of these."""

    model_config = ConfigDict(extra="forbid")

    name: Name | None = None
    """Their name in this group. A namesake's gets a number."""
    role: Role | None = None
    """Only an owner can change it, and one owner must be left."""


class KeptOut(Incoming):
    """A member who is not to come back."""

    player_id: str
    """The member's player id."""


class NewOffer(Incoming):
    """A room or party in which the caller has a place."""

    code: str
    """The room's or party's code. Case, spaces and dashes do not matter."""


class NewChat(Incoming):
    """Where a group is to be posted."""

    model_config = ConfigDict(extra="forbid")

    address: Annotated[str, AfterValidator(_known_chat)]
    """The address of an incoming webhook of Slack's, or of a webhook of Discord's."""
    language: LanguageCode | None = None
    """The language to write in, by default that of the group's words."""


class MemberReport(Incoming):
    """Why the operator should look at a member."""

    reason: ReportReason
    """An offensive `name`, or `cheating`.

    Example: "name"
    """


class PageDate(Incoming):
    date: str | None = None
    """The reader's own today, as YYYY-MM-DD. By default it is today in the group's time zone.

    Example: "2027-01-04"
    """


class NamedGroup(TypedDict):
    group_id: str
    """The group's id."""
    name: str
    """What its owners call it. It is their text, never markup."""


class GroupPreview(NamedGroup):
    """All that an invitation shows."""

    kind: GroupKind
    """What it is for. Later releases may add others."""


class NamedMember(TypedDict):
    player_id: str
    """The member's player id."""
    name: str
    """Their name in this group, which no other member has. It is their text, never markup."""
    program: bool
    """Whether the player has declared that it is a program. Always show that."""


class GroupMember(NamedMember):
    """Someone in a group."""

    role: Role
    """Whether they can change the group."""
    has_card: NotRequired[bool]
    """True for a pupil whom a teacher made."""


class GroupOffer(NamedMember):
    """A room or party that this member has invited the group to, and that the caller can join."""

    code: str
    """The room's or party's code."""
    game: Opening
    """What is played there. A race or a duel is in a room."""


class GroupNews(NamedMember):
    """The latest thing that a member did."""

    kind: NewsKind
    """They joined, or finished the daily word."""
    at: Int64
    """When, in Unix milliseconds."""
    date: str | None
    """The date of the word that they finished, which may not have come yet for the caller."""


class GroupBasics(GroupPreview):
    language: LanguageCode
    """Whose daily word its tables follow; for a class, that of its words."""
    offers: list[GroupOffer]
    """Up to three, the latest first."""


class GroupSummary(GroupBasics):
    """One of the caller's groups."""

    news: GroupNews | None
    """Null if it is over two days old, is the caller's own doing, or if five of their other groups
    have later news. Compare its `at` with the `news_at` that the player last saw."""


class GroupChat(TypedDict):
    """A channel to which the group's results and invitations are posted. Its address is secret."""

    service: ChatService
    """Where it is."""
    language: LanguageCode
    """The language that it is written to in."""
    refused: bool
    """Whether the service has turned the address down, so that nothing more is posted."""


class GroupView(GroupBasics):
    """A group, for its members."""

    time_zone: str
    """An IANA name."""
    invite_code: str | None
    """Whoever has it can join, until an owner replaces it. Null for a pupil."""
    join_url: str | None
    """The link that invites others, with the code in its fragment, and so in no log. Null for a
    pupil."""
    members: list[GroupMember]
    """The longest-standing first. One whom the operator has banned is left out, of tables too. A
    pupil gets only the teachers and themselves."""
    kept_out: int | None
    """For an owner, how many are kept out; else null."""
    chat: GroupChat | None
    """Every member is told that there is one."""


class Groups(TypedDict):
    """The caller's groups."""

    groups: list[GroupSummary]
    """Up to 20, in the order of joining."""


class GroupInvitation(NamedGroup):
    """A group that another player of the caller's private match has made for them all."""

    invite_code: str
    """To join it with."""


class GroupQr(TypedDict):
    """The group's `join_url` as a QR code."""

    qr: list[str]
    """Its rows, of `1` for dark and `0` for light, with the margin."""


class OfferMade(TypedDict):
    """The members are offered it while they can join it, for a day at most."""

    code: str
    """The room's or party's code."""


class DayResult(NamedMember):
    """A member who has finished a daily word."""

    solved_in: int | None
    """How many guesses they took, or null if they failed."""
    marks: list[str] | None
    """Each row's, as `G` in place, `A` elsewhere, `-` absent. Null until the caller has finished
    this word too.

    Example: ["G-A--", "GGGGG"]
    """
    counts: bool
    """False if it earns nothing in its week, since it was begun or finished too late."""
    points: int
    """What it adds to their week: 60 for one guess, down to 10 for six."""


class GroupDay(TypedDict):
    """How a group did at one daily word."""

    date: str
    """As YYYY-MM-DD."""
    results: list[DayResult]
    """Fewest guesses first, and failures last."""
    missing: list[str]
    """The ids of the other members, but for those who joined in a later week."""
    finished: bool
    """Whether the caller has finished it."""


class WeekStanding(NamedMember):
    """A member's week."""

    rank: int
    """From 1. Equal totals share one."""
    points: int
    """Their total."""
    played: int
    """How many of the week's words they finished in time, failures included."""


class WeekDates(TypedDict):
    week: str
    """As 2027-W01."""
    first: str
    """Its Monday, as YYYY-MM-DD."""
    last: str
    """Its Sunday."""
    final: bool
    """Whether its Sunday has ended everywhere. No word that is finished after that counts."""
    final_at: Int64
    """When that is, in Unix milliseconds."""


class GroupWeek(WeekDates):
    """A week's table."""

    standings: list[WeekStanding]
    """The best first. Those who joined in a later week are left out."""


class PastWeek(WeekDates):
    """An earlier week in which someone scored. Until it is `final`, they only lead."""

    winners: list[str]
    """The names of the first five who have the highest total. A program's ends in 🤖."""
    winner_count: int
    """How many have it."""
    points: int
    """That total."""


class MemberRecord(NamedMember):
    """A member's words that counted in this group, in the last year."""

    solved_in: list[int]
    """How many they solved on each row, then how many they failed."""
    average: float | None
    """Their guesses for each word that they solved, or null if there is none."""


class GroupPage(TypedDict):
    """All that a group's page shows."""

    group: GroupView
    """The group."""
    day: GroupDay
    """The date that was asked for."""
    week: GroupWeek
    """That date's week."""
    past_weeks: list[PastWeek]
    """Those before it, the latest first, for a year."""
    records: list[MemberRecord]
    """In the order of the group's `members`."""
    since: str
    """The Monday of the week in which the caller joined. Their earlier words are not listed."""
    news_at: Int64
    """The time of the group's latest news, which this page includes."""


class GroupResults(NamedGroup):
    """How one of the caller's groups did at a daily word."""

    day: GroupDay
    """Those who have finished it."""
    standing: WeekStanding | None
    """The caller's, in that word's week."""
    news_at: Int64
    """The time of the group's latest news."""


class PuzzleGroups(TypedDict):
    """The caller's groups that follow this word's language."""

    groups: list[GroupResults]
    """In the order of joining."""


class OwnResult(TypedDict):
    """One of the caller's results, as a group has it."""

    date: str
    """As YYYY-MM-DD."""
    solved_in: int | None
    """How many guesses they took, or null if they failed."""
    points: int
    """What it added to their week."""


class Membership(NamedGroup):
    """The caller, in one of their groups."""

    member_name: str
    """What they are called there."""
    role: Role
    """Whether they can change the group."""
    joined_at: Int64 | None
    """When they joined, in Unix milliseconds."""
    results: list[OwnResult]
    """Their latest 380, oldest first."""


ENUMS = (
    NamedEnum("ChatService", get_args(ChatService), "Where a group's chat can be."),
    NamedEnum("Game", get_args(Opening), "What a group can be invited to play."),
    NamedEnum("GroupKind", get_args(GroupKind), "What a group is for."),
    NamedEnum("GroupRole", get_args(Role), "What a member of a group can do."),
    NamedEnum("GroupNewsKind", get_args(NewsKind), "What a member of a group has done."),
)
