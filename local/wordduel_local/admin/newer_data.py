"""Going back to a backup must not undo what was done since for privacy or safety. So deletions,
sign-outs, recovery codes, cards, bans, voids and who may be in a group are carried over from the
newer data, if it can be read."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from wordduel.app.personal_data import PERSONAL_DATA
from wordduel.features.fair_play import voiding
from wordduel.features.ratings.items import RATINGS
from wordduel.game.refusal import Refusal
from wordduel.platform.ports import Damaged, Unavailable
from wordduel.platform.store import Item
from wordduel.players import authentication, guests
from wordduel.players.guests import GUESTS, Guest, GuestPart
from wordduel_local.admin import sites
from wordduel_local.admin.items import timeless
from wordduel_local.admin.output import counted
from wordduel_local.admin.sites import Place, Site
from wordduel_local.errors import UsageError

_CARRIED = ("devices", "recovery_hash", "card", "banned", "banned_until_ms")
_KEPT_UP = (
    "signed_out",
    "drafted_recovery_hash",
    "used_ms",
    "subscriptions",
    "established",
    "expires_ms",
)


@dataclass
class Carried:
    newer: str | None = None  # where from
    deleted: int = 0
    changed: int = 0
    unknown: int = 0  # They are not in the newer data, or cannot be read there.
    voided: list[str] = field(default_factory=list)  # since the backup, by id

    def sentences(self) -> list[str]:
        if self.newer is None:
            return [
                "No newer data was read. Whoever was deleted, signed out or banned after the "
                "backup, or replaced a recovery code, is back as they were. To mend that, restore "
                "afresh with --newer DIR or --newer-stack NAME."
            ]
        done = (
            f"Carried over from {self.newer}: {counted(self.deleted, 'deletion')}, "
            f"and the devices, codes or standing of {counted(self.changed, 'player')}."
        )
        unknown = f"It has nothing readable on {counted(self.unknown, 'player')}, who were kept."
        voided = f"Voided again: {', '.join(self.voided)}."
        return [done, *([voided] if self.voided else []), *([unknown] if self.unknown else [])]


@contextmanager
def newer_site(site: Site, named: Place | None, source: Place | None) -> Iterator[Site | None]:
    """The one that the operator names, which must open; or else the likeliest that does."""
    if named:
        with sites.at(named) as newer:
            if newer.place == site.place:
                raise UsageError("The newer data cannot be where the restore goes.")
            yield newer
        return
    likely = [source]
    if folder := site.place.folder:  # A command on a folder does not reach for AWS unasked.
        likely = [source if source and source.folder else None, Place(Path(f"{folder}.old"))]
    with ExitStack() as opened:
        places = (place for place in likely if place and place != site.place)
        yield next(filter(None, (_try_to_open(opened, place) for place in places)), None)


def carry(site: Site, newer: Site, items: Sequence[Item], carried: Carried) -> None:
    """For these of the backup's guests, who are in place. Doing it again changes nothing."""
    ports = timeless(site.ports)
    keys = [item.key for item in items]
    keys += [authentication.forgotten_key(item.key.id) for item in items]
    try:
        found = newer.store.read_many(keys)
    except Damaged:
        if len(items) == 1:
            carried.unknown += 1
        else:  # One by one, to get all that the damage has spared.
            for one in items:
                carry(site, newer, [one], carried)
        return
    for item in items:
        player_id = item.key.id
        if authentication.forgotten_key(player_id) in found:
            PERSONAL_DATA.forget(ports, player_id)
            carried.deleted += 1
        elif (later := found.get(item.key)) is None:
            carried.unknown += 1
        elif later.body != item.body:
            try:
                carried.changed += _carry_guest(site, item, later, carried)
            except Damaged:
                carried.unknown += 1


def void_again(site: Site, carried: Carried) -> None:
    """Once every guest is in place, since it gives their rivals points back."""
    for player_id in carried.voided:
        with suppress(Refusal):  # They have lapsed.
            voiding.void(site.ports, player_id)


def _try_to_open(opened: ExitStack, place: Place) -> Site | None:
    try:
        return opened.enter_context(sites.at(place))
    except (UsageError, Unavailable):
        return None


def _carry_guest(site: Site, backed_up: Item, later: Item, carried: Carried) -> bool:
    """Says whether anything that matters had changed."""
    ports = timeless(site.ports)
    old, new = GUESTS.open(ports, backed_up).value, GUESTS.open(ports, later).value
    assert old is not None
    assert new is not None
    is_newer = later.version > backed_up.version
    if RATINGS.of(new).voided_ms > RATINGS.of(old).voided_ms:
        carried.voided.append(old.player_id)
    guest = old
    if is_newer:
        guest = replace(old, **{name: getattr(new, name) for name in _CARRIED + _KEPT_UP})
    else:  # A sign-out is for good all the same.
        for device in old.devices:
            if device.token_hash in new.signed_out:
                guest = guest.without_device(device.id)
    own = _differences(old, {name: getattr(guest, name) for name in _CARRIED + _KEPT_UP})
    parts = dict(_carried_parts(old, new)) if is_newer else {}

    def carrying(current: Guest) -> Guest:
        for part, changes in parts.items():
            current = part.edited(current, **changes)
        return replace(current, **own)

    if own or parts:
        guests.change(ports, old.player_id, carrying)
    return bool(parts) or any(name in _CARRIED for name in own)


def _carried_parts(old: Guest, new: Guest) -> Iterator[tuple[GuestPart[Any], dict[str, Any]]]:
    for declared in PERSONAL_DATA.parts:
        if declared.carried:
            was, now = declared.part.of(old), declared.part.of(new)
            if changes := _differences(was, declared.carried(was, now)):
                yield declared.part, changes


def _differences(old: object, fields: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value != getattr(old, name)}
