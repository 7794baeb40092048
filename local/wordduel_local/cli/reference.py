"""The API's reference in Markdown, written from its OpenAPI and AsyncAPI documents."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from inspect import cleandoc
from typing import Any

from wordduel.platform.routes import PROBLEM_JSON

Json = dict[str, Any]

_NOTICE = "<!-- Written by `make specs`. Edit the models, not this file. -->"
_LINKS = (
    "[Routes](routes.md) · [Frames](frames.md) · [Types](types.md) · [Errors](errors.md) · "
    "[Building a client](../building-a-client.md)"
)
# What a range counts, and the keywords of its two ends.
_RANGES = {
    "": ("minimum", "maximum"),
    " characters": ("minLength", "maxLength"),
    " items": ("minItems", "maxItems"),
}


def pages(openapi: Json, asyncapi: Json) -> dict[str, str]:
    """Each page's text, by the name of its file."""
    types = _Types(openapi["components"]["schemas"] | asyncapi["components"]["schemas"])
    blocks = {
        "routes.md": _routes(openapi, types),
        "frames.md": _frames(asyncapi, types),
        "types.md": _shared_types(openapi, types),
        "errors.md": _errors(openapi, types),
    }
    return {name: "\n\n".join([_NOTICE, _LINKS, *page]) + "\n" for name, page in blocks.items()}


class _Types:
    """Puts schemas into words."""

    def __init__(self, schemas: dict[str, Json]) -> None:
        self.schemas = schemas

    def fields(self, name: str) -> str:
        schema = self.schemas[name]
        return self.table("Field", schema["properties"], schema.get("required", ()))

    def table(self, heading: str, fields: dict[str, Json], required: Sequence[str]) -> str:
        rows = [
            (
                f"`{name}`" if name in required else f"`{name}` (optional)",
                self.in_words(field),
                field["description"],
            )
            for name, field in fields.items()
        ]
        return _table((heading, "Type", "Description"), rows)

    def in_words(self, schema: Json) -> str:
        if "$ref" in schema:
            return self._named(_name(schema))
        if "anyOf" in schema:
            return " or ".join(map(self.in_words, schema["anyOf"]))
        if "const" in schema:
            return f"`{schema['const']}`"
        if "enum" in schema:
            return ", ".join(f"`{value}`" for value in schema["enum"])
        words: str = schema["type"]
        if "items" in schema:
            words = f"array of {self.in_words(schema['items'])}"
        if "additionalProperties" in schema:
            words = f"map of {self.in_words(schema['additionalProperties'])}"
        return words + "".join(f" ({limit})" for limit in _limits(schema))

    def _named(self, name: str) -> str:
        if name == "ErrorCode":
            return "[error code](errors.md)"
        if "enum" in self.schemas[name]:
            return self.in_words(self.schemas[name])
        return f"[{name}](types.md#{_anchor(name)})"


def _limits(schema: Json) -> Iterator[str]:
    if "exclusiveMinimum" in schema:
        yield f"above {schema['exclusiveMinimum']}"
    for unit, (least, most) in _RANGES.items():
        if least in schema and most in schema:
            yield f"{schema[least]} to {schema[most]}{unit}"
        elif least in schema:
            yield f"at least {schema[least]}{unit}"
        elif most in schema:
            yield f"at most {schema[most]}{unit}"


def _routes(openapi: Json, types: _Types) -> Iterator[str]:
    routes = _operations(openapi)
    everywhere = set.intersection(*(set(_refusals(route).items()) for route in routes.values()))
    yield "# REST routes"
    yield openapi["info"]["description"]
    yield (
        "A route that needs a token takes it as `Authorization: Bearer TOKEN`. These "
        f"[errors](errors.md) are not repeated under each route: {_listed(everywhere)}. "
        "This page is also available as [OpenAPI](../openapi.json)."
    )
    yield _table(
        ("Route", "Summary"),
        [(f"[`{title}`](#{_anchor(title)})", route["summary"]) for title, route in routes.items()],
    )
    for title, route in routes.items():
        yield f"## {title}"
        yield f"**{route['summary']}**"
        if "description" in route:
            yield cleandoc(route["description"])
        token = "Needs a token." if route["security"] else "Needs no token."
        yield f"{token} Operation id: `{route['operationId']}`."
        yield from _request(route, types)
        yield from _reply(route, types)
        if refusals := set(_refusals(route).items()) - everywhere:
            yield f"**Errors:** {_listed(refusals)}."


def _request(route: Json, types: _Types) -> Iterator[str]:
    if parameters := route["parameters"]:
        fields = {p["name"]: p["schema"] | {"description": p["description"]} for p in parameters}
        yield types.table("Parameter", fields, [p["name"] for p in parameters if p["required"]])
    if "requestBody" in route:
        name = _name(route["requestBody"]["content"]["application/json"]["schema"])
        yield f"**Body:** `{name}`. {cleandoc(types.schemas[name]['description'])}"
        yield from _examples(types.schemas[name])
        yield types.fields(name)


def _reply(route: Json, types: _Types) -> Iterator[str]:
    status = min(route["responses"])
    content = route["responses"][status].get("content", {})
    if not content:
        yield f"**Reply:** {status}, with no body."
    for media_type, body in content.items():
        if "$ref" in body["schema"]:
            name = _name(body["schema"])
            yield f"**Reply:** {status}, `{name}`. {cleandoc(types.schemas[name]['description'])}"
            yield types.fields(name)
        else:
            yield f"**Reply:** {status}, as `{media_type}`."


def _frames(asyncapi: Json, types: _Types) -> Iterator[str]:
    messages = asyncapi["channels"]["socket"]["messages"]
    replies = {
        action: [_name(reply) for reply in operation["reply"]["messages"]]
        for action, operation in asyncapi["operations"].items()
        if operation["action"] == "receive"
    }
    frames = [name for name in messages if name not in replies]
    yield "# Socket frames"
    yield asyncapi["info"]["description"]
    yield "This page is also available as [AsyncAPI](../asyncapi.json)."
    sections = {"Actions that you send": list(replies), "Frames that you receive": frames}
    yield "\n".join(f"- {title}: {_linked(names)}" for title, names in sections.items())
    for title, names in sections.items():
        yield f"## {title}"
        for name in names:
            payload = _name(messages[name]["payload"])
            yield f"### {name}"
            yield cleandoc(types.schemas[payload]["description"])
            yield from _examples(types.schemas[payload])
            yield types.fields(payload)
            if name in replies:
                yield f"**Possible replies:** {_linked(replies[name])}."


def _shared_types(openapi: Json, types: _Types) -> Iterator[str]:
    yield "# Types"
    yield "The objects that appear inside requests, replies, frames and [webhooks](../webhooks.md)."
    holders = json.dumps([types.schemas, openapi["webhooks"]])
    nested = set(re.findall(r'"#/components/schemas/(\w+)"', holders))
    for name in sorted(nested):
        if "properties" in types.schemas[name]:
            yield f"## {name}"
            yield cleandoc(types.schemas[name]["description"])
            yield types.fields(name)


def _errors(openapi: Json, types: _Types) -> Iterator[str]:
    statuses = {
        code: status
        for route in _operations(openapi).values()
        for code, status in _refusals(route).items()
    }
    codes = types.schemas["ErrorCode"]["enum"]
    meanings = types.schemas["ErrorCode"].get("x-enum-descriptions", [""] * len(codes))
    yield "# Errors"
    yield (
        "Every error has a `code` for your program and a `message` in English. On the socket it "
        "is an [`error` frame](frames.md#error), and over REST [a problem](#problems)."
    )
    yield _table(
        ("Code", "HTTP status", "Meaning"),
        [
            (f"`{code}`", statuses.get(code, ""), meaning)
            for code, meaning in zip(codes, meanings, strict=True)
        ],
    )
    yield "## Problems"
    yield cleandoc(types.schemas["Problem"]["description"])
    yield "Its media type is `application/problem+json`."
    yield types.fields("Problem")


def _operations(openapi: Json) -> dict[str, Json]:
    """By method and path. They are sorted by path, so that related routes stand together."""
    return {
        f"{method.upper()} {path}": operation
        for path, methods in sorted(openapi["paths"].items())
        for method, operation in methods.items()
    }


def _refusals(route: Json) -> dict[str, str]:
    """Each error code's status. The document describes a status by its codes: "this or that"."""
    return {
        code: status
        for status, response in route["responses"].items()
        if PROBLEM_JSON in response.get("content", {})
        for code in response["description"].split(" or ")
    }


def _listed(refusals: Iterable[tuple[str, str]]) -> str:
    return ", ".join(sorted(f"{status} `{code}`" for code, status in refusals))


def _linked(names: Iterable[str]) -> str:
    return ", ".join(f"[`{name}`](#{name})" for name in names)


def _examples(schema: Json) -> Iterator[str]:
    for example in schema.get("examples", ()):
        yield f"```json\n{json.dumps(example, ensure_ascii=False)}\n```"


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    def line(cells: Iterable[str]) -> str:
        return "| " + " | ".join(" ".join(c.split()).replace("|", r"\|") for c in cells) + " |"

    return "\n".join([line(headings), "|---" * len(headings) + "|", *map(line, rows)])


def _name(reference: Json) -> str:
    return str(reference["$ref"]).rpartition("/")[2]


def _anchor(heading: str) -> str:
    """As GitHub makes them."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
