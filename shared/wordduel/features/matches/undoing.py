"""Taking back an unrated match that only a wrong clock had decided."""

from collections.abc import Iterator

from wordduel.features.matches import items
from wordduel.features.matches.items import LISTS, MATCHES_DECIDED, RECORDS
from wordduel.platform.ports import Storage
from wordduel.platform.store import Write
from wordduel.players import guests
from wordduel.players.guests import GUESTS
from wordduel.players.ownership import deletions


def undoing(storage: Storage, match_id: str) -> Iterator[Write]:
    """Its record and its event go, and it leaves its players' lists and tallies."""
    if (record := RECORDS.read(storage, match_id).value) is None:
        return
    keys = [RECORDS.key(match_id), MATCHES_DECIDED.key(match_id)]
    yield from deletions(storage.store.read_many(keys).values())
    for stored, guest in GUESTS.find_many(storage, list(map(GUESTS.key, record.seats))):
        entry = LISTS.read_key(storage, items.entry_key(guest.player_id, record))
        if entry.value:
            yield entry.delete()
        # Written either way, so that a consumer which is counting it just now starts again.
        guest = items.counting(guest, record, times=-1) if entry.value else guest
        yield from guests.saving(storage, stored, guest)
