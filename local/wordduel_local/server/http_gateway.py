"""Stands in for the HTTP API and CloudFront: turns requests into events, and serves the site."""

from starlette.applications import Starlette
from starlette.convertors import PathConvertor, register_url_convertor
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

import wordduel_web
from wordduel.app.routes import ALL_ROUTES
from wordduel.game.refusal import Refusal
from wordduel.platform.allowances import Rate
from wordduel.platform.routes import BODY_LIMIT_BYTES
from wordduel_functions import http_api
from wordduel_functions.lambda_events import raw_body
from wordduel_local.server.addresses import Location, address_of, origin_of
from wordduel_local.server.backend import Backend
from wordduel_local.server.lambda_events import http_event
from wordduel_local.server.limits import Throttle

# For each address, with room for a class of 200 behind it.
GUESTS = Rate(burst=400, refill_ms=3_000)
ROOMS = Rate(burst=400, refill_ms=150)
PUZZLES = Rate(burst=400, refill_ms=150)
GROUPS = Rate(burst=400, refill_ms=1_000)
SLOW_DUELS = Rate(burst=400, refill_ms=1_000)
DEVICE_CODES = Rate(burst=400, refill_ms=3_000)
QR_CODES = Rate(burst=400, refill_ms=200)

_METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE", "OPTIONS", "TRACE", "QUERY"]
_ROOMY_ROUTES = [route for route in ALL_ROUTES if route.body_limit_bytes > BODY_LIMIT_BYTES]


class _AnyPath(PathConvertor):
    regex = "(?s:.*)"


# Starlette's own stops at a line break, and would answer such a path itself, in plain text.
register_url_convertor("path", _AnyPath())


class HttpGateway:
    def __init__(self, backend: Backend, location: Location) -> None:
        self._backend = backend
        self._location = location
        self._now_ms = backend.ports.clock.now_ms
        self._site = wordduel_web.site(brand=location.brand)
        rates = {
            "guests": GUESTS,
            "codes": DEVICE_CODES,
            "rooms": ROOMS,
            "puzzles": PUZZLES,
            "groups": GROUPS,
            "slow duels": SLOW_DUELS,
            "QR codes": QR_CODES,
        }
        throttles = {name: Throttle(rate) for name, rate in rates.items()}
        self._throttles = {r: throttles[r.throttle] for r in ALL_ROUTES if r.throttle}

    def app(self) -> Starlette:
        return Starlette(
            routes=[
                Route("/api/{path:path}", self._api, methods=_METHODS),
                Route("/{path:path}", self._file),
            ],
            middleware=[
                # Without credentials, so another site's page can act only as itself.
                Middleware(
                    CORSMiddleware, allow_origins=["*"], allow_methods=["*"], allow_headers=["*"]
                ),
                Middleware(GZipMiddleware, compresslevel=5),
            ],
        )

    def forget_idle(self) -> None:
        for throttle in self._throttles.values():
            throttle.forget_idle(self._now_ms())

    async def _file(self, request: Request) -> Response:
        await self._backend.turns.wait(address_of(request))
        path = request.path_params["path"] or wordduel_web.PAGE
        asset = self._site.get(path)
        if asset is None:
            return PlainTextResponse("Not found", 404)
        addresses = self._location.for_request(request.headers)
        if path == wordduel_web.PAGE:
            asset = wordduel_web.page_at(addresses.site_url, asset)
        socket_origin = origin_of(addresses.socket_url)
        headers = {"content-type": asset.content_type, "cache-control": asset.cache_control}
        headers |= wordduel_web.security_headers(socket_origin, self._location.brand, path)
        return Response(asset.body, headers=headers)

    async def _api(self, request: Request) -> Response:
        try:
            body = await _read_body(request)
            await self._backend.turns.wait(address_of(request))
            reply = await self._answer(request, body)
        except ClientDisconnect:
            return Response(status_code=400)
        response = Response(raw_body(reply), reply["statusCode"], reply["headers"])
        for cookie in reply.get("cookies", ()):
            response.headers.append("set-cookie", cookie)
        return response

    async def _answer(self, request: Request, body: bytes) -> http_api.Response:
        raw_path, headers = _raw_path(request), request.headers
        for route, throttle in self._throttles.items():
            is_limited = route.answers(request.method, raw_path)
            if is_limited and not throttle.allows(address_of(request), self._now_ms()):
                message = f"Too many {route.throttle} for this address. Try again in a moment."
                return http_api.problem(Refusal("rate_limited", message))
        event = http_event(request.method, raw_path, request.query_params, headers, body)
        addresses = self._location.for_request(headers)
        return await self._backend.on_http(event, addresses, request.is_disconnected)


async def _read_body(request: Request) -> bytes:
    """Stops just past the limit, which is enough for the handler to refuse it."""
    routes = (route for route in _ROOMY_ROUTES if route.answers(request.method, _raw_path(request)))
    limit_bytes = next((route.body_limit_bytes for route in routes), BODY_LIMIT_BYTES)
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit_bytes:
            break
    return body[: limit_bytes + 1]


def _raw_path(request: Request) -> str:
    return str(request.scope["raw_path"], "latin-1")
