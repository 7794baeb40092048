"""Whose each stored kind is, and what follows: forgetting, exporting, renaming and banning.

Each feature declares its kinds in its `personal_data.py`, by the classes here. A backup asks
them too.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import partial
from math import ceil
from typing import Any, Generic, Literal, TypeVar

from wordduel.platform.ports import Damaged, Ports, Storage, Unavailable
from wordduel.platform.repository import Counter, Repository
from wordduel.platform.store import Delete, Item, ItemKey
from wordduel.platform.venues.directory import Venues
from wordduel.platform.writes import TRANSACTION_ITEMS, Contended, attempts, try_write
from wordduel.players import authentication, guests, sockets
from wordduel.players.guests import GUESTS, Guest, GuestPart
from wordduel.players.tokens import Device

T = TypeVar("T")

BackedUp = Literal["always", "at one moment", "never"]


@dataclass(frozen=True)
class ExportRequest:
    ports: Ports
    guest: Guest
    site_url: str
    device: Device | None = None  # the one that asks
    share: float = 1  # how much of a full page to give

    def size(self, full: int) -> int:
        return ceil(full * self.share)


# Fields of the export that are the same on each of its pages.
Fields = Callable[[ExportRequest], Mapping[str, object]]
# A list of the export: its page after a cursor, and the cursor of any that follows.
Pages = Callable[[ExportRequest, str], tuple[Sequence[object], str | None]]
# Each `Holding` that a kind can be, and something true if the guest has any.
Holdings = Callable[[Ports, Guest], Mapping[str, object]]


@dataclass(frozen=True)
class Kind:
    items: Repository[Any] | Counter
    _: KW_ONLY
    # A backup of a running table copies each item at another moment, which some cannot bear.
    backed_up: BackedUp = "always"
    # For each of its items, once a restore has put everything in place; with any newer data.
    restored: Callable[[Storage, Item, Storage | None], None] | None = None
    # For one that holds a player's name, and is no venue.
    rename: Callable[[Ports, Guest], None] | None = None


class Nobodys(Kind):
    """It holds no player's name or id."""


class Operators(Kind):
    """The operator's own. A site that has nothing else is empty enough to restore into."""


class IdsOnly(Kind):
    """It holds players' ids but no names, and expires. Without its guest, an id is nobody's."""


@dataclass(frozen=True, kw_only=True)
class Copied(Kind):
    """It is a `guests.Copy`, so it is renamed and erased with its guest, and made from them."""

    backed_up: BackedUp = "at one moment"  # Any other backup makes it afresh.


class Shared(Kind):
    """It names a player among others. A venue needs no `rename`: its `Venue` changes names, and
    forgets. Any other is found through a kind of the player's own, whose `erase` takes their name
    out of it."""


@dataclass(frozen=True, kw_only=True)
class Own(Kind):
    """One player's alone. Unless it has an `erase`, it lies under their id, and all goes."""

    # With neither of these, it is bookkeeping that a player has no use for.
    export: Fields | None = None
    pages: Mapping[str, Pages] = field(default_factory=dict)  # by the export's field
    holdings: Holdings | None = None
    # The codes of the venues in which these items say that the player has been.
    venues: Callable[[Storage, Guest], Iterable[str]] | None = None
    # False if it lost a race, and must be called again.
    erase: Callable[[Storage, str], bool] | None = None
    goes_last: bool = False  # It is needed for as long as their token works.

    def __post_init__(self) -> None:
        if self.items.prefix == GUESTS.prefix and not self.goes_last:
            raise TypeError("A kind that lies beside the guest is erased with them, so goes last.")


@dataclass(frozen=True)
class Part(Generic[T]):
    """A feature's part of the guest, which is erased with them."""

    part: GuestPart[T]
    _: KW_ONLY
    export: Fields | None = None
    holdings: Holdings | None = None
    # Given the part in a backup and in newer data, the fields that going back must not undo.
    carried: Callable[[T, T], Mapping[str, object]] | None = None
    # For each guest, once a restore has put everything in place.
    restored: Callable[[Storage, Guest], None] | None = None


Declaration = Kind | Part[Any]


class PersonalData:
    """Each change here is safe to repeat, and a repeat finishes one that failed."""

    def __init__(self, venues: Venues, *declarations: Declaration) -> None:
        self.kinds = [each for each in declarations if isinstance(each, Kind)]
        self.parts = [each for each in declarations if isinstance(each, Part)]
        self._venues = venues
        self._own = [kind for kind in self.kinds if isinstance(kind, Own)]
        self._shown: list[Own | Part[Any]] = [*self._own, *self.parts]
        self._pages = {name: pages for kind in self._own for name, pages in kind.pages.items()}
        self._by_prefix: dict[str, list[Kind]] = {}
        for kind in self.kinds:
            self._by_prefix.setdefault(kind.items.prefix, []).append(kind)

    def kind_of(self, item: Item) -> Kind | None:
        """None for one of a later release's."""
        kinds = self._by_prefix.get(item.key.prefix, ())
        return next((kind for kind in kinds if kind.items.holds(item)), None)

    def restored(self, storage: Storage, backed_up: Item, newer: Storage | None) -> None:
        """Lets its kind, or a guest's parts, put right what a backup caught in mid-change."""
        if (kind := self.kind_of(backed_up)) and kind.restored:
            kind.restored(storage, backed_up, newer)
        for _, guest in GUESTS.intact(storage, filter(GUESTS.holds, [backed_up])):
            for part in self.parts:
                if part.restored:
                    with suppress(Damaged):
                        part.restored(storage, guest)

    def forget(self, ports: Ports, player_id: str) -> None:
        """The guest goes last, so that their token can try again after a failure. A consumer that
        adds something meanwhile also rewrites the guest, which makes this go round again."""
        for _ in attempts(ports):
            stored = GUESTS.read(ports, player_id)
            if (guest := stored.value) is None:
                return
            remains = authentication.noting_forgotten(ports, guest)
            is_erased = self._try_to_erase(ports, guest, [k for k in self._own if not k.goes_last])
            if is_erased and try_write(ports, *guests.saving(ports, stored, None), remains):
                # For what they added meanwhile. Nobody can ask again now, and what this would
                # miss expires by itself.
                with suppress(Unavailable):
                    self._try_to_erase(ports, guest, self._own)
                return
        raise Contended

    def rename(self, ports: Ports, player_id: str, name: str) -> Guest:
        """Unlike a player's own change of name, this leaves the old one nowhere that others
        look."""
        guest = guests.change(ports, player_id, lambda old: replace(old, name=name))
        for code in self._venues_of(ports, guest):
            self._venues.edit(
                ports, code, lambda venue, state, at_ms: venue.rename(player_id, name, state, at_ms)
            )
        for kind in self.kinds:
            if kind.rename:
                kind.rename(ports, guest)
        return guest

    def ban(self, ports: Ports, player_id: str, until_ms: int = 0) -> Guest:
        """It is no event, since it must have taken effect when the command returns, even if the
        stream has failed. The guest is kept for a year: a client replaces one that has lapsed."""
        expires_ms = guests.find(ports, player_id).established_at(ports.clock.now_ms()).expires_ms
        banned = partial(replace, banned=True, banned_until_ms=until_ms, expires_ms=expires_ms)
        guest = guests.change(ports, player_id, banned)
        for code in self._venues_of(ports, guest):
            sockets.evict_banned(ports, self._venues, code, guest)
        return guest

    def export(self, request: ExportRequest, cursor: str) -> dict[str, Any]:
        """One page, as the player may see it: no secret's hash, no rival's letters. The cursor
        joins those of the lists, and one that has ended leaves its part empty."""
        page: dict[str, Any] = {}
        for shown in self._shown:
            page |= shown.export(request) if shown.export else {}
        afters, nexts = iter(cursor.split(".")), []
        for name, pages in self._pages.items():
            after = next(afters, "")
            page[name], following = pages(request, after) if after or not cursor else ([], None)
            nexts.append(following or "")
        return page | {"cursor": ".".join(nexts) if any(nexts) else None}

    def export_whole(self, request: ExportRequest) -> dict[str, Any]:
        whole = self.export(request, "")
        while whole["cursor"]:
            page = self.export(request, whole["cursor"])
            whole |= {name: whole[name] + page[name] for name in self._pages}
            whole["cursor"] = page["cursor"]
        return whole

    def holdings(self, ports: Ports, guest: Guest) -> set[str]:
        answers = (shown.holdings(ports, guest) for shown in self._shown if shown.holdings)
        return {holding for answer in answers for holding, found in answer.items() if found}

    def _venues_of(self, storage: Storage, guest: Guest) -> list[str]:
        codes = (code for kind in self._own if kind.venues for code in kind.venues(storage, guest))
        return list(dict.fromkeys(codes))

    def _try_to_erase(self, ports: Ports, guest: Guest, kinds: Sequence[Own]) -> bool:
        """Their name leaves the venues first, since it is their own items that find those."""
        for code in self._venues_of(ports, guest):
            sockets.evict_forgotten(ports, self._venues, code, guest.player_id)
        erasers = [kind.erase for kind in kinds if kind.erase]
        prefixes = dict.fromkeys(kind.items.prefix for kind in kinds if not kind.erase)
        # Each is tried, whatever becomes of the others.
        done = [erase(ports, guest.player_id) for erase in erasers]
        done += [try_to_clear(ports, f"{prefix}#{guest.player_id}") for prefix in prefixes]
        return all(done)


def try_to_clear(storage: Storage, partition: str) -> bool:
    while items := storage.store.read_range(partition, TRANSACTION_ITEMS):
        if not try_write(storage, *deletions(items)):
            return False
    return True


def delete_all(storage: Storage, keys: Sequence[ItemKey]) -> None:
    """Those of any number that are there."""
    for start in range(0, len(keys), TRANSACTION_ITEMS):
        for _ in attempts(storage):
            found = storage.store.read_many(keys[start : start + TRANSACTION_ITEMS])
            if not found or try_write(storage, *deletions(found.values())):
                break
        else:
            raise Contended


def deletions(items: Iterable[Item]) -> Iterator[Delete]:
    return (Delete(item.key, item.version) for item in items)
