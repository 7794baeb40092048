"""DynamoDB's limits, which the other stores enforce too: what works on one host works on both."""

from collections.abc import Sequence

from wordduel.platform.ports import Unavailable
from wordduel.platform.store import Put, Write

TRANSACTION_ITEMS = 100
ITEM_BYTES = 400 * 1024

_OTHER_ATTRIBUTES_BYTES = 100


def require_within_limits(writes: Sequence[Write]) -> None:
    if len(writes) > TRANSACTION_ITEMS:
        raise Unavailable(f"A transaction holds {TRANSACTION_ITEMS} items, not {len(writes)}.")
    if len({write.key for write in writes}) < len(writes):
        raise Unavailable("A transaction can write each item only once.")
    for item in (write.item for write in writes if isinstance(write, Put)):
        if len("".join(item.key)) + len(item.body) + _OTHER_ATTRIBUTES_BYTES > ITEM_BYTES:
            raise Unavailable(f"An item holds {ITEM_BYTES} bytes, and this is more.")
