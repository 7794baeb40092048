"""JSON schemas of the protocol's types, written so that code generators make good types of them."""

from collections.abc import Iterable
from typing import Any, get_args

from pydantic import TypeAdapter

import wordduel_words
from wordduel.app.profiles import Holding
from wordduel.features.matches.models import MoveKind
from wordduel.features.matches.rules.match import Reason
from wordduel.features.moderation.reports import ReportReason
from wordduel.features.parties.models import PartySeconds, Separator
from wordduel.features.parties.rules.party import Naming, Pace
from wordduel.features.puzzles.rules import PuzzleKind
from wordduel.features.rooms.models import RoundCount, RoundSeconds
from wordduel.game.clock import MatchPhase
from wordduel.game.modes import Level, ModeName
from wordduel.game.refusal import Code
from wordduel.platform.documents.glossary import explain
from wordduel_words.written_lists import SkipReason

Schema = dict[str, Any]

_REFERENCE = "#/components/schemas/{model}"


def json_schemas(types: Iterable[Any]) -> tuple[dict[Any, Schema], dict[str, Schema]]:
    """Each type's schema, and the components that those refer to."""
    schemas, shared = TypeAdapter.json_schemas(
        [(type_, "validation", TypeAdapter(type_)) for type_ in dict.fromkeys(types)],
        ref_template=_REFERENCE,
    )
    models = {name: _model(name, model) for name, model in shared["$defs"].items()}
    return {type_: schema for (type_, _), schema in schemas.items()}, models | _enums()


def field_schema(owner: str, name: str, schema: Schema) -> Schema:
    # A title would become a type of its own, and a default would make the field required.
    kept = {key: value for key, value in schema.items() if key not in ("title", "default")}
    return _with_named_enums(kept) | explain(owner, name)


def _example_of(model: Schema) -> dict[str, Any] | None:
    """None if a field that it needs has no example."""
    example = {
        name: field["const"] if "const" in field else field["examples"][0]
        for name, field in model["properties"].items()
        if "const" in field or "examples" in field
    }
    return example if example.keys() >= set(model.get("required", ())) else None


def _model(name: str, model: Schema) -> Schema:
    fields = {key: field_schema(name, key, field) for key, field in model["properties"].items()}
    model = model | {"properties": fields}
    return model | ({"examples": [example]} if (example := _example_of(model)) else {})


def _with_named_enums(schema: Schema) -> Schema:
    if "anyOf" in schema:
        choices = schema["anyOf"]
        if all("enum" in choice or "const" in choice for choice in choices):
            values = [value for c in choices for value in c.get("enum", [c.get("const")])]
            return _with_named_enums({"enum": values})
        return schema | {"anyOf": [_with_named_enums(choice) for choice in choices]}
    if "items" in schema:
        return schema | {"items": _with_named_enums(schema["items"])}
    if "enum" not in schema:
        return schema
    [name] = [name for name, named in _enums().items() if named["enum"] == schema["enum"]]
    return {"$ref": _REFERENCE.format(model=name)}


def _enums() -> dict[str, Schema]:
    def enum(description: str, *values: object) -> Schema:
        type_ = "integer" if isinstance(values[0], int) else "string"
        return {"description": description, "type": type_, "enum": list(values)}

    return {
        "ErrorCode": enum("Why something was refused.", *get_args(Code)),
        "Holding": enum("A kind of thing that a guest can have.", *get_args(Holding)),
        "LanguageCode": enum("A language that this server has words for.", *wordduel_words.codes()),
        "Level": enum("How well a bot plays.", *get_args(Level)),
        "Mode": enum("One word for all at once, or one board by turns.", *get_args(ModeName)),
        "MoveKind": enum("A candidate, a wait, or a word that splits them.", *get_args(MoveKind)),
        "Naming": enum("Whether a party's players go by their own names.", *get_args(Naming)),
        "Pace": enum("Whether a party's reveal waits for its host.", *get_args(Pace)),
        "PartySeconds": enum("How long a party's round can be.", *get_args(PartySeconds)),
        "Phase": enum("Where a room is in a match.", "lobby", *get_args(MatchPhase)),
        "PuzzleKind": enum("Where a puzzle's word came from.", *get_args(PuzzleKind)),
        "Reason": enum("What decided a match.", *get_args(Reason)),
        "ReportReason": enum("What a player is reported for.", *get_args(ReportReason)),
        "RoundCount": enum("How many rounds a race can have.", *get_args(RoundCount)),
        "RoundSeconds": enum("How long a race's round can be.", *get_args(RoundSeconds)),
        "Separator": enum("What stands between a CSV file's cells.", *get_args(Separator)),
        "SkipReason": enum("Why an entry of a word list was left out.", *get_args(SkipReason)),
    }
