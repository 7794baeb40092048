"""Keeping a group's table: one item of scores for each member, copied from their own boards.

Weeks are added up when they are read. So nothing has to run when one ends, and a member's results
leave every week with that one item.
"""

from collections.abc import Collection, Iterator, Mapping

from wordduel.features.groups.items import ITEMS_AT_ONCE, SCORES
from wordduel.features.groups.rules.roster import Group, Roster
from wordduel.features.groups.rules.table import MARKS_KEPT, WEEK_DAYS, Scores, monday_of
from wordduel.features.puzzles.items import daily_boards_from
from wordduel.game.board import Board
from wordduel.platform.ports import Storage
from wordduel.platform.repository import Stored
from wordduel.platform.store import Delete, Put
from wordduel.players.ownership import deletions


def opening(storage: Storage, group: Group, player_id: str, today: int) -> Put:
    """A newcomer's scores, with the words of the week that they are in."""
    now_ms, monday = storage.clock.now_ms(), monday_of(today)
    boards = daily_boards_from(storage, player_id, group.language, monday, MARKS_KEPT)
    key = SCORES.key(group.id, player_id)
    left = storage.store.read(key)
    stored = Stored(SCORES, key, version=left.version if left else None)
    # A version of its own, so that a write meant for an earlier membership's scores fails.
    version = max(now_ms, (stored.version or 0) + 1)
    return stored.put(Scores(now_ms, monday).counting(boards), group.members_kept_ms, version)


def closing(storage: Storage, group_id: str, player_ids: Collection[str]) -> Iterator[Delete]:
    keys = [SCORES.key(group_id, player_id) for player_id in player_ids]
    return deletions(storage.store.read_many(keys).values())


def count(storage: Storage, player_id: str, group_ids: list[str], language: str, day: int) -> None:
    """Copies that day's board and the week's before it, which makes up for any event that was
    lost. It never creates an item, so it cannot bring back someone who has left."""
    boards = daily_boards_from(storage, player_id, language, day - WEEK_DAYS + 1, WEEK_DAYS)
    keys = [SCORES.key(group_id, player_id) for group_id in group_ids]
    SCORES.update_each(storage, keys, lambda scores: scores.counting(boards))


def read(
    storage: Storage, roster: Roster, reader: str, own: Mapping[int, Board]
) -> dict[str, Scores]:
    """By member, in the roster's order. The reader's `own` boards are in it at once, even if the
    consumer has yet to count them."""
    items = SCORES.items(storage, roster.group.id, at_once=ITEMS_AT_ONCE)
    found = {stored.key.sort: scores for stored, scores in SCORES.intact(storage, items)}
    if reader in found:
        found[reader] = found[reader].counting(own)
    return {m.player_id: found[m.player_id] for m in roster.shown if m.player_id in found}
