"""The functions as Lambda calls them: sample events in, real boto3 clients out.

DynamoDB is moto's. The other two services are answered at botocore's last step before the network.
"""

import io
import json
import re
from collections import defaultdict
from datetime import datetime
from itertools import count
from pathlib import Path
from types import SimpleNamespace

from botocore.awsrequest import AWSResponse

from tests.support.client import VIEWS
from tests.support.fakes import FakeClock
from wordduel.features.rooms.items import ROOMS
from wordduel_functions import analysis, clock, consumers, deliveries, jobs, rest, websocket, wiring

EVENTS = Path(__file__).parents[2] / "events"
HANDLERS = {
    "analysis": analysis,
    "consumers": consumers,
    "clock": clock,
    "deliveries": deliveries,
    "jobs": jobs,
    "rest": rest,
    "schedule": rest,
    "websocket": websocket,
}
ENVIRONMENT = {
    "TABLE_NAME": "wordduel",
    "SITE_SCALE": "1",
    "STATE_MACHINE_ARN": "arn:aws:states:us-east-1:123456789012:stateMachine:timer",
    "JOBS_MACHINE_ARN": "arn:aws:states:us-east-1:123456789012:stateMachine:jobs",
    "COURIER_MACHINE_ARN": "arn:aws:states:us-east-1:123456789012:stateMachine:courier",
    "CALLBACK_URL": "http://127.0.0.1:9/live",
    "SOCKET_URL": "wss://socket.example/live",
    "SITE_URL": "https://play.example",
    "ROOMS_PER_GUEST_PER_HOUR": "60",
    "NEW_ROOMS_ENABLED": "true",
    "QUICK_MATCH_ENABLED": "true",
}
CONTEXT = SimpleNamespace(aws_request_id="c6af9ac6-7b61-11e6-9a41-93e812345678")


class Deployment:
    def __init__(self):
        self.clock = FakeClock()
        self.executions = []
        self.frames = defaultdict(list)
        self.closed = []
        self.post_failures = {}
        self.log = io.StringIO()
        self._serial = count()
        self._names = set()

    def start_execution(self, params, **_):
        request = json.loads(params["body"])
        if name := request.get("name"):
            if name in self._names:
                return AWSResponse("", 400, {}, None), {"Error": {"Code": "ExecutionAlreadyExists"}}
            self._names.add(name)
        self.executions.append(json.loads(request["input"]))
        return AWSResponse("", 200, {}, None), {}

    def post_to_connection(self, params, **_):
        socket = params["url_path"].rpartition("/")[2]
        if failures := self.post_failures.get(socket):
            status, code = failures.pop(0)
            return AWSResponse("", status, {}, None), {"Error": {"Code": code}}
        self.frames[socket].append(json.loads(params["body"]))
        return AWSResponse("", 200, {}, None), {}

    def delete_connection(self, params, **_):
        self.closed.append(params["url_path"].rpartition("/")[2])
        return AWSResponse("", 204, {}, None), {}

    def invoke(self, name, **blanks):
        """Run a sample event, with its capitalised blanks filled in."""
        blanks["message_id"] = f"m{next(self._serial)}"
        text = (EVENTS / f"{name}.json").read_text()
        event = json.loads(
            re.sub(r"\b[A-Z_]{4,}\b", lambda m: blanks.get(m[0].lower(), m[0]), text)
        )
        response = HANDLERS[name.partition("/")[0]].handler(event, CONTEXT)
        return self.frames[blanks.get("connection_id")][-1:] if "websocket" in name else response

    def rest(self, name, **blanks):
        response = self.invoke(name, **blanks)
        assert response["statusCode"] < 300, response
        return json.loads(response["body"]) if response["body"][:1] == "{" else response["body"]

    def wake_next(self):
        """As Step Functions does it: on the whole second, and so too early."""
        execution = min(self.executions, key=lambda execution: execution["due_ms"])
        self.executions.remove(execution)
        wake_ms = round(datetime.fromisoformat(execution.pop("wake_at")).timestamp() * 1000)
        assert execution["due_ms"] - 1000 < wake_ms <= execution["due_ms"]
        self.clock.time_ms = max(self.clock.time_ms, wake_ms)
        clock.handler(
            {**json.loads((EVENTS / "clock/tick.json").read_text()), **execution}, CONTEXT
        )

    def view(self, player):
        *_, state = (f for f in self.frames[player["connection_id"]] if f["type"] in VIEWS)
        return state[VIEWS[state["type"]]]

    def wait_for(self, player, phase):
        while self.view(player)["phase"] != phase:
            self.wake_next()

    def guest(self, socket, **blanks):
        return {
            "token": self.rest("rest/create-player")["token"],
            "connection_id": socket,
            **blanks,
        }

    def lobby(self, *sockets, opening="rest/create-room"):
        players = [self.guest(socket) for socket in sockets]
        code = self.rest(opening, **players[0])["code"]
        for player in players:
            player["room_code"] = code
            self.invoke("websocket/connect", **player)
            self.invoke("websocket/join", **player)
        return players

    def guess(self, player, word):
        round_id = self.view(player)["round_id"]
        return self.invoke("websocket/guess", **player, word=word, round_id=round_id)[0]

    def round(self, player):
        return ROOMS.read(wiring.ports(), player["room_code"]).value.match.round

    def log_lines(self):
        return [json.loads(line) for line in self.log.getvalue().splitlines()]
