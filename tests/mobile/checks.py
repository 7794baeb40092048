"""Generated clients against a real server. `make test` passes over this file, by its name."""

import json
from contextlib import ExitStack, closing

import pytest

from tests.faults.servers import StillServer
from tests.mobile import languages, tour
from tests.mobile.app import App, Client
from tests.mobile.toolbox import run
from tests.support.client import call
from wordduel.game.durations import DAY_MS
from wordduel_local.cli.specs import documents

REST, SOCKET = documents()["openapi.json"], documents()["asyncapi.json"]
SCHEMAS = REST["components"]["schemas"] | SOCKET["components"]["schemas"]


@pytest.fixture(scope="module")
def document(tmp_path_factory):
    file = tmp_path_factory.mktemp("document") / "mobile.json"
    with StillServer(file.parent) as server:
        file.write_text(json.dumps(call(server.url, "GET", "/mobile.json")))
    return file


@pytest.fixture(scope="module", params=["dart", "kotlin", "java"])
def client(request, document, tmp_path_factory):
    command = getattr(languages, request.param)(document, tmp_path_factory.mktemp(request.param))
    with closing(Client(request.param, command, json.loads(document.read_text()))) as client:
        yield client


@pytest.fixture
def server(tmp_path):
    with StillServer(tmp_path) as server:
        yield server


@pytest.fixture
def used():
    return set()


@pytest.fixture
def new_app(client, server, used):
    with ExitStack() as stack:
        yield lambda name: stack.enter_context(closing(App(client, server.url, used, name)))


def check_invitations(printed):
    room, short, party = (invitation["options"] for invitation in json.loads(printed))
    assert (room["mode"], room["rounds"]) == ("race", 3)
    assert (short["mode"], short["rounds"]) == ("race", 1)
    assert (party["rounds"], party["list_size"]) == (5, 0)


def test_an_app_opens_two_rooms_and_a_party_and_takes_its_seat(client, server):
    invitations, phase = run(*client.command, "open", server.url).splitlines()
    check_invitations(invitations)
    assert phase == "lobby"


@pytest.mark.parametrize("language", ["whole_dart", "whole_kotlin"])
def test_the_whole_client_opens_two_rooms_and_a_party(
    request, language, document, server, tmp_path
):
    if not request.config.getoption("whole"):
        pytest.skip("ARGS=--whole runs this, with libraries from pub.dev and Maven Central")
    command = getattr(languages, language)(document, tmp_path / language)
    check_invitations(run(*command, "open", server.url))


def test_every_route_action_and_frame_works(client, server, new_app, used):
    ada, bo, ids = new_app("Ада"), new_app("보라"), {}
    for stop in tour.STOPS:
        ids |= stop(server, ada, bo)
        server.await_consumers()
    tour.read_the_rest(client.operations, used, ada, ids)
    everything = {*client.operations, *SOCKET["channels"]["socket"]["messages"]}
    assert everything - used == set(), "add these to tour.py"


def test_a_field_that_was_never_set_removes_nothing(server, new_app):
    teacher, due_at = new_app("Ada"), server.clock.now_ms() + DAY_MS
    homework = {"title": "Week 1", "words": [{"word": "owl"}], "due_at": due_at}
    work = {"assignment_id": teacher.call("createAssignment", homework)["assignment_id"]}
    assert teacher.call("updateAssignment", {"title": "Week 2"}, **work)["due_at"] == due_at
    assert teacher.call("updateAssignment", {"clear": ["due_at"]}, **work)["due_at"] is None

    written = {"language": "en", "text": "crane\ta tall bird\nslate\ta grey rock"}
    assert teacher.call("readWordList", written)["entries"][0]["clue"] == "a tall bird"
    without = teacher.call("readWordList", written | {"clear": ["clue_column"]})
    assert without["entries"][0]["clue"] is None


def test_every_model_keeps_what_a_later_server_may_send(client):
    for name, schema in SCHEMAS.items():
        if "properties" in schema:
            client.read(name, made_up(schema, is_full=False))
            value = made_up(schema, is_full=True)
            kept = client.write(name, value | {"a_later_field": {"of": ["any", 1]}})
            assert client.essence(kept) == client.essence(value), name


def made_up(schema, is_full):
    """With every field and no enum's present values, or else with the least that is allowed."""
    match schema:
        case {"$ref": reference}:
            return made_up(SCHEMAS[reference.split("/")[-1]], is_full)
        case {"anyOf": choices}:
            last = [each for each in choices if each != {"type": "null"} or not is_full][-1]
            return made_up(last, is_full)
        case {"const": value}:
            return value
        case {"properties": fields}:
            names = fields if is_full else schema.get("required", ())
            return {name: made_up(fields[name], is_full) for name in names}
        case {"additionalProperties": inner}:
            return {"key": made_up(inner, is_full)}
        case {"items": inner}:
            return [made_up(inner, is_full)]
        case {"format": "int64"}:
            return 2**53 - 1
        case {"type": "number"}:
            return 0.1 + 0.2 if is_full else 1
    return {"string": "später 🐦", "integer": 7, "boolean": is_full, "null": None}[schema["type"]]
