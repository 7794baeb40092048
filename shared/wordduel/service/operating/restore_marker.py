"""Stored while a restore is under way, so that the same file, and only it, can finish one."""

from dataclasses import dataclass

from wordduel.service.ports import Storage
from wordduel.service.storage.repository import Repository

WARNING = "A restore here has not finished. Run `wordduel admin restore` again, with the same file."


@dataclass(frozen=True, slots=True)
class Restoring:
    digest: str  # of the file


RESTORING = Repository(Restoring, "site", "file")
KEY = RESTORING.key("restoring")


def is_set(storage: Storage) -> bool:
    return RESTORING.read_key(storage, KEY).value is not None
