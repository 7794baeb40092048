"""The site as it is now: what is being played, and what its operator has ruled."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass

from rich.table import Table

import wordduel_words
from wordduel.app.venues import VENUES
from wordduel.features.parties.rules.party import Party
from wordduel.features.rooms.rules.room import Room
from wordduel.features.slow_duels import changes, items, rules
from wordduel.game.clock import Phase
from wordduel.platform import allowed_words, jobs, readiness, restrictions
from wordduel.platform.ports import Damaged
from wordduel.platform.venues.items import IDLE_LIFE_MS, VENUE_PREFIX
from wordduel_local.admin.items import batched
from wordduel_local.admin.output import Answer, counted, table, tracked
from wordduel_local.admin.sites import Site


@dataclass(frozen=True)
class Live:
    """A room or a party in use."""

    code: str
    game: str  # race, duel or party
    language: str
    phase: Phase
    players: int  # without the bots
    connected: int  # of those

    @property
    def is_running(self) -> bool:
        return self.phase not in ("lobby", "finished")


def status(site: Site, limit: int) -> Answer:
    now, codes = restrictions.read(site.ports), sorted(wordduel_words.codes())
    blocked = {
        language: list(map(wordduel_words.load(language).spelling, own))
        for language, own in sorted(now.words.items())
        if own
    }
    allowed = {
        code: list(own.values())
        for code in codes
        if (own := allowed_words.in_language(site.ports, code))
    }
    live = sorted(_live(site), key=lambda each: (not each.is_running, -each.players, each.code))
    slow_duels = _running_slow_duels(site)
    parts = [
        *_playing(live, slow_duels, limit),
        "New play is paused." if now.paused else "New play can begin.",
        *(f"Blocked words in {code}: {', '.join(own)}" for code, own in blocked.items()),
        *([] if blocked else ["No word is blocked."]),
        *(f"Allowed words in {code}: {', '.join(own)}" for code, own in allowed.items()),
        f"Blocked in names: {', '.join(now.names)}" if now.names else "No name is blocked.",
    ]
    if is_half_restored := readiness.is_restoring(site.ports):
        parts.insert(0, readiness.RESTORE_WARNING)
    data = {
        "paused": now.paused,
        "words": blocked,
        "allowed_words": allowed,
        "names": list(now.names),
        "restoring": is_half_restored,
        "playing": {**_totals(live), "slow_duels": slow_duels, "venues": list(map(asdict, live))},
    }
    return Answer(data, parts)


def _totals(live: list[Live]) -> dict[str, int]:
    running = [each.game for each in live if each.is_running]
    return {
        "races": running.count("race"),
        "duels": running.count("duel"),
        "parties": running.count("party"),
        "waiting": len(live) - len(running),
        "connected": sum(each.connected for each in live),
    }


def _playing(live: list[Live], slow_duels: int, limit: int) -> Iterator[str | Table]:
    totals = _totals(live)
    parties = f"{totals['parties']:,} {'party' if totals['parties'] == 1 else 'parties'}"
    yield (
        f"Being played: {counted(totals['races'], 'race')}, {counted(totals['duels'], 'duel')}, "
        f"{parties} and {counted(slow_duels, 'slow duel')}."
    )
    if live:
        yield f"In a lobby or at their results: {totals['waiting']:,}."
        yield f"Players connected: {totals['connected']:,}."
        headings = ["Code", "Game", "Language", "Phase", "Players", "Connected"]
        yield table(headings, (list(asdict(each).values()) for each in live[:limit]))
    if len(live) > limit:
        yield f"And {len(live) - limit:,} more."


def _live(site: Site) -> Iterator[Live]:
    """Nothing lists them, since that would cost every match a write. So this scans."""
    ports, now_ms = site.ports, site.ports.clock.now_ms()
    for item in tracked("Reading rooms and parties", site.store.scan(VENUE_PREFIX)):
        kind = next((kind for kind in VENUES.kinds if kind.repository.holds(item)), None)
        with suppress(Damaged):
            head = kind and kind.repository.open_alone(ports, item).value
            # A socket can close unnoticed, and a party is kept for months.
            if not kind or not head or head.changed_ms + IDLE_LIFE_MS < now_ms:
                continue
            state = kind.advance(kind.repository.open(ports, item).value, now_ms, ports.lexicons)
            live = _of_party(state) if isinstance(state, Party) else _of_room(state)
            is_on_a_clock = live.is_running and kind.next_deadline(state) is not None
            if state.viewers or is_on_a_clock:
                yield live


def _of_room(room: Room) -> Live:
    connected = sum(seat.connection is not None for seat in room.humans)
    options, phase = room.options, "finished" if room.closed else room.phase
    return Live(room.code, options.mode, options.language, phase, len(room.humans), connected)


def _of_party(party: Party) -> Live:
    connected = sum(member.connection is not None for member in party.members)
    language = party.options.language
    return Live(party.code, "party", language, party.phase, party.player_count, connected)


def _running_slow_duels(site: Site) -> int:
    """Each has a job, though so has one that ended lately."""
    now_ms, every_job = site.ports.clock.now_ms(), jobs.every(site.ports)
    ids = {job.subject for job in every_job if job.kind == changes.JOB}
    duels = (duel for batch in batched(ids) for duel in items.read_all(site.ports, batch))
    return sum(rules.advance(duel, now_ms).status == "playing" for duel in duels)
