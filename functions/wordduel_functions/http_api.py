"""From an HTTP API event to its route, enforcing what that route declares, and back to a response.

Powertools' resolver is not used, because it keeps the request in a class attribute, which the local
server's threads would share.
"""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from http import HTTPStatus
from typing import Any

from pydantic_core import to_json

from wordduel.game.refusal import Refusal
from wordduel.platform import readiness
from wordduel.platform.incoming import read_model, read_object, require_size
from wordduel.platform.models import Problem
from wordduel.platform.ports import Storage
from wordduel.platform.routes import JSON, PROBLEM_JSON, STATUSES, Download, Request, Route
from wordduel.players import authentication, guests
from wordduel.players.authentication import Ended
from wordduel.players.guests import SignIn
from wordduel_functions.lambda_events import LambdaEvent, raw_body
from wordduel_functions.telemetry import logged

# RFC 9110 renamed these, and Python followed only in 3.13.
_NEW_TITLES = {413: "Content Too Large", 422: "Unprocessable Content"}

Response = dict[str, Any]


def respond(
    event: LambdaEvent, routes: Sequence[Route], storage: Storage, **provided: object
) -> Response:
    """An operation can ask for `storage`, and for any of `provided`, by name."""
    context = event["requestContext"]
    method = context["http"]["method"]
    if method == "OPTIONS":  # a browser's preflight, to which the gateway adds the CORS headers
        return {"statusCode": 204, "headers": {}, "body": ""}
    on_path = {r.method: r for r in routes if r.match(event["rawPath"]) is not None}
    route = on_path.get(method)
    action = f"{method} {route.path}" if route else "unknown"
    try:
        with logged(storage.meter, context["requestId"], action) as entry:
            if route is None:
                raise _no_route(list(on_path))
            request = Request(event.get("headers") or {}, event.get("cookies") or (), entry)
            require_size(body := raw_body(event), route.body_limit_bytes)
            with _unless_restoring(route, storage):
                parts = _checked(route, event, body, request, storage)
                on_offer = {"storage": storage, **provided, **parts}
                result = route.operation(**{name: on_offer[name] for name in route.needs})
            return success(route, result, request.reply_cookies)
    except Refusal as refusal:
        allowed = {"allow": ", ".join(on_path)} if route is None and on_path else {}
        return problem(refusal, allowed)


def success(route: Route, result: object, cookies: Sequence[str]) -> Response:
    return _of_result(route, result) | ({"cookies": cookies} if cookies else {})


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
    if isinstance(refusal, Ended):
        body["ended"] = True
    if refusal.until_ms:
        body["until"] = refusal.until_ms
    if status == HTTPStatus.UNAUTHORIZED:
        headers = {"www-authenticate": "Bearer"}
    return _response(status, to_json(body).decode(), {"content-type": PROBLEM_JSON, **headers})


def _unless_restoring(route: Route, storage: Storage) -> AbstractContextManager[None]:
    if route.is_guess:
        return readiness.explaining_absence(storage)
    if route.uses_storage:
        readiness.require_restored(storage)
    return nullcontext()


def _checked(
    route: Route, event: LambdaEvent, body: bytes, request: Request, storage: Storage
) -> dict[str, object]:
    """The request's parts, each refused unless it is as declared."""
    parts: dict[str, object] = {"request": request}
    parts.update(route.match(event["rawPath"]) or {})
    if not route.public:
        caller = _authenticate(storage, request.headers)
        if caller.guest.card and not route.for_cards:
            raise guests.class_only()
        parts.update(caller=caller, guest=caller.guest)
    if route.body:
        parts["body"] = read_model(route.body, read_object(body.strip() or b"{}"), "invalid")
    if route.query:
        query = event.get("queryStringParameters") or {}
        parts["query"] = read_model(route.query, query, "invalid")
    return parts


def _authenticate(storage: Storage, headers: Mapping[str, str]) -> SignIn:
    scheme, _, token = headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer":
        raise Refusal("unauthorized", "Send the header 'Authorization: Bearer TOKEN'.")
    return authentication.identify(storage, token.strip())


def _no_route(methods: list[str]) -> Refusal:
    if methods:
        return Refusal("method_not_allowed", f"This route takes {', '.join(methods)}.")
    return Refusal("not_found", "There is no such route. See /api/v1/openapi.json.")


def _of_result(route: Route, result: object) -> Response:
    if route.reply is None:
        return _response(route.status, "", {})
    if isinstance(result, Download):
        saved_as = f'attachment; filename="{result.name}"'
        headers = {"content-type": route.media_type, "content-disposition": saved_as}
        encoded = b64encode(result.content).decode()
        return _response(route.status, encoded, headers) | {"isBase64Encoded": True}
    body = to_json(result).decode() if route.media_type == JSON else str(result)
    kept = {"cache-control": f"public, max-age={route.cached_s}"} if route.cached_s else {}
    return _response(route.status, body, {"content-type": route.media_type, **kept})


def _response(status: int, body: str, headers: Mapping[str, str]) -> Response:
    common = {"cache-control": "no-store", "x-content-type-options": "nosniff"}
    return {"statusCode": status, "headers": {**common, **headers}, "body": body}
