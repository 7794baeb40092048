"""Jobs and deliveries, through the stream and Step Functions. Nothing here is ever posted."""

import json
from dataclasses import replace

from tests.stack.deployment import aws
from tests.support.client import call
from tests.support.live import eventually
from tests.support.pushes import SUBSCRIPTIONS, Browser, encoded
from wordduel.features.slow_duels import changes, items
from wordduel.game.durations import DAY_MS
from wordduel.platform import jobs
from wordduel.platform.jobs import Job


def waits_of(stack, duel_id):
    """The status of each of its jobs' executions, by their due time."""
    listed = aws("stepfunctions").list_executions(stateMachineArn=stack.id_of("JobTimer"))[
        "executions"
    ]
    return {jobs.due_ms_of(own["name"]): own["status"] for own in listed if duel_id in own["name"]}


def leave_it_for_days(stack, duel_id, days):
    """As if it had begun so long ago, less a few seconds, and its job were for the turn then."""
    storage = stack.storage()
    stored, due_ms = items.read(storage, duel_id), storage.clock.now_ms() + 8_000
    match, began_ms = stored.value.match, due_ms - days * DAY_MS
    match = match.with_round(replace(match.round, starts_ms=began_ms)).playing_for(DAY_MS, began_ms)
    duel = replace(stored.value, match=match, job_ms=due_ms)
    job = jobs.scheduling(storage, Job(changes.JOB, duel_id, due_ms))
    storage.store.write(items.duel_put(stored, duel), job)
    return due_ms


def test_a_job_waits_fires_and_ends_a_duel_that_nobody_reads(stack):
    ada, bob = stack.guest("Ada"), stack.guest("Bob")
    duel_id = ada.call("POST", "/slow-duels")["duel_id"]
    ends_ms = bob.call("POST", f"/slow-duels/{duel_id}/accept")["turn_ends_at"]
    assert eventually(lambda: waits_of(stack, duel_id)) == {ends_ms - 7_200_000: "RUNNING"}
    due_ms = leave_it_for_days(stack, duel_id, 7)
    [match] = eventually(lambda: ada.call("GET", "/players/me/matches")["matches"])
    assert (match["result"]["reason"], match["finished_at"]) == ("skips", due_ms)
    eventually(lambda: waits_of(stack, duel_id)[due_ms] == "SUCCEEDED")


def test_a_restored_duel_has_a_job_that_waits_and_the_site_keeps_its_key(stack, move):
    assert [*eventually(lambda: waits_of(stack, move.slow_duel_id)).values()] == ["RUNNING"]
    assert call(stack.url, "GET", "/config")["push_public_key"] == move.push_public_key


def test_an_upgraded_stack_makes_its_key_on_first_use(upgrade):
    assert eventually(lambda: call(upgrade.stack.url, "GET", "/config")["push_public_key"])


def test_a_moves_news_reaches_the_sender(stack):
    """Its key is no point of the curve, so the sender ends the subscription and posts nothing."""
    ada, bob = stack.guest("Ada"), stack.guest("Bob")
    keys = {"p256dh": encoded(b"\4" + bytes(64)), "auth": encoded(bytes(16))}
    ada.call("POST", SUBSCRIPTIONS, Browser().subscription | {"keys": keys})
    path = "/slow-duels/" + ada.call("POST", "/slow-duels")["duel_id"]
    bob.call("POST", f"{path}/accept")
    bob.call("POST", f"{path}/guesses", {"word": "xylyl", "row": 1})
    eventually(lambda: ada.call("GET", SUBSCRIPTIONS)["subscription"] is None)


def test_the_hourly_schedules_own_event_runs_the_sweep(stack, translated):
    [target] = translated["Resources"]["JobsFunctionSweep"]["Properties"]["Targets"]
    reply = aws("lambda").invoke(FunctionName=stack.id_of("JobsFunction"), Payload=target["Input"])
    assert ("FunctionError" in reply, json.loads(target["Input"])) == (False, {"sweep": True})
