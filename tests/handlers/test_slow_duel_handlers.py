"""A slow duel, its job and its push, through the sample events."""

from datetime import datetime
from functools import partial

import pytest

from tests.support.pushes import Browser, claims_of
from tests.support.receiver import Receiver, Redirected
from wordduel.features.slow_duels.items import DUELS
from wordduel.game.durations import DAY_MS
from wordduel_functions import deliveries, wiring
from wordduel_local.admin.sites import table_named


@pytest.fixture
def receiver(aws, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with Receiver() as receiver:
        monkeypatch.setattr(deliveries, "HttpTransport", partial(Redirected, receiver.url))
        yield receiver


def stored(prefix):
    return list(table_named("wordduel").scan(f"{prefix}#"))


def send_all(aws):
    for delivery in stored("delivery"):
        aws.invoke("jobs/new-delivery", delivery_id=delivery.key.id)
        assert aws.executions.pop() == {"deliveries": [delivery.key.id]}
        aws.invoke("deliveries/send", delivery_id=delivery.key.id)


def test_a_move_is_pushed_and_a_job_skips_the_turn_with_nothing_secret_in_the_logs(aws, receiver):
    assert aws.rest("rest/config")["push_public_key"] is None
    send_all(aws)
    ada, bo, browser = aws.guest("ada"), aws.guest("bo"), Browser()
    keys = browser.subscription["keys"]
    aws.rest("rest/subscribe", **ada, public_key=keys["p256dh"], auth_secret=keys["auth"])
    assert aws.rest("rest/subscription", **ada)["subscription"]["language"] == "en"
    ids = {"duel_id": aws.rest("rest/create-slow-duel", **ada)["duel_id"]}
    aws.rest("rest/accept-slow-duel", **bo, **ids)
    aws.rest("rest/slow-duel-guess", **bo, **ids, word="xylyl")
    [event] = stored("event")
    aws.invoke("consumers/slow-duel-news", event_id=event.key.id)
    send_all(aws)
    [push] = receiver.received
    assert browser.open(push.body)["kind"] == "turn"
    assert claims_of(push.headers["authorization"], aws.rest("rest/config")["push_public_key"])

    for _ in ("the reminder", "the deadline"):
        [job] = stored("jobs")
        for _ in range(2):  # The stream can bring it twice.
            aws.invoke("jobs/new-job", job_name=job.key.sort)
        [execution], aws.executions = aws.executions, []
        aws.clock.time_ms = round(datetime.fromisoformat(execution["wake_at"]).timestamp() * 1000)
        aws.invoke("jobs/due", job_name=execution["job"])
    duel = DUELS.read(wiring.ports(), ids["duel_id"]).value
    assert duel.turns_taken == 2
    aws.clock.time_ms += 7 * DAY_MS
    aws.invoke("jobs/sweep")
    assert stored("jobs") == []
    assert aws.rest("rest/my-slow-duels", **ada)["duels"] == [
        aws.rest("rest/slow-duel", **ada, **ids)
    ]
    ids["duel_id"] = aws.rest("rest/rematch-slow-duel", **ada, **ids)["duel_id"]
    for action in ("decline", "resign"):
        assert aws.rest(f"rest/{action}-slow-duel", **bo, **ids)["status"] == "withdrawn"
    aws.rest("rest/unsubscribe", **ada)
    secrets = duel.match.round.letters, "xylyl", "not-real", *keys.values()
    assert [secret for secret in secrets if secret in aws.log.getvalue()] == []


def test_a_chat_is_greeted(aws, receiver):
    ada = aws.guest("ada")
    ada["group_id"] = aws.rest("rest/create-group", **ada)["group_id"]
    aws.rest("rest/set-chat", **ada)
    send_all(aws)
    assert [own.path for own in receiver.received] == ["/services/T000/B000/notreal"]
    aws.rest("rest/remove-chat", **ada)
