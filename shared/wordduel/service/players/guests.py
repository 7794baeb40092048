"""Guests: players with a token and no account."""

import hmac
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from hashlib import sha256

from wordduel.rules.refusal import Refusal
from wordduel.rules.seating import Person
from wordduel.service.ports import DAY_MS, Storage
from wordduel.service.storage.repository import Repository
from wordduel.service.storage.writing import Contended, attempts, try_write

UNPLAYED_LIFE_MS = 7 * DAY_MS
PLAYED_LIFE_MS = 365 * DAY_MS

_TOKEN = re.compile(r"(?P<player_id>[0-9a-f]{20})\.[0-9a-f]{64}")


@dataclass(frozen=True, slots=True)
class Guest:
    player_id: str
    name: str
    token_hash: str = field(repr=False)
    expires_ms: int
    newcomer: bool = True
    rooms: tuple[str, ...] = ()  # where they last asked for a seat, latest first

    @property
    def person(self) -> Person:
        return Person(self.player_id, self.name)


GUESTS = Repository(Guest, "player", "guest")


def create(storage: Storage, name: str) -> tuple[Guest, str]:
    """A new guest, and the only copy of their token."""
    for _ in attempts(storage):
        player_id = storage.rng.randbytes(10).hex()
        token = f"{player_id}.{storage.rng.randbytes(32).hex()}"
        expires_ms = storage.clock.now_ms() + UNPLAYED_LIFE_MS
        guest = Guest(player_id, name, _hash(token), expires_ms)
        if try_write(storage, GUESTS.empty(player_id).put(guest, expires_ms)):
            return guest, token
    raise Contended


def identify(storage: Storage, token: str) -> Guest:
    parts = _TOKEN.fullmatch(token)
    guest = GUESTS.read(storage, parts["player_id"]).value if parts else None
    if guest is None or not hmac.compare_digest(guest.token_hash, _hash(token)):
        raise _unknown()
    return guest


def change(storage: Storage, player_id: str, edit: Callable[[Guest], Guest]) -> Guest:
    def edited(guest: Guest | None) -> tuple[Guest, int]:
        if guest is None:
            raise _unknown()
        return edit(guest), guest.expires_ms

    return GUESTS.update(storage, player_id, edited)


def _hash(token: str) -> str:
    return sha256(token.encode()).hexdigest()


def _unknown() -> Refusal:
    return Refusal("unauthorized", "This token is not valid. Create a new guest.")
