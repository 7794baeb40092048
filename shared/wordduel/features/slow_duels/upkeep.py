"""What happens to a slow duel without its players: its job, a restore, a clock that is set back,
and a player's being forgotten."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from wordduel.features.matches.items import RECORDS
from wordduel.features.matches.undoing import undoing
from wordduel.features.slow_duels import changes, items, rules
from wordduel.features.slow_duels.changes import Found
from wordduel.features.slow_duels.items import DUELS, OWN_DUELS
from wordduel.features.slow_duels.rivals import People
from wordduel.features.slow_duels.rules import SlowDuel
from wordduel.game.refusal import Refusal
from wordduel.platform.jobs import Job
from wordduel.platform.ports import Damaged, Storage
from wordduel.platform.store import Item, WholeStore, Write
from wordduel.platform.writes import Contended, attempts, try_write
from wordduel.players import guests
from wordduel.players.guests import GUESTS


def attend(storage: Storage, job: Job) -> Iterator[Write]:
    """It applies what is overdue, reminds the player to move, and leaves the next job."""
    found = changes.find(storage, job.subject)
    if found is None or found.duel.job_ms != job.due_ms:
        return
    duel = replace(found.duel, job_ms=0)
    if found.stored.value and found.stored.value.is_live:
        yield from changes.saving(storage, found, duel, by=None)
    if duel.mover and duel.ends_ms - found.now_ms <= rules.REMINDER_MS:
        yield changes.news(storage, "reminder", duel, [duel.mover])


def leave_all(storage: Storage, player_id: str) -> bool:
    """For a player who is being forgotten. The records that this makes do not name them."""
    guest, is_done = GUESTS.read(storage, player_id).value, True
    for own in items.read_all(storage, OWN_DUELS.of(guest).slow_duels) if guest else ():
        if own.is_live and (found := changes.find(storage, own.id)):
            others = {id_: other for id_, other in found.people.guests.items() if id_ != player_id}
            duel = found.duel
            duel = rules.resign(duel, player_id, found.now_ms) if duel.is_live else duel
            writes = changes.saving(storage, replace(found, people=People(others)), duel, player_id)
            is_done &= try_write(storage, *writes)
    return is_done


def revive(storage: Storage, backed_up: Item, newer: Storage | None) -> None:
    """After a restore. Nobody could move here before now, so a turn that has run out since the
    backup begins again."""
    with suppress(Damaged):
        stored = DUELS.read_key(storage, backed_up.key)
        if (duel := stored.value) is None or not duel.is_live:
            return
        now_ms = storage.clock.now_ms()
        duel = _as_it_went_on(storage, duel, backed_up, newer) if newer else duel
        _list_for_its_players(storage, duel)
        if duel.status == "playing" and duel.ends_ms <= now_ms:
            duel = rules.with_a_whole_turn(duel, now_ms)
        # A backup of a running table can have caught the duel before its end, and its record.
        if storage.store.read(RECORDS.key(duel.match.id)):
            if duel.match.decided:
                try_write(storage, items.duel_put(stored, duel))
                return
            duel = _as_another_match(storage, duel)
        found = Found(stored, duel, People.read(storage, duel.parties), now_ms)
        try_write(storage, *changes.saving(storage, found, replace(duel, job_ms=0), by=None))


def _as_it_went_on(storage: Storage, duel: SlowDuel, backed_up: Item, newer: Storage) -> SlowDuel:
    """Its players have seen the later rows, and perhaps the word, so it cannot go back."""
    with suppress(Damaged):
        later = DUELS.read_key(newer, backed_up.key)
        if later.value and (later.version or 0) > backed_up.version:
            accepters = set(later.value.parties) - set(duel.parties)
            if len(People.read(storage, accepters).guests) == len(accepters):
                return later.value
            return rules.withdraw(duel, "cancelled", storage.clock.now_ms())
    return duel


def turn_back(storage: Storage, store: WholeStore) -> None:
    """The clock was ahead, and has been set back."""
    for item in store.scan(DUELS.key("").partition):
        with suppress(Damaged):
            _turn_back(storage, item.key.id)


def _turn_back(storage: Storage, duel_id: str) -> None:
    for _ in attempts(storage):
        stored, now_ms = DUELS.read(storage, duel_id), storage.clock.now_ms()
        if (before := stored.value) is None:
            return None
        duel, undone = rules.turned_back(before, now_ms), list[Write]()
        if not duel.is_live:
            return None
        if before.match.decided:
            undone += [*undoing(storage, before.match.id), *items.score_puts(storage, before, -1)]
            duel = _as_another_match(storage, duel)
        # Its job may have been done, or have found it expired.
        found = Found(stored, duel, People({}), now_ms)
        writes = changes.saving(storage, found, replace(duel, job_ms=0), by=None)
        if try_write(storage, *writes, *undone):
            return _list_for_its_players(storage, duel)
    raise Contended


def _as_another_match(storage: Storage, duel: SlowDuel) -> SlowDuel:
    """Its id has been used for a record, and consumers have their markers for that."""
    return replace(duel, match=replace(duel.match, id=storage.rng.randbytes(12).hex()))


def _list_for_its_players(storage: Storage, duel: SlowDuel) -> None:
    def listing(guest: guests.Guest) -> guests.Guest:
        ids = OWN_DUELS.of(guest).slow_duels
        return guest if duel.id in ids else OWN_DUELS.edited(guest, slow_duels=(duel.id, *ids))

    for player_id in duel.parties:
        with suppress(Refusal):  # They have gone.
            guests.change(storage, player_id, listing)
