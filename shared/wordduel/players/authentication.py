"""Whose token this is. Each use keeps its guest, and one that has ended is told from one that is
merely unknown, since a server on the wrong data or at the wrong time knows nobody."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from wordduel.game.durations import DAY_MS
from wordduel.game.refusal import Refusal
from wordduel.platform import old_data
from wordduel.platform.ports import Storage
from wordduel.platform.repository import Repository, Stored
from wordduel.platform.store import ItemKey, Put
from wordduel.platform.writes import if_writable, try_write
from wordduel.players import guests, tokens
from wordduel.players.guests import GUESTS, Guest, SignIn
from wordduel.players.tokens import Device


class Ended(Refusal):
    def __init__(self) -> None:
        super().__init__("unauthorized", "This token was signed out, or its guest was forgotten.")


@dataclass(frozen=True, slots=True)
class Forgotten:
    """All that is left of a guest, for as long as a backup could bring them back to life."""

    token_hashes: tuple[str, ...] = field(repr=False)


FORGOTTEN = Repository(Forgotten, "forgotten", "tokens")


def identify(storage: Storage, token: str) -> SignIn:
    stored, sign_in = _find(storage, token, lambda device: token)
    guests.require_unbanned(sign_in.guest)
    guest = _used(sign_in.guest, sign_in.device, storage.clock.now_ms())
    if guest != sign_in.guest:
        with if_writable():
            # One try: a race is mostly with another of their own requests, which does the same.
            if try_write(storage, *guests.saving(storage, stored, guest)):
                return replace(sign_in, guest=guest)
    return sign_in


def restore(storage: Storage, key: str) -> SignIn:
    """A banned guest too, or their browser would make a new one."""
    return _find(storage, key, lambda device: device.flip(key))[1]


def forgotten_key(player_id: str) -> ItemKey:
    return FORGOTTEN.key(tokens.digest(player_id))


def noting_forgotten(storage: Storage, guest: Guest) -> Put:
    hashes = (*guest.signed_out, *(device.token_hash for device in guest.devices))
    stored = FORGOTTEN.read_key(storage, forgotten_key(guest.player_id))
    return stored.put(Forgotten(hashes), guest.expires_ms)


def _find(
    storage: Storage, secret: str, token_for: Callable[[Device], str]
) -> tuple[Stored[Guest], SignIn]:
    player_id = tokens.player_of(secret)
    if player_id is None:
        raise guests.unknown()
    stored = GUESTS.read(storage, player_id)
    if guest := stored.value:
        for device in guest.devices:
            if device.accepts(token := token_for(device)):
                return stored, SignIn(guest, device, token)
        ended = guest.signed_out
    else:
        forgotten = FORGOTTEN.read_key(storage, forgotten_key(player_id)).value
        ended = forgotten.token_hashes if forgotten else ()
    if any(device.accepts(token_for(device)) for device in map(Device, ended)):
        raise Ended
    raise guests.unknown()


def _used(guest: Guest, device: Device, now_ms: int) -> Guest:
    """The same guest, if this device's use is noted already."""
    noted_ms, newest_ms = guest.used_ms.get(device.id, 0), guest.devices[-1].created_ms or 0
    # A device that was added since would otherwise seem to be the later in use.
    if noted_ms // DAY_MS == now_ms // DAY_MS and not noted_ms < newest_ms <= now_ms:
        return guest
    established = guest.established or old_data.was_established(guest, now_ms)
    used_ms = {**guest.used_ms, device.id: now_ms}
    return replace(guest, used_ms=used_ms, established=established).kept_from(now_ms)
