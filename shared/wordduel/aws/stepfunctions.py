"""Waiting on Step Functions: an Express execution for each deadline of a venue, and a Standard one
for each job. A third machine calls the sender, so that nothing has to wait for it."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from typing import TYPE_CHECKING

from wordduel.aws.clients import unavailable_on_failure
from wordduel.platform.ports import Timer

if TYPE_CHECKING:
    from mypy_boto3_stepfunctions import SFNClient


class StepFunctionsTimers:
    def __init__(self, client: "SFNClient", state_machine_arn: str) -> None:
        self._client = client
        self._state_machine_arn = state_machine_arn

    @unavailable_on_failure()
    def start(self, timer: Timer) -> None:
        # Wait would drop the milliseconds anyway; the clock function sleeps them off.
        wake_at = _timestamp(timer.due_ms // 1000)
        self._client.start_execution(
            stateMachineArn=self._state_machine_arn,
            input=json.dumps({**asdict(timer), "wake_at": wake_at}),
        )


@dataclass(frozen=True)
class Dispatcher:
    client: "SFNClient"
    jobs_arn: str
    courier_arn: str

    @unavailable_on_failure()
    def wait_for(self, job_name: str, due_ms: int) -> None:
        """The execution has the job's name, so starting it twice makes only one."""
        wake_at = _timestamp(-(-due_ms // 1000))  # rounded up, so that it is never early
        with suppress(self.client.exceptions.ExecutionAlreadyExists):
            self.client.start_execution(
                stateMachineArn=self.jobs_arn,
                name=job_name,
                input=json.dumps({"job": job_name, "wake_at": wake_at}),
            )

    @unavailable_on_failure()
    def send(self, delivery_ids: Sequence[str]) -> None:
        self.client.start_execution(
            stateMachineArn=self.courier_arn, input=json.dumps({"deliveries": delivery_ids})
        )


def _timestamp(seconds: int) -> str:
    return datetime.fromtimestamp(seconds, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
