"""The site's own pair of keys, by which a push service knows it (RFC 8292).

Only the sender has the library that can make them, so the REST function has to ask it to.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from wordduel.platform import readiness
from wordduel.platform.deliveries import DELIVERIES, Delivery
from wordduel.platform.ports import Storage, Unavailable
from wordduel.platform.repository import Repository
from wordduel.platform.store import Delete
from wordduel.platform.writes import try_write

ID = "push"
TOPIC = "keys"
_ASK_AGAIN_AFTER_MS = 60_000


@dataclass(frozen=True, slots=True)
class PushKeys:
    """In URL-safe base64."""

    public: str
    private: str = field(repr=False)


PUSH_KEYS = Repository(PushKeys, "site", "keys")

# Gives None if they will be there only later.
KeyMaker = Callable[[Storage], PushKeys | None]


def public_key(storage: Storage, make: KeyMaker) -> str | None:
    """A restore is about to bring the keys that its subscriptions know, so none is made then."""
    with suppress(Unavailable):
        keys = PUSH_KEYS.read(storage, ID).value
        if keys is None and not readiness.is_restoring(storage):
            keys = make(storage)
        return keys.public if keys else None
    return None


def ask_the_sender(storage: Storage) -> None:
    """By a delivery that has no receiver."""
    asked, until_ms = DELIVERIES.read(storage, TOPIC), storage.clock.now_ms() + _ASK_AGAIN_AFTER_MS
    if asked.value:
        return
    if asked.version:  # It came to nothing, and only a new item sets the sender going.
        try_write(storage, Delete(asked.key, asked.version))
    try_write(storage, DELIVERIES.empty(TOPIC).put(Delivery(TOPIC, "", (), until_ms), until_ms))
