"""Whether the site can answer: its storage works, and no restore is under way."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from wordduel.game.durations import HOUR_MS
from wordduel.game.refusal import Refusal
from wordduel.platform.ports import Storage
from wordduel.platform.repository import Counter, Repository

RESTORE_WARNING = (
    "A restore here has not finished. Run `wordduel admin restore` again, with the same file."
)
RESTORE_ID = "restoring"

HEALTH_CHECKS = Counter("site", "checks")


@dataclass(frozen=True, slots=True)
class Restoring:
    """Stored while a restore is under way. Until it goes, the site answers nobody from half its
    data, and the same file, and only it, can finish the restore."""

    digest: str  # of the file


RESTORING = Repository(Restoring, "site", "file")
RESTORE_KEY = RESTORING.key(RESTORE_ID)


def is_restoring(storage: Storage) -> bool:
    return RESTORING.read_key(storage, RESTORE_KEY).value is not None


def require_restored(storage: Storage) -> None:
    if is_restoring(storage):
        raise Refusal("try_again", "This site is being restored from a backup. Try again later.")


@contextmanager
def explaining_absence(storage: Storage) -> Iterator[None]:
    """For a guess, which reads the marker only when something that it needs is not there."""
    try:
        yield
    except Refusal as refusal:
        if refusal.code in ("unauthorized", "not_found", "not_joined", "no_such_room"):
            require_restored(storage)
        raise


def check_health(storage: Storage) -> None:
    """By a write, since a database that is locked or full still answers reads."""
    HEALTH_CHECKS.increment(storage, "health", life_ms=HOUR_MS)
