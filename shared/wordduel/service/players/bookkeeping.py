"""A decided match joins its players' lists and tallies, in one write, so that those agree."""

from collections.abc import Iterator

from wordduel.rules import renaming
from wordduel.service.events.consuming import Consumer
from wordduel.service.events.kinds import MATCHES_DECIDED, MatchDecided
from wordduel.service.matches import records
from wordduel.service.players import match_lists, statistics
from wordduel.service.players.guests import GUESTS
from wordduel.service.ports import Storage
from wordduel.service.storage.store import Write


def _book(storage: Storage, event: MatchDecided) -> Iterator[Write]:
    stored_record, record = records.of(storage, event)
    players = GUESTS.read_many(storage, record.seats)
    # Forgetting finds matches in a player's list, where this one is not yet.
    if forgotten := [player_id for player_id, stored in players.items() if not stored.value]:
        record = renaming.in_match(record, dict.fromkeys(forgotten, renaming.FORGOTTEN_NAME))
        yield stored_record.put(record, stored_record.expires_ms)
    for player_id, stored in players.items():
        if stored.value:
            guest = statistics.counting(statistics.with_old_matches(storage, stored.value), record)
            guest = guest.established_at(record.finished_ms)  # which spares `renewal` its write
            yield stored.put(guest, guest.expires_ms)
            yield match_lists.listing(player_id, record)


CONSUMER = Consumer("match-lists", MATCHES_DECIDED, _book)
