"""From an operation's result or refusal to an HTTP response."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from http import HTTPStatus
from typing import Any

from pydantic_core import to_json

from wordduel.features.matches.models import Problem
from wordduel.game.refusal import Code, Refusal
from wordduel.platform.routes import JSON, Download, Route
from wordduel.players.authentication import Ended

PROBLEM_JSON = "application/problem+json"

# Only a request with a `word` can get these.
WORD_CODES: tuple[Code, ...] = ("bad_letters", "wrong_length", "not_a_word", "already_played")
STATUSES: Mapping[Code, int] = {
    "bad_message": 400,
    "unauthorized": 401,
    "banned": 403,
    "no_such_room": 404,
    "not_found": 404,
    "method_not_allowed": 405,
    "seat_finished": 409,
    "stale_round": 409,
    "too_large": 413,
    "invalid": 422,
    **dict.fromkeys(WORD_CODES, 422),
    "rate_limited": 429,
    "try_again": 503,
    "site_paused": 503,
}
# RFC 9110 renamed these, and Python followed only in 3.13.
_NEW_TITLES = {413: "Content Too Large", 422: "Unprocessable Content"}

Response = dict[str, Any]


def success(route: Route, result: object, cookies: Sequence[str]) -> Response:
    return _of_result(route, result) | ({"cookies": cookies} if cookies else {})


def _of_result(route: Route, result: object) -> Response:
    if route.reply is None:
        return _response(route.status, "", {})
    if isinstance(result, Download):
        saved_as = f'attachment; filename="{result.name}"'
        headers = {"content-type": route.media_type, "content-disposition": saved_as}
        encoded = b64encode(result.content).decode()
        return _response(route.status, encoded, headers) | {"isBase64Encoded": True}
    body = to_json(result).decode() if route.media_type == JSON else str(result)
    return _response(route.status, body, {"content-type": route.media_type})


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
    if status == HTTPStatus.UNAUTHORIZED:
        headers = {"www-authenticate": "Bearer"}
    return _response(status, to_json(body).decode(), {"content-type": PROBLEM_JSON, **headers})


def _response(status: int, body: str, headers: Mapping[str, str]) -> Response:
    common = {"cache-control": "no-store", "x-content-type-options": "nosniff"}
    return {"statusCode": status, "headers": {**common, **headers}, "body": body}
