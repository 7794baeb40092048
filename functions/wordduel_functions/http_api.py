"""From an HTTP API event to an operation, and from its result or refusal to a response."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

from pydantic_core import to_json

from wordduel.protocol.endpoints import BODY_LIMIT_BYTES, JSON, PROBLEM_JSON, STATUSES, Endpoint
from wordduel.protocol.reading import M, read_model, read_object, require_size
from wordduel.protocol.replies import Problem
from wordduel.rules.refusal import Refusal
from wordduel.service.players import guests
from wordduel.service.players.guests import Guest
from wordduel.service.ports import Storage
from wordduel_functions.lambda_events import LambdaEvent, raw_body
from wordduel_functions.telemetry import LogEntry, logged

Response = dict[str, Any]

# RFC 9110 renamed these, and Python followed only in 3.13.
_NEW_TITLES = {413: "Content Too Large", 422: "Unprocessable Content"}


@dataclass(frozen=True)
class Request:
    event: LambdaEvent
    storage: Storage
    path: Mapping[str, str]
    log_entry: LogEntry

    def header(self, name: str) -> str:
        return str((self.event.get("headers") or {}).get(name, ""))

    def query(self, name: str) -> str | None:
        value: str | None = (self.event.get("queryStringParameters") or {}).get(name)
        return value

    def guest(self) -> Guest:
        scheme, _, token = self.header("authorization").partition(" ")
        if scheme.lower() != "bearer":
            raise Refusal("unauthorized", "Send the header 'Authorization: Bearer TOKEN'.")
        return guests.identify(self.storage, token.strip())

    def body(self, model: type[M]) -> M:
        return read_model(model, read_object(raw_body(self.event).strip() or b"{}"), "invalid")


Operation = Callable[[Request], object]


def respond(
    event: LambdaEvent, storage: Storage, operations: Mapping[Endpoint, Operation]
) -> Response:
    context = event["requestContext"]
    method = context["http"]["method"]
    if method == "OPTIONS":  # a browser's preflight, to which the gateway adds the CORS headers
        return {"statusCode": 204, "headers": {}, "body": ""}
    on_path = {e.method: e for e in operations if e.match(event["rawPath"]) is not None}
    endpoint = on_path.get(method)
    action = f"{method} {endpoint.path}" if endpoint else "unknown"
    try:
        with logged(storage.meter, context["requestId"], action) as entry:
            if endpoint is None:
                raise _no_endpoint(list(on_path))
            require_size(raw_body(event), BODY_LIMIT_BYTES)
            request = Request(event, storage, endpoint.match(event["rawPath"]) or {}, entry)
            return _success(endpoint, operations[endpoint](request))
    except Refusal as refusal:
        allowed = {"allow": ", ".join(on_path)} if endpoint is None and on_path else {}
        return problem(refusal, allowed)


def problem(refusal: Refusal, headers: Mapping[str, str] = {}) -> Response:
    status = STATUSES[refusal.code]
    body: Problem = {
        "type": "about:blank",
        "title": _NEW_TITLES.get(status, HTTPStatus(status).phrase),
        "status": status,
        "detail": refusal.message,
        "code": refusal.code,
        "message": refusal.message,
    }
    if status == HTTPStatus.UNAUTHORIZED:
        headers = {"www-authenticate": "Bearer"}
    return _response(status, to_json(body).decode(), {"content-type": PROBLEM_JSON, **headers})


def _no_endpoint(methods: list[str]) -> Refusal:
    if methods:
        return Refusal("method_not_allowed", f"This route takes {', '.join(methods)}.")
    return Refusal("not_found", "There is no such route. See /api/v1/openapi.json.")


def _success(endpoint: Endpoint, result: object) -> Response:
    if endpoint.reply is None:
        return _response(endpoint.status, "", {})
    body = to_json(result).decode() if endpoint.media_type == JSON else str(result)
    return _response(endpoint.status, body, {"content-type": endpoint.media_type})


def _response(status: int, body: str, headers: Mapping[str, str]) -> Response:
    common = {"cache-control": "no-store", "x-content-type-options": "nosniff"}
    return {"statusCode": status, "headers": {**common, **headers}, "body": body}
