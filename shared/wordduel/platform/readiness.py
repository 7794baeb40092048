"""Stored while a restore is under way. Until it goes, the site answers nobody from half its data,
and the same file, and only it, can finish the restore."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from wordduel.game.refusal import Refusal
from wordduel.platform.ports import Storage
from wordduel.platform.repository import Repository

WARNING = "A restore here has not finished. Run `wordduel admin restore` again, with the same file."


@dataclass(frozen=True, slots=True)
class Restoring:
    digest: str  # of the file


RESTORING = Repository(Restoring, "site", "file")
ID = "restoring"
KEY = RESTORING.key(ID)


def is_set(storage: Storage) -> bool:
    return RESTORING.read_key(storage, KEY).value is not None


def require_unset(storage: Storage) -> None:
    if is_set(storage):
        raise Refusal("try_again", "This site is being restored from a backup. Try again later.")


@contextmanager
def explaining_absence(storage: Storage) -> Iterator[None]:
    """For a guess, which reads the marker only when something that it needs is not there."""
    try:
        yield
    except Refusal as refusal:
        if refusal.code in ("unauthorized", "not_found", "not_joined", "no_such_room"):
            require_unset(storage)
        raise
