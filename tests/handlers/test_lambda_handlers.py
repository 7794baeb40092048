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
from random import Random
from threading import Barrier
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from aws_lambda_powertools.utilities.parser import models
from botocore.awsrequest import AWSResponse
from botocore.exceptions import ConnectionClosedError, SSLError
from botocore.session import Session

from tests.support.fakes import FakeClock
from tests.support.puzzles import hidden_in
from wordduel.protocol.messages import ACTIONS
from wordduel.service.venues.storing import ROOMS
from wordduel_functions import analysis, clock, consumers, rest, telemetry, websocket, wiring
from wordduel_functions.rest import ALL_ROUTES

EVENTS = Path(__file__).parents[2] / "events"
HANDLERS = {
    "analysis": analysis,
    "consumers": consumers,
    "clock": clock,
    "rest": rest,
    "websocket": websocket,
}
ENVIRONMENT = {
    "TABLE_NAME": "wordduel",
    "STATE_MACHINE_ARN": "arn:aws:states:us-east-1:123456789012:stateMachine:timer",
    "CALLBACK_URL": "http://127.0.0.1:9/live",
    "SOCKET_URL": "wss://socket.example/live",
    "SITE_URL": "https://play.example",
    "ROOMS_PER_GUEST_PER_HOUR": "60",
    "NEW_ROOMS_ENABLED": "true",
    "QUICK_MATCH_ENABLED": "true",
}
GONE, THROTTLED = (410, "GoneException"), (429, "LimitExceededException")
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

    def start_execution(self, params, **_):
        self.executions.append(json.loads(json.loads(params["body"])["input"]))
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
        return self.frames[player["connection_id"]][-1]["room"]

    def wait_for(self, player, phase):
        while self.view(player)["phase"] != phase:
            self.wake_next()

    def guest(self, socket, **blanks):
        return {
            "token": self.rest("rest/create-player")["token"],
            "connection_id": socket,
            **blanks,
        }

    def lobby(self, *sockets):
        players = [self.guest(socket) for socket in sockets]
        code = self.rest("rest/create-room", **players[0])["code"]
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


@pytest.fixture
def aws(dynamodb, monkeypatch):
    deployment = Deployment()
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


def test_a_whole_match_is_played_and_recorded_with_nothing_secret_in_the_logs(aws, capsys):
    ada, bo = aws.lobby("ada", "bo")
    aws.invoke("websocket/configure", **ada)
    aws.invoke("websocket/addbot", **ada)
    assert len(aws.invoke("websocket/kick", **ada)[0]["room"]["seats"]) == 2
    watcher = aws.guest("watcher", room_code=ada["room_code"])
    aws.invoke("websocket/watch", **watcher)
    aws.invoke("websocket/start", **ada)
    secrets = [ada["token"], bo["token"], "fjord", "qzqzq"]
    for _ in range(3):
        aws.wait_for(watcher, "playing")
        secrets += [aws.round(ada).letters, aws.round(ada).salt]
        assert aws.guess(bo, "qzqzq")["code"] == "not_a_word"
        aws.invoke("websocket/sync", **bo)
        aws.guess(bo, "fjord")
        assert aws.guess(ada, aws.round(ada).letters)["room"]["phase"] == "closing"
        aws.wait_for(watcher, "reveal")
    aws.wait_for(watcher, "finished")

    assert [seat["total"] for seat in aws.view(bo)["seats"]] == [225, 0]
    assert aws.rest("rest/my-matches", **bo)["matches"] == []
    decided = aws.invoke("consumers/match-decided", match_id=aws.view(bo)["match_id"])
    assert decided == {"batchItemFailures": []}
    [summary] = aws.rest("rest/my-matches", **bo)["matches"]
    record = aws.rest("rest/match", **bo, match_id=summary["match_id"])
    review = aws.rest("analysis/analysis", **bo, match_id=summary["match_id"])
    assert record["result"] == aws.view(bo)["result"]
    assert [round_["moves"][0]["letters"] for round_ in review["rounds"]] == ["fjord"] * 3
    assert aws.rest("analysis/try-word", **bo, match_id=summary["match_id"])["word"] == "crane"
    assert aws.invoke("websocket/rematch", **bo)[0]["room"]["seats"][1]["wants_rematch"]
    assert aws.invoke("websocket/leave", **bo)[0]["room"]["you"] is None
    aws.invoke("websocket/disconnect", **ada)
    assert not aws.view(watcher)["seats"][0]["connected"]

    metrics = capsys.readouterr().out
    written = (aws.log.getvalue() + metrics).lower()
    assert [secret for secret in secrets if secret in written] == []
    for action in ("guess", "tick", "$disconnect", "POST /rooms"):
        line = next(line for line in aws.log_lines() if line["action"] == action)
        assert (line["room"], bool(line["request_id"])) == (ada["room_code"], True)
    blobs = [json.loads(line)["_aws"]["CloudWatchMetrics"][0] for line in metrics.splitlines()]
    assert {(blob["Namespace"], blob["Metrics"][0]["Name"]) for blob in blobs} == {
        ("WordDuel", name) for name in ("RoomsCreated", "TimerLateness", "MatchesFinished")
    }


def test_a_quick_duel_with_a_bot_can_be_resigned(aws):
    ada = aws.guest("ada")
    ada["room_code"] = aws.rest("rest/quick-match", **ada)["code"]
    aws.invoke("websocket/join", **ada)
    aws.wait_for(ada, "playing")
    while not aws.view(ada)["board"]:
        aws.wake_next()
    aws.invoke("websocket/resign", **ada, round_id=aws.view(ada)["round_id"])
    aws.wait_for(ada, "finished")
    assert aws.view(ada)["result"]["reason"] == "resigned"
    aws.invoke("consumers/match-decided", match_id=aws.view(ada)["match_id"])
    [step] = aws.rest("rest/rating-history", **ada)["steps"]
    assert aws.rest("rest/stats", **ada)["duel"]["rating"]["value"] == step["after"] < 1500
    assert aws.rest("rest/export", **ada)["steps"] == [step]
    assert aws.rest("rest/leaderboard") == {"players": []}


def test_a_device_is_added_restored_and_signed_out_with_nothing_secret_in_the_logs(aws):
    ada = aws.guest("ada")
    link, recovery = (aws.rest(f"rest/{kind}-code", **ada)["code"] for kind in ("link", "recovery"))
    owner = aws.rest("rest/preview-code", device_code=recovery)
    added = aws.invoke("rest/add-device", device_code=link)
    welcome, cookie = json.loads(added["body"]), added["cookies"][0].partition(";")[0]
    assert welcome.items() > owner.items()
    assert aws.rest("rest/restore-device", restore_cookie=cookie) == {"guest": welcome}
    _, second = aws.rest("rest/devices", **ada)["devices"]
    aws.rest("rest/sign-out", **ada, device_id=second["device_id"])
    assert aws.rest("rest/restore-device", restore_cookie=cookie) == {"guest": None}
    secrets = [link, recovery, welcome["token"], cookie.rpartition(".")[2]]
    assert [secret for secret in secrets if secret in aws.log.getvalue()] == []


def test_a_challenge_and_a_daily_word_are_played_with_nothing_secret_in_the_logs(aws):
    ada, bo = aws.guest("ada"), aws.guest("bo")
    challenge = aws.rest("rest/create-puzzle", **ada)["puzzle_id"]
    secrets = [challenge]
    for puzzle_id in (challenge, "daily-en-2026-12-23"):
        blanks = {**bo, "puzzle_id": puzzle_id}
        assert not aws.rest("rest/puzzle", **blanks)["finished"]
        hidden = hidden_in(wiring.ports(), puzzle_id)
        secrets += [hidden.letters, hidden.salt, "qzqzq"]
        assert aws.invoke("rest/puzzle-guess", **blanks, word="qzqzq")["statusCode"] == 422
        assert aws.rest("rest/puzzle-guess", **blanks, word=hidden.letters)["solved"]
        assert aws.rest("analysis/puzzle-analysis", **blanks)["rounds"][0]["word"] == hidden.word
        assert aws.rest("analysis/puzzle-try-word", **blanks)["word"] == "crane"
    for page in wiring.ports().store.scan_live_keys("event#", 0):
        for key in page:
            aws.invoke("consumers/puzzle-finished", event_id=key.partition.removeprefix("event#"))
    assert len(aws.rest("rest/puzzle", **ada, puzzle_id=challenge)["others"]) == 1
    assert [p["puzzle_id"] for p in aws.rest("rest/my-puzzles", **bo)["puzzles"]] == [challenge]
    assert [secret for secret in secrets if secret in aws.log.getvalue().lower()] == []


def test_the_remaining_samples_are_answered(aws):
    [ada] = aws.lobby("ada")
    assert aws.rest("rest/config")["socket_url"] == ENVIRONMENT["SOCKET_URL"]
    assert aws.rest("rest/room", **ada)["free_seats"] == 5
    assert "<svg" in aws.rest("rest/room-qr", **ada)
    assert aws.rest("rest/openers")["openers"][0]["expected_bits"] > 5
    assert aws.rest("rest/openapi")["openapi"] == "3.1.0"
    assert aws.rest("rest/asyncapi")["asyncapi"] == "3.0.0"
    assert aws.rest("rest/rename", **ada) == aws.rest("rest/profile", **ada)
    assert aws.invoke("websocket/ping", **ada)[0]["type"] == "pong"
    assert aws.invoke("websocket/not-json", **ada)[0]["code"] == "bad_message"
    assert aws.rest("rest/delete-player", **ada) == ""
    assert (aws.frames["ada"][-1]["code"], aws.closed) == ("unauthorized", ["ada"])


def test_every_route_and_action_has_a_sample_in_the_shape_that_aws_sends():
    requests = [
        models.APIGatewayProxyEventV2Model.model_validate_json(file.read_text())
        for file in [*EVENTS.glob("rest/*"), *EVENTS.glob("analysis/*")]
    ]
    for route in ALL_ROUTES:
        paths = [r.rawPath for r in requests if r.requestContext.http.method == route.method]
        assert any(route.match(path) is not None for path in paths), route.path
    shapes = {
        **dict.fromkeys(ACTIONS, models.APIGatewayWebSocketMessageEventModel),
        "disconnect": models.APIGatewayWebSocketDisconnectEventModel,
        "connect": models.APIGatewayWebSocketConnectEventModel,
    }
    for name, shape in shapes.items():
        shape.model_validate_json((EVENTS / f"websocket/{name}.json").read_text())
    for file in EVENTS.glob("consumers/*"):
        models.DynamoDBStreamModel.model_validate_json(file.read_text())


def test_a_gone_socket_goes_offline_and_a_throttled_one_does_not(aws):
    ada, *_ = aws.lobby("ada", "gone", "throttled")
    aws.post_failures = {"gone": [GONE], "throttled": [THROTTLED] * 2}
    aws.invoke("websocket/start", **ada)
    assert [seat["connected"] for seat in aws.view(ada)["seats"]] == [True, False, True]
    assert {line["level"] for line in aws.log_lines()} == {"INFO", "WARNING"}


@pytest.mark.parametrize("failure", [THROTTLED, (500, "InternalServerError")])
@pytest.mark.parametrize(("failures", "phase", "left"), [(1, "card", 0), (3, "lobby", 1)])
def test_a_failed_push_is_tried_once_more(aws, failure, failures, phase, left):
    ada, bo = aws.lobby("ada", "bo")
    aws.post_failures = {"bo": [failure] * failures}
    aws.invoke("websocket/start", **ada)
    assert (aws.view(bo)["phase"], len(aws.post_failures["bo"])) == (phase, left)
    assert any(line["level"] != "INFO" for line in aws.log_lines()) == (phase == "lobby")


def test_a_push_to_a_gone_socket_is_not_tried_again(aws):
    aws.post_failures = {"bo": [GONE] * 2}
    assert wiring.ports().sockets.send({"bo": b"{}"}) == {"bo"}
    assert aws.post_failures == {"bo": [GONE]}


def test_a_socket_can_turn_out_to_be_gone_at_the_second_try(aws):
    aws.post_failures = {"ada": [GONE], "bo": [THROTTLED, GONE]}
    assert wiring.ports().sockets.send({"ada": b"{}", "bo": b"{}"}) == {"ada", "bo"}


def test_twenty_throttled_watchers_wait_for_their_second_try_behind_everyone_else(aws, monkeypatch):
    served_by_the_pause = []
    monkeypatch.setattr(aws.clock, "sleep", lambda _: served_by_the_pause.append(set(aws.frames)))
    aws.post_failures = {f"watcher{number}": [THROTTLED] for number in range(20)}
    wiring.ports().sockets.send(dict.fromkeys([*aws.post_failures, "ada", "bo"], b"{}"))
    assert served_by_the_pause == [{"ada", "bo"}]
    assert [len(frames) for frames in aws.frames.values()] == [1] * 22


def test_a_push_that_is_forbidden_is_a_fault_that_names_its_room(aws, capsys):
    ada, _ = aws.lobby("ada", "bo")
    aws.post_failures = {"bo": [(403, "ForbiddenException")] * 2}
    assert aws.invoke("websocket/start", **ada)[0]["room"]["phase"] == "card"
    [fault] = [line for line in aws.log_lines() if line["level"] == "ERROR"]
    assert (fault["outcome"], fault["room"]) == ("push_lost", ada["room_code"])
    assert '"Faults"' in capsys.readouterr().out


@pytest.mark.parametrize("error", [ConnectionClosedError, SSLError])
@pytest.mark.parametrize(
    ("dead", "phase", "outcomes"), [(7, "card", []), (8, "lobby", ["push_lost"])]
)
def test_a_push_gets_past_a_few_dead_connections(aws, error, dead, phase, outcomes):
    ada, bo = aws.lobby("ada", "bo")
    failures = [error(endpoint_url="", error="reset")] * dead

    def fail(params, **_):
        if params["ConnectionId"] == "bo" and failures:
            raise failures.pop()

    wiring.ports().sockets._client.meta.events.register("before-parameter-build", fail)
    aws.invoke("websocket/start", **ada)
    assert aws.view(bo)["phase"] == phase
    assert [line["outcome"] for line in aws.log_lines() if line["level"] == "ERROR"] == outcomes


def test_one_slow_push_delays_no_other(aws):
    ada, *_ = aws.lobby("ada", "bo", "cy")
    everyone_is_being_posted_to = Barrier(3)
    events = wiring.ports().sockets._client.meta.events
    events.register("before-parameter-build", lambda **_: everyone_is_being_posted_to.wait(10))
    assert aws.invoke("websocket/start", **ada)[0]["room"]["phase"] == "card"


def test_an_unforeseen_error_is_logged_without_its_text(aws, monkeypatch):
    [ada] = aws.lobby("ada")
    monkeypatch.setattr(wiring.ports().store, "read", Mock(side_effect=KeyError("the word")))
    assert aws.invoke("websocket/sync", **ada)[0]["code"] == "try_again"
    assert aws.invoke("rest/room", **ada)["statusCode"] == 503
    assert aws.log_lines()[-1]["cause"] == "KeyError"
    assert "the word" not in aws.log.getvalue()


def test_the_operators_switches_and_limit_come_from_the_environment(aws, monkeypatch):
    ada = aws.guest("ada")
    monkeypatch.setenv("ROOMS_PER_GUEST_PER_HOUR", "1")
    monkeypatch.setenv("QUICK_MATCH_ENABLED", "false")
    assert aws.invoke("rest/quick-match", **ada)["statusCode"] == 503
    assert [aws.invoke("rest/create-room", **ada)["statusCode"] for _ in range(2)] == [201, 429]
    monkeypatch.setenv("NEW_ROOMS_ENABLED", "false")
    assert aws.invoke("rest/create-room", **aws.guest("bo"))["statusCode"] == 503
