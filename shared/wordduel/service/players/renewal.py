"""A match keeps its guests for another year, and may end their being newcomers."""

from collections.abc import Iterator
from dataclasses import replace

from wordduel.rules import quick
from wordduel.service.events.consuming import Consumer
from wordduel.service.events.kinds import MATCHES_DECIDED, MatchDecided
from wordduel.service.matches import records
from wordduel.service.players.guests import GUESTS
from wordduel.service.ports import Storage
from wordduel.service.storage.store import Write


def _renew(storage: Storage, event: MatchDecided) -> Iterator[Write]:
    _, record = records.of(storage, event)
    for player_id, stored in GUESTS.read_many(storage, record.seats).items():
        if guest := stored.value:
            newcomer = guest.newcomer and not (event.quick and quick.initiates(record, player_id))
            guest = replace(guest.established_at(record.finished_ms), newcomer=newcomer)
            if guest != stored.value:
                yield stored.put(guest, guest.expires_ms)


CONSUMER = Consumer("guests", MATCHES_DECIDED, _renew)
