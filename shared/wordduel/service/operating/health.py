"""Whether the site's storage works."""

from wordduel.rules.durations import HOUR_MS
from wordduel.service.ports import Storage
from wordduel.service.storage.store import ItemKey

CHECKS = ItemKey("site#health", "checks")


def check(storage: Storage) -> None:
    """By a write, since a database that is locked or full still answers reads."""
    storage.store.increment(CHECKS, (storage.clock.now_ms() + HOUR_MS) // 1000)
