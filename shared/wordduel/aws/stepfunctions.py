"""Timers on Step Functions: one Express execution waits for each deadline."""

import json
from dataclasses import asdict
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
        wake_at = datetime.fromtimestamp(timer.due_ms // 1000, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
        self._client.start_execution(
            stateMachineArn=self._state_machine_arn,
            input=json.dumps({**asdict(timer), "wake_at": wake_at}),
        )
