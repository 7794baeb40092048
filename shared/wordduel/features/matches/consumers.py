"""A decided match joins its players' lists and tallies, in one write, so that those agree."""

from collections.abc import Iterator

from wordduel.features.matches import items, match_lists, old_data
from wordduel.features.matches.rules import renaming
from wordduel.platform.event_kinds import MATCHES_DECIDED, MatchDecided
from wordduel.platform.events import Consumer
from wordduel.platform.ports import Storage
from wordduel.platform.store import Write
from wordduel.players.guests import GUESTS


def _book(storage: Storage, event: MatchDecided) -> Iterator[Write]:
    stored_record, record = items.of(storage, event)
    players = GUESTS.read_many(storage, record.seats)
    # Forgetting finds matches in a player's list, where this one is not yet.
    if forgotten := [player_id for player_id, stored in players.items() if not stored.value]:
        record = renaming.in_match(record, dict.fromkeys(forgotten, renaming.FORGOTTEN_NAME))
        yield stored_record.put(record, stored_record.expires_ms)
    for player_id, stored in players.items():
        if stored.value:
            guest = old_data.counting(old_data.with_old_matches(storage, stored.value), record)
            guest = guest.established_at(record.finished_ms)  # which spares `renewal` its write
            yield stored.put(guest, guest.expires_ms)
            yield match_lists.listing(player_id, record)


CONSUMER = Consumer("match-lists", MATCHES_DECIDED, _book)
