"""The document for generated apps, as far as it can be checked without `make test-mobile`."""

import json
from copy import deepcopy

import pytest
import schemathesis

from tests.support.pushes import SLACK, Browser
from wordduel.app.routes import ALL_ROUTES
from wordduel.app.venues import VENUES
from wordduel.platform.documents import mobile
from wordduel.platform.incoming import read_model
from wordduel.platform.venues.messages import read_message
from wordduel_local.cli.specs import documents

REST, SOCKET = documents()["openapi.json"], documents()["asyncapi.json"]
ORIGINALS = REST["components"]["schemas"] | SOCKET["components"]["schemas"]
BEFORE = deepcopy((REST, SOCKET))
MOBILE = mobile.document(REST, SOCKET)
SCHEMAS = MOBILE["components"]["schemas"]
BODIES = [
    body
    for body in dict.fromkeys(route.body for route in ALL_ROUTES if route.body)
    if not all(field.is_required() for field in body.model_fields.values())
]


def field(path):
    model, name = path.split(".")
    return {k: v for k, v in SCHEMAS[model]["properties"][name].items() if k != "description"}


def test_it_is_valid_openapi():
    schemathesis.openapi.from_dict(MOBILE).validate()


def test_it_has_every_model_and_every_route_that_an_app_can_use():
    assert SCHEMAS.keys() == ORIGINALS.keys() | {"Frame"}
    assert "Frame" not in ORIGINALS
    left_out = REST["paths"].keys() - MOBILE["paths"].keys()
    assert {path for path in left_out if not path.endswith(".json")} == {"/api/v1/card"}


def test_making_it_leaves_the_other_documents_as_they_were():
    assert (REST, SOCKET) == BEFORE


@pytest.mark.parametrize(
    ("path", "schema"),
    [
        ("RoomOptions.rounds", {"type": "integer", "nullable": True}),
        ("RoomView.phase", {"type": "string"}),
        ("RoomView.phase_ends_at", {"type": "integer", "format": "int64", "nullable": True}),
        ("Join.action", {"type": "string", "default": "join"}),
        ("BestMove.expected_bits", {"type": "number", "format": "double"}),
        ("TriedWord.row", {"type": "integer", "minimum": 1}),
    ],
)
def test_a_field_is_plain(path, schema):
    assert field(path) == schema


def test_a_word_is_always_an_entry():
    assert field("NewParty.words")["items"] == {"$ref": "#/components/schemas/GivenEntry"}


def test_no_union_is_left_and_nothing_has_an_enums_type():
    text = json.dumps(MOBILE)
    enums = [f'/schemas/{name}"' for name, schema in SCHEMAS.items() if "enum" in schema]
    assert [word for word in ('"anyOf"', '"oneOf"', '"const"', *enums) if word in text] == []
    assert SCHEMAS["RoomView"]["properties"]["phase"]["description"].endswith("See `Phase`.")


def test_an_enums_value_hides_none_of_its_members():
    assert SCHEMAS["ReportReason"]["x-enum-varnames"] == ["name_", "cheating"]


def test_a_body_is_always_sent_and_what_is_not_json_is_a_file():
    assert MOBILE["paths"]["/api/v1/rooms"]["post"]["requestBody"]["required"]
    qr = MOBILE["paths"]["/api/v1/rooms/{code}/qr.svg"]["get"]["responses"]["200"]
    assert qr["content"]["image/svg+xml"]["schema"]["format"] == "binary"


def least(model):
    """Only what the model cannot do without."""
    schema = ORIGINALS[model.__name__]
    [example] = schema.get("examples", [{}])
    needed = {name: example[name] for name in schema.get("required", ()) if name in example}
    more = {
        "Configure": {"locked": True},
        "Kick": {"seat": 1},
        "NewAssignment": {"title": "Week 3", "words": [{"word": "owl"}]},
        "NewChat": {"address": SLACK},
        "NewSubscription": Browser().subscription,
        "WrittenList": {"text": "crane"},
    }
    return needed | more.get(model.__name__, {})


def padded(model, given, unset_list):
    """As generated code sends it: Dart's with [] for a list that is not set, Kotlin's with null."""
    fields = SCHEMAS[model.__name__]["properties"].items()
    return {name: unset_list if "items" in schema else None for name, schema in fields} | given


@pytest.mark.parametrize("unset_list", [None, []])
@pytest.mark.parametrize("body", BODIES)
def test_a_body_means_the_same_with_its_unset_fields_sent(body, unset_list):
    given = least(body)
    plain = read_model(body, given, "invalid")
    generated = read_model(body, padded(body, given, unset_list), "invalid")
    assert (generated, generated.model_fields_set) == (plain, plain.model_fields_set)


@pytest.mark.parametrize("unset_list", [None, []])
@pytest.mark.parametrize("action", VENUES.actions)
def test_a_message_means_the_same_with_its_unset_fields_sent(action, unset_list):
    model = VENUES.actions[action]
    plain, generated = (
        read_message(json.dumps(fields).encode(), VENUES.actions)
        for fields in (least(model), padded(model, least(model), unset_list))
    )
    assert generated == plain
