"""Running the events that their consumers failed on.

A stack's failure queue names only places in a stream that is gone after a day. So this finds the
events in the store instead: they are the ones that lack a marker.
"""

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import boto3

from wordduel.app.consumers import unconsumed
from wordduel.platform.events import EVENT_PREFIX
from wordduel_functions.consumers import deliver
from wordduel_functions.telemetry import logger
from wordduel_local.admin.items import batched
from wordduel_local.admin.output import Answer, tracked
from wordduel_local.admin.sites import Site

if TYPE_CHECKING:
    from mypy_boto3_sqs.service_resource import Message


def replay(site: Site) -> Answer:
    # Only what was reported before the scan began is sure to be covered by it.
    failures = _waiting_failures(site.failure_queue_url) if site.failure_queue_url else []
    now_ms = site.ports.clock.now_ms()
    events = tracked("Checking events", site.store.scan(EVENT_PREFIX))
    with _faults_on_standard_error():
        outcomes = [
            deliver(site.ports, event, "replay")
            for batch in batched(item.key for item in events if not item.has_expired(now_ms))
            for event in unconsumed(site.ports, batch)
        ]
    replayed, failed = outcomes.count(True), outcomes.count(False)
    if not failed:  # Otherwise the alarm must stay.
        for message in failures:
            message.delete()
    return Answer(
        {"replayed": replayed, "failed": failed},
        [f"Events replayed: {replayed}"],
        f"Events that failed again, as logged above: {failed}" if failed else None,
    )


@contextmanager
def _faults_on_standard_error() -> Iterator[None]:
    """The functions log every request, and to standard output."""
    level, handler = logger().log_level, logger().registered_handler
    assert isinstance(handler, logging.StreamHandler)
    stream, handler.stream = handler.stream, sys.stderr
    logger().setLevel(logging.WARNING)
    try:
        yield
    finally:
        handler.stream = stream
        logger().setLevel(level)


def _waiting_failures(queue_url: str) -> list["Message"]:
    """Each comes back to the queue in a moment, unless it is deleted."""
    queue = boto3.resource("sqs").Queue(queue_url)
    found: dict[str, Message] = {}
    while True:
        count = len(found)
        received = queue.receive_messages(MaxNumberOfMessages=10, WaitTimeSeconds=1)
        found |= {message.message_id: message for message in received}
        if len(found) == count:
            return list(found.values())
