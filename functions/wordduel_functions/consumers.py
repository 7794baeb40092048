"""The consumers function: the table's stream brings the keys of new events."""

from aws_lambda_powertools.utilities.batch import (
    BatchProcessor,
    EventType,
    process_partial_response,
)
from aws_lambda_powertools.utilities.batch.types import PartialItemFailureResponse
from aws_lambda_powertools.utilities.data_classes.dynamo_db_stream_event import DynamoDBRecord
from aws_lambda_powertools.utilities.typing import LambdaContext

from wordduel.app.consumers import consumers_of
from wordduel.aws.dynamodb import item_key
from wordduel.game.refusal import Refusal
from wordduel.platform.ports import Storage, Unavailable
from wordduel.platform.store import ItemKey
from wordduel_functions import wiring
from wordduel_functions.lambda_events import LambdaEvent
from wordduel_functions.telemetry import logged, warn

wiring.prepare_on_lambda(wiring.storage)


def handler(event: LambdaEvent, context: LambdaContext) -> PartialItemFailureResponse:
    return handle(event, wiring.storage(), context.aws_request_id)


def handle(event: LambdaEvent, storage: Storage, request_id: str) -> PartialItemFailureResponse:
    """Every event of the batch is tried. The reply names those to bring again."""

    def on_record(record: DynamoDBRecord) -> None:
        if not deliver(storage, item_key(record["dynamodb"]["Keys"]), request_id):
            raise Unavailable("A consumer failed.")

    processor = BatchProcessor(EventType.DynamoDBStreams, raise_on_entire_batch_failure=False)
    return process_partial_response(event, on_record, processor)


def deliver(storage: Storage, key: ItemKey, request_id: str) -> bool:
    """Run each of an event's consumers, whatever becomes of the others. False if any failed."""
    consumers = consumers_of(key)
    if not consumers:  # It must wait for the release that wrote it.
        warn("unknown event", f"{key.partition} is a {key.sort}: upgrade.")
        return False
    delivered = True
    for consumer in consumers:
        try:
            with logged(storage.meter, request_id, f"consume {consumer.name}") as entry:
                entry["event"] = key.partition
                consumer.consume(storage, key)
        except Refusal:
            delivered = False
    return delivered
