"""Matches, players and puzzles through the sample events, and what can go wrong with a push."""

import json
from threading import Barrier
from typing import get_args
from unittest.mock import Mock

import pytest
from aws_lambda_powertools.utilities.parser import models
from botocore.exceptions import ConnectionClosedError, SSLError

from tests.handlers.deployment import ENVIRONMENT, EVENTS
from tests.support.puzzles import hidden_in
from wordduel.app.routes import ALL_ROUTES
from wordduel.app.venues import VENUES
from wordduel.platform.ports import Metric
from wordduel_functions import wiring
from wordduel_local.admin.sites import table_named

GONE, THROTTLED = (410, "GoneException"), (429, "LimitExceededException")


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
        ("WordDuel", name)
        for name in get_args(Metric)
        if name not in ("Faults", "Parties", "Puzzles", "SiteBusy")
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
    assert "Max-Age=0" in aws.invoke("rest/clear-cookies", restore_cookie=cookie)["cookies"][0]
    drafted = aws.rest("rest/draft-recovery-code", **ada)["code"]
    aws.rest("rest/confirm-recovery-code", **ada, device_code=drafted)
    assert aws.rest("rest/preview-code", device_code=drafted) == owner
    assert aws.rest("rest/holdings", **ada)["holds"] == ["recovery_code"]
    secrets = [link, recovery, drafted, welcome["token"], cookie.rpartition(".")[2]]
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
    for event in table_named("wordduel").scan("event#"):
        aws.invoke("consumers/puzzle-finished", event_id=event.key.partition.removeprefix("event#"))
    assert len(aws.rest("rest/puzzle", **ada, puzzle_id=challenge)["others"]) == 1
    assert [p["puzzle_id"] for p in aws.rest("rest/my-puzzles", **bo)["puzzles"]] == [challenge]
    assert [secret for secret in secrets if secret in aws.log.getvalue().lower()] == []


def test_the_remaining_samples_are_answered(aws):
    [ada] = aws.lobby("ada")
    assert aws.rest("rest/config")["socket_url"] == ENVIRONMENT["SOCKET_URL"]
    assert aws.rest("rest/room", **ada)["free_seats"] == 5
    assert "<svg" in aws.rest("rest/room-qr", **ada)
    assert aws.rest("rest/openers")["openers"][0]["expected_bits"] > 5
    assert "crane" in aws.rest("rest/words")["guesses"]
    assert aws.rest("rest/suggest-word", **ada) == {"letters": "rizzy"}
    assert aws.rest("rest/openapi")["openapi"] == "3.1.0"
    assert "StateFrame" in aws.rest("rest/mobile")["components"]["schemas"]
    assert aws.rest("rest/asyncapi")["asyncapi"] == "3.0.0"
    assert (aws.rest("rest/health")["status"], aws.rest("rest/health-head")) == ("ok", "")
    rival = aws.rest("rest/create-player")["player_id"]
    assert aws.rest("rest/report", **ada, player_id=rival) == {"player_id": rival, "reason": "name"}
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
        **dict.fromkeys(VENUES.actions, models.APIGatewayWebSocketMessageEventModel),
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
