"""Jobs: work that waits for minutes, hours or days.

A job is an item, written in one transaction with the change that needs it. Doing it deletes it, in
one transaction with its effects, so a job that is run twice has them once. All lie in one
partition, the earliest first. Each host sees to it that `run` is called when one is due.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import takewhile

from wordduel.game.durations import NEVER_MS
from wordduel.platform.ports import Damaged, Storage, Unavailable
from wordduel.platform.repository import Repository
from wordduel.platform.store import Put, Write
from wordduel.platform.writes import Contended, attempts, try_write

_ALL = "all"  # The stream's filter in template.yaml names this partition too.


@dataclass(frozen=True, slots=True)
class Job:
    kind: str  # stored, so it never changes
    subject: str  # the id of what it is about
    due_ms: int

    @property
    def name(self) -> str:
        return f"{self.due_ms:013}-{self.kind}-{self.subject}"


JOBS = Repository(Job, "jobs")
PARTITION = JOBS.key(_ALL).partition

# Reads what it needs and gives writes, without making them. It runs again after a conflict.
Worker = Callable[[Storage, Job], Iterable[Write]]


def scheduling(storage: Storage, job: Job) -> Put:
    return JOBS.read(storage, _ALL, job.name).put(job, NEVER_MS)


def due_ms_of(name: str) -> int:
    return int(name.partition("-")[0])


def due_by(storage: Storage, at_ms: int) -> Iterator[str]:
    """Their names, the earliest first."""
    names = (item.key.sort for item in JOBS.items(storage, _ALL, at_once=8))
    return takewhile(lambda name: due_ms_of(name) <= at_ms, names)


def every(storage: Storage) -> Iterator[Job]:
    return (job for _, job in JOBS.find_all(storage, _ALL))


def run(storage: Storage, name: str, workers: Mapping[str, Worker]) -> None:
    for _ in attempts(storage):
        stored = JOBS.read(storage, _ALL, name)
        if (job := stored.value) is None:
            return
        if job.kind not in workers:
            raise Unavailable(f"The job {name} is a later release's: upgrade.")
        if storage.clock.now_ms() < job.due_ms:
            raise Unavailable(f"The job {name} is not due yet.")
        try:
            effects = list(workers[job.kind](storage, job))
        except Damaged:  # Trying again would not help.
            try_write(storage, stored.delete())
            raise
        if try_write(storage, stored.delete(), *effects):
            return
    raise Contended
