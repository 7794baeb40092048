"""A match keeps its guests for another year, and may end their being newcomers."""

from collections.abc import Iterator

from wordduel.features.matches import items
from wordduel.features.matches.items import MATCHES_DECIDED, MatchDecided
from wordduel.features.matches.rules.stakes import participants
from wordduel.features.rooms.items import EXPERIENCE
from wordduel.features.rooms.rules import quick
from wordduel.platform.events import Consumer
from wordduel.platform.ports import Storage
from wordduel.platform.store import Write
from wordduel.players import guests
from wordduel.players.guests import GUESTS


def _renew(storage: Storage, event: MatchDecided) -> Iterator[Write]:
    _, record = items.record_of(storage, event)
    for player_id, stored in GUESTS.read_many(storage, participants(record)).items():
        if guest := stored.value:
            if event.quick and quick.initiates(record, player_id):
                guest = EXPERIENCE.edited(guest, newcomer=False)
            guest = guest.established_at(record.finished_ms)
            if guest != stored.value:
                yield from guests.saving(storage, stored, guest)


CONSUMERS = (Consumer("guests", MATCHES_DECIDED, _renew),)
