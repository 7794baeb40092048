"""A match keeps its guests for another year, and may end their being newcomers."""

from collections.abc import Iterator
from dataclasses import replace

from wordduel.rules import quick
from wordduel.service.events.consuming import Consumer
from wordduel.service.events.kinds import MATCHES_DECIDED, MatchDecided
from wordduel.service.matches import records
from wordduel.service.players.guests import GUESTS, PLAYED_LIFE_MS
from wordduel.service.ports import Storage
from wordduel.service.storage.store import Write


def _renew(storage: Storage, event: MatchDecided) -> Iterator[Write]:
    record = records.of(storage, event)
    for player_id, stored in GUESTS.read_many(storage, record.seats).items():
        if guest := stored.value:
            # A later match's event may have come first.
            expires_ms = max(guest.expires_ms, record.finished_ms + PLAYED_LIFE_MS)
            newcomer = guest.newcomer and not (event.quick and quick.initiates(record, player_id))
            yield stored.put(replace(guest, expires_ms=expires_ms, newcomer=newcomer), expires_ms)


CONSUMER = Consumer("guests", MATCHES_DECIDED, _renew)
