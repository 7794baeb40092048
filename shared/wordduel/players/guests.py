"""Guests: players with a token on each device, and no account."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from datetime import UTC, datetime
from functools import cached_property, reduce
from typing import Any, Generic, TypeVar, cast

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json, to_json

from wordduel.game import programs
from wordduel.game.durations import DAY_MS, end_of_day
from wordduel.game.refusal import Refusal
from wordduel.platform import old_data
from wordduel.platform.ports import Damaged, Storage, Unavailable
from wordduel.platform.repository import Extra, Repository, Stored
from wordduel.platform.store import Delete, Item, ItemKey, Put, Write
from wordduel.platform.writes import Contended, attempts, try_write
from wordduel.players import tokens
from wordduel.players.tokens import Device

T = TypeVar("T")

NEW_LIFE_MS = 30 * DAY_MS
ESTABLISHED_LIFE_MS = 365 * DAY_MS
REMEMBERED_SIGN_OUTS = 10


@dataclass(frozen=True, slots=True)
class Card:
    """A teacher made this guest, who signs in with its code and meets nobody outside the class."""

    class_id: str
    code_hash: str = field(repr=False)
    is_suspended: bool = False  # while they are removed from the class


@dataclass(frozen=True, slots=True)
class Subscription:
    """How to reach one device by Web Push, and what it wants to hear of."""

    endpoint: str = field(repr=False)
    public_key: str = field(repr=False)
    secret: str = field(repr=False)
    site_url: str  # where it was made
    language: str
    muted: tuple[str, ...] = ()  # kinds of notification


@dataclass(frozen=True, slots=True)
class Guest:
    """One item, so that all of it lasts as long as they do, and one read brings it to a room."""

    player_id: str
    name: str
    devices: tuple[Device, ...]  # oldest first
    expires_ms: int
    rooms: tuple[str, ...] = ()  # where they last asked for a seat, latest first
    recovery_hash: str = field(default="", repr=False)
    drafted_recovery_hash: str = field(default="", repr=False)
    banned: bool = False
    banned_until_ms: int = 0  # if their ban ends by itself
    established: bool = False  # they have something to lose, and so are kept for longer
    language: str | None = None  # of the words, if they have chosen one
    # These three are not in `devices`, where a new field would stop release 1.1 from writing.
    used_ms: Mapping[str, int] = field(default_factory=dict)  # by device id; to the day at least
    signed_out: tuple[str, ...] = field(default=(), repr=False)  # the latest tokens' hashes
    subscriptions: Mapping[str, Subscription] = field(default_factory=dict)  # by device id
    card: Card | None = None
    parts: Mapping[str, Any] = field(default_factory=dict)  # the features' fields: see GuestPart

    @property
    def is_program(self) -> bool:
        return programs.is_program(self.player_id)

    def has_device(self, device_id: str) -> bool:
        return any(device.id == device_id for device in self.devices)

    def without_device(self, device_id: str) -> "Guest":
        gone = [device.token_hash for device in self.devices if device.id == device_id]
        return replace(
            self.unsubscribed(device_id),
            devices=tuple(device for device in self.devices if device.id != device_id),
            used_ms={id_: at_ms for id_, at_ms in self.used_ms.items() if id_ != device_id},
            signed_out=(*self.signed_out, *gone)[-REMEMBERED_SIGN_OUTS:],
        )

    def unsubscribed(self, device_id: str) -> "Guest":
        others = {id_: own for id_, own in self.subscriptions.items() if id_ != device_id}
        return replace(self, subscriptions=others)

    def with_card(self, card: Card) -> "Guest":
        """Whoever came in by the earlier one is signed out."""
        guest = reduce(Guest.without_device, (device.id for device in self.devices), self)
        return replace(guest, card=card)

    def unbanned(self) -> "Guest":
        return replace(self, banned=False, banned_until_ms=0)

    def kept_from(self, at_ms: int) -> "Guest":
        """From the end of that day, so that one write covers all of the day's use."""
        life_ms = ESTABLISHED_LIFE_MS if self.established else NEW_LIFE_MS
        return replace(self, expires_ms=max(self.expires_ms, end_of_day(at_ms) + life_ms))

    def established_at(self, at_ms: int) -> "Guest":
        return replace(self, established=True).kept_from(at_ms)


class GuestPart(Generic[T]):
    """What one feature keeps in a guest: a frozen dataclass whose fields all have defaults.

    They are stored beside the guest's own fields, so no two parts may share a field's name.
    """

    def __init__(self, model: type[T]) -> None:
        self._model = model
        self.field_names = [each.name for each in fields(cast(Any, model))]

    def of(self, guest: Guest) -> T:
        try:
            return self._read(guest, extra="ignore")
        except ValidationError:
            raise Damaged(f"The stored guest {guest.player_id} is damaged.", "player") from None

    def edited(self, guest: Guest, **changes: object) -> Guest:
        """The guest, with these fields of this part changed."""
        part = replace(cast(Any, self.of(guest)), **changes)
        try:
            self._read(guest, extra="forbid")
        except ValidationError:
            raise Unavailable("A stored player has a later release's fields: upgrade.") from None
        others = {
            name: value for name, value in guest.parts.items() if name not in self.field_names
        }
        own = self._adapter.dump_python(part, mode="json", exclude_defaults=True)
        return replace(guest, parts=others | own)

    def _read(self, guest: Guest, extra: Extra) -> T:
        own = {name: guest.parts[name] for name in self.field_names if name in guest.parts}
        return self._adapter.validate_python(own, extra=extra) if own else self._model()

    @cached_property
    def _adapter(self) -> TypeAdapter[T]:
        return TypeAdapter(self._model)


@dataclass(frozen=True, slots=True)
class SignIn:
    """A guest, on one of their devices."""

    guest: Guest
    device: Device
    token: str = field(repr=False)

    @property
    def key(self) -> str:
        """What a cookie holds in place of the token."""
        return self.device.flip(self.token)


@dataclass(frozen=True)
class Copy:
    """An item that follows from a guest alone. `Storage.guest_copiers` say which there are."""

    repository: Repository[Any]
    key: ItemKey
    value: object
    expires_ms: int

    def put(self, replaces: int | None = None) -> Put:
        return Stored(self.repository, self.key, version=replaces).put(self.value, self.expires_ms)


class _GuestRepository(Repository[Guest]):
    """Whatever field is not the guest's own is a part's, be it of this release or a later one."""

    def open(self, storage: Storage, item: Item) -> Stored[Guest]:
        """A ban ends on time for whoever reads the guest, with nothing to run or to write."""
        stored = super().open(storage, item)
        if stored.value and 0 < stored.value.banned_until_ms <= storage.clock.now_ms():
            return replace(stored, value=stored.value.unbanned())
        return stored

    def _dump(self, value: Guest) -> bytes:
        own = self._adapter.dump_python(
            value, mode="json", exclude_defaults=True, exclude={"parts"}
        )
        return to_json({**own, **value.parts})

    def _load(self, body: bytes, extra: Extra) -> Guest:
        parts = dict(from_json(body, cache_strings=False))  # Ids and hashes would only fill it.
        own = {name: parts.pop(name) for name in _OWN_FIELDS if name in parts}
        return self._adapter.validate_python({**own, "parts": parts}, extra=extra)


_OWN_FIELDS = [each.name for each in fields(Guest) if each.name != "parts"]
GUESTS = _GuestRepository(Guest, "player", "guest", converters=[old_data.guest])


def saving(storage: Storage, stored: Stored[Guest], guest: Guest | None) -> list[Write]:
    """The one way to write a guest, or with None to delete them. The writes also bring into line
    the items that are copied from them, such as their rows on the leaderboards."""
    before, after = copies_of(storage, stored.value), copies_of(storage, guest)
    changed = [key for key in before | after if before.get(key) != after.get(key)]
    writes: list[Write] = [stored.put(guest, guest.expires_ms) if guest else stored.delete()]
    # A copy can expire by itself, so it may or may not be there.
    found = storage.store.read_many(changed)
    for key in changed:
        version = found[key].version if key in found else None
        if copy := after.get(key):
            writes.append(copy.put(version))
        elif version:
            writes.append(Delete(key, version))
    return writes


def copies_of(storage: Storage, guest: Guest | None) -> dict[ItemKey, Copy]:
    copies = (copy for copier in storage.guest_copiers for copy in copier(guest)) if guest else ()
    return {copy.key: copy for copy in copies}


def change(storage: Storage, player_id: str, edit: Callable[[Guest], Guest]) -> Guest:
    """`saving`, for a change that needs no other write with it."""
    for _ in attempts(storage):
        stored, before = require(storage, player_id)
        guest = edit(before)
        if guest == before or try_write(storage, *saving(storage, stored, guest)):
            return guest
    raise Contended


def create(
    storage: Storage, name: str, platform: str | None = None, *, program: bool = False
) -> SignIn:
    for _ in attempts(storage):
        player_id, now_ms = new_id(storage), storage.clock.now_ms()
        player_id = programs.program_id(player_id) if program else player_id
        device, token = tokens.issue(player_id, platform, now_ms, storage.rng)
        guest = Guest(player_id, name, (device,), 0, used_ms={device.id: now_ms}).kept_from(now_ms)
        if try_write(storage, *saving(storage, GUESTS.empty(player_id), guest)):
            return SignIn(guest, device, token)
    raise Contended


def new_id(storage: Storage) -> str:
    return storage.rng.randbytes(10).hex()


def find(storage: Storage, player_id: str) -> Guest:
    """Someone other than the caller."""
    guest = GUESTS.read(storage, player_id).value if is_id(player_id) else None
    if guest is None:
        raise Refusal("not_found", "No player has this id.")
    return guest


def names_of(storage: Storage, player_ids: Iterable[str]) -> dict[str, str]:
    """By id, of those who are still there."""
    found = GUESTS.find_many(storage, set(map(GUESTS.key, player_ids)))
    return {guest.player_id: guest.name for _, guest in found}


def is_id(text: str) -> bool:
    return bool(re.fullmatch(tokens.PLAYER_ID, text))


def require_unbanned(guest: Guest) -> None:
    if guest.banned:
        raise banned(guest)


def class_only() -> Refusal:
    return Refusal("class_only", "A pupil with a card cannot do this. Ask your teacher.")


def require(storage: Storage, player_id: str) -> tuple[Stored[Guest], Guest]:
    stored = GUESTS.read(storage, player_id)
    if stored.value is None:
        raise unknown()
    return stored, stored.value


def unknown() -> Refusal:
    return Refusal("unauthorized", "The server does not know this token.")


def banned(guest: Guest) -> Refusal:
    until_ms = guest.banned_until_ms
    until = f" until {datetime.fromtimestamp(until_ms // 1000, UTC):%Y-%m-%d %H:%M} UTC"
    message = f"The site's operator has banned this player{until if until_ms else ''}."
    return Refusal("banned", message, until_ms)
