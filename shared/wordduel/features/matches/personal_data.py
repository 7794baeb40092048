"""Whose the stored kinds of matches are. A player's list and mentions find the records that name
them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from wordduel.features.matches import items, views
from wordduel.features.matches.items import LISTS, MENTIONS, RECORDS, TALLIES, Tallies
from wordduel.features.matches.models import MatchRecord
from wordduel.features.matches.rules.record import renamed_in_match, renamed_in_result
from wordduel.game.names import FORGOTTEN_NAME
from wordduel.platform.ports import Storage
from wordduel.platform.repository import Repository
from wordduel.platform.store import Write
from wordduel.platform.writes import TRANSACTION_ITEMS, Contended, attempts, try_write
from wordduel.players.guests import Guest
from wordduel.players.ownership import ExportRequest, IdsOnly, Nobodys, Own, Part, Shared, deletions

MATCHES_AT_ONCE = 250  # in a page of an export: the longest takes 17 KB
_RENAMED_AT_ONCE = TRANSACTION_ITEMS // 7  # a record, and six players' entries or mentions


def rename_in(storage: Storage, guest: Guest, match_ids: Sequence[str]) -> None:
    """In these matches' records, and in the lists that show them."""
    for start in range(0, len(match_ids), _RENAMED_AT_ONCE):
        _rename_in_some(storage, guest, match_ids[start : start + _RENAMED_AT_ONCE])


def _rename(storage: Storage, guest: Guest) -> None:
    listed = [entry.match_id for _, entry in LISTS.find_all(storage, guest.player_id)]
    mentioned = [mention.match_id for _, mention in MENTIONS.find_all(storage, guest.player_id)]
    rename_in(storage, guest, listed + mentioned)


def _erase(entries: Repository[Any], storage: Storage, player_id: str) -> bool:
    """Each entry goes in one transaction with their name in what others have of that match."""
    partition = entries.key(player_id).partition
    while own := storage.store.read_range(partition, _RENAMED_AT_ONCE):
        match_ids = [entry.key.sort.partition("-")[2] for entry in own]
        nameless = _renaming(storage, player_id, FORGOTTEN_NAME, match_ids)
        shared = (write for write in nameless if write.key.partition != partition)
        if not try_write(storage, *deletions(own), *shared):
            return False
    return True


def _records(request: ExportRequest, cursor: str) -> tuple[list[MatchRecord], str | None]:
    ports, player_id = request.ports, request.guest.player_id
    entries, following = items.list_entries(ports, player_id, cursor, request.size(MATCHES_AT_ONCE))
    records = items.find_records(ports, (entry.match_id for entry in entries))
    return views.record_views(ports, player_id, records), following


def _has_played(storage: Storage, guest: Guest) -> Mapping[str, object]:
    return {"matches": TALLIES.of(guest) != Tallies()}


def _renaming(
    storage: Storage, player_id: str, name: str, match_ids: Iterable[str]
) -> Iterator[Write]:
    names, entries = {player_id: name}, []
    for stored, record in RECORDS.find_many(storage, list(map(RECORDS.key, match_ids))):
        yield stored.put(renamed_in_match(record, names), stored.expires_ms)
        entries += [items.entry_key(id_, record) for id_ in record.seats]
    for place, entry in LISTS.find_many(storage, entries):
        result = renamed_in_result(entry.result, names)
        yield place.put(replace(entry, result=result), place.expires_ms)


def _rename_in_some(storage: Storage, guest: Guest, match_ids: Sequence[str]) -> None:
    for _ in attempts(storage):
        writes = list(_renaming(storage, guest.player_id, guest.name, match_ids))
        if not writes or try_write(storage, *writes):
            return
    raise Contended


KINDS = (
    Own(LISTS, pages={"matches": _records}, erase=partial(_erase, LISTS)),
    Own(MENTIONS, erase=partial(_erase, MENTIONS)),
    Shared(RECORDS, rename=_rename),
    Nobodys(items.REVIEWS),
    Nobodys(items.MATCHES_DECIDED),
    IdsOnly(items.RATED_MATCHES_ABANDONED),
    Part(TALLIES, holdings=_has_played),
)
