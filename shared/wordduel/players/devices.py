"""Adding a device with a link code, a recovery code or a card, and signing one out."""

import hmac
import re
from dataclasses import dataclass, replace
from functools import partial

from wordduel.game.durations import DAY_MS, end_of_day
from wordduel.game.refusal import Refusal
from wordduel.platform.allowances import Allowance, Rate
from wordduel.platform.codes import CODE_ALPHABET, bare, grouped, make_code
from wordduel.platform.ports import Ports, Storage
from wordduel.platform.repository import Repository, Stored
from wordduel.platform.venues.directory import Venues
from wordduel.platform.writes import Contended, attempts, try_write
from wordduel.players import cards, guests, sockets, tokens
from wordduel.players.guests import GUESTS, Guest, SignIn
from wordduel.players.tokens import Device

# For linking or recovery.
CODES = Allowance("codes", Rate(burst=20, refill_ms=30_000))


MAX_DEVICES = 10
LINK_LIFE_MS = 600_000
# 55 bits. Only length can stop guessing on AWS: one limit on all tries would lock everyone out.
# With 1,000 codes live at all times, guessing at the default throttle of 500 a second hits one
# about every 2,000 years.
LINK_CODE_LENGTH = 12
RECOVERY_BYTES = 16

_LINK_CODE = re.compile(f"[{CODE_ALPHABET}]{{{LINK_CODE_LENGTH}}}")
_CARD_CODE = re.compile(f"[{CODE_ALPHABET}]{{{cards.CODE_LENGTH}}}")
# It begins with the player's id, so that it needs no item of its own to keep alive.
_RECOVERY_CODE = re.compile(f"(?P<player_id>[0-9A-F]{{20}})[0-9A-F]{{{2 * RECOVERY_BYTES}}}")
_AS_DIGITS = str.maketrans("OIL", "011")


@dataclass(frozen=True, slots=True)
class LinkOffer:
    """Kept under the hash of its code. It lapses if the device that made it is signed out."""

    player_id: str
    device_id: str


LINK_OFFERS = Repository(LinkOffer, "link", "offer")


def offer_link(storage: Storage, by: SignIn) -> tuple[str, int]:
    """The code, and when it expires."""
    CODES.spend(storage, by.guest.player_id)
    offer = LinkOffer(by.guest.player_id, by.device.id)
    for _ in attempts(storage):
        code = make_code(storage.rng, LINK_CODE_LENGTH)
        expires_ms = storage.clock.now_ms() // 1000 * 1000 + LINK_LIFE_MS  # as the store counts
        if try_write(storage, LINK_OFFERS.empty(tokens.digest(code)).put(offer, expires_ms)):
            return grouped(code), expires_ms
    raise Contended


def replace_recovery_code(storage: Storage, player_id: str) -> str:
    code = _new_recovery_code(storage, player_id)
    guests.change(storage, player_id, partial(_recoverable_by, code, storage.clock.now_ms()))
    return grouped(code)


def draft_recovery_code(storage: Storage, player_id: str) -> str:
    """It counts for nothing until the player says that they have it."""
    code = _new_recovery_code(storage, player_id)
    drafted_hash = tokens.digest(code)
    guests.change(storage, player_id, lambda g: replace(g, drafted_recovery_hash=drafted_hash))
    return grouped(code)


def confirm_recovery_code(storage: Storage, player_id: str, text: str) -> None:
    code = _read_code(text)

    def confirmed(guest: Guest) -> Guest:
        if tokens.digest(code) == guest.recovery_hash:
            return guest
        if tokens.digest(code) != guest.drafted_recovery_hash:
            raise Refusal("invalid", "code: this is not your latest draft. Ask for another.")
        return _recoverable_by(code, storage.clock.now_ms(), guest)

    guests.change(storage, player_id, confirmed)


def owner_of(storage: Storage, text: str) -> Guest:
    return _open(storage, text)[1]


def add(ports: Ports, venues: Venues, text: str, platform: str | None) -> SignIn:
    """With too many, one goes: someone who has lost them all could not sign one out."""
    for _ in attempts(ports):
        stored, guest, offer = _open(ports, text)
        now_ms = ports.clock.now_ms()
        device, token = tokens.issue(guest.player_id, platform, now_ms, ports.rng)
        if is_full := len(guest.devices) >= MAX_DEVICES:
            in_hand = offer and offer.value and offer.value.device_id
            others = (other for other in guest.devices if other.id != in_hand)
            guest = guest.without_device(min(others, key=partial(_claim, guest, now_ms)).id)
        guest = replace(guest, devices=(*guest.devices, device)).kept_from(now_ms)
        used_up = [offer.delete()] if offer else []
        if try_write(ports, *guests.saving(ports, stored, guest), *used_up):
            if is_full:
                sockets.evict_signed_out(ports, venues, guest)
            return SignIn(guest, device, token)
    raise Contended


def sign_out(ports: Ports, venues: Venues, guest: Guest, device_id: str) -> None:
    remaining = guests.change(ports, guest.player_id, lambda g: g.without_device(device_id))
    # Even if the device has gone already: this may be a second try, with its sockets still open.
    sockets.evict_signed_out(ports, venues, remaining)
    if not guest.has_device(device_id):
        raise Refusal("not_found", "You have no device with this id.")


def _claim(guest: Guest, now_ms: int, device: Device) -> tuple[bool, int]:
    """To its place. One in daily use keeps it, however many others come and go in a day."""
    created_ms = device.created_ms or 0
    used_ms = guest.used_ms.get(device.id, created_ms)
    has_come_back = used_ms >= end_of_day(created_ms)
    return has_come_back and now_ms < end_of_day(used_ms) + DAY_MS, used_ms


def _new_recovery_code(storage: Storage, player_id: str) -> str:
    CODES.spend(storage, player_id)
    return (player_id + storage.rng.randbytes(RECOVERY_BYTES).hex()).upper()


def _recoverable_by(code: str, now_ms: int, guest: Guest) -> Guest:
    guest = replace(guest, recovery_hash=tokens.digest(code), drafted_recovery_hash="")
    return guest.established_at(now_ms)


def _read_code(text: str) -> str:
    return bare(text).translate(_AS_DIGITS)


def _open(storage: Storage, text: str) -> tuple[Stored[Guest], Guest, Stored[LinkOffer] | None]:
    code = _read_code(text)
    holder = cards.holder_of(storage, code) if _CARD_CODE.fullmatch(code) else None
    if holder and holder.value:
        guests.require_unbanned(holder.value)
        return holder, holder.value, None
    if _LINK_CODE.fullmatch(code):
        offer = LINK_OFFERS.read(storage, tokens.digest(code))
        if offer.value:
            stored = GUESTS.read(storage, offer.value.player_id)
            if stored.value and stored.value.has_device(offer.value.device_id):
                guests.require_unbanned(stored.value)
                return stored, stored.value, offer
    elif parts := _RECOVERY_CODE.fullmatch(code):
        stored = GUESTS.read(storage, parts["player_id"].lower())
        if stored.value and hmac.compare_digest(stored.value.recovery_hash, tokens.digest(code)):
            guests.require_unbanned(stored.value)
            return stored, stored.value, None
    raise Refusal("unauthorized", "This code is wrong, used, replaced or expired.")
