"""The OpenAPI document, generated from the routes' declarations."""

import inspect
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from pydantic.alias_generators import to_camel

from wordduel.platform.documents.schemas import Schema, Schemas, explained
from wordduel.platform.models import NamedEnum, Problem
from wordduel.platform.routes import (
    ASSIGNMENT_CODES,
    GROUP_CODES,
    JSON,
    PREFIX,
    PROBLEM_JSON,
    SLOW_DUEL_CODES,
    STATUSES,
    WORD_CODES,
    Download,
    Route,
)


def document(
    routes: Sequence[Route], webhooks: Mapping[Any, Any], enums: Iterable[NamedEnum], site_url: str
) -> dict[str, Any]:
    """`webhooks` has the model of each message's data, by its type."""
    types = [type_ for route in routes for type_ in (route.body, route.reply)]
    writer = Schemas(enums)
    schemas, components = writer.of_types(
        [Problem, *(t for t in types if t not in (None, Download)), *webhooks.values()]
    )
    schemas[Download] = {"type": "string", "format": "binary"}
    paths: dict[str, dict[str, Any]] = {}
    for route in routes:
        operations = paths.setdefault(PREFIX + route.path, {})
        operations[route.method.lower()] = _operation(route, schemas, writer)
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Word Duel",
            "version": "1",
            "description": "Guests, puzzles, groups, classes, rooms, parties, matches and ratings. "
            "Live play is over a WebSocket, which `GET /api/v1/asyncapi.json` describes. "
            "Ignore fields that you do not know.",
        },
        "servers": [{"url": site_url}],
        "paths": paths,
        "webhooks": {name: _webhook(name, data, schemas) for name, data in webhooks.items()},
        "components": {
            "schemas": components,
            "securitySchemes": {"bearer": {"type": "http", "scheme": "bearer"}},
        },
    }


def _operation(route: Route, schemas: dict[Any, Schema], writer: Schemas) -> dict[str, Any]:
    summary, _, description = (inspect.getdoc(route.operation) or "").partition("\n\n")
    success: dict[str, Any] = {"description": summary}
    if route.reply:
        success["content"] = {route.media_type: {"schema": schemas[route.reply]}}
    responses = {str(route.status): success}
    takes_word = route.body and "word" in route.body.model_fields
    impossible = (() if takes_word else WORD_CODES) + (() if "group" in route.path else GROUP_CODES)
    impossible += () if "assignment_id" in route.path else ASSIGNMENT_CODES
    impossible += () if "slow-duels" in route.path else SLOW_DUEL_CODES
    impossible += ("class_only",) if route.public else ()
    codes = [code for code in STATUSES if code not in impossible]
    for status in _error_statuses(route):
        responses[str(status)] = {
            "description": " or ".join(code for code in codes if STATUSES[code] == status),
            "content": {PROBLEM_JSON: {"schema": schemas[Problem]}},
        }
    operation: dict[str, Any] = {
        "operationId": to_camel(route.name),
        "summary": summary,
        "x-for-cards": route.public or route.for_cards,
        **({"description": " ".join(description.split())} if description else {}),
        "parameters": list(_parameters(route, writer)),
        "security": [] if route.public else [{"bearer": []}],
        "responses": responses,
    }
    if route.body:
        operation["requestBody"] = {
            "required": any(field.is_required() for field in route.body.model_fields.values()),
            "content": {JSON: {"schema": schemas[route.body]}},
        }
    return operation


def _webhook(name: str, data: Any, schemas: dict[Any, Schema]) -> dict[str, Any]:
    fields = {
        "type": {"type": "string", "const": name},
        "timestamp": {"type": "string", "format": "date-time"},
        "data": schemas[data],
    }
    body = {"type": "object", "properties": fields, "required": list(fields)}
    operation = {
        "summary": inspect.getdoc(data),
        "description": "Sent to the operator's webhooks, signed as Standard Webhooks specifies.",
        "requestBody": {"required": True, "content": {JSON: {"schema": body}}},
        "responses": {"2XX": {"description": "It is taken."}},
    }
    return {"post": operation}


def _parameters(route: Route, writer: Schemas) -> Iterator[dict[str, Any]]:
    places = {
        "path": {
            name: {"type": "string"} | explained(name, description)
            for name, description in route.parameters.items()
        },
        "query": writer.of_fields(route.query) if route.query else {},
    }
    for place, fields in places.items():
        for name, schema in fields.items():
            about = {"name": name, "in": place, "description": schema.pop("description")}
            yield {**about, "required": place == "path", "schema": schema}


def _error_statuses(route: Route) -> list[int]:
    possible = {
        400: route.body,
        401: not route.public,
        403: not route.public,
        404: route.parameters,
        413: route.body,
        422: route.body or route.query,
        429: True,
        503: True,
    }
    return sorted({status for status, applies in possible.items() if applies} | set(route.also))
