"""Reaching a site from outside its server: by its data folder, or by its stack's outputs."""

import getpass
import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from secrets import SystemRandom
from typing import Any

import boto3
from botocore.config import Config

import wordduel_words
from wordduel.app.guest_copiers import GUEST_COPIERS
from wordduel.aws.clients import unavailable_on_failure
from wordduel.aws.gateway import GatewaySockets
from wordduel.aws.stepfunctions import StepFunctionsTimers
from wordduel.aws.whole_table import WholeTable
from wordduel.platform.ports import Ports, Sockets, SystemClock, Timers, Unavailable
from wordduel.platform.store import WholeStore
from wordduel_local.admin.output import warn
from wordduel_local.errors import UsageError
from wordduel_local.server.backend import NoMeter
from wordduel_local.server.database import FILE_NAME, Database
from wordduel_local.server.relay import Relay
from wordduel_local.server.store import SqliteStore

_OUTPUTS = ("TableName", "TimerArn", "SocketUrl", "SiteUrl", "FailedEventsQueueUrl")
# A new table throttles a restore until it has grown.
_PATIENT = Config(connect_timeout=10, retries={"mode": "standard", "total_max_attempts": 10})


@dataclass(frozen=True)
class Place:
    """One or the other."""

    folder: Path | None = None
    stack: str | None = None

    def __str__(self) -> str:
        return f"the stack {self.stack}" if self.stack else str(self.folder)


@dataclass(frozen=True)
class Site:
    place: Place
    ports: Ports
    store: WholeStore
    operator: str  # for the log
    url: str = ""  # A data folder does not know it.
    failure_queue_url: str | None = None


def at(place: Place, *, may_be_new: bool = False) -> AbstractContextManager[Site]:
    if place.folder:
        return at_folder(place.folder, may_be_new=may_be_new)
    return at_stack(place.stack or "")


@contextmanager
def at_folder(folder: Path, *, may_be_new: bool) -> Iterator[Site]:
    try:
        (folder / FILE_NAME).stat()
    except OSError as error:
        if not may_be_new:
            raise UsageError(f"Cannot open {folder / FILE_NAME}: {error.strerror}.") from None
    with closing(Database(folder, beside_server=True)) as database:
        relay = Relay(database)
        store = SqliteStore(database, relay.notice)
        ports, operator = _ports(store, relay, relay), os.environ.get("SUDO_USER") or _user()
        yield Site(Place(folder.resolve()), ports, store, operator)


@contextmanager
def at_stack(name: str) -> Iterator[Site]:
    with unavailable_on_failure():
        [stack] = _client("cloudformation").describe_stacks(StackName=name)["Stacks"]
        outputs = {each["OutputKey"]: each["OutputValue"] for each in stack.get("Outputs", [])}
        if missing := [output for output in _OUTPUTS if output not in outputs]:
            raise UsageError(f"The stack has no output {missing[0]}, so it is not this release's.")
        store = table_named(outputs["TableName"])
        timers = StepFunctionsTimers(_client("stepfunctions"), outputs["TimerArn"])
        callback_url = "http" + outputs["SocketUrl"].removeprefix("ws")
        gateway = _client("apigatewaymanagementapi", endpoint_url=callback_url)
        ports = _ports(store, timers, GatewaySockets(gateway, SystemClock(), _warn_of_lost_push))
        operator = _client("sts").get_caller_identity()["Arn"]
        urls = outputs["SiteUrl"], outputs["FailedEventsQueueUrl"]
        yield Site(Place(stack=name), ports, store, operator, *urls)


def table_named(name: str) -> WholeTable:
    return WholeTable(_client("dynamodb", config=_PATIENT), name)


def _ports(store: WholeStore, timers: Timers, sockets: Sockets) -> Ports:
    clock, rng = SystemClock(), SystemRandom()
    return Ports(store, clock, rng, NoMeter(), GUEST_COPIERS, timers, sockets, wordduel_words.load)


def _client(service: Any, **options: Any) -> Any:
    return boto3.client(service, **options)


def _user() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # In a container, a user may have no name.
        return f"user {os.getuid()}"


def _warn_of_lost_push(error: Unavailable) -> None:
    warn(f"The change is stored, but a socket was not told: {error}")
