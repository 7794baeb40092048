"""Writing where others may be writing too: try, and on losing the race read again.

A write must be within DynamoDB's limits, which the other stores enforce too, so that what works on
one host works on both.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from wordduel.platform.ports import Storage, Unavailable
from wordduel.platform.store import Conflict, Put, Write

TRANSACTION_ITEMS = 100
ITEM_BYTES = 400 * 1024

_OTHER_ATTRIBUTES_BYTES = 100

MAX_ATTEMPTS = 25
LONGEST_PAUSE_MS = 50


def require_within_limits(writes: Sequence[Write]) -> None:
    if len(writes) > TRANSACTION_ITEMS:
        raise Unavailable(f"A transaction holds {TRANSACTION_ITEMS} items, not {len(writes)}.")
    if len({write.key for write in writes}) < len(writes):
        raise Unavailable("A transaction can write each item only once.")
    for item in (write.item for write in writes if isinstance(write, Put)):
        if len("".join(item.key)) + len(item.body) + _OTHER_ATTRIBUTES_BYTES > ITEM_BYTES:
            raise Unavailable(f"An item holds {ITEM_BYTES} bytes, and this is more.")


class Contended(Unavailable):
    def __init__(self) -> None:
        super().__init__(f"Still in conflict after {MAX_ATTEMPTS} attempts.")


def attempts(storage: Storage, longest_pause_ms: int = LONGEST_PAUSE_MS) -> Iterator[int]:
    """A bounded number of tries, a short random pause apart."""
    for attempt in range(MAX_ATTEMPTS):
        if attempt:
            storage.clock.sleep(storage.rng.uniform(0, min(2**attempt, longest_pause_ms)))
        yield attempt


def try_write(storage: Storage, *writes: Write) -> bool:
    try:
        storage.store.write(*writes)
    except Conflict as conflict:
        return landed(writes[0], conflict)
    return True


@contextmanager
def if_writable() -> Iterator[None]:
    """Around a write that a request can do without, so that reading works on a full disk."""
    try:
        yield
    except Contended:
        raise
    except Unavailable:
        pass


def landed(write: Write, conflict: Conflict) -> bool:
    """An SDK's retry can fail its condition against its own first, successful attempt."""
    current = conflict.current
    return isinstance(write, Put) and current is not None and current.nonce == write.item.nonce
