"""Changing a player's name in the records of their matches, and in the lists that show those."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from wordduel.rules import renaming
from wordduel.service.matches.records import RECORDS
from wordduel.service.players import match_lists
from wordduel.service.players.match_lists import LISTS
from wordduel.service.ports import Storage
from wordduel.service.storage.limits import TRANSACTION_ITEMS
from wordduel.service.storage.store import Item, Write
from wordduel.service.storage.writing import Contended, attempts, try_write

MATCHES_AT_ONCE = TRANSACTION_ITEMS // 7  # a record, and six players' entries


def change(storage: Storage, player_id: str, name: str) -> None:
    partition, after = LISTS.key(player_id).partition, None
    while own := storage.store.read_range(partition, MATCHES_AT_ONCE, after=after):
        for _ in attempts(storage):
            changes = list(writes(storage, player_id, name, own))
            if not changes or try_write(storage, *changes):
                break
        else:
            raise Contended
        after = own[-1].key.sort


def writes(storage: Storage, player_id: str, name: str, own: Sequence[Item]) -> Iterator[Write]:
    """For the matches of these entries in their list."""
    keys = [RECORDS.key(entry.key.sort.partition("-")[2]) for entry in own]
    names, entries = {player_id: name}, []
    for stored, record in RECORDS.find_many(storage, keys):
        yield stored.put(renaming.in_match(record, names), stored.expires_ms)
        entries += [match_lists.key(id_, record) for id_ in record.seats]
    for place, entry in LISTS.find_many(storage, entries):
        result = renaming.in_result(entry.result, names)
        yield place.put(replace(entry, result=result), place.expires_ms)
