"""A match keeps its guests for another year, and may end their being newcomers."""

from collections.abc import Iterator
from dataclasses import replace

from wordduel.features.matches import items
from wordduel.features.matches.items import MATCHES_DECIDED, MatchDecided
from wordduel.features.rooms.rules import quick
from wordduel.platform.events import Consumer
from wordduel.platform.ports import Storage
from wordduel.platform.store import Write
from wordduel.players.guests import GUESTS


def _renew(storage: Storage, event: MatchDecided) -> Iterator[Write]:
    _, record = items.record_of(storage, event)
    for player_id, stored in GUESTS.read_many(storage, record.seats).items():
        if guest := stored.value:
            newcomer = guest.newcomer and not (event.quick and quick.initiates(record, player_id))
            guest = replace(guest.established_at(record.finished_ms), newcomer=newcomer)
            if guest != stored.value:
                yield stored.put(guest, guest.expires_ms)


CONSUMER = Consumer("guests", MATCHES_DECIDED, _renew)
