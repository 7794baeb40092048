"""The scripted conversations: true to the API's documents, complete, and able to fail."""

import json
import os
import runpy
import shutil
import subprocess
import sys
from functools import cache

import pytest
from jsonschema import Draft202012Validator

from tests.sdk.conftest import SDK
from tests.sdk.scripts import CONVERSATIONS, FOLDER, START_MS, timed
from tests.sdk.stage import play
from tests.support.tools import program
from wordduel.app.routes import ALL_ROUTES
from wordduel_client.frames import KINDS
from wordduel_local.cli.specs import documents

OPENAPI, ASYNCAPI = (documents()[name] for name in ("openapi.json", "asyncapi.json"))
MESSAGES = ASYNCAPI["channels"]["socket"]["messages"]
STEPS = [step for steps in CONVERSATIONS.values() for step in steps]


@pytest.mark.parametrize("title", CONVERSATIONS)
def test_the_python_sdk_holds_its_side(title):
    """The JavaScript one does in sdk/test."""
    play(CONVERSATIONS[title])


def test_the_generated_files_are_current():
    files = runpy.run_path(FOLDER / "generate.py")["files"](OPENAPI, ASYNCAPI)
    assert {name: (FOLDER / name).read_text("utf-8") for name in files} == files, "run `make specs`"


def route_of(request):
    method, path = request.split()
    return next(r for r in ALL_ROUTES if r.method == method and r.match(path) is not None)


def test_every_route_action_and_frame_is_in_one():
    asked = {route_of(step["request"]) for step in STEPS if "request" in step}
    assert [route.path for route in ALL_ROUTES if route not in asked] == ["/card"]  # a web page
    actions = {step["sends"]["action"] for step in STEPS if "sends" in step}
    frames = {step["frame"]["type"] for step in STEPS if "frame" in step and "later" not in step}
    assert (actions | frames, frames) == (MESSAGES.keys(), KINDS.keys())


@cache
def closed_components():
    """A misspelt field would otherwise pass for a later server's."""

    def close(schema):
        return {"additionalProperties": False, **schema} if "properties" in schema else schema

    schemas = ASYNCAPI["components"]["schemas"] | OPENAPI["components"]["schemas"]
    return {"schemas": {name: close(schema) for name, schema in schemas.items()}}


def faults(value, schema):
    validator = Draft202012Validator({**schema, "components": closed_components()})
    return [error.message for error in validator.iter_errors(value)]


def body_faults(value, holder):
    [content] = holder["content"].values()
    return faults(value, content["schema"])


def undocumented(steps):
    """Gives each step, with whatever in it the documents do not allow."""
    for step in steps:
        found = []
        if "request" in step:
            route = route_of(step["request"])
            operation = OPENAPI["paths"][f"/api/v1{route.path}"][route.method.lower()]
            if "body" in step:
                found = body_faults(step["body"], operation["requestBody"])
        elif "json" in step:
            reply = operation["responses"].get(str(step["answer"]))
            found = body_faults(step["json"], reply) if reply else ["no such status"]
        elif "sends" in step:
            found = faults(step["sends"], MESSAGES[step["sends"]["action"]]["payload"])
        elif "frame" in step:
            kind = MESSAGES.get(step["frame"]["type"])
            frame = timed(step["frame"], START_MS)
            found = faults(frame, kind["payload"]) if kind else ["no such type"]
        yield step, found


def test_only_a_later_servers_steps_depart_from_the_documents():
    wrong = [
        (title, found or f"nothing is new in {json.dumps(step)}")
        for title, steps in CONVERSATIONS.items()
        for step, found in undocumented(steps)
        if bool(found) != step.get("later", False)
    ]
    assert wrong == []


# The topic that must notice, and a change to the source of each SDK.
BREAKAGES = {
    "resends under a new id": (
        "resending",
        ("connection.py", "patience_s = REPLY", 'message.id += "x"; patience_s = REPLY'),
        ("connection.js", "this.#after(REPLY", 'this.#unanswered.id += "x"; this.#after(REPLY'),
    ),
    "never backs off": (
        "resending",
        ("connection.py", "self._failures += 1", "pass"),
        ("connection.js", "this.#failures++", "this.#failures"),
    ),
    "takes a stale frame": (
        "ordering",
        ("session.py", " and frame.version >= self._version", ""),
        ("venue.js", " || frame.version < this.#version", ""),
    ),
    "sets its clock by a late push": (
        "clock",
        ("watchdog.py", "if is_reply or server_ms > self.now():", "if True:"),
        ("watchdog.js", "if (isReply || serverMs > this.now())", "if (true)"),
    ),
    "stays after a ban": (
        "refusals",
        ("session.py", ' or frame.code == "banned"', ""),
        ("venue.js", ' || frame.code === "banned"', ""),
    ),
    "asks the wrong route": (
        "routes",
        ("api.py", "/players/me/stats", "/players/me/statistics"),
        ("player.js", "/players/me/stats", "/players/me/statistics"),
    ),
}


def break_file(folder, name, sound, broken):
    source = (folder / name).read_text("utf-8")
    assert source.count(sound) == 1, "the source has changed: break it in another way"
    (folder / name).write_text(source.replace(sound, broken), "utf-8")


@pytest.mark.parametrize("breakage", BREAKAGES)
def test_they_notice_a_python_sdk_that(breakage, tmp_path):
    topic, change, _ = BREAKAGES[breakage]
    break_file(
        shutil.copytree(SDK / "python/wordduel_client", tmp_path / "wordduel_client"), *change
    )
    command = [sys.executable, "-m", "tests.sdk.stage", topic]
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    run = subprocess.run(command, cwd=SDK.parent, env=environment, capture_output=True, text=True)
    assert f"not ok - {topic}: " in run.stderr


@pytest.mark.parametrize("breakage", BREAKAGES)
def test_they_notice_a_javascript_sdk_that(breakage, tmp_path):
    topic, _, change = BREAKAGES[breakage]
    left_out = shutil.ignore_patterns("node_modules", "python", "types")
    copy = shutil.copytree(SDK, tmp_path / "sdk", ignore=left_out)
    break_file(copy / "wordduel_sdk", *change)
    flags = ["--test-reporter=tap", f"--test-name-pattern=^{topic}: "]
    command = [program("node"), *flags, "test/conversations.test.js"]
    lines = subprocess.run(command, cwd=copy, capture_output=True, text=True).stdout.splitlines()
    assert any(line.startswith("not ok") and f" - {topic}: " in line for line in lines)
