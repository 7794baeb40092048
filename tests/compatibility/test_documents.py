"""The API's documents: current, fit to generate from, and true to the released ones."""

import json
from copy import deepcopy
from pathlib import Path

import jsonschema
import pytest

from tests.compatibility.breaks import asyncapi_breaks, openapi_breaks
from wordduel.app.venues import VENUES
from wordduel.platform.venues.messages import read_message
from wordduel_local.cli.specs import documents

HERE = Path(__file__).parent
TODAY = documents()
BREAKS = {"openapi": openapi_breaks, "asyncapi": asyncapi_breaks}
MODELS = {
    name: schema
    for document in TODAY.values()
    for name, schema in document["components"]["schemas"].items()
}


def breaks(kind, today):
    released = [json.loads(file.read_bytes()) for file in HERE.glob(f"{kind}-*.json")]
    assert released
    return [found for document in released for found in BREAKS[kind](document, today)]


@pytest.mark.parametrize("name", TODAY)
def test_the_committed_document_is_current(name):
    committed = json.loads((HERE.parents[1] / "docs" / name).read_bytes())
    assert committed == TODAY[name], "run `make specs`"


@pytest.mark.parametrize("kind", BREAKS)
def test_nothing_that_was_released_is_broken(kind):
    assert breaks(kind, TODAY[f"{kind}.json"]) == []


@pytest.mark.parametrize(
    ("kind", "path", "value", "complaint"),
    [
        ("openapi", "paths|/api/v1/config", {}, "config has gone"),
        ("openapi", "paths|/api/v1/config|get|security", [{"bearer": []}], "needs a token"),
        ("openapi", "paths|/api/v1/rooms|post|responses", {}, "no longer gives 201"),
        ("openapi", "Welcome|properties", {}, "token has gone"),
        ("openapi", "NewPlayer|required", ["name"], "name is now required"),
        ("openapi", "RoundCount|enum", [1, 3], "[5] has gone"),
        ("asyncapi", "channels|socket|messages", {}, "guess has gone"),
        ("asyncapi", "Ping|properties|id|maxLength", 39, "maxLength is tighter"),
        ("asyncapi", "Kick|properties|seat", {"type": "string"}, "integer is refused"),
        ("asyncapi", "RowView|required", [], "rows.items.marks is now optional"),
        ("asyncapi", "SeatView|properties|name", {"type": "null"}, "null is new"),
    ],
)
def test_the_comparison_notices_a_break(kind, path, value, complaint):
    today = deepcopy(TODAY[f"{kind}.json"])
    *steps, last = path.split("|")
    place = today if steps[0] in today else today["components"]["schemas"]
    for step in steps:
        place = place[step]
    place[last] = value
    assert any(complaint in found for found in breaks(kind, today))


def test_each_host_names_its_own_servers(world):
    assert world.http("GET", "/openapi.json").body["servers"] == [{"url": "https://play.example"}]
    assert world.http("GET", "/asyncapi.json").body["servers"] == {
        "game": {"protocol": "wss", "host": "socket.example", "pathname": "/live"}
    }


def test_every_operation_has_an_id_of_its_own():
    paths = TODAY["openapi.json"]["paths"].values()
    ids = [operation["operationId"] for path in paths for operation in path.values()]
    assert len(set(ids)) == len(ids)


@pytest.mark.parametrize("name", sorted(MODELS))
def test_a_model_is_described_and_its_examples_fit(name):
    fields = MODELS[name].get("properties", {}).values()
    for schema in [MODELS[name], *fields]:
        assert schema["description"]
        for example in schema.get("examples", []):
            jsonschema.validate(example, {**schema, "components": {"schemas": MODELS}})
    assert not any(word in json.dumps(list(fields)) for word in ('"enum"', '"default"'))


@pytest.mark.parametrize("action", VENUES.actions)
def test_the_server_can_read_each_messages_example(action):
    [example] = TODAY["asyncapi.json"]["channels"]["socket"]["messages"][action]["examples"]
    assert read_message(json.dumps(example["payload"]).encode(), VENUES.actions).action == action
