"""Deleting a guest with what is theirs alone, and their name from what others share."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from wordduel.rules import anonymity
from wordduel.rules.modes import MODES
from wordduel.service.matches.records import RECORDS
from wordduel.service.parties import player_items
from wordduel.service.parties.player_items import HOSTED, SCORECARDS
from wordduel.service.parties.word_lists import WORD_LISTS
from wordduel.service.players import match_lists
from wordduel.service.players.guests import GUESTS, Guest
from wordduel.service.players.match_lists import LISTS
from wordduel.service.ports import Ports, Storage, Unavailable
from wordduel.service.puzzles.boards import BOARDS
from wordduel.service.ratings import leaderboards, steps
from wordduel.service.storage.limits import TRANSACTION_ITEMS
from wordduel.service.storage.store import Delete, Item, Write
from wordduel.service.storage.writing import Contended, attempts, try_write
from wordduel.service.venues import evicting, whereabouts

_MATCHES_AT_ONCE = TRANSACTION_ITEMS // 7  # a record, and six players' entries


def forget(ports: Ports, player_id: str) -> None:
    """The guest goes last, so that their token can try again after a failure. A consumer that
    adds something meanwhile also rewrites the guest, which makes this go round again."""
    for _ in attempts(ports):
        stored = GUESTS.read(ports, player_id)
        if stored.value is None:
            return None
        evicting.forgotten(ports, stored.value)
        if (
            _try_to_clear_matches(ports, player_id)
            and _try_to_clear_parties(ports, player_id)
            and _try_to_clear(ports, BOARDS.key(player_id).partition)
            and all(_try_to_clear(ports, steps.partition(player_id, mode)) for mode in MODES)
            and try_write(ports, *leaderboards.saving(ports, stored, None))
        ):
            return _tidy_up(ports, stored.value)
    raise Contended


def _try_to_clear_matches(storage: Storage, player_id: str) -> bool:
    while own := storage.store.read_range(LISTS.key(player_id).partition, _MATCHES_AT_ONCE):
        if not try_write(storage, *_deletions(own), *_without_name(storage, player_id, own)):
            return False
    return True


def _try_to_clear_parties(ports: Ports, player_id: str) -> bool:
    """A party outlasts the note of their visit, so it is found by what is kept about it."""
    for repository in (SCORECARDS, HOSTED):
        while own := ports.store.read_range(repository.key(player_id).partition, TRANSACTION_ITEMS):
            for item in own:
                evicting.evict_player(ports, player_items.code_in(item.key.sort), player_id)
            if not try_write(ports, *_deletions(own)):
                return False
    return _try_to_clear(ports, WORD_LISTS.key(player_id).partition)


def _without_name(storage: Storage, player_id: str, own_entries: Sequence[Item]) -> Iterator[Write]:
    keys = [RECORDS.key(entry.key.sort.partition("-")[2]) for entry in own_entries]
    others_entries = []
    for stored, record in RECORDS.find_many(storage, keys):
        yield stored.put(anonymity.in_match(record, [player_id]), stored.expires_ms)
        others_entries += [match_lists.key(id_, record) for id_ in record.seats if id_ != player_id]
    for place, entry in LISTS.find_many(storage, others_entries):
        result = anonymity.in_result(entry.result, [player_id])
        yield place.put(replace(entry, result=result), place.expires_ms)


def _tidy_up(ports: Ports, guest: Guest) -> None:
    """Nobody can ask again now, and what this would miss expires by itself."""
    with suppress(Unavailable):
        evicting.forgotten(ports, guest)  # from any room that they entered meanwhile
        _try_to_clear_parties(ports, guest.player_id)
        for repository in (whereabouts.VISITS, BOARDS, GUESTS):
            _try_to_clear(ports, repository.key(guest.player_id).partition)


def _try_to_clear(storage: Storage, partition: str) -> bool:
    while items := storage.store.read_range(partition, TRANSACTION_ITEMS):
        if not try_write(storage, *_deletions(items)):
            return False
    return True


def _deletions(items: Sequence[Item]) -> list[Delete]:
    return [Delete(item.key, item.version) for item in items]
