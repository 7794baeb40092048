"""`wordduel admin --stack NAME replay`: runs the events that the stack's consumers failed on.

The failure queue names only places in a stream that is gone after a day. So this finds the events
in the table instead: they are the ones that lack a marker.
"""

import os
from secrets import SystemRandom
from typing import TYPE_CHECKING

import boto3

from wordduel.aws.clients import unavailable_on_failure
from wordduel.aws.dynamodb import DynamoStore
from wordduel.service.events.consumers import unconsumed
from wordduel.service.events.kinds import EVENT_PREFIX
from wordduel.service.ports import Storage, SystemClock, Unavailable
from wordduel_functions.consumers import deliver
from wordduel_local.backend import NoMeter
from wordduel_local.errors import CheckFailed, UsageError

if TYPE_CHECKING:
    from mypy_boto3_sqs.service_resource import Message


def replay(stack: str) -> None:
    os.environ.setdefault("POWERTOOLS_LOG_LEVEL", "WARNING")
    try:
        outcomes = _replay(stack)
    except Unavailable as error:
        raise UsageError(f"Cannot replay the events of the stack {stack}: {error}") from None
    print(f"Events replayed: {outcomes.count(True)}")
    if not all(outcomes):
        raise CheckFailed(f"Events that failed again, as logged above: {outcomes.count(False)}")


@unavailable_on_failure()
def _replay(stack: str) -> list[bool]:
    outputs = _outputs(stack)
    if "FailedEventsQueueUrl" not in outputs:
        raise Unavailable("it has no output FailedEventsQueueUrl, so it is not this release's.")
    # Only what was reported before the scan began is sure to be covered by it.
    reports = _waiting_reports(outputs["FailedEventsQueueUrl"])
    store = DynamoStore(boto3.client("dynamodb"), outputs["TableName"])
    storage = Storage(store, SystemClock(), SystemRandom(), NoMeter())
    outcomes = [
        deliver(storage, event, "replay")
        for page in store.scan_live_keys(EVENT_PREFIX, storage.clock.now_ms() // 1000)
        for event in unconsumed(storage, page)
    ]
    if all(outcomes):  # Otherwise the alarm must stay.
        for report in reports:
            report.delete()
    return outcomes


def _waiting_reports(queue_url: str) -> list["Message"]:
    """Each comes back to the queue in a moment, unless it is deleted."""
    queue = boto3.resource("sqs").Queue(queue_url)
    found: dict[str, Message] = {}
    while True:
        count = len(found)
        received = queue.receive_messages(MaxNumberOfMessages=10, WaitTimeSeconds=1)
        found |= {message.message_id: message for message in received}
        if len(found) == count:
            return list(found.values())


def _outputs(stack: str) -> dict[str, str]:
    [found] = boto3.client("cloudformation").describe_stacks(StackName=stack)["Stacks"]
    return {output["OutputKey"]: output["OutputValue"] for output in found.get("Outputs", [])}
