"""What follows for groups from a finished daily word, from someone's joining, and from an
invitation to play."""

from collections.abc import Iterable, Iterator

from wordduel.features.groups import chat, items, tables, upkeep
from wordduel.features.groups.items import (
    GROUPS,
    GROUPS_INVITED,
    GROUPS_JOINED,
    GroupInvited,
    GroupJoined,
)
from wordduel.features.groups.rules.roster import News
from wordduel.features.notifications.notices import notifying
from wordduel.features.puzzles.items import read_daily_id
from wordduel.features.puzzles.outcomes import PUZZLES_FINISHED, PuzzleFinished
from wordduel.features.puzzles.rules import day_ends_ms
from wordduel.features.usage import counts
from wordduel.features.usage.counts import Usage
from wordduel.platform.events import Consumer, Measure
from wordduel.platform.ports import Storage
from wordduel.platform.store import Write
from wordduel.players.guests import GUESTS

INVITATION_IS_NEWS_MS = 15 * 60_000


def _fill_tables(storage: Storage, event: PuzzleFinished) -> Iterable[Write]:
    """It writes for itself: doing so twice is harmless, and a transaction would cost double."""
    guest = GUESTS.read(storage, event.player_id).value if event.kind == "daily" else None
    if guest and (group_ids := items.group_ids_in(guest, event.language)):
        _, day = read_daily_id(event.puzzle_id)
        tables.count(storage, guest.player_id, group_ids, event.language, day)
        if event.finished_ms < day_ends_ms(day):  # An earlier day's word is no news.
            news = News("played", guest.player_id, event.finished_ms, day)
            for stored, _ in GROUPS.find_many(storage, list(map(GROUPS.key, group_ids))):
                upkeep.note_play(storage, stored, news)
    return ()


def _count_usage(storage: Storage, event: GroupJoined) -> Iterator[Write | Measure]:
    more = Usage(groups=1) if event.is_new else Usage(group_joins=1)
    return counts.add(storage, event.joined_ms, more, [])


def _announce(storage: Storage, event: GroupInvited) -> Iterator[Write]:
    if roster := items.read_roster(storage, event.group_id).roster:
        group, until_ms = roster.group, event.at_ms + INVITATION_IS_NEWS_MS
        others = roster.names.keys() - {event.player_id}
        yield from notifying(storage, "invitation", f"{group.id} {event.code}", others, until_ms)
        yield from chat.posting(storage, group, chat.INVITATION, event.code, until_ms)


CONSUMERS = (
    Consumer("notifications", GROUPS_INVITED, _announce),
    Consumer("group-tables", PUZZLES_FINISHED, _fill_tables),
    Consumer("usage", GROUPS_JOINED, _count_usage),
)
