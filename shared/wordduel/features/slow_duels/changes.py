"""Reading a slow duel as it now stands, and writing it with all that follows from a change."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from wordduel.features.matches.items import decision_writes
from wordduel.features.matches.rules.record import renamed_in_match
from wordduel.features.slow_duels import items, rivals, rules
from wordduel.features.slow_duels.consumers import SLOW_DUEL_NEWS, NewsKind, SlowDuelNews
from wordduel.features.slow_duels.rivals import People
from wordduel.features.slow_duels.rules import SlowDuel
from wordduel.game.durations import DAY_MS
from wordduel.game.refusal import Refusal
from wordduel.platform import jobs
from wordduel.platform.events import EVENT_LIFE_MS
from wordduel.platform.jobs import Job
from wordduel.platform.ports import Storage
from wordduel.platform.repository import Stored
from wordduel.platform.store import Put, Write
from wordduel.platform.writes import Contended, attempts, try_write
from wordduel.players.guests import Guest

JOB = "duel"
RESULT_IS_NEWS_MS = 3 * DAY_MS


@dataclass(frozen=True)
class Found:
    stored: Stored[SlowDuel]
    duel: SlowDuel  # as it stands, which may be further on than what is stored
    people: People
    now_ms: int


def find(storage: Storage, duel_id: str, *known: Guest) -> Found | None:
    stored = items.read(storage, duel_id)
    if stored.value is None:
        return None
    people, now_ms = People.read(storage, stored.value.parties, *known), storage.clock.now_ms()
    return Found(stored, standing(stored.value, people, now_ms), people, now_ms)


def find_own(storage: Storage, guest: Guest, duel_id: str, *, even_if_taken: bool = False) -> Found:
    """Theirs, or an offer by link that they may accept."""
    found = find(storage, duel_id, guest)
    if found and guest.player_id in found.duel.parties:
        return found
    if found and not found.duel.offered_to and (even_if_taken or found.duel.status == "open"):
        maker = found.people.guests.get(found.duel.maker)
        if maker and rivals.may_meet(maker, guest):
            return found
    raise Refusal("not_found", "You have no slow duel with this id, and it is no open offer.")


def standing(duel: SlowDuel, people: People, now_ms: int) -> SlowDuel:
    """After its deadlines, and whatever has since become of its people."""
    duel = rules.advance(duel, now_ms)
    maker, rival = (people.guests.get(id_ or "") for id_ in (duel.maker, duel.rival_of(duel.maker)))
    if maker and rival and not rivals.may_meet(maker, rival):
        return rules.withdraw(duel, "parted", now_ms)
    if duel.status == "open" and (maker is None or maker.banned):
        return rules.withdraw(duel, "cancelled", now_ms)
    if maker and rival and rivals.is_stranded(duel, maker, rival):
        return rules.withdraw(duel, "cancelled", now_ms)
    if duel.status == "open" and rival and rivals.refuses(rival, duel.maker):
        return rules.withdraw(duel, "declined", now_ms)
    return duel


def change(
    storage: Storage, guest: Guest, duel_id: str, edit: Callable[[Found], SlowDuel]
) -> Found:
    for _ in attempts(storage):
        found = find_own(storage, guest, duel_id)
        after = edit(found)
        by = guest.player_id if after != found.duel else None
        if after == found.stored.value or try_write(storage, *saving(storage, found, after, by)):
            return replace(found, duel=after)
    raise Contended


def saving(storage: Storage, found: Found, duel: SlowDuel, by: str | None) -> Iterator[Write]:
    """`by` made the change, and so needs no news of it. A running duel always has one job."""
    before = found.stored.value
    needs_job = duel.status == "playing" and not duel.job_ms
    duel = replace(duel, job_ms=rules.next_job_ms(duel, found.now_ms)) if needs_job else duel
    yield items.duel_put(found.stored, duel)
    if needs_job:
        yield jobs.scheduling(storage, Job(JOB, duel.id, duel.job_ms))
    if before and duel.mover and duel.turns_taken != before.turns_taken:
        yield news(storage, "turn", duel, [duel.mover])
    if before and duel.match.decided and not before.match.decided:
        names = found.people.names(storage, duel)
        yield from decision_writes(renamed_in_match(duel.match, names), quick=False)
        yield from items.score_puts(storage, duel)
        yield news(storage, "result", duel, (id_ for id_ in duel.player_ids if id_ != by))


def news(storage: Storage, kind: NewsKind, duel: SlowDuel, player_ids: Iterable[str]) -> Put:
    until_ms = duel.ends_ms + (RESULT_IS_NEWS_MS if kind == "result" else 0)
    now_ms = storage.clock.now_ms()
    event = SlowDuelNews(kind, duel.id, duel.turns_taken, tuple(player_ids), until_ms, now_ms)
    place = SLOW_DUEL_NEWS.empty(storage.rng.randbytes(12).hex())
    return place.put(event, now_ms + EVENT_LIFE_MS)
