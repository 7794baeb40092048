"""From starting the socket function's process to its first reply, beside a bare process that
imports the same libraries, makes the same clients and calls nothing."""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict

from benchmarks.support.deployment import Deployment
from benchmarks.support.loopback_aws import serving
from benchmarks.support.report import print_table
from benchmarks.support.stand_in import Json
from benchmarks.support.visitors import start_race
from wordduel.game.durations import HOUR_MS
from wordduel_local.server.lambda_events import socket_event

RUNS = 21
TIMEOUT_S = 60

BASELINE = """
import os, boto3, pydantic
from aws_lambda_powertools import Logger, Metrics
{}
boto3.client("dynamodb")
boto3.client("stepfunctions")
boto3.client("apigatewaymanagementapi", endpoint_url=os.environ["CALLBACK_URL"])
print(flush=True)
"""
BASELINES = {
    "Baseline": BASELINE.format(""),
    # By itself, `import pydantic` leaves nearly all of the library unread.
    "Baseline that imports BaseModel": BASELINE.format("from pydantic import BaseModel"),
}
FUNCTION = """
import json, sys
from wordduel_functions.websocket import handler
handler(json.loads(sys.argv[1]), None)
"""


def main() -> None:
    # A room's time never runs backwards, so one that is ahead stays in its round for every run.
    deployment = Deployment(now_ms=time.time_ns() // 1_000_000 + HOUR_MS)
    player, *_ = start_race(deployment)
    # What was spent an hour ahead would look like an allowance used up.
    items = deployment.aws.items.items()
    deployment.aws.items = {key: item for key, item in items if "allowance" not in key[1]}
    messages = {
        "ping": (player.socket, player.message("ping")),
        "join": ("reconnected", player.message("join", token=player.token, resume=True)),
        "guess": (player.socket, player.miss()),
    }
    times_s: dict[str, list[float]] = defaultdict(list)
    with serving(deployment.aws) as environment, tempfile.TemporaryDirectory() as bytecode:
        environment |= {"PYTHONPYCACHEPREFIX": bytecode, "PYTHONDONTWRITEBYTECODE": ""}
        for _ in range(1 + RUNS):
            for name, program in BASELINES.items():
                times_s[name].append(time_baseline(program, environment))
            for name, (socket, message) in messages.items():
                took_s = time_function(deployment, socket, message, environment)
                times_s[f"First reply to {name}"].append(took_s)

    # The first run of each only wrote the bytecode.
    medians_s = {name: statistics.median(times[1:]) for name, times in times_s.items()}
    print_table(
        [f"Median of {RUNS}", "ms", *(f"Over: {name}" for name in BASELINES)],
        (
            [name, f"{1000 * took_s:.0f}", *(f"{took_s / medians_s[b]:.2f}" for b in BASELINES)]
            for name, took_s in medians_s.items()
        ),
    )


def time_baseline(program: str, environment: dict[str, str]) -> float:
    started_s = time.perf_counter()
    command = [sys.executable, "-c", program]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        assert process.stdout.readline(), "the baseline failed"
        return time.perf_counter() - started_s


def time_function(
    deployment: Deployment, socket: str, message: Json, environment: dict[str, str]
) -> float:
    aws = deployment.aws
    event = socket_event("MESSAGE", socket, deployment.now_ms, json.dumps(message))
    command = [sys.executable, "-c", FUNCTION, json.dumps(event)]
    items = dict(aws.items)
    aws.posts.clear()
    started_s = time.perf_counter()
    subprocess.run(command, env=environment, check=True, stdout=subprocess.PIPE, timeout=TIMEOUT_S)
    aws.items = items
    [reply] = (post for post in aws.posts if post.socket == socket)
    assert json.loads(reply.frame)["type"] != "error", reply.frame
    return reply.arrived_s - started_s
