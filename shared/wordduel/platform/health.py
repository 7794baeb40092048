"""Whether the site's storage works."""

from wordduel.game.durations import HOUR_MS
from wordduel.platform.ports import Storage
from wordduel.platform.store import ItemKey

CHECKS = ItemKey("site#health", "checks")


def check(storage: Storage) -> None:
    """By a write, since a database that is locked or full still answers reads."""
    storage.store.increment(CHECKS, (storage.clock.now_ms() + HOUR_MS) // 1000)
