"""Changing a player's name in the records of their matches, and in the lists that show those."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from wordduel.features.matches import items
from wordduel.features.matches.items import LISTS, RECORDS
from wordduel.features.matches.rules.record import renamed_in_match, renamed_in_result
from wordduel.platform.ports import Storage
from wordduel.platform.store import Write
from wordduel.platform.writes import TRANSACTION_ITEMS, Contended, attempts, try_write

MATCHES_AT_ONCE = TRANSACTION_ITEMS // 7  # a record, and six players' entries


def change(storage: Storage, player_id: str, name: str, latest_ids: Iterable[str]) -> None:
    """`latest_ids`: of matches that may have a record, but not yet be in their list."""
    listed_ids = [entry.match_id for _, entry in LISTS.find_all(storage, player_id)]
    match_ids = list(dict.fromkeys([*latest_ids, *listed_ids]))
    for start in range(0, len(match_ids), MATCHES_AT_ONCE):
        _change_some(storage, player_id, name, match_ids[start : start + MATCHES_AT_ONCE])


def writes(
    storage: Storage, player_id: str, name: str, match_ids: Iterable[str]
) -> Iterator[Write]:
    names, entries = {player_id: name}, []
    for stored, record in RECORDS.find_many(storage, list(map(RECORDS.key, match_ids))):
        yield stored.put(renamed_in_match(record, names), stored.expires_ms)
        entries += [items.entry_key(id_, record) for id_ in record.seats]
    for place, entry in LISTS.find_many(storage, entries):
        result = renamed_in_result(entry.result, names)
        yield place.put(replace(entry, result=result), place.expires_ms)


def _change_some(storage: Storage, player_id: str, name: str, match_ids: list[str]) -> None:
    for _ in attempts(storage):
        changes = list(writes(storage, player_id, name, match_ids))
        if not changes or try_write(storage, *changes):
            return
    raise Contended
