"""`wordduel admin --stack NAME replay`: runs the events that the stack's consumers failed on.

The failure queue names only places in a stream that is gone after a day. So this finds the events
in the table instead: they are the ones that lack a marker.
"""

import os
from secrets import SystemRandom

import boto3

from wordduel.aws.clients import unavailable_on_failure
from wordduel.aws.dynamodb import DynamoStore
from wordduel.service.events.consumers import unconsumed
from wordduel.service.events.kinds import EVENT_PREFIX
from wordduel.service.ports import Storage, SystemClock, Unavailable
from wordduel_functions.consumers import deliver
from wordduel_local.backend import NoMeter
from wordduel_local.errors import CheckFailed, UsageError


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
    # First, so that an event which fails in the meantime raises the alarm again.
    boto3.client("sqs").purge_queue(QueueUrl=outputs["FailedEventsQueueUrl"])
    store = DynamoStore(boto3.client("dynamodb"), outputs["TableName"])
    storage = Storage(store, SystemClock(), SystemRandom(), NoMeter())
    return [
        deliver(storage, event, "replay")
        for page in store.scan_live_keys(EVENT_PREFIX, storage.clock.now_ms() // 1000)
        for event in unconsumed(storage, page)
    ]


def _outputs(stack: str) -> dict[str, str]:
    [found] = boto3.client("cloudformation").describe_stacks(StackName=stack)["Stacks"]
    return {output["OutputKey"]: output["OutputValue"] for output in found.get("Outputs", [])}
