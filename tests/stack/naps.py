"""Timers started by hand, on rooms whose stored deadline is set by hand."""

import json
import time
from dataclasses import dataclass

from tests.stack import plays
from tests.stack.deployment import aws
from wordduel.features.rooms.items import ROOMS

FIRST_DUE_S = 20
APART_S = 3  # The emulator is slow to run ticks side by side.


@dataclass
class Ended:
    """What became of a timer."""

    status: str
    early: bool
    reads: int
    failed_reads: int
    ticks: int
    writes: int  # to its room


def run_timers(stack):
    """Each timer's room has moved on to another deadline, unless its case says otherwise."""
    cases = {
        "stale": {},
        "standing": {"deadline": "due"},
        "not yet written": {"versions_behind": 0},
        "written by 1.0": {"deadline": None},
        "expired": {"code": "NOROOM"},
        "unreadable": {"machine": machine_without_its_table(stack)},
    }
    timers = {
        name: start_timer(stack, FIRST_DUE_S + APART_S * place, **case)
        for place, (name, case) in enumerate(cases.items())
    }
    ended = {name: await_end(stack, *timer) for name, timer in timers.items()}
    aws("stepfunctions").delete_state_machine(stateMachineArn=cases["unreadable"]["machine"])
    return ended


def machine_without_its_table(stack):
    states = aws("stepfunctions")
    real = states.describe_state_machine(stateMachineArn=stack.id_of("Timer"))
    definition = real["definition"].replace(stack.outputs["TableName"], "no-such-table")
    return states.create_state_machine(
        name="tableless", definition=definition, roleArn=real["roleArn"], type=real["type"]
    )["stateMachineArn"]


def start_timer(stack, wait_s, *, deadline=0, versions_behind=1, code=None, machine=None):
    room = stack.guest("Ada").call("POST", "/rooms", {})["code"]
    version = stack.stored_room(room).version
    due_s = int(time.time()) + wait_s
    due_ms = due_s * 1000 + 250
    store_deadline(stack, room, due_ms if deadline == "due" else deadline)
    # Spelled out, as every release since 1.0 sends it.
    timer = {
        "room": code or room,
        "due_ms": due_ms,
        "version": version - versions_behind,
        "wake_at": time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(due_s)),
    }
    execution = aws("stepfunctions").start_execution(
        stateMachineArn=machine or stack.id_of("Timer"), input=json.dumps(timer)
    )
    return execution["executionArn"], room, version, due_s


def store_deadline(stack, code, deadline_ms):
    key = ROOMS.key(code)
    change = {"Value": {"N": str(deadline_ms)}} if deadline_ms is not None else {"Action": "DELETE"}
    aws("dynamodb").update_item(
        TableName=stack.outputs["TableName"],
        Key={"pk": {"S": key.partition}, "sk": {"S": key.sort}},
        AttributeUpdates={"deadline": change},
    )


def await_end(stack, arn, room, version, due_s):
    states = aws("stepfunctions")
    while (execution := states.describe_execution(executionArn=arn))["status"] == "RUNNING":
        assert time.time() < due_s + plays.PATIENCE_S, "a timer never ended"
        time.sleep(1)
    events = states.get_execution_history(executionArn=arn, maxResults=1000)["events"]
    entered = [event.get("stateEnteredEventDetails", {}).get("name") for event in events]
    return Ended(
        status=execution["status"],
        early=execution["stopDate"].timestamp() < due_s,
        reads=entered.count("ReadRoom"),
        failed_reads=sum(event["type"] == "TaskFailed" for event in events),
        ticks=entered.count("Tick"),
        writes=stack.stored_room(room).version - version,
    )
