"""The stores: DynamoDB, as moto plays it, SQLite, and the fake that other tests rely on."""

import threading
from contextlib import closing

import boto3
import pytest
from moto import mock_aws

from tests.support.fakes import FakeStore
from wordduel.aws.dynamodb import DynamoStore
from wordduel_local.database import Database
from wordduel_local.store import SqliteStore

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
