"""Writes the SDK's models, bodies and routes from the API's documents. `make specs` runs it."""

import json
import re
import subprocess
import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from datamodel_code_generator import (
    DataModelType,
    InputFileType,
    LiteralType,
    PythonVersion,
    generate,
)
from datamodel_code_generator.enums import OpenEnums

Json = dict[str, Any]

PACKAGE = Path(__file__).with_name("wordduel_client")
DOCS = Path(__file__).parents[2] / "docs"
GENERATED = "Generated from the API's documents by `make specs`."
# Limits are the server's to enforce, and a later one may have others.
LEFT_OUT = {
    *("exclusiveMaximum", "exclusiveMinimum", "maximum", "minimum", "pattern"),
    *("maxItems", "maxLength", "minItems", "minLength", "examples", "format", "title"),
}
# Each holds a code that signs a device in.
SECRET_MODELS = ("LinkCode", "PupilCard", "RecoveryCode")
PLAIN_TYPES = {"boolean": "bool", "integer": "int", "null": "None", "string": "str"}

API_HEAD = f'''"""A method for each REST route. {GENERATED}"""

from typing import Any, Unpack

from wordduel_client import bodies, models
from wordduel_client.rest import Rest, checked, parsed, path


class Api:
    """A body's fields and a query's parameters are keyword arguments."""

    def __init__(self, rest: Rest) -> None:
        self._rest = rest
'''


def modules(openapi: Json, asyncapi: Json) -> dict[str, str]:
    schemas = asyncapi["components"]["schemas"] | openapi["components"]["schemas"]
    routes = [
        (method.upper(), path, operation)
        for path, methods in openapi["paths"].items()
        for method, operation in methods.items()
        if _success(operation) is not None  # A card's page, which is for browsers, has none.
    ]
    frames = [{"$ref": name} for name in asyncapi["components"]["schemas"] if "Frame" in name]
    received = [frames, [_success(operation) for *_, operation in routes]]
    sent = [[operation.get("parameters"), operation.get("requestBody")] for *_, operation in routes]
    sources = {
        "models.py": _classes(
            "What a server sends.",
            _reached(received, schemas),
            output_model_type=DataModelType.PydanticV2BaseModel,
            base_class="wordduel_client.base.Model",
            base_class_map=dict.fromkeys(SECRET_MODELS, "wordduel_client.base.SecretModel"),
        ),
        "bodies.py": _classes(
            "What requests take.",
            _reached(sent, schemas),
            output_model_type=DataModelType.TypingTypedDict,
        ),
        "api.py": API_HEAD + "".join(_method(*route) for route in routes),
    }
    return {name: _formatted(source, PACKAGE / name) for name, source in sources.items()}


def _success(operation: Json) -> Json | None:
    """The content of a route's reply, by its media type."""
    replies = operation["responses"].items()
    return next((reply.get("content", {}) for status, reply in replies if status < "300"), None)


def _reached(start: object, schemas: Json) -> Json:
    found: Json = {}
    names = list(_references(start))
    while names:
        if (name := names.pop()) not in found:
            found[name] = _loosened(schemas[name])
            names += _references(schemas[name])
    return dict(sorted(found.items()))


def _references(value: object) -> Iterator[str]:
    for reference in re.findall(r'"\$ref": "([^"]+)"', json.dumps(value)):
        yield reference.rpartition("/")[2]


def _loosened(schema: Json) -> Json:
    loose = {key: value for key, value in schema.items() if key not in LEFT_OUT}
    if isinstance(others := loose.pop("additionalProperties", None), dict):
        loose["additionalProperties"] = _loosened(others)
    if "properties" in loose:
        loose["properties"] = {name: _loosened(of) for name, of in loose["properties"].items()}
    if "items" in loose:
        loose["items"] = _loosened(loose["items"])
    if "anyOf" in loose:
        loose["anyOf"] = [_loosened(choice) for choice in loose["anyOf"]]
    if "description" in loose:
        loose["description"] = _wrapped(loose["description"])
    return loose


def _classes(purpose: str, schemas: Json, **options: Any) -> str:
    source = generate(
        json.dumps({"openapi": "3.1.0", "paths": {}, "components": {"schemas": schemas}}),
        input_file_type=InputFileType.OpenAPI,
        custom_file_header=f'"""{purpose} {GENERATED}"""',
        target_python_version=PythonVersion.PY_311,
        formatters=[],
        enum_field_as_literal=LiteralType.All,
        open_enums=OpenEnums.All,
        use_type_alias=True,
        use_field_description=True,
        use_schema_description=True,
        use_single_line_docstring=True,
        **options,
    )
    assert isinstance(source, str)
    return source


def _method(verb: str, path: str, operation: Json) -> str:
    name = re.sub("[A-Z]", lambda capital: f"_{capital[0].lower()}", operation["operationId"])
    parameters = operation.get("parameters", [])
    steps = re.findall(r"{(\w+)}", path)
    queries = {p["name"]: _annotation(p["schema"]) for p in parameters if p["in"] == "query"}

    signature = ["self", *(f"{step}: str" for step in steps)]
    arguments = [repr(verb), repr(path)]
    if steps:
        arguments[1] = f"path({path!r}, {', '.join(f'{step}={step}' for step in steps)})"
    if queries:
        signature += ["*", *(f"{query}: {kind} | None = None" for query, kind in queries.items())]
        arguments.append(f"query={{{', '.join(f'{query!r}: {query}' for query in queries)}}}")
    for body in _references(operation.get("requestBody")):
        signature.append(f"**body: Unpack[bodies.{body}]")
        arguments.append(f"body=checked(bodies.{body}, body)")
    if not operation.get("security"):
        arguments.append("public=True")

    returns, statement = _result(operation, f"await self._rest.request({', '.join(arguments)})")
    about = _wrapped(f"{operation['summary']}.\n\n{operation.get('description', '')}")
    docstring = about + "\n" if "\n" in about else about
    inside = textwrap.indent(f'"""{docstring}"""\n{statement}\n', " " * 8)
    return f"\n    async def {name}({', '.join(signature)}) -> {returns}:\n{inside}"


def _result(operation: Json, request: str) -> tuple[str, str]:
    """A method's return type, and the statement that gives it."""
    content = _success(operation)
    if not content:
        return "None", request
    if "application/json" not in content:
        return "bytes", f"return {request}"
    kind = next((f"models.{name}" for name in _references(content)), "dict[str, Any]")
    return kind, f"return parsed({kind}, {request})"


def _annotation(schema: Json) -> str:
    if "anyOf" in schema:
        return " | ".join(kind for kind in map(_annotation, schema["anyOf"]) if kind != "None")
    return (
        next((f"bodies.{name}" for name in _references(schema)), "") or PLAIN_TYPES[schema["type"]]
    )


def _wrapped(text: str) -> str:
    paragraphs = text.strip().split("\n\n")
    return "\n\n".join(textwrap.fill(paragraph, 86) for paragraph in paragraphs)


def _formatted(source: str, file: Path) -> str:
    for command in (["format"], ["check", "--fix-only", "--quiet"], ["format"]):
        ruff = [sys.executable, "-m", "ruff", *command, f"--stdin-filename={file}"]
        source = subprocess.check_output(ruff, input=source, encoding="utf-8")
    return source


if __name__ == "__main__":
    documents = [
        json.loads((DOCS / f"{name}.json").read_bytes()) for name in ("openapi", "asyncapi")
    ]
    for file_name, text in modules(*documents).items():
        (PACKAGE / file_name).write_text(text, encoding="utf-8")
