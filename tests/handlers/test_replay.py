"""`wordduel admin --stack NAME replay`, on moto."""

from dataclasses import replace

import boto3
import pytest

from tests.support.world import World
from wordduel.aws.dynamodb import DynamoStore
from wordduel.rules.durations import DAY_MS
from wordduel.service.matches.records import RECORDS
from wordduel.service.storage.store import Put
from wordduel_local import replay
from wordduel_local.cli import main

COMMAND = ["admin", "--stack", "wordduel", "replay"]


@pytest.fixture
def queue(dynamodb):
    queue = boto3.resource("sqs").create_queue(QueueName="failed")
    for _ in range(12):
        queue.send_message(MessageBody="a batch was given up on")
    return queue


@pytest.fixture
def world(dynamodb, queue, monkeypatch):
    world = World(store=DynamoStore(dynamodb, "wordduel"))
    outputs = {"TableName": "wordduel", "FailedEventsQueueUrl": queue.url}
    monkeypatch.setattr(replay, "_outputs", lambda stack: outputs)
    monkeypatch.setattr(replay, "SystemClock", lambda: world.ports.clock)
    return world


def lose_an_event(world):
    ada, _ = world.lobby(mode="duel")
    ada.send("resign", round_id=ada.send("start")["room"]["round_id"])
    world.take_events()
    return ada


def reports_in(queue):
    queue.reload()
    counts = ("ApproximateNumberOfMessages", "ApproximateNumberOfMessagesNotVisible")
    return sum(int(queue.attributes[name]) for name in counts)


def test_only_the_live_events_that_lack_a_marker_are_run_and_the_alarm_is_cleared(
    world, queue, capsys
):
    lose_an_event(world)
    world.wait(31 * DAY_MS)
    in_order, _ = world.finished()
    missed = lose_an_event(world)
    assert len(missed.matches()) == 0
    assert main(COMMAND) == 0
    assert "Events replayed: 1\n" in capsys.readouterr().out
    assert (len(missed.matches()), len(in_order.matches()), reports_in(queue)) == (1, 1, 0)
    assert main(COMMAND) == 0
    assert "Events replayed: 0\n" in capsys.readouterr().out


def test_an_event_that_fails_again_is_reported_and_the_others_still_run(world, queue, capsys):
    bad, good = lose_an_event(world), lose_an_event(world)
    record = world.ports.store.read(RECORDS.key(bad.room["match_id"]))
    world.ports.store.write(Put(replace(record, body=b"damaged"), record.version))
    assert main(COMMAND) == 1
    assert "failed again, as logged above: 1" in capsys.readouterr().err
    assert (len(bad.matches()), len(good.matches()), reports_in(queue)) == (0, 1, 12)


def test_a_stack_of_an_earlier_release_is_named_as_such(dynamodb, monkeypatch, capsys):
    monkeypatch.setattr(replay, "_outputs", lambda stack: {"TableName": "wordduel"})
    assert main(COMMAND) == 2
    assert "not this release's" in capsys.readouterr().err
