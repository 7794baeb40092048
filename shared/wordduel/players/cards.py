"""The code on a pupil's card. It signs in any device, any number of times, until it is replaced."""

import hmac
from collections.abc import Iterator
from dataclasses import dataclass

from wordduel.game.durations import DAY_MS
from wordduel.platform.codes import make_code
from wordduel.platform.ports import Storage
from wordduel.platform.repository import Repository, Stored
from wordduel.players import tokens
from wordduel.players.guests import GUESTS, Card, Copy, Guest

# 55 bits, in an alphabet without look-alikes. With 10,000 cards in use, guessing at the default
# throttle of 500 a second, which would also stop the site, hits one about every 230 years.
CODE_LENGTH = 12
# A holder outlasts their guest by up to this long, so that daily use need not rewrite it.
_RENEWED_EVERY_MS = 30 * DAY_MS


@dataclass(frozen=True, slots=True)
class Holder:
    """Kept under the hash of the card's code."""

    player_id: str


HOLDERS = Repository(Holder, "card", "holder")


def issue(storage: Storage, class_id: str) -> tuple[Card, str]:
    """A new card, and the only copy of its code."""
    code = make_code(storage.rng, CODE_LENGTH)
    return Card(class_id, tokens.digest(code)), code


def holder_of(storage: Storage, code: str) -> Stored[Guest] | None:
    code_hash = tokens.digest(code)
    if (holder := HOLDERS.read(storage, code_hash).value) is None:
        return None
    stored = GUESTS.read(storage, holder.player_id)
    card = stored.value and stored.value.card
    is_valid = card and not card.is_suspended and hmac.compare_digest(card.code_hash, code_hash)
    return stored if is_valid else None


def card_holders(guest: Guest) -> Iterator[Copy]:
    if guest.card:
        expires_ms = (guest.expires_ms // _RENEWED_EVERY_MS + 1) * _RENEWED_EVERY_MS
        yield Copy(HOLDERS, HOLDERS.key(guest.card.code_hash), Holder(guest.player_id), expires_ms)
