"""How a party is stored, so that no item which its players compete for grows with their number.

Its *head* has everything but its members, who lie beside it in *pages* of twenty. Every change
writes the head, in one transaction with the pages that it changes, so a party still has one
version and changes all at once. A solve changes no page, and a join changes one.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from functools import lru_cache
from itertools import zip_longest
from typing import Any, cast

from wordduel.features.parties.rules.party import Member, Party
from wordduel.game.durations import end_of_day
from wordduel.platform.ports import Damaged, Storage
from wordduel.platform.repository import Repository, Stored
from wordduel.platform.store import Delete, Item, ItemKey, Put, Store
from wordduel.platform.venues.items import VenueRepository
from wordduel.platform.writes import Contended, attempts

PAGE_MEMBERS = 20
# DynamoDB can show one item of a transaction a moment before another, but not for this long.
_SETTLED_AFTER_MS = 60_000
_REMEMBERED_PARTIES = 200
_PARTY_FIELDS = [field.name for field in fields(Party)]


@dataclass(frozen=True)
class Head(Party):
    """One without pages has the members itself, as in release 1.1 and in a stack's backup."""

    pages: tuple[int, ...] = ()  # each one's version, which is that of the head that wrote it
    earned: tuple[int | None, ...] = ()  # each member's, in their order, if any has finished


@dataclass(frozen=True, slots=True)
class Page:
    members: tuple[Member, ...] = ()  # without what they have `earned`


# They expire by the end of their head's last day.
PAGES = Repository(Page, "roster", "page", lapses=False, lasting=False)


@dataclass(frozen=True)
class _StoredParty(Stored[Party]):
    pages: Sequence[Stored[Page]] = ()


class PartyRepository(VenueRepository[Party]):
    def __init__(self) -> None:
        # The second format is the first with pages, which release 1.1 must not take for empty.
        super().__init__(Head, first_format=101, converters=[dict])

    def open(self, storage: Storage, item: Item) -> Stored[Party]:
        """If its pages have changed since the head was read, it gives the newer party."""
        for _ in attempts(storage):
            stored = self.open_alone(storage, item)
            if (head := cast(Head | None, stored.value)) is None:
                return stored
            if (pages := _read_pages(storage, [head])[0]) is not None:
                return _StoredParty(**{**vars(stored), "value": _joined(head, pages)}, pages=pages)
            item = storage.store.read(item.key) or item
            is_settled = storage.clock.now_ms() > head.changed_ms + _SETTLED_AFTER_MS
            if item.version == head.version and is_settled:
                raise Damaged(f"The roster of the stored party {head.code} is damaged.", "room")
        raise Contended

    def read_ahead(self, storage: Storage, items: Iterable[Item]) -> None:
        heads = []
        for item in items:
            with suppress(Damaged):
                heads.append(cast(Head | None, self.open_alone(storage, item).value))
        _read_pages(storage, [head for head in heads if head])

    def puts(self, stored: Stored[Party], party: Party, expires_ms: int) -> list[Put]:
        earlier = stored.pages if isinstance(stored, _StoredParty) else ()
        versions, puts = [], []
        for number, (old, page) in enumerate(zip_longest(earlier, _pages_of(party))):
            old, page = old or Stored(PAGES, _page_key(party, number)), page or Page()
            if old.version and page == old.value and old.expires_ms >= expires_ms:
                versions.append(old.version)
            else:
                versions.append(party.version)
                puts.append(old.put(page, end_of_day(expires_ms), party.version))
        earned = tuple(member.earned for member in party.members)
        head = Head(
            **{**_fields_of(party), "members": ()},
            pages=tuple(versions),
            earned=earned if set(earned) - {None} else (),
        )
        return [stored.put(head, expires_ms, party.version), *puts]

    def deletes(self, stored: Stored[Party]) -> list[Delete]:
        pages = stored.pages if isinstance(stored, _StoredParty) else ()
        return [stored.delete(), *(page.delete() for page in pages)]

    def whole(self, storage: Storage, item: Item) -> Item:
        if item.format != self.format:
            return item
        try:
            stored = self.open(storage, item)
        except Contended:
            if storage.store.read(item.key) not in (None, item):
                raise
            return item  # A page has gone, as when a party that has expired is being deleted.
        if (party := stored.value) is None:
            return item
        return stored.put(party, stored.expires_ms, party.version).item

    def _dump(self, value: Party) -> bytes:
        return super()._dump(value if isinstance(value, Head) else Head(**_fields_of(value)))


PARTIES = PartyRepository()


def _read_pages(storage: Storage, heads: Collection[Head]) -> list[list[Stored[Page]] | None]:
    """Each one's, or None if any is not the version that it names."""
    wanted = [(_remembered(storage.store, head.code), dict(_named_pages(head))) for head in heads]
    unread = {
        key: known
        for known, versions in wanted
        for key, version in versions.items()
        if key not in known or known[key].version != version
    }
    for stored, _ in PAGES.find_many(storage, unread) if unread else ():
        unread[stored.key][stored.key] = stored
    found = []
    for known, versions in wanted:
        pages = [page for key in versions if (page := known.get(key))]
        found.append(pages if [page.version for page in pages] == [*versions.values()] else None)
    return found


@lru_cache(maxsize=_REMEMBERED_PARTIES)
def _remembered(store: Store, code: str) -> dict[ItemKey, Stored[Page]]:
    """The pages that this process has read, so that a guess reads only the head. One is used only
    if the head names its version, so none is ever out of date."""
    return {}


def _named_pages(head: Head) -> Iterator[tuple[ItemKey, int]]:
    return ((_page_key(head, number), version) for number, version in enumerate(head.pages))


def _page_key(party: Party, number: int) -> ItemKey:
    """A code can be used again while an expired party's pages are still there."""
    return PAGES.key(f"{party.code}-{party.opened_ms}-{number}")


def _pages_of(party: Party) -> list[Page]:
    members = [_having_earned(member, None) for member in party.members]
    starts = range(0, len(members), PAGE_MEMBERS)
    return [Page(tuple(members[start : start + PAGE_MEMBERS])) for start in starts]


def _joined(head: Head, pages: Iterable[Stored[Page]]) -> Party:
    members = [member for page in pages if page.value for member in page.value.members]
    if head.earned:
        members = list(map(_having_earned, members, head.earned))
    return Party(**{**_fields_of(head), "members": (*head.members, *members)})


def _having_earned(member: Member, earned: int | None) -> Member:
    return member if member.earned == earned else replace(member, earned=earned)


def _fields_of(party: Party) -> dict[str, Any]:
    return {name: getattr(party, name) for name in _PARTY_FIELDS}
