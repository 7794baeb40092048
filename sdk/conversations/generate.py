"""Writes the conversations' two generated files from the API's documents. `make specs` runs it."""

import json
from pathlib import Path
from typing import Any

Json = dict[str, Any]

HERE = Path(__file__).parent
DOCS = HERE.parents[1] / "docs"
BLANKS = (
    *("Config", "Invitation", "Problem", "RoomSummary", "Welcome"),
    *("MarksBoard", "OwnBoard", "PartyView", "RoomView"),
)
NOTHING = {"array": [], "boolean": False, "integer": 0, "number": 0, "object": {}, "string": ""}
# In place of the documents' examples: an SDK may tidy a code, or change one setting at a time.
INVITATION = {"code": "K7QF2M9D4HXT6CRW3NPV"}
BODIES = {
    "joinGroup": INVITATION | {"name": "Ada", "time_zone": "Europe/Paris"},
    "previewGroup": INVITATION,
    "reportGroup": INVITATION,
    "updatePlayer": {"name": "Ada"},
}


class Samples:
    def __init__(self, schemas: Json) -> None:
        self._schemas = schemas

    def resolved(self, schema: Json) -> Json:
        if "$ref" not in schema:
            return schema
        beside = {key: value for key, value in schema.items() if key != "$ref"}
        return {**self._schemas[schema["$ref"].rpartition("/")[2]], **beside}

    def blank(self, schema: Json) -> Any:
        """The least that fits: no optional field, and null or nothing wherever that is allowed."""
        schema = self.resolved(schema)
        if {"type": "null"} in schema.get("anyOf", ()):
            return None
        if "properties" in schema:
            fields = schema["properties"]
            return {name: self.blank(fields[name]) for name in schema.get("required", ())}
        if "enum" in schema:
            return schema["enum"][0]
        return NOTHING[schema["type"]]

    def full(self, schema: Json) -> Any:
        """With every field, and an item in each list. A page is the last, so has no `cursor`."""
        schema = self.resolved(schema)
        if "properties" in schema:
            fields = schema["properties"].items()
            return {name: None if name == "cursor" else self.full(of) for name, of in fields}
        if "const" in schema:
            return schema["const"]
        if given := schema.get("examples") or schema.get("enum"):
            return given[0]
        if "anyOf" in schema:
            return self.full(schema["anyOf"][0])
        if schema["type"] == "array":
            return [self.full(schema["items"])] * schema.get("minItems", 1)
        if schema["type"] == "object":
            values = schema.get("additionalProperties")
            return {"en": self.full(values) if isinstance(values, dict) else "text"}
        if schema.get("format") == "int64":
            return 1_800_000_000_000
        if "minimum" in schema:
            return schema["minimum"]
        return {"boolean": True, "integer": 1, "number": 0.5, "string": "text"}[schema["type"]]

    def body(self, schema: Json) -> Any:
        schema = self.resolved(schema)
        return schema["examples"][0] if "examples" in schema else self.full(schema)


def files(openapi: Json, asyncapi: Json) -> dict[str, str]:
    schemas = asyncapi["components"]["schemas"] | openapi["components"]["schemas"]
    samples = Samples(schemas)
    routes = [
        {operation["operationId"]: _conversation(method.upper(), path, operation, samples)}
        for path, methods in openapi["paths"].items()
        for method, operation in methods.items()
        if min(operation["responses"]) < "300"  # which leaves out a card's page
    ]
    blanks = {name: samples.blank(schemas[name]) for name in BLANKS}
    return {
        "blanks.json": json.dumps(blanks, indent=2) + "\n",
        "routes.jsonl": "".join(json.dumps(route) + "\n" for route in routes),
    }


def _conversation(method: str, path: str, operation: Json, samples: Samples) -> list[Json]:
    name = operation["operationId"]
    given: Json = {}
    for parameter in operation.get("parameters", ()):
        value = samples.full(parameter["schema"])
        given.setdefault(parameter["in"], {})[parameter["name"]] = value
    if "requestBody" in operation:
        schema = operation["requestBody"]["content"]["application/json"]["schema"]
        given["body"] = BODIES.get(name) or samples.body(schema)

    request = {"request": f"{method} {path.format_map(given.get('path', {}))}"}
    request |= {part: given[part] for part in ("query", "body") if part in given}
    if operation.get("security"):
        request["token"] = "TOKEN"

    status = min(operation["responses"])
    content = operation["responses"][status].get("content", {})
    answer: Json = {"answer": int(status)}
    if "application/json" in content:
        answer["json"] = samples.full(content["application/json"]["schema"])
    elif content:
        answer["text"] = "a file"
    return [{"call": f"route.{name}", "with": given}, request, answer, {"returns": "the answer"}]


if __name__ == "__main__":
    documents = [
        json.loads((DOCS / f"{name}.json").read_bytes()) for name in ("openapi", "asyncapi")
    ]
    for file_name, text in files(*documents).items():
        (HERE / file_name).write_text(text, encoding="utf-8")
