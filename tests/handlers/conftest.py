"""The stores (DynamoDB as moto plays it, SQLite, and other tests' fake), and the functions."""

import threading
from contextlib import closing
from random import Random

import boto3
import pytest
from botocore.session import Session
from moto import mock_aws

from tests.handlers.deployment import ENVIRONMENT, Deployment
from tests.support.fakes import FakeStore
from wordduel.aws.dynamodb import DynamoStore
from wordduel_functions import deliveries, telemetry, wiring
from wordduel_local.server.database import Database
from wordduel_local.server.store import SqliteStore

TABLE = "wordduel"


class OneAtATime:
    """moto's conditional writes are not atomic under threads, as DynamoDB's are."""

    def __init__(self, client):
        self._client = client
        self._turn = threading.Lock()

    def __getattr__(self, operation):
        def call(**request):
            with self._turn:
                return getattr(self._client, operation)(**request)

        return call


@pytest.fixture
def dynamodb():
    with mock_aws():
        client = boto3.client("dynamodb")
        client.create_table(
            TableName=TABLE,
            KeySchema=[
                {"AttributeName": "pk", "KeyType": "HASH"},
                {"AttributeName": "sk", "KeyType": "RANGE"},
            ],
            AttributeDefinitions=[{"AttributeName": n, "AttributeType": "S"} for n in ("pk", "sk")],
            BillingMode="PAY_PER_REQUEST",
        )
        yield OneAtATime(client)


@pytest.fixture(params=["dynamodb", "sqlite", "fake"])
def store(request, tmp_path):
    if request.param == "dynamodb":
        yield DynamoStore(request.getfixturevalue("dynamodb"), TABLE)
    elif request.param == "fake":
        yield FakeStore()
    else:
        with closing(Database(tmp_path)) as database:
            yield SqliteStore(database)


@pytest.fixture
def aws(dynamodb, monkeypatch):
    deployment = Deployment()
    # Until a test puts up a receiver, nothing can be posted at all.
    monkeypatch.setattr(deliveries, "HttpTransport", None)
    for name, value in ENVIRONMENT.items():
        monkeypatch.setenv(name, value)
    session = Session()
    session.register("before-call.*.StartExecution", deployment.start_execution)
    session.register("before-call.*.PostToConnection", deployment.post_to_connection)
    session.register("before-call.*.DeleteConnection", deployment.delete_connection)
    monkeypatch.setattr(wiring, "_session", lambda: session)
    monkeypatch.setattr(wiring, "SystemClock", lambda: deployment.clock)
    monkeypatch.setattr(wiring, "SystemRandom", lambda: Random(1))
    monkeypatch.setattr(telemetry.logger().registered_handler, "stream", deployment.log)
    yield deployment
    wiring.storage.cache_clear()
    wiring.ports.cache_clear()
    wiring.dispatcher.cache_clear()
