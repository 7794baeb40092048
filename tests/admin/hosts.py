"""A site on either host: a world of players over its store, and `wordduel admin` beside them."""

import json
import re
from pathlib import Path
from random import Random
from typing import NamedTuple

import boto3
from botocore.awsrequest import AWSResponse

from tests.support.world import World
from wordduel.aws.whole_table import WholeTable
from wordduel.platform.ports import Timer
from wordduel.platform.store import ItemKey
from wordduel_local.admin import sites
from wordduel_local.cli.main import main
from wordduel_local.server import relay
from wordduel_local.server.database import Database
from wordduel_local.server.store import SqliteStore

# The IAM action for each call, where it is not the service's prefix and the call's own name.
IAM_ACTIONS = {
    "PostToConnection": {"execute-api:ManageConnections"},
    "DeleteConnection": {"execute-api:ManageConnections"},
    "StartExecution": {"states:StartExecution"},
    "TransactWriteItems": {"dynamodb:PutItem", "dynamodb:DeleteItem"},
    "GetCallerIdentity": set(),
}


def documented_policy():
    text = (Path(__file__).parents[2] / "docs/aws.md").read_text(encoding="utf-8")
    return re.search(r"```json\n(.*?)```", text, re.DOTALL)[1]


def documented_actions():
    return {a for grant in json.loads(documented_policy())["Statement"] for a in grant["Action"]}


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


class Host:
    def __init__(self, store, where, monkeypatch, capsys):
        self.store, self.where = store, where
        self.world = World(store=store)
        self._monkeypatch, self._capsys, self._rng = monkeypatch, capsys, Random(5)

    def run(self, *arguments):
        self._monkeypatch.setattr(sites, "SystemClock", lambda: self.world.ports.clock)
        self._monkeypatch.setattr(sites, "SystemRandom", lambda: self._rng)
        self._capsys.readouterr()
        try:
            status = main(["admin", *self.where, *map(str, arguments)])
        except SystemExit as exit_:
            status = exit_.code
        return Outcome(status, *self._capsys.readouterr())

    def text(self, *arguments):
        outcome = self.run(*arguments)
        assert outcome.status == 0, outcome.err
        return outcome.out

    def admin(self, *arguments):
        return json.loads(self.text(*arguments, "--json"))

    def refusal(self, *arguments):
        outcome = self.run(*arguments)
        assert (outcome.status, outcome.out) == (2, "")
        return outcome.err

    def forget_the_outbox(self):
        """A server would have, as it dealt with each row. A stack has none."""

    def items(self):
        """But for the operator's log."""
        found = (item for item in self.store.scan() if item.key.partition != "log#actions")
        return {item.key: (item.version, item.format, item.expires_s, item.body) for item in found}


class Folder(Host):
    """Its database is held open, as by a server."""

    def __init__(self, path, monkeypatch, capsys):
        self.database = Database(path)
        super().__init__(SqliteStore(self.database), ["--data", str(path)], monkeypatch, capsys)

    def run(self, *arguments):
        outcome, ports = super().run(*arguments), self.world.ports
        relay.carry_out(self.database, ports, ports.store.stream.append)
        return outcome

    def forget_the_outbox(self):
        with self.database.transaction() as sql:
            sql.execute("DELETE FROM outbox")


class Stack(Host):
    """Its table and queue are moto's. The rest is answered at botocore's last step."""

    def __init__(self, name, monkeypatch, capsys):
        client = boto3.client("dynamodb")
        client.create_table(
            TableName=name,
            KeySchema=[
                {"AttributeName": "pk", "KeyType": "HASH"},
                {"AttributeName": "sk", "KeyType": "RANGE"},
            ],
            AttributeDefinitions=[{"AttributeName": n, "AttributeType": "S"} for n in ("pk", "sk")],
            BillingMode="PAY_PER_REQUEST",
        )
        self.queue = boto3.resource("sqs").create_queue(QueueName=name)
        self.outputs = {
            "TableName": name,
            "TimerArn": "arn:aws:states:us-east-1:123456789012:stateMachine:timer",
            "SocketUrl": "ws://127.0.0.1:9/live",
            "SiteUrl": "https://play.example",
            "FailedEventsQueueUrl": self.queue.url,
        }
        self.actions = set()
        self._session = boto3.Session()
        self._session.events.register("before-call", self._answer)
        self._session.events.register("after-call.dynamodb", self._stream)
        super().__init__(WholeTable(client, name), ["--stack", name], monkeypatch, capsys)

    def run(self, *arguments):
        with self._monkeypatch.context() as patch:
            patch.setattr(boto3, "DEFAULT_SESSION", self._session)
            outcome = super().run(*arguments)
        assert self.actions <= documented_actions()
        return outcome

    def _answer(self, model, params, context, **_):
        prefix = model.service_model.endpoint_prefix
        self.actions |= IAM_ACTIONS.get(model.name, {f"{prefix}:{model.name}"})
        ports, socket, reply = self.world.ports, params["url_path"].rpartition("/")[2], {}
        match model.name:
            case "DescribeStacks":
                named = self.outputs | {"TableName": params["body"]["StackName"]}
                outputs = [{"OutputKey": k, "OutputValue": v} for k, v in named.items()]
                reply = {"Stacks": [{"Outputs": outputs}]}
            case "StartExecution":
                timer = json.loads(json.loads(params["body"])["input"])
                ports.timers.start(Timer(timer["room"], timer["due_ms"], timer["version"]))
            case "PostToConnection":
                ports.sockets.send({socket: params["body"]})
            case "DeleteConnection":
                ports.sockets.close([socket])
            case _:
                context["sent"] = params["body"]
                return None
        return AWSResponse("", 200, {}, None), reply

    def _stream(self, model, context, http_response, **_):
        if http_response.status_code == 200 and re.search("Put|Write", model.name):
            keys = re.findall(r'"(event#\w+)"}, "sk": {"S": "(\w+)"', context["sent"].decode())
            self.world.ports.store.stream += [ItemKey(*key) for key in keys]
