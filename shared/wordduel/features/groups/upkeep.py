"""Keeping a group that is in use, and putting right one that a backup has caught in mid-change."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from wordduel.features.groups import chat, dates, items, membership, tables
from wordduel.features.groups.items import GROUPS, MEMBERS, SCORES
from wordduel.features.groups.rules.roster import Group, News, guarded_as
from wordduel.game.durations import end_of_day
from wordduel.game.refusal import Refusal
from wordduel.platform.ports import Damaged, Storage
from wordduel.platform.repository import Stored
from wordduel.platform.store import Item, WholeStore
from wordduel.platform.writes import TRANSACTION_ITEMS, Contended, attempts, try_write
from wordduel.players.guests import GUESTS, Guest


def note_use(storage: Storage, stored: Stored[Group], news: News | None = None) -> bool:
    """Without news, it writes at most once a day. Says whether the roster may have changed."""
    is_tidied = False
    for attempt in attempts(storage):
        stored = GROUPS.read_key(storage, stored.key) if attempt else stored
        if (group := stored.value) is None:
            return True
        now_ms = storage.clock.now_ms()
        if items.idle_at_ms(now_ms) > group.members_kept_ms:
            is_tidied = True
            kept_ms = items.idle_at_ms(now_ms) + items.UPKEEP_EVERY_MS
            if not _try_to_prolong_members(storage, group.id, kept_ms):
                continue
            group = replace(group, members_kept_ms=kept_ms)
        if news and not (group.news and news.at_ms < group.news.at_ms <= now_ms):
            group = replace(group, news=news)
        group, job = chat.waking(storage, group) if news else (group, [])
        is_noted = group == stored.value and stored.expires_ms >= items.idle_at_ms(now_ms)
        if is_noted or try_write(storage, items.group_put(stored, group, now_ms), *job):
            return is_tidied
    raise Contended


def note_play(storage: Storage, stored: Stored[Group], news: News) -> None:
    """A day's first word also takes out anyone whose guest has gone."""
    latest = stored.value.news if stored.value else None
    if latest is None or end_of_day(latest.at_ms) < end_of_day(news.at_ms):
        remove_the_deleted(storage, stored.key.id)
    note_use(storage, stored, news)


def mend(storage: Storage, backed_up: Item, newer: Storage | None) -> None:
    """After a restore. By the newer data, nobody gets back a place, a way in or an owner's role."""
    group_id = backed_up.key.id
    remove_the_deleted(storage, group_id)
    _remove_strays(storage, group_id)
    with suppress(Damaged, Refusal):  # The newer data cannot be read, or the group has gone.
        found = items.read_roster(newer, group_id) if newer else None
        if found and (later := found.roster) and (found.group.version or 0) > backed_up.version:
            membership.change_any(storage, group_id, partial(guarded_as, newer=later))
    if (roster := items.read_roster(storage, group_id).roster) is None:
        return
    if roster.group.is_class:  # The backup may have missed its checkup, which moves.
        try_write(storage, items.checkup(storage, group_id))
        return
    restart_chat(storage, group_id)
    scored = {item.key.sort for item in SCORES.items(storage, group_id)}
    today = dates.today_in(roster.group.time_zone, storage.clock.now_ms())
    for member in roster.members:
        if member.player_id not in scored:
            try_write(storage, tables.opening(storage, roster.group, member.player_id, today))


def restart_chat(storage: Storage, group_id: str) -> None:
    """With a new job, since the one that it had has gone, or is due at the wrong time."""
    for _ in attempts(storage):
        stored = GROUPS.read(storage, group_id)
        if not (group := stored.value) or not (own := chat.working(group)):
            return
        group, job = chat.waking(storage, replace(group, chat=replace(own, job_ms=0)))
        if try_write(storage, stored.put(group, stored.expires_ms), *job):
            return
    raise Contended


def turn_back(storage: Storage, store: WholeStore) -> None:
    """The clock was ahead, and has been set back."""
    found = filter(GROUPS.holds, store.scan(GROUPS.key("").partition))
    for stored, group in GROUPS.intact(storage, found):
        if group.chat:
            restart_chat(storage, stored.key.id)


def mend_guest(storage: Storage, guest: Guest) -> None:
    """After a restore, they may list a group that was copied without them. So may a card, and
    its pupil is then removed from the class, where a teacher can put them back."""
    carried = GUESTS.read(storage, guest.player_id).value if guest.card else None
    card = carried.card if carried else None  # Newer data may have changed it.
    ids = {*items.group_ids_of(guest), *([card.class_id] if card and not card.is_suspended else [])}
    keys = [items.member_key(group_id, guest.player_id) for group_id in sorted(ids)]
    found = storage.store.read_many(keys) if keys else {}
    for key in keys:
        if key not in found:
            membership.leave(storage, key.id, [guest.player_id])


def _try_to_prolong_members(storage: Storage, group_id: str, until_ms: int) -> bool:
    if remove_the_deleted(storage, group_id):
        return False  # The group has changed.
    members = MEMBERS.intact(storage, filter(MEMBERS.holds, GROUPS.items(storage, group_id)))
    found: list[tuple[Stored[Any], Any]] = [*members, *SCORES.find_all(storage, group_id)]
    puts = [stored.put(value, until_ms) for stored, value in found if stored.expires_ms < until_ms]
    starts = range(0, len(puts), TRANSACTION_ITEMS)
    return all(try_write(storage, *puts[start : start + TRANSACTION_ITEMS]) for start in starts)


def remove_the_deleted(storage: Storage, group_id: str) -> bool:
    """Says whether there were any. For a guest who has lapsed, it waits for the store to delete
    them, since that does not trust a clock that has just jumped."""
    keys = list(map(GUESTS.key, items.read_roster(storage, group_id).members))
    found = storage.store.read_many(keys)
    deleted = [key.id for key in keys if key not in found]
    membership.remove_all(storage, group_id, deleted)
    return bool(deleted)


def _remove_strays(storage: Storage, group_id: str) -> None:
    """Members whose guest does not list the group. Only on a closed site: a join that is being
    written can look the same."""
    keys = list(map(GUESTS.key, items.read_roster(storage, group_id).members))
    found = (guest for _, guest in GUESTS.find_many(storage, keys))
    strays = [guest.player_id for guest in found if group_id not in items.group_ids_of(guest)]
    membership.remove_all(storage, group_id, strays)
