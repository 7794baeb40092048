"""A member's picture of a group and its tables. Each is built by naming what goes in."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass

from wordduel.features.groups import after_a_match, dates, items, offers, tables
from wordduel.features.groups.chat_services import service_of
from wordduel.features.groups.items import BANS, MEMBERS, SCORES
from wordduel.features.groups.models import (
    DayResult,
    GroupChat,
    GroupDay,
    GroupInvitation,
    GroupMember,
    GroupOffer,
    GroupPreview,
    GroupResults,
    GroupSummary,
    GroupView,
    GroupWeek,
    MemberRecord,
    Membership,
    NamedMember,
    PastWeek,
    WeekDates,
)
from wordduel.features.groups.rules import table as rules
from wordduel.features.groups.rules.roster import MOST_MEMBERS, Chat, Group, Member, Offer, Roster
from wordduel.features.groups.rules.table import WEEK_DAYS, Scores
from wordduel.features.puzzles.items import BOARDS, daily_boards_from, daily_id
from wordduel.game.board import ROWS, Board
from wordduel.game.durations import DAY_MS
from wordduel.game.programs import is_program, marked
from wordduel.platform.allowances import Rate, ReadingAllowance
from wordduel.platform.bounds import LARGE_REQUESTS
from wordduel.platform.codes import grouped
from wordduel.platform.models import date_of
from wordduel.platform.ports import Storage
from wordduel.platform.routes import Addresses
from wordduel.platform.venues.directory import Venues
from wordduel.platform.venues.loop import Opening
from wordduel.players.guests import Guest

MOST_NEWS = 5
NEWS_LIFE_MS = 2 * DAY_MS
WINNERS_NAMED = 5

# For a request that reads more than a full group's page does.
LARGE_TABLES = ReadingAllowance("large tables", Rate(burst=60, refill_ms=10_000), LARGE_REQUESTS)
_FREE_BOARDS = 30
_FREE_MEMBERS = MOST_MEMBERS + 50  # a full group, and a few small ones
_FEWEST_BILLED = 10  # Even the smallest group takes two read units, as so many members do.


@dataclass(frozen=True)
class Table:
    """A group's scores, as one member may see them."""

    roster: Roster
    reader: str
    scores: Mapping[str, Scores]
    own: Mapping[int, Board]  # the reader's boards in one week

    @classmethod
    def read(cls, storage: Storage, roster: Roster, reader: str, day: int) -> "Table":
        """For this day's week."""
        own = _own_week(storage, reader, roster.group.language, day)
        return cls(roster, reader, tables.read(storage, roster, reader, own), own)


def group_view(
    storage: Storage, venues: Venues, addresses: Addresses, roster: Roster, reader: str
) -> GroupView:
    group, names = roster.group, roster.names
    openings = offers.open_to(storage, venues, reader, group.offers)
    is_pupil = roster.is_pupil(reader)
    return {
        "group_id": group.id,
        "name": group.name,
        "kind": group.kind,
        "language": group.language,
        "time_zone": group.time_zone,
        "invite_code": None if is_pupil else grouped(group.invite_code),
        "join_url": None if is_pupil else join_url(addresses, group),
        "members": list(map(_member_view, roster.seen_by(reader))),
        "offers": _offer_views(group.offers, openings, names),
        "kept_out": len(group.kept_out) if roster.is_owner(reader) else None,
        "chat": _chat_view(group.chat),
    }


def preview(group: Group) -> GroupPreview:
    return {"group_id": group.id, "name": group.name, "kind": group.kind}


def join_url(addresses: Addresses, group: Group) -> str:
    return addresses.group_url(grouped(group.invite_code))


def summaries(storage: Storage, venues: Venues, guest: Guest) -> list[GroupSummary]:
    """For the home page, which reads no roster and no table."""
    reader, now_ms = guest.player_id, storage.clock.now_ms()
    groups = [g for g in items.read_groups(storage, items.group_ids_of(guest)) if not g.closed_ms]
    openings = offers.open_to(storage, venues, reader, [o for g in groups for o in g.offers])
    fresh = [
        (group.id, news)
        for group in groups
        if (news := group.news) and news.player_id != reader and now_ms < news.at_ms + NEWS_LIFE_MS
    ]
    latest = dict(sorted(fresh, key=lambda each: -each[1].at_ms)[:MOST_NEWS])
    offered = [(g.id, o.player_id) for g in groups for o in g.offers if o.code in openings]
    named = {*((id_, news.player_id) for id_, news in latest.items()), *offered[:MOST_NEWS]}
    names = _names(storage, named)

    def summary(group: Group) -> GroupSummary:
        own, news = names.get(group.id, {}), latest.get(group.id)
        return {
            "group_id": group.id,
            "name": group.name,
            "kind": group.kind,
            "language": group.language,
            "offers": _offer_views(group.offers, openings, own),
            "news": {
                "kind": news.kind,
                **named_member(news.player_id, own[news.player_id]),
                "at": news.at_ms,
                "date": None if news.day is None else date_of(news.day),
            }
            if news and news.player_id in own
            else None,
        }

    return list(map(summary, groups))


def invitation(storage: Storage, guest: Guest) -> GroupInvitation | None:
    if (group := after_a_match.invited_to(storage, guest)) is None:
        return None
    return {"group_id": group.id, "name": group.name, "invite_code": grouped(group.invite_code)}


def day_view(storage: Storage, table: Table, day: int) -> GroupDay:
    """Only the reader's own board decides whether they see marks."""
    has_finished = day in table.own and table.own[day].finished
    results = {id_: result for id_, own in table.scores.items() if (result := own.on(day))}
    marks, names = _marks(storage, table, day, results) if has_finished else {}, table.roster.names
    views: list[DayResult] = [
        {
            **named_member(player_id, names[player_id]),
            "solved_in": result.solved_in,
            "marks": list(marks[player_id]) if player_id in marks else None,
            "counts": result.counts,
            "points": result.points,
        }
        for player_id, result in results.items()
    ]
    views.sort(key=lambda view: view["solved_in"] or ROWS + 1)
    present = (id_ for id_, own in table.scores.items() if own.first_monday <= day)
    missing = [player_id for player_id in present if player_id not in results]
    return {"date": date_of(day), "results": views, "missing": missing, "finished": has_finished}


def week_view(table: Table, monday: int, now_ms: int) -> GroupWeek:
    names = table.roster.names
    return {
        **_week_dates(monday, now_ms),
        "standings": [
            {
                "rank": standing.rank,
                **named_member(standing.player_id, names[standing.player_id]),
                "points": standing.points,
                "played": standing.played,
            }
            for standing in rules.standings(table.scores, monday)
        ],
    }


def past_weeks(table: Table, before: int, now_ms: int) -> Iterator[PastWeek]:
    names, played = table.roster.names, [own for own in table.scores.values() if own.signs]
    first = rules.monday_of(min((own.first_day for own in played), default=before))
    for monday in reversed(range(max(first, rules.oldest_monday(now_ms)), before, WEEK_DAYS)):
        if winners := rules.winners(rules.standings(table.scores, monday)):
            yield {
                **_week_dates(monday, now_ms),
                "winners": [
                    marked(names[w.player_id], w.player_id) for w in winners[:WINNERS_NAMED]
                ],
                "winner_count": len(winners),
                "points": winners[0].points,
            }


def records(table: Table, now_ms: int) -> Iterator[MemberRecord]:
    names = table.roster.names
    for player_id, scores in table.scores.items():
        *solved, _ = spread = rules.spread(scores, now_ms)
        guesses = sum(row * count for row, count in enumerate(solved, 1))
        yield {
            **named_member(player_id, names[player_id]),
            "solved_in": spread,
            "average": round(guesses / sum(solved), 2) if guesses else None,
        }


def results_of_word(
    storage: Storage, guest: Guest, language: str, day: int
) -> Iterator[GroupResults]:
    reader, group_ids = guest.player_id, items.group_ids_in(guest, language)
    own = _own_week(storage, reader, language, day) if group_ids else {}
    members_read = 0
    for group_id in group_ids:
        roster = items.read_roster(storage, group_id).roster
        if roster is None or not roster.member(reader):
            continue
        was_free = members_read <= _FREE_MEMBERS
        members_read += max(_FEWEST_BILLED, len(roster.members))
        if was_free and members_read > _FREE_MEMBERS:
            LARGE_TABLES.spend(storage, reader)
        table = Table(roster, reader, tables.read(storage, roster, reader, own), own)
        week = week_view(table, rules.monday_of(day), storage.clock.now_ms())
        yield {
            "group_id": group_id,
            "name": roster.group.name,
            "day": day_view(storage, table, day),
            "standing": next((s for s in week["standings"] if s["player_id"] == reader), None),
            "news_at": news_at(roster.group),
        }


def news_at(group: Group) -> int:
    return group.news.at_ms if group.news else 0


def memberships(storage: Storage, guest: Guest) -> Iterator[Membership]:
    player_id, groups = guest.player_id, items.read_groups(storage, items.group_ids_of(guest))
    members = MEMBERS.find_many(storage, [items.member_key(g.id, player_id) for g in groups])
    found = SCORES.find_many(storage, [SCORES.key(group.id, player_id) for group in groups])
    member_of = {stored.key.id: member for stored, member in members}
    scores_of = {stored.key.id: scores for stored, scores in found}
    for group in (group for group in groups if group.id in member_of):
        member, scores = member_of[group.id], scores_of.get(group.id)
        yield {
            "group_id": group.id,
            "name": group.name,
            "member_name": member.name,
            "role": member.role,
            "joined_at": scores.joined_ms if scores else None,
            "results": [
                {"date": date_of(day), "solved_in": result.solved_in, "points": result.points}
                for day, result in (scores.results if scores else {}).items()
            ],
        }


def _chat_view(chat: Chat | None) -> GroupChat | None:
    if chat is None or (service := service_of(chat.address)) is None:
        return None
    return {"service": service, "language": chat.language, "refused": chat.is_refused}


def named_member(player_id: str, name: str) -> NamedMember:
    return {"player_id": player_id, "name": name, "program": is_program(player_id)}


def _member_view(member: Member) -> GroupMember:
    player_id = member.player_id
    view = GroupMember(
        player_id=player_id, name=member.name, program=is_program(player_id), role=member.role
    )
    return {**view, "has_card": True} if member.has_card else view


def _own_week(storage: Storage, reader: str, language: str, day: int) -> dict[int, Board]:
    return daily_boards_from(storage, reader, language, rules.monday_of(day), WEEK_DAYS)


def _marks(
    storage: Storage, table: Table, day: int, player_ids: Collection[str]
) -> dict[str, tuple[str, ...]]:
    """Scores hold only the latest days' marks. An earlier day's are on each member's board."""
    marks = {id_: own for id_ in player_ids if (own := table.scores[id_].marks.get(day))}
    puzzle_id = daily_id(table.roster.group.language, day)
    keys = [BOARDS.key(player_id, puzzle_id) for player_id in player_ids if player_id not in marks]
    if len(keys) > _FREE_BOARDS:
        LARGE_TABLES.spend(storage, table.reader)
    boards = BOARDS.find_many(storage, keys)
    return marks | {stored.key.id: rules.marks_of(board) for stored, board in boards}


def _week_dates(monday: int, now_ms: int) -> WeekDates:
    return {
        "week": dates.week_of(monday),
        "first": date_of(monday),
        "last": date_of(monday + WEEK_DAYS - 1),
        "final": rules.is_final(monday, now_ms),
        "final_at": rules.final_ms(monday),
    }


def _offer_views(
    made: Iterable[Offer], openings: Mapping[str, Opening], names: Mapping[str, str]
) -> list[GroupOffer]:
    return [
        {
            "code": offer.code,
            "game": opening,
            **named_member(offer.player_id, names[offer.player_id]),
        }
        for offer in made
        if (opening := openings.get(offer.code)) and offer.player_id in names
    ]


def _names(storage: Storage, members: Collection[tuple[str, str]]) -> dict[str, dict[str, str]]:
    """By group and then by player, of those who are still in it and are not banned."""
    keys = [key(*member) for member in members for key in (items.member_key, items.ban_key)]
    found = storage.store.read_many(keys).values()
    bans = {stored.key for stored, _ in BANS.intact(storage, filter(BANS.holds, found))}
    names: dict[str, dict[str, str]] = {}
    for stored, member in MEMBERS.intact(storage, filter(MEMBERS.holds, found)):
        if items.ban_key(stored.key.id, member.player_id) not in bans:
            names.setdefault(stored.key.id, {})[member.player_id] = member.name
    return names
