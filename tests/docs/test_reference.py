"""The generated reference: current, complete, and showing what the documents say."""

from copy import deepcopy
from pathlib import Path

from wordduel_local.cli.reference import pages
from wordduel_local.cli.specs import documents, reference_pages

SAVED = Path(__file__).parents[2] / "docs/reference"
OPENAPI, ASYNCAPI = (documents()[name] for name in ("openapi.json", "asyncapi.json"))
PAGES = reference_pages()


def test_the_saved_reference_is_current():
    saved = {page.name: page.read_text(encoding="utf-8") for page in SAVED.iterdir()}
    assert saved == PAGES, "run `make specs`"


def test_every_route_frame_and_error_has_its_entry():
    for path, methods in OPENAPI["paths"].items():
        for method in methods:
            assert f"\n## {method.upper()} {path}\n" in PAGES["routes.md"]
    for name in ASYNCAPI["channels"]["socket"]["messages"]:
        assert f"\n### {name}\n" in PAGES["frames.md"]
    for code in OPENAPI["components"]["schemas"]["ErrorCode"]["enum"]:
        assert f"\n| `{code}` |" in PAGES["errors.md"]


def test_every_field_of_every_model_is_described():
    text = " ".join("".join(PAGES.values()).split())
    for document in (OPENAPI, ASYNCAPI):
        for name, model in document["components"]["schemas"].items():
            for field in model.get("properties", {}).values():
                assert " ".join(field["description"].split()) in text, name


def test_a_field_shows_its_type_its_limits_and_whether_it_is_optional():
    assert "| `seats` (optional) | integer (2 to 6) or null |" in PAGES["routes.md"]
    assert "| `mode` | `race`, `duel` |" in PAGES["types.md"]
    assert "| `seats` | array of [SeatView](types.md#seatview) |" in PAGES["types.md"]


def test_a_routes_description_and_an_errors_meaning_are_shown():
    openapi, asyncapi = deepcopy(OPENAPI), deepcopy(ASYNCAPI)
    openapi["paths"]["/api/v1/config"]["get"]["description"] = "Ask for this first."
    for document in (openapi, asyncapi):
        codes = document["components"]["schemas"]["ErrorCode"]
        codes["x-enum-descriptions"] = [f"Either |\n  {code}." for code in codes["enum"]]
    written = pages(openapi, asyncapi)
    assert "\nAsk for this first.\n" in written["routes.md"]
    assert "\n| `banned` | 403 | Either \\| banned. |\n" in written["errors.md"]


def test_every_error_has_a_meaning():
    assert "|  |\n" not in PAGES["errors.md"]
