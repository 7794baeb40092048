"""Deleting a guest with what is theirs alone, and their name from what others share."""

from collections.abc import Sequence
from contextlib import suppress

from wordduel.features.matches import personal_data
from wordduel.features.matches.items import LISTS
from wordduel.features.matches.rules.modes import MODES
from wordduel.features.moderation import reports
from wordduel.features.parties.items import HOSTED, SCORECARDS, WORD_LISTS, code_in
from wordduel.features.puzzles.items import BOARDS
from wordduel.features.ratings import items as rating_items
from wordduel.features.ratings.items import steps_partition
from wordduel.game.names import FORGOTTEN_NAME
from wordduel.platform.ports import Ports, Storage, Unavailable
from wordduel.platform.store import Delete, Item
from wordduel.platform.writes import TRANSACTION_ITEMS, Contended, attempts, try_write
from wordduel.players import authentication, presence, sockets
from wordduel.players.guests import GUESTS, Guest


def forget(ports: Ports, player_id: str) -> None:
    """The guest goes last, so that their token can try again after a failure. A consumer that
    adds something meanwhile also rewrites the guest, which makes this go round again."""
    for _ in attempts(ports):
        stored = GUESTS.read(ports, player_id)
        if stored.value is None:
            return None
        sockets.forgotten(ports, stored.value)
        reports.dismiss(ports, player_id)
        remains = authentication.noting_forgotten(ports, stored.value)
        if (
            _try_to_clear_matches(ports, player_id)
            and _try_to_clear_parties(ports, player_id)
            and _try_to_clear(ports, BOARDS.key(player_id).partition)
            and all(_try_to_clear(ports, steps_partition(player_id, mode)) for mode in MODES)
            and try_write(ports, *rating_items.saving(ports, stored, None), remains)
        ):
            return _tidy_up(ports, stored.value)
    raise Contended


def _try_to_clear_matches(storage: Storage, player_id: str) -> bool:
    partition = LISTS.key(player_id).partition
    while own := storage.store.read_range(partition, personal_data.MATCHES_AT_ONCE):
        match_ids = [entry.key.sort.partition("-")[2] for entry in own]
        nameless = personal_data.writes(storage, player_id, FORGOTTEN_NAME, match_ids)
        shared = (write for write in nameless if write.key.partition != partition)
        if not try_write(storage, *_deletions(own), *shared):
            return False
    return True


def _try_to_clear_parties(ports: Ports, player_id: str) -> bool:
    """A party outlasts the note of their visit, so it is found by what is kept about it."""
    for repository in (SCORECARDS, HOSTED):
        while own := ports.store.read_range(repository.key(player_id).partition, TRANSACTION_ITEMS):
            for item in own:
                sockets.evict_player(ports, code_in(item.key.sort), player_id)
            if not try_write(ports, *_deletions(own)):
                return False
    return _try_to_clear(ports, WORD_LISTS.key(player_id).partition)


def _tidy_up(ports: Ports, guest: Guest) -> None:
    """Nobody can ask again now, and what this would miss expires by itself."""
    with suppress(Unavailable):
        sockets.forgotten(ports, guest)  # from any room that they entered meanwhile
        _try_to_clear_parties(ports, guest.player_id)
        for repository in (presence.VISITS, BOARDS, GUESTS):
            _try_to_clear(ports, repository.key(guest.player_id).partition)


def _try_to_clear(storage: Storage, partition: str) -> bool:
    while items := storage.store.read_range(partition, TRANSACTION_ITEMS):
        if not try_write(storage, *_deletions(items)):
            return False
    return True


def _deletions(items: Sequence[Item]) -> list[Delete]:
    return [Delete(item.key, item.version) for item in items]
