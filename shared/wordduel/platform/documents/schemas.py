"""JSON schemas of the wire models, written so that code generators make good types of them.

A field's description is the docstring under it. A last paragraph of `Example: JSON`, or of
`Example: left out`, takes the place of the example that fields of its name share.
"""

import ast
import inspect
import json
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import pairwise
from types import ModuleType
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import core_schema

from wordduel.platform.models import NamedEnum

Schema = dict[str, Any]

_REFERENCE = "#/components/schemas/{model}"
# A message's or a body's example is made of those of its fields that have one.
_EXAMPLES: Mapping[str, object] = {
    "code": "K7QF2M",
    "id": "8f1c02",
    "language": "en",
    "letters": "crane",
    "level": "easy",
    "marks": "G-A--",
    "match_id": "5d41402abc4b2a76b9719d91",
    "message": "Only the host can do that.",
    "mode": "race",
    "name": "Ada",
    "now": 1798000000000,
    "player_id": "0cc175b9c0f1b6a831c3",
    "puzzle_id": "daily-en-2026-12-29",
    "reply_to": "8f1c02",
    "room": "K7QF2M",
    "round_id": "9e107d9d372b",
    "row": 3,
    "seat": 1,
    "token": "TOKEN",
    "word": "crane",
}


class Schemas:
    def __init__(self, enums: Iterable[NamedEnum]) -> None:
        self._enums = {enum.name: _enum(enum) for enum in sorted(enums, key=lambda e: e.name)}

    def of_types(self, types: Iterable[Any]) -> tuple[dict[Any, Schema], dict[str, Schema]]:
        """Each type's schema, and the components that those refer to."""
        schemas, shared = TypeAdapter.json_schemas(
            [(type_, "validation", TypeAdapter(type_)) for type_ in dict.fromkeys(types)],
            ref_template=_REFERENCE,
            schema_generator=_WithDocstrings,
        )
        models = {name: self._model(model) for name, model in shared["$defs"].items()}
        return {type_: schema for (type_, _), schema in schemas.items()}, models | self._enums

    def of_fields(self, model: Any) -> dict[str, Schema]:
        schema = TypeAdapter(model).json_schema(schema_generator=_WithDocstrings)
        fields: dict[str, Schema] = self._model(schema)["properties"]
        return fields

    def _model(self, model: Schema) -> Schema:
        fields = {name: self._field(field) for name, field in model["properties"].items()}
        model = model | {"properties": fields}
        return model | ({"examples": [example]} if (example := _example_of(model)) else {})

    def _field(self, schema: Schema) -> Schema:
        about = {key: schema[key] for key in ("description", "examples") if key in schema}
        # A title would become a type of its own, and a default would make the field required.
        kept = {key: schema[key] for key in schema if key not in ("title", "default", *about)}
        return self._with_named_enums(kept) | about

    def _with_named_enums(self, schema: Schema) -> Schema:
        if "anyOf" in schema:
            choices = schema["anyOf"]
            if all("enum" in choice or "const" in choice for choice in choices):
                values = [value for c in choices for value in c.get("enum", [c.get("const")])]
                return self._with_named_enums({"enum": values})
            return schema | {"anyOf": [self._with_named_enums(choice) for choice in choices]}
        if "items" in schema:
            return schema | {"items": self._with_named_enums(schema["items"])}
        if "enum" not in schema:
            return schema
        [name] = [name for name, named in self._enums.items() if named["enum"] == schema["enum"]]
        return {"$ref": _REFERENCE.format(model=name)}


def explained(name: str, text: str) -> Schema:
    """The description and the example of a field that has this name and this docstring."""
    description, _, own = " ".join(text.split()).partition(" Example: ")
    example = None if own == "left out" else json.loads(own) if own else _EXAMPLES.get(name)
    return {"description": description} | ({} if example is None else {"examples": [example]})


class _WithDocstrings(GenerateJsonSchema):
    """Pydantic's `use_attribute_docstrings` parses a model's source as the model is defined, which
    would slow every cold start. This does so only when a document is asked for."""

    def model_schema(self, schema: core_schema.ModelSchema) -> Schema:
        return _documented(super().model_schema(schema), schema["cls"])

    def typed_dict_schema(self, schema: core_schema.TypedDictSchema) -> Schema:
        return _documented(super().typed_dict_schema(schema), schema["cls"])


def _documented(schema: Schema, model: type) -> Schema:
    docstrings = _field_docstrings(model)
    for name, field in schema["properties"].items():
        if name not in docstrings:
            raise TypeError(f"{model.__name__}.{name} needs a docstring under it.")
        field |= explained(name, docstrings[name])
    return schema


def _field_docstrings(model: Any) -> dict[str, str]:
    module = inspect.getmodule(model)
    if module is None or not module.__name__.startswith("wordduel"):
        return {}
    bases = vars(model).get("__orig_bases__", model.__bases__)  # A TypedDict has only the former.
    found = {name: text for base in bases for name, text in _field_docstrings(base).items()}
    for field, following in pairwise(_classes(module)[model.__name__].body):
        match field, following:
            case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                found[name] = text
    return found


@cache
def _classes(module: ModuleType) -> dict[str, ast.ClassDef]:
    statements = ast.parse(inspect.getsource(module)).body
    return {each.name: each for each in statements if isinstance(each, ast.ClassDef)}


def _example_of(model: Schema) -> dict[str, Any] | None:
    """None if a field that it needs has no example."""
    example = {
        name: field["const"] if "const" in field else field["examples"][0]
        for name, field in model["properties"].items()
        if "const" in field or "examples" in field
    }
    return example if example.keys() >= set(model.get("required", ())) else None


def _enum(enum: NamedEnum) -> Schema:
    type_ = "integer" if isinstance(enum.values[0], int) else "string"
    schema: Schema = {"description": enum.description, "type": type_, "enum": list(enum.values)}
    if enum.meanings:
        schema["x-enum-descriptions"] = [enum.meanings[value] for value in enum.values]
    return schema
