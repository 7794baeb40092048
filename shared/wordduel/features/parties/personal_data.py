"""Whose the stored kinds of parties are."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from wordduel.features.parties import items, records
from wordduel.features.parties.batches import PENDING
from wordduel.features.parties.items import HOSTED, SCORECARDS, WHOLE_LISTS, WORD_LISTS
from wordduel.features.parties.records import used_lists
from wordduel.features.parties.roster import PAGES, PARTIES
from wordduel.platform.ports import Storage
from wordduel.platform.repository import Repository
from wordduel.players.guests import Guest
from wordduel.players.ownership import ExportRequest, IdsOnly, Nobodys, Own, Shared

PARTIES_AT_ONCE = 50  # in a page of an export

# Given a player, a cursor and a count.
_Lister = Callable[[Storage, str, str, int], tuple[Sequence[object], str | None]]


def _page(
    lister: _Lister, request: ExportRequest, cursor: str
) -> tuple[Sequence[object], str | None]:
    return lister(request.ports, request.guest.player_id, cursor, request.size(PARTIES_AT_ONCE))


def _held(
    holding: str, lister: _Lister, searched: int, storage: Storage, guest: Guest
) -> Mapping[str, object]:
    return {holding: lister(storage, guest.player_id, "", searched)[0]}


def _codes(repository: Repository[Any], storage: Storage, guest: Guest) -> Iterator[str]:
    """A party outlasts the note of a visit, so it is found by what is kept about it."""
    return (items.code_in(item.key.sort) for item in repository.items(storage, guest.player_id))


KINDS = (
    Shared(PARTIES),
    Shared(PAGES, backed_up="at one moment"),  # Any other backup has each party whole.
    IdsOnly(PENDING, backed_up="never"),
    Own(
        SCORECARDS,
        pages={"parties": partial(_page, records.joined)},
        holdings=partial(_held, "joined_parties", records.joined, records.PAGE_SIZE),
        venues=partial(_codes, SCORECARDS),
    ),
    Own(
        HOSTED,
        pages={"hosted": partial(_page, records.hosted)},
        holdings=partial(_held, "hosted_parties", records.hosted, records.PAGE_SIZE),
        venues=partial(_codes, HOSTED),
    ),
    Own(
        WORD_LISTS,
        pages={"lists": partial(_page, used_lists)},
        holdings=partial(_held, "word_lists", used_lists, 1),
    ),
    Own(WHOLE_LISTS),  # exported with their `WORD_LISTS`
    IdsOnly(items.PARTIES_JOINED),
    Nobodys(items.CLASS_PARTIES),
    Nobodys(items.PARTIES_BEGUN),
    Nobodys(items.PARTIES_FINISHED),
    Nobodys(items.PARTIES_PROLONGED),
)
