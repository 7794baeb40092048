"""Deliveries: messages for other people's servers, such as a push service, a chat or a webhook.

A delivery holds only ids. Its topic writes the message at the moment of sending, so it is never
out of date, and goes to nobody who has since signed out or been forgotten. `sender.py` sends it.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from http import HTTPStatus
from typing import Protocol

from wordduel.game.durations import HOUR_MS
from wordduel.platform import bounds, jobs
from wordduel.platform.jobs import Job
from wordduel.platform.ports import Storage
from wordduel.platform.repository import Repository
from wordduel.platform.store import ItemKey, Put, Write

RETRY_JOB = "retry"
RETRY_PAUSES_MS = (10_000, 60_000, 600_000, HOUR_MS)
PATIENT_PAUSES_MS = (*RETRY_PAUSES_MS, 3 * HOUR_MS, 8 * HOUR_MS, 12 * HOUR_MS)

_PASSING = (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)


@dataclass(frozen=True, slots=True)
class Delivery:
    topic: str  # stored, so it never changes
    subject: str  # the ids of what it is about
    receivers: tuple[str, ...]  # ids that its topic can find addresses for
    until_ms: int  # after which it is no news
    failures: int = 0
    # For the operator's own systems, where a 401 or a 404 is a mistake that someone will mend.
    is_patient: bool = False

    def may_try_again_after(self, answer: "Answer") -> bool:
        if answer.is_taken or answer.status == HTTPStatus.GONE:
            return False
        is_passing = answer.status is None or answer.status >= 500 or answer.status in _PASSING
        return is_passing or self.is_patient


# The stream's filter in template.yaml names this prefix too.
DELIVERIES = Repository(Delivery, "delivery", "delivery")
# Between two tries. It comes back as a new item, since only those set the sender going.
PUT_OFF = Repository(Delivery, "retry", "delivery")


@dataclass(frozen=True)
class Post:
    """Any part of it may be a secret."""

    url: str = field(repr=False)
    headers: Mapping[str, str] = field(repr=False)
    body: bytes = field(repr=False)


@dataclass(frozen=True, slots=True)
class Answer:
    status: int | None  # None if there was no reply in time
    retry_after_ms: int = 0
    cause: str = field(default="", compare=False)  # of there being none, without the address

    @property
    def is_taken(self) -> bool:
        return self.status in range(200, 300)


class Transport(Protocol):
    async def post(self, post: Post) -> Answer:
        """Once, following no redirect. It answers within seconds, whatever the receiver does."""


@dataclass(frozen=True)
class Parcel:
    """A delivery's message for one receiver."""

    receiver: str
    post: Post
    on_refusal: Callable[[int], None]  # given a status after which trying again would not help
    # Given every answer, and whether the receiver is to be tried again.
    on_answer: Callable[[Answer, bool], None] | None = None


# Also given the site's address, if it has a fixed one.
Topic = Callable[[Storage, Delivery, str | None], Iterable[Parcel]]


def sending(
    storage: Storage,
    topic: str,
    subject: str,
    receivers: Sequence[str],
    until_ms: int,
    *,
    is_patient: bool = False,
) -> list[Put]:
    """For a consumer or a job to write. There is nothing to write if nobody would get it."""
    if not receivers or until_ms <= storage.clock.now_ms():
        return []
    delivery = Delivery(topic, subject, tuple(receivers), until_ms, is_patient=is_patient)
    return [DELIVERIES.empty(storage.rng.randbytes(12).hex()).put(delivery, until_ms)]


def is_delivery(key: ItemKey) -> bool:
    return key.prefix == DELIVERIES.prefix


def putting_off(
    storage: Storage, delivery_id: str, delivery: Delivery, failed: Mapping[str, Answer]
) -> list[Put]:
    """For these receivers alone. There is nothing to write if it is time to give up."""
    pauses_ms = PATIENT_PAUSES_MS if delivery.is_patient else RETRY_PAUSES_MS
    if not failed or delivery.failures >= len(pauses_ms):
        return []
    asked_ms = max(answer.retry_after_ms for answer in failed.values())
    due_ms = storage.clock.now_ms() + max(pauses_ms[delivery.failures], asked_ms)
    if due_ms >= delivery.until_ms:
        return []
    if delivery.is_patient and not bounds.RETRIES.allows_one(storage):
        return []
    rest = replace(delivery, receivers=tuple(failed), failures=delivery.failures + 1)
    return [
        PUT_OFF.empty(delivery_id).put(rest, delivery.until_ms),
        jobs.scheduling(storage, Job(RETRY_JOB, delivery_id, due_ms)),
    ]


def try_again(storage: Storage, job: Job) -> Iterator[Write]:
    stored = PUT_OFF.read(storage, job.subject)
    if stored.value:
        yield stored.delete()
        yield DELIVERIES.empty(job.subject).put(stored.value, stored.expires_ms)
