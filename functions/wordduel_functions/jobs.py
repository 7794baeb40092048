"""The jobs function. The table's stream brings it new jobs and deliveries, which it hands to Step
Functions. A job's Wait calls it back, and each hour a schedule has it do any that was missed."""

from collections.abc import Callable
from contextlib import suppress

from aws_lambda_powertools.utilities.typing import LambdaContext

from wordduel.app.jobs import WORKERS
from wordduel.aws.dynamodb import item_key
from wordduel.aws.stepfunctions import Dispatcher
from wordduel.game.refusal import Refusal
from wordduel.platform import deliveries, jobs, readiness
from wordduel.platform.ports import Storage
from wordduel_functions import wiring
from wordduel_functions.lambda_events import LambdaEvent
from wordduel_functions.telemetry import logged, warn

MISSED_AFTER_MS = 10 * 60_000
SWEEP_MS = 45_000  # The function has a minute.

wiring.prepare_on_lambda(wiring.storage)


def handler(event: LambdaEvent, context: LambdaContext) -> None:
    handle(event, wiring.storage(), wiring.dispatcher, context.aws_request_id)


def handle(
    event: LambdaEvent, storage: Storage, dispatcher: Callable[[], Dispatcher], request_id: str
) -> None:
    """It raises on failure, so that whatever called it tries again."""
    if "Records" in event:
        with logged(storage.meter, request_id, "dispatch"):
            _dispatch(event, dispatcher())
    elif event.get("sweep"):
        sweep(storage, request_id)
    else:
        run(storage, event["job"], request_id)


def run(storage: Storage, name: str, request_id: str) -> None:
    with logged(storage.meter, request_id, "job") as entry:
        entry["job"] = name
        readiness.require_restored(storage)
        jobs.run(storage, name, WORKERS)


def sweep(storage: Storage, request_id: str) -> None:
    """One that fails holds up no other, and the next hour tries it again."""
    began_ms = storage.clock.now_ms()
    for name in jobs.due_by(storage, began_ms - MISSED_AFTER_MS):
        if storage.clock.now_ms() > began_ms + SWEEP_MS:
            return
        warn("job missed", f"The job {name} was not done on time.")
        with suppress(Refusal):
            run(storage, name, request_id)


def _dispatch(event: LambdaEvent, dispatcher: Dispatcher) -> None:
    """Deliveries go last, since a failure brings the batch again, and only a job can bear that."""
    keys = [item_key(record["dynamodb"]["Keys"]) for record in event["Records"]]
    for key in keys:
        if key.partition == jobs.PARTITION:
            dispatcher.wait_for(key.sort, jobs.due_ms_of(key.sort))
    if delivery_ids := [key.id for key in keys if deliveries.is_delivery(key)]:
        dispatcher.send(delivery_ids)
