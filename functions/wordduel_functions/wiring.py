"""Connects the game to AWS, as the environment describes it."""

import os
from collections.abc import Callable
from functools import cache
from secrets import SystemRandom
from typing import Any

from botocore.config import Config
from botocore.session import Session

import wordduel_words
from wordduel.app.guest_copiers import GUEST_COPIERS
from wordduel.aws.clients import client_config
from wordduel.aws.dynamodb import DynamoStore
from wordduel.aws.gateway import PARALLEL_POSTS, GatewaySockets, Throttled
from wordduel.aws.stepfunctions import Dispatcher, StepFunctionsTimers
from wordduel.aws.tls import share_root_certificates
from wordduel.platform.ports import Ports, Storage, SystemClock, Unavailable
from wordduel.platform.routes import DEFAULT_SITE_NAME
from wordduel_functions import started
from wordduel_functions.telemetry import CloudWatchMeter, report_fault, warn


def prepare_on_lambda(part: Callable[[], Storage]) -> None:
    """Make a handler's clients as it is imported, so that its first request need not. The local
    server imports the same handlers, and has no AWS to connect to."""
    if "AWS_LAMBDA_FUNCTION_NAME" in os.environ:
        part()
        started()


@cache
def storage() -> Storage:
    client = _client("dynamodb", client_config(attempts=3))
    clock, rng = SystemClock(), SystemRandom()
    store = DynamoStore(client, os.environ["TABLE_NAME"], clock, rng)
    scale = int(os.environ["SITE_SCALE"])
    return Storage(store, clock, rng, CloudWatchMeter(), GUEST_COPIERS, site_scale=scale)


@cache
def ports() -> Ports:
    step_functions = _client("stepfunctions", client_config(attempts=3))
    # botocore's retries would hold the function for seconds behind one client's full buffer.
    gateway = _client(
        "apigatewaymanagementapi",
        client_config(attempts=1, connections=PARALLEL_POSTS),
        endpoint_url=os.environ["CALLBACK_URL"],
    )
    return Ports(
        **vars(storage()),
        timers=StepFunctionsTimers(step_functions, os.environ["STATE_MACHINE_ARN"]),
        sockets=GatewaySockets(gateway, storage().clock, on_failure=_report_lost_push),
        lexicons=wordduel_words.load,
    )


@cache
def dispatcher() -> Dispatcher:
    client = _client("stepfunctions", client_config(attempts=3))
    return Dispatcher(client, os.environ["JOBS_MACHINE_ARN"], os.environ["COURIER_MACHINE_ARN"])


def site_name() -> str:
    return os.environ.get("SITE_NAME", DEFAULT_SITE_NAME).strip()


def _client(service: str, config: Config, endpoint_url: str | None = None) -> Any:
    client = _session().create_client(service, endpoint_url=endpoint_url, config=config)
    share_root_certificates(client)
    return client


@cache
def _session() -> Any:
    """boto3 gives these same clients, but first imports its S3 transfers and multiprocessing."""
    return Session()


def _report_lost_push(error: Unavailable) -> None:
    """One slow client is no cause for alarm, but a wrong address or grant silences the game."""
    if isinstance(error, Throttled):
        warn("push throttled", str(error))
    else:
        report_fault(storage().meter, error, outcome="push_lost")
