"""Filling an empty site from a backup, on either host, a batch at a time."""

from collections.abc import Callable, Iterable
from contextlib import ExitStack, nullcontext
from dataclasses import asdict
from pathlib import Path

from wordduel.app.consumers import unconsumed
from wordduel.app.personal_data import PERSONAL_DATA
from wordduel.app.venues import VENUES
from wordduel.features.notifications import keys
from wordduel.features.notifications.keys import PUSH_KEYS
from wordduel.game.durations import NEVER_MS
from wordduel.platform import readiness, restrictions
from wordduel.platform.readiness import RESTORING, Restoring
from wordduel.platform.store import Item, Put
from wordduel.platform.writes import try_write
from wordduel.players.ownership import Operators
from wordduel_local.admin import newer_data
from wordduel_local.admin.backup_file import Backup
from wordduel_local.admin.items import Count, batched, is_event, is_guest, is_venue, timeless
from wordduel_local.admin.newer_data import Carried
from wordduel_local.admin.output import Answer, tracked, warn, when
from wordduel_local.admin.sites import Place, Site
from wordduel_local.errors import UsageError

_UNCLAIMED = Restoring(digest="")  # while the file is being checked


def restore(
    site: Site,
    file: Callable[[], Backup],
    newer: Path | None,
    newer_stack: str | None,
    no_newer: bool | None,
) -> Answer:
    """`file` checks the whole of it, and the site is closed for that time too."""
    named = Place(newer, newer_stack) if newer or newer_stack else None
    is_resumed = _close(site)
    with ExitStack() as opened:
        try:
            backup = file()
            finding = (
                nullcontext() if no_newer else newer_data.newer_site(site, named, backup.source)
            )
            newer_site = opened.enter_context(finding)
        except BaseException:
            if not is_resumed:
                _open(site)
            raise
        _claim(site, backup)
        try:
            count, carried = _fill(site, backup, newer_site, is_resumed)
            _open(site)
        except BaseException:
            warn(readiness.RESTORE_WARNING)
            raise
    paused = restrictions.read(site.ports).paused
    parts = [f"Restored {count}, as of {when(backup.taken_ms)} UTC.", *carried.sentences()]
    parts += ["New play is paused: `resume` allows it."] if paused else []
    data = {"taken_at": backup.taken_ms, "paused": paused, "carried": asdict(carried)}
    return Answer(asdict(count) | data, parts)


def _close(site: Site) -> bool:
    """To players. Says whether an earlier restore has already put data in."""
    stored = RESTORING.read_key(timeless(site.ports), readiness.RESTORE_KEY)
    if stored.value:
        return stored.value != _UNCLAIMED
    if any(map(_is_players_data, site.store.scan())):
        raise UsageError("There is data here already. Restore into a new folder or a new stack.")
    if not try_write(site.ports, stored.put(_UNCLAIMED, NEVER_MS)):
        raise UsageError("Another restore has just begun here.")
    return False


def _claim(site: Site, backup: Backup) -> None:
    def claimed(marker: Restoring | None) -> tuple[Restoring, int]:
        if marker not in (_UNCLAIMED, Restoring(backup.digest)):
            raise UsageError(
                "A restore of another file was begun here. Finish it, or start afresh."
            )
        return Restoring(backup.digest), NEVER_MS

    RESTORING.update(timeless(site.ports), readiness.RESTORE_ID, claimed)


def _open(site: Site) -> None:
    try_write(site.ports, RESTORING.read_key(site.ports, readiness.RESTORE_KEY).delete())


def _fill(
    site: Site, backup: Backup, newer: Site | None, is_resumed: bool
) -> tuple[Count, Carried]:
    count, carried = Count(), Carried(str(newer.place) if newer else None)

    def read(doing: str) -> Iterable[Item]:
        return tracked(doing, backup.items(), backup.count)

    items = count.of(read("Restoring"), site.ports.clock.now_ms())
    for batch in batched(item for item in items if not is_event(item) and not is_guest(item)):
        _restore_data(site, batch, is_resumed)
    # A guess does not ask whether a restore is under way, so it must find its guest only now.
    for batch in batched(filter(is_guest, read("Restoring players"))):
        _restore_data(site, batch, is_resumed)
        if newer:
            newer_data.carry(site, newer, batch, carried)
    newer_data.void_again(site, carried)
    # These set consumers and timers going, which must find all the rest in place.
    for batch in batched(read("Finishing")):
        _restore_events(site, list(filter(is_event, batch)))
        for venue in filter(is_venue, batch):
            VENUES.revive(site.ports, venue)
        for item in batch:
            PERSONAL_DATA.restored(site.ports, item, newer.ports if newer else None)
    return count, carried


def _is_players_data(item: Item) -> bool:
    """Looking at a new site, pausing it or checking its health does not spoil it for a restore."""
    kind = PERSONAL_DATA.kind_of(item)
    return kind is None or not (isinstance(kind, Operators) or kind.backed_up == "never")


def _restore_data(site: Site, items: list[Item], is_resumed: bool) -> None:
    # What is there from the first attempt may have changed since, and stays.
    there = site.store.read_many([item.key for item in items]) if is_resumed else {}
    there.pop(PUSH_KEYS.key(keys.ID), None)  # Only the backup's are known to its subscriptions.
    new = (item for item in items if item.key not in there and item.key != restrictions.KEY)
    site.store.load(
        [VENUES.renumbered(site.ports, item) if is_venue(item) else item for item in new]
    )
    for item in items:
        if item.key == restrictions.KEY:  # The new site may have some of its own.
            brought = restrictions.RESTRICTIONS.open(site.ports, item).value
            assert brought is not None
            restrictions.change(site.ports, brought.__or__)


def _restore_events(site: Site, events: list[Item]) -> None:
    """One that a consumer has yet to have is written as a new one is, so that it is delivered."""
    waiting = set(unconsumed(site.ports, [event.key for event in events]))
    site.store.load([event for event in events if event.key not in waiting])
    for event in events:
        if event.key in waiting:
            try_write(site.ports, Put(event, None))
