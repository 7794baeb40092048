"""Backing a site up while it runs, and restoring one on either host. Neither holds the items."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from wordduel.rules import seating
from wordduel.rules.durations import DAY_MS
from wordduel.rules.parties import attending
from wordduel.rules.refusal import Refusal
from wordduel.service.events.consumers import unconsumed
from wordduel.service.events.kinds import EVENT_LIFE_MS, EVENT_PREFIX
from wordduel.service.operating import action_log, health, restrictions
from wordduel.service.parties.updates import PartyUpdate
from wordduel.service.players.guests import GUESTS
from wordduel.service.ports import Damaged, Ports, Unavailable
from wordduel.service.ratings import leaderboards
from wordduel.service.rooms.updates import RoomUpdate
from wordduel.service.storage.repository import Repository
from wordduel.service.storage.store import Item, Put
from wordduel.service.storage.writing import try_write
from wordduel.service.venues import storing
from wordduel_local.admin import backup_file, sites
from wordduel_local.admin.backup_file import Backup
from wordduel_local.admin.batches import batched
from wordduel_local.admin.output import Answer, counted, tracked, when
from wordduel_local.admin.sites import Site
from wordduel_local.errors import UsageError

# By then the stream has delivered an event or given up on it: see template.yaml.
_EVENT_SETTLES_MS = 16 * 60_000


@dataclass(frozen=True, slots=True)
class Restoring:
    """Stored while a restore is under way, so that the same file, and only it, can finish one."""

    digest: str


RESTORING = Repository(Restoring, "site", "file")
_RESTORING_KEY = RESTORING.key("restoring")
_OWN_TO_A_PLACE = (health.CHECKS, _RESTORING_KEY)
_VENUES = storing.ROOMS.key("").partition
_LEADERBOARDS = leaderboards.LEADERS.key("").partition


def back_up(site: Site, file: Path, table: str | None) -> Answer:
    if table and site.store.scans_one_moment:
        raise UsageError("--table goes with --stack.")
    store, now_ms = sites.table_named(table) if table else site.store, site.ports.clock.now_ms()
    items = _live(tracked("Backing up", store.scan()), now_ms)
    items = (item for item in items if item.key not in _OWN_TO_A_PLACE)
    if not store.scans_one_moment:
        items = _untorn(site.ports, items, now_ms)
    counts: Counter[str] = Counter(items=0, players=0)
    backup_file.write(file, _counting(items, counts), now_ms)
    size = file.stat().st_size
    data = {"file": str(file), **counts, "bytes": size, "taken_at": now_ms}
    return Answer(
        data, [f"Backed up {_amount(counts)} to {file} ({size:,} bytes). Keep it private."]
    )


def restore(site: Site, file: Backup) -> Answer:
    ports, now_ms = site.ports, site.ports.clock.now_ms()
    _claim(site, file)
    counts: Counter[str] = Counter(items=0, players=0)
    try:
        items = _counting(_live(tracked("Restoring", file.items(), file.count), now_ms), counts)
        for batch in batched(item for item in items if not _is_event(item)):
            site.store.load(batch)
        # These set consumers and timers going, which must find all the rest in place.
        for batch in batched(_live(tracked("Finishing", file.items(), file.count), now_ms)):
            _restore_events(site, [item for item in batch if _is_event(item)])
            for item in batch:
                _revive(ports, item)
        try_write(ports, RESTORING.read_key(ports, _RESTORING_KEY).delete())
    except Unavailable as error:
        raise Unavailable(f"{error} (The same command carries on from here.)") from None
    paused = restrictions.read(ports).paused
    parts = [f"Restored {_amount(counts)}, as of {when(file.taken_ms)} UTC."]
    parts += ["New play is paused: `resume` allows it."] if paused else []
    return Answer({**counts, "taken_at": file.taken_ms, "paused": paused}, parts)


def _untorn(ports: Ports, items: Iterable[Item], began_ms: int) -> Iterator[Item]:
    """Without what would do harm if it were copied at another moment than what it goes with."""
    settled_ms = began_ms - _EVENT_SETTLES_MS
    for item in items:
        # Its effects may be in the copy without its markers, and would then be made again.
        is_fresh_event = _is_event(item) and item.expires_s * 1000 - EVENT_LIFE_MS > settled_ms
        # Its match's record may be in the copy, and then could never be written.
        is_room = item.key.partition.startswith(_VENUES) and not storing.is_party(item)
        # It may be for a rating that the copy of its guest lacks, so it is made from that.
        is_leader = item.key.partition.startswith(_LEADERBOARDS)
        if not (is_fresh_event or is_room or is_leader):
            yield item
        with suppress(Damaged):
            if item.key.sort == GUESTS.sort and (guest := GUESTS.open(ports, item).value):
                yield from _live((row.item for row in leaderboards.rows_of(guest)), began_ms)


def _claim(site: Site, backup: Backup) -> None:
    ports, now_ms = site.ports, site.ports.clock.now_ms()
    stored = RESTORING.read_key(ports, _RESTORING_KEY)
    if stored.value == Restoring(backup.digest):
        return
    if stored.value:
        raise UsageError("A restore of another file was begun here. Finish it, or start afresh.")
    if any(map(_is_players_data, _live(site.store.scan(), now_ms))):
        raise UsageError("There is data here already. Restore into a new folder or a new stack.")
    if not try_write(ports, stored.put(Restoring(backup.digest), now_ms + 365 * DAY_MS)):
        raise UsageError("Another restore has just begun here.")


def _restore_events(site: Site, events: list[Item]) -> None:
    """One that a consumer has yet to have is written as a new one is, so that it is delivered."""
    waiting = set(unconsumed(site.ports, [event.key for event in events]))
    site.store.load([event for event in events if event.key not in waiting])
    for event in events:
        if event.key in waiting:
            try_write(site.ports, Put(event, None))


def _revive(ports: Ports, item: Item) -> None:
    if (code := item.key.partition.removeprefix(_VENUES)) == item.key.partition:
        return
    with suppress(Damaged, Refusal):
        if storing.is_party(item):
            PartyUpdate(ports, code, item).revive(attending.disconnect)
        else:
            RoomUpdate(ports, code, item).revive(seating.disconnect)


def _is_players_data(item: Item) -> bool:
    """Looking at a new site, pausing it or checking its health does not spoil it for a restore."""
    is_operators = item.key == restrictions.KEY or item.key.partition == action_log.PARTITION
    return not is_operators and item.key not in _OWN_TO_A_PLACE


def _is_event(item: Item) -> bool:
    return item.key.partition.startswith(EVENT_PREFIX)


def _live(items: Iterable[Item], now_ms: int) -> Iterator[Item]:
    return (item for item in items if item.expires_s * 1000 > now_ms)


def _counting(items: Iterable[Item], counts: Counter[str]) -> Iterator[Item]:
    for item in items:
        counts["items"] += 1
        counts["players"] += item.key.sort == GUESTS.sort
        yield item


def _amount(counts: Counter[str]) -> str:
    return f"{counted(counts['players'], 'player')} in {counted(counts['items'], 'item')}"
