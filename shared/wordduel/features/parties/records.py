"""What is left of parties: the host's results and words, and each player's own record."""

from collections.abc import Collection
from itertools import accumulate

from wordduel.features.parties import admission, items
from wordduel.features.parties.items import (
    CLASS_PARTIES,
    HOSTED,
    RESULTS_ALLOWANCE,
    SCORECARDS,
    WHOLE_LISTS,
    WORD_LISTS,
)
from wordduel.features.parties.models import PartyRecord, PartyResults, PartySummary, UsedList
from wordduel.features.parties.roster import PARTIES
from wordduel.features.parties.rules.party import Party, Scorecard
from wordduel.features.parties.views import record_view, results_view, summary_view, used_list_view
from wordduel.game.refusal import Refusal
from wordduel.platform.codes import read_code
from wordduel.platform.ports import Ports, Storage
from wordduel.platform.store import Item
from wordduel.platform.venues.directory import Venues
from wordduel.platform.writes import Contended, attempts, try_write
from wordduel.players import sockets
from wordduel.players.guests import Guest
from wordduel.players.ownership import delete_all, deletions

PAGE_SIZE = 20
_PAGE_OF_LISTS_BYTES = 1_000_000


def require_host(party: Party, player_id: str) -> None:
    if player_id != party.host:
        raise _not_host()


def results(storage: Storage, guest: Guest, party: Party) -> PartyResults:
    """A class's are its teachers', whoever hosted it."""
    if not party.class_id:
        require_host(party, guest.player_id)
    elif not admission.any_teacher(storage, party, [guest.player_id]):
        raise _not_host()
    RESULTS_ALLOWANCE.spend(storage, guest.player_id)
    cards = items.scorecards(storage, party, (m.player_id for m in party.members))
    return results_view(party, cards, items.clues(storage, [party])[party.code])


def find_own(storage: Storage, player_id: str, code: str) -> tuple[Party, Scorecard]:
    """As it was last stored, so that no word is given out before its reveal is."""
    party = PARTIES.read(storage, read_code(code)).value
    card = items.read_scorecard(storage, party, player_id).value if party else None
    if party is None or card is None:
        raise Refusal("not_found", "You have joined no party with this code.")
    return party, card


def hosted(
    storage: Storage, player_id: str, cursor: str, count: int
) -> tuple[list[PartySummary], str | None]:
    entries, following = items.page(storage, HOSTED, player_id, cursor, count)
    parties = _parties(storage, entries).values()
    return [summary_view(party) for party in parties], following


def joined(
    storage: Storage, player_id: str, cursor: str, count: int
) -> tuple[list[PartyRecord], str | None]:
    cards, following = items.page(storage, SCORECARDS, player_id, cursor, count)
    parties = _parties(storage, cards)
    clues = items.clues(storage, parties.values())
    records = [
        record_view(own, player_id, cards[sort], clues[own.code]) for sort, own in parties.items()
    ]
    return records, following


def of_class(storage: Storage, sort_keys: Collection[str]) -> list[Party]:
    """By the keys of the class's entries."""
    return list(_parties(storage, sort_keys).values())


def erase(ports: Ports, venues: Venues, entry: Item) -> None:
    """The party that this entry of a class's is for, and all that anyone has of it but its list of
    words. It is safe to repeat, and a repeat finishes one that failed."""
    sort, code = entry.key.sort, items.code_in(entry.key.sort)
    if _parties(ports, [sort]):
        venues.close(ports, code)
    for _ in attempts(ports):
        stored, own = PARTIES.read(ports, code), []
        if (party := stored.value) and items.sort_key(party) == sort:
            players = {*(m.player_id for m in (*party.members, *party.removed)), *party.banned}
            keys = [HOSTED.key(party.host, sort), *(SCORECARDS.key(id_, sort) for id_ in players)]
            delete_all(ports, keys)
            own = PARTIES.deletes(stored)
        writes = [*own, *deletions(ports.store.read_many([entry.key]).values())]
        if not writes or try_write(ports, *writes):
            return
    raise Contended


def erase_pupil(ports: Ports, venues: Venues, class_id: str, player_id: str) -> None:
    """From the class's parties only, for one who keeps their guest."""
    keys = [
        SCORECARDS.key(player_id, item.key.sort) for item in CLASS_PARTIES.items(ports, class_id)
    ]
    played = list(ports.store.read_many(keys))
    for party in of_class(ports, [key.sort for key in played]):
        sockets.evict_forgotten(ports, venues, party.code, player_id)
    delete_all(ports, played)


def used_lists(
    storage: Storage, player_id: str, cursor: str, count: int
) -> tuple[list[UsedList], str | None]:
    found, following = items.page(storage, WORD_LISTS, player_id, cursor, count)
    sizes = accumulate(own.whole_bytes for own in found.values())
    sorts = [sort for sort, size in zip(found, sizes, strict=True) if size <= _PAGE_OF_LISTS_BYTES]
    keys = [WHOLE_LISTS.key(player_id, sort) for sort in sorts if found[sort].whole_bytes]
    wholes = {stored.key.sort: own for stored, own in WHOLE_LISTS.find_many(storage, keys)}
    lists = [used_list_view(found[sort], wholes.get(sort)) for sort in sorts]
    return lists, following if len(sorts) == len(found) else sorts[-1]


def _not_host() -> Refusal:
    return Refusal("not_found", "You host no party with this code.")


def _parties(storage: Storage, sort_keys: Collection[str]) -> dict[str, Party]:
    """By those keys, and in their order."""
    keys = [PARTIES.key(items.code_in(sort)) for sort in sort_keys]
    found = {items.sort_key(party): party for _, party in PARTIES.find_many(storage, keys)}
    return {sort: found[sort] for sort in sort_keys if sort in found}
