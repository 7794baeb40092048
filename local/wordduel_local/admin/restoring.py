"""Filling an empty site from a backup, on either host, a batch at a time."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict

from wordduel.rules import seating
from wordduel.rules.durations import DAY_MS
from wordduel.rules.parties import attending
from wordduel.rules.refusal import Refusal
from wordduel.service.events.consumers import unconsumed
from wordduel.service.operating import action_log, health, restore_marker, restrictions
from wordduel.service.operating.restore_marker import RESTORING, Restoring
from wordduel.service.parties.updates import PartyUpdate
from wordduel.service.ports import Damaged, Ports
from wordduel.service.rooms.updates import RoomUpdate
from wordduel.service.storage.store import Item, Put
from wordduel.service.storage.writing import try_write
from wordduel.service.venues import storing
from wordduel_local.admin.backup_file import Backup
from wordduel_local.admin.batches import batched
from wordduel_local.admin.items import VENUE_PREFIX, Count, is_event, is_live, is_venue
from wordduel_local.admin.output import Answer, tracked, warn, when
from wordduel_local.admin.sites import Site
from wordduel_local.errors import UsageError


def restore(site: Site, file: Backup) -> Answer:
    ports, count = site.ports, Count()
    is_resumed = _claim(site, file)

    def batches(doing: str, count: Count) -> Iterator[list[Item]]:
        return batched(
            count.of_live(tracked(doing, file.items(), file.count), ports.clock.now_ms())
        )

    try:
        for batch in batches("Restoring", count):
            _restore_data(site, [item for item in batch if not is_event(item)], is_resumed)
        # These set consumers and timers going, which must find all the rest in place.
        for batch in batches("Finishing", Count()):
            _restore_events(site, list(filter(is_event, batch)))
            for venue in filter(is_venue, batch):
                _revive(ports, venue)
        try_write(ports, RESTORING.read_key(ports, restore_marker.KEY).delete())
    except BaseException:
        warn(restore_marker.WARNING)
        raise
    paused = restrictions.read(ports).paused
    parts = [f"Restored {count}, as of {when(file.taken_ms)} UTC."]
    parts += ["New play is paused: `resume` allows it."] if paused else []
    return Answer({**asdict(count), "taken_at": file.taken_ms, "paused": paused}, parts)


def _claim(site: Site, backup: Backup) -> bool:
    """Says whether this file's restore had already begun."""
    ports, now_ms = site.ports, site.ports.clock.now_ms()
    stored = RESTORING.read_key(ports, restore_marker.KEY)
    if stored.value == Restoring(backup.digest):
        return True
    if stored.value:
        raise UsageError("A restore of another file was begun here. Finish it, or start afresh.")
    if any(is_live(item, now_ms) and _is_players_data(item) for item in site.store.scan()):
        raise UsageError("There is data here already. Restore into a new folder or a new stack.")
    if not try_write(ports, stored.put(Restoring(backup.digest), now_ms + 365 * DAY_MS)):
        raise UsageError("Another restore has just begun here.")
    return False


def _is_players_data(item: Item) -> bool:
    """Looking at a new site, pausing it or checking its health does not spoil it for a restore."""
    is_logged = item.key.partition == action_log.PARTITION
    return not is_logged and item.key not in (restrictions.KEY, health.CHECKS)


def _restore_data(site: Site, items: list[Item], is_resumed: bool) -> None:
    # What is there from the first attempt may have changed since, and stays.
    there = site.store.read_many([item.key for item in items]) if is_resumed else {}
    site.store.load([i for i in items if i.key not in there and i.key != restrictions.KEY])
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


def _revive(ports: Ports, venue: Item) -> None:
    code = venue.key.partition.removeprefix(VENUE_PREFIX)
    with suppress(Damaged, Refusal):
        if storing.is_party(venue):
            PartyUpdate(ports, code, venue).revive(attending.disconnect)
        else:
            RoomUpdate(ports, code, venue).revive(seating.disconnect)
