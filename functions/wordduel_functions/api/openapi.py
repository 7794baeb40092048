"""The OpenAPI document, generated from the routes' declarations."""

from functools import cache
from typing import Any

from wordduel.protocol.replies import Problem
from wordduel.protocol.schemas import Schema, json_schemas
from wordduel_functions.api.responses import PROBLEM_JSON, STATUSES
from wordduel_functions.api.routes import JSON, PREFIX, Route


@cache
def document(routes: tuple[Route, ...]) -> dict[str, Any]:
    types = [type_ for route in routes for type_ in (route.body, route.reply) if type_]
    schemas, components = json_schemas([Problem, *types])
    paths: dict[str, dict[str, Any]] = {}
    for route in routes:
        operations = paths.setdefault(PREFIX + route.path, {})
        operations[route.method.lower()] = _operation(route, schemas)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Word Duel", "version": "1"},
        "paths": paths,
        "components": {
            "schemas": components,
            "securitySchemes": {"bearer": {"type": "http", "scheme": "bearer"}},
        },
    }


def _operation(route: Route, schemas: dict[Any, Schema]) -> dict[str, Any]:
    success: dict[str, Any] = {"description": route.operation.__doc__}
    if route.reply:
        success["content"] = {route.media_type: {"schema": schemas[route.reply]}}
    responses = {str(route.status): success}
    for status in _error_statuses(route):
        responses[str(status)] = {
            "description": " or ".join(code for code in STATUSES if STATUSES[code] == status),
            "content": {PROBLEM_JSON: {"schema": schemas[Problem]}},
        }
    query = route.query.model_json_schema()["properties"] if route.query else {}
    operation: dict[str, Any] = {
        "summary": route.operation.__doc__,
        "parameters": [
            *(
                {"name": name, "in": "path", "required": True, "schema": {"type": "string"}}
                for name in route.parameters
            ),
            *({"name": name, "in": "query", "schema": s} for name, s in query.items()),
        ],
        "responses": responses,
    }
    if not route.public:
        operation["security"] = [{"bearer": []}]
    if route.body:
        operation["requestBody"] = {
            "required": any(field.is_required() for field in route.body.model_fields.values()),
            "content": {JSON: {"schema": schemas[route.body]}},
        }
    return operation


def _error_statuses(route: Route) -> list[int]:
    possible = {
        400: route.body,
        401: not route.public,
        404: route.parameters,
        413: route.body,
        422: route.body or route.query,
        429: True,
        503: True,
    }
    return [status for status, applies in possible.items() if applies]
