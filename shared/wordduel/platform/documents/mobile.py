"""The OpenAPI and AsyncAPI documents as one, in the plain dialect that openapi-generator needs.

It describes the same routes and messages. Each difference answers a fault in the code that is
generated from the other two.
"""

from typing import Any

from wordduel.platform.documents.schemas import Schema
from wordduel.platform.incoming import CLEAR
from wordduel.platform.routes import JSON, PROBLEM_JSON

_NULL = {"type": "null"}
# Every enum in Kotlin or Dart has members of these names, which a value's name must not hide.
_TAKEN = {"entries", "index", "name", "ordinal", "value", "values"}
_FILE = {"type": "string", "format": "binary"}
_CLEAR = {
    "description": "The fields to set to nothing, by their names in JSON. Any other that is null "
    "or an empty list counts as left out.",
    "type": "array",
    "items": {"type": "string"},
    "nullable": True,
}
# The generators make no usable union of the frames, so a client reads this first.
_FRAME = {
    "description": "Any frame. Read this first, and then the model that its `type` names.",
    "type": "object",
    "properties": {
        "type": {
            "description": "Which frame this is. A gateway's own error has none.",
            "type": "string",
        },
        "reply_to": {
            "description": "The `id` of the message that this answers.",
            "type": "string",
            "nullable": True,
        },
    },
}


def document(rest: dict[str, Any], socket: dict[str, Any]) -> dict[str, Any]:
    named = rest["components"]["schemas"] | socket["components"]["schemas"]
    dialect = _Dialect(named)
    schemas = {name: dialect.plain(schema) for name, schema in named.items()}
    paths: dict[str, dict[str, Any]] = {}
    for path, operations in rest["paths"].items():
        for method, operation in operations.items():
            if _is_for_apps(operation):
                paths.setdefault(path, {})[method] = dialect.operation(operation)
            if body := operation.get("requestBody"):
                _add_clear(schemas[_name(body["content"][JSON]["schema"])])
    return {
        "openapi": "3.0.3",
        "info": rest["info"]
        | {"description": "The routes, and the models of the socket's messages and frames."},
        "servers": rest["servers"],
        "paths": paths,
        "components": rest["components"] | {"schemas": schemas | {"Frame": _FRAME}},
    }


def _is_for_apps(operation: dict[str, Any]) -> bool:
    """Not a browser's page, nor a document such as this one, which has no model."""
    return not any(
        kind.startswith("text/html") or (kind == JSON and "$ref" not in body["schema"])
        for response in operation["responses"].values()
        for kind, body in response.get("content", {}).items()
    )


def _response(response: dict[str, Any]) -> dict[str, Any]:
    """Whatever is not JSON is a file. Java and Kotlin would fail on it as a string."""
    content = {
        kind: body if kind in (JSON, PROBLEM_JSON) else {"schema": _FILE}
        for kind, body in response.get("content", {}).items()
    }
    return response | ({"content": content} if content else {})


def _add_clear(body: Schema) -> None:
    if body["properties"].keys() - body.get("required", ()):
        body["properties"][CLEAR] = _CLEAR


def _name(reference: Schema) -> str:
    return str(reference["$ref"]).rpartition("/")[2]


class _Dialect:
    def __init__(self, named: dict[str, Schema]) -> None:
        self._named = named

    def operation(self, operation: dict[str, Any]) -> dict[str, Any]:
        plain = operation | {
            "tags": ["WordDuel"],  # names the client's class
            "parameters": [self._parameter(each) for each in operation["parameters"]],
            "responses": {key: _response(each) for key, each in operation["responses"].items()},
        }
        if body := operation.get("requestBody"):
            # Java would send one that is left out as `null`.
            plain["requestBody"] = body | {"required": True}
        return plain

    def _parameter(self, parameter: dict[str, Any]) -> dict[str, Any]:
        schema = self.plain(parameter["schema"] | {"description": parameter["description"]})
        return parameter | {"description": schema.pop("description"), "schema": schema}

    def plain(self, schema: Schema) -> Schema:
        schema = {key: value for key, value in schema.items() if key not in ("examples", "title")}
        if "anyOf" in schema:
            return self._one_choice(schema)
        if "$ref" in schema:
            return self._reference(schema)
        if "const" in schema:
            schema["default"] = schema.pop("const")
        if _TAKEN.intersection(values := schema.get("enum", ())):
            schema["x-enum-varnames"] = [f"{x}_" if x in _TAKEN else x for x in values]
        if "exclusiveMinimum" in schema:
            schema["minimum"] = schema.pop("exclusiveMinimum") + 1
        if schema["type"] == "number":
            schema["format"] = "double"  # or it is a BigDecimal
        if "properties" in schema:
            fields = schema["properties"].items()
            schema["properties"] = {name: self.plain(field) for name, field in fields}
        for key in ("items", "additionalProperties"):
            if isinstance(schema.get(key), dict):
                schema[key] = self.plain(schema[key])
        return schema

    def _one_choice(self, schema: Schema) -> Schema:
        """Where a text is short for a model, as a word is for an entry, only the model is left."""
        choices = schema.pop("anyOf")
        kept = [choice for choice in choices if choice != _NULL]
        [choice] = kept if len(kept) == 1 else [each for each in kept if "$ref" in each]
        return self.plain(choice | schema | ({"nullable": True} if _NULL in choices else {}))

    def _reference(self, schema: Schema) -> Schema:
        """An enum becomes its bare type. Dart would crash on a value that a later server adds, and
        Kotlin would send a number as text. The enum is still there for a client to compare with."""
        name, reference = _name(schema), {"$ref": schema.pop("$ref")}
        if "enum" not in self._named[name]:
            return schema | {"allOf": [reference]} if schema else reference
        description = f"{schema.get('description', '')} See `{name}`.".strip()
        return schema | {"type": self._named[name]["type"], "description": description}
