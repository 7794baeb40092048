"""Stands in for API Gateway and CloudFront: turns requests into events, and holds no game logic."""

import asyncio
from contextlib import suppress

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

import wordduel_web
from wordduel.protocol.messages import salvage_id
from wordduel.rules.refusal import Refusal
from wordduel.service.rooms import pushes
from wordduel_functions.api import players, rooms
from wordduel_functions.api.dispatch import BODY_LIMIT_BYTES
from wordduel_functions.api.responses import problem
from wordduel_local import throttle
from wordduel_local.addresses import SOCKET_PATH, Location, origin_of
from wordduel_local.backend import Backend
from wordduel_local.lambda_events import http_event, socket_event
from wordduel_local.sockets import SendQueue
from wordduel_local.throttle import Throttle

_METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE", "OPTIONS", "TRACE", "QUERY"]


class Gateway:
    def __init__(self, backend: Backend, location: Location) -> None:
        self._backend = backend
        self._location = location
        self._now_ms = backend.ports.clock.now_ms
        self._site = wordduel_web.site()
        self._messages = Throttle(throttle.SOCKET_MESSAGES)
        new_rooms = Throttle(throttle.ADDRESS_ROOMS)
        self._creations = {
            players.create_player: Throttle(throttle.ADDRESS_GUESTS),
            rooms.create_room: new_rooms,
            rooms.quick_match: new_rooms,
        }

    def app(self) -> Starlette:
        return Starlette(
            routes=[
                WebSocketRoute(SOCKET_PATH, self._socket),
                Route("/api/{path:path}", self._api, methods=_METHODS),
                Route("/{path:path}", self._file),
            ],
            middleware=[
                # Tokens are not cookies, so another site's page can act only as itself.
                Middleware(
                    CORSMiddleware, allow_origins=["*"], allow_methods=["*"], allow_headers=["*"]
                ),
                Middleware(GZipMiddleware, compresslevel=5),
            ],
        )

    def forget_idle(self) -> None:
        for bucket in (self._messages, *self._creations.values()):
            bucket.forget_idle(self._now_ms())

    async def _file(self, request: Request) -> Response:
        asset = self._site.get(request.path_params["path"] or "index.html")
        if asset is None:
            return PlainTextResponse("Not found", 404)
        socket_origin = origin_of(self._location.for_request(request.headers).socket_url)
        headers = {"content-type": asset.content_type, "cache-control": asset.cache_control}
        return Response(asset.body, headers=headers | wordduel_web.security_headers(socket_origin))

    async def _api(self, request: Request) -> Response:
        raw_path = request.scope["raw_path"].decode("latin-1")
        if self._creates_too_fast(request, raw_path):
            refusal = Refusal("rate_limited", "Too many guests or rooms from this address. Wait.")
            reply = problem(refusal)
        else:
            try:
                body = await _read_body(request)
            except ClientDisconnect:
                return Response(status_code=400)
            headers = request.headers
            event = http_event(request.method, raw_path, request.query_params, headers, body)
            reply = await self._backend.on_http(event, self._location.for_request(headers))
        return Response(reply["body"], reply["statusCode"], reply["headers"])

    def _creates_too_fast(self, request: Request, raw_path: str) -> bool:
        address = request.client.host if request.client else ""
        return any(
            not bucket.allows(address, self._now_ms())
            for route, bucket in self._creations.items()
            if route.method == request.method and route.match(raw_path) is not None
        )

    async def _socket(self, websocket: WebSocket) -> None:
        await websocket.accept()
        with self._backend.sockets.opened() as queue:
            socket = queue.socket
            writing = asyncio.create_task(_write(websocket, queue))
            try:
                await self._backend.on_socket(socket_event("CONNECT", socket, self._now_ms()))
                # One message at a time: a client that floods only fills its own TCP buffer.
                while (frame := await websocket.receive())["type"] == "websocket.receive":
                    await self._message(socket, frame.get("text"))
            finally:
                writing.cancel()
        await self._backend.on_socket(socket_event("DISCONNECT", socket, self._now_ms()))

    async def _message(self, socket: str, text: str | None) -> None:
        if not self._messages.allows(socket, self._now_ms()):
            refusal = Refusal("rate_limited", "Too many messages. Send this again in a moment.")
            await self._refuse(socket, text or "", refusal)
        elif text is None:
            await self._refuse(socket, "", Refusal("bad_message", "Send text frames, not binary."))
        else:
            await self._backend.on_socket(socket_event("MESSAGE", socket, self._now_ms(), text))

    async def _refuse(self, socket: str, text: str, refusal: Refusal) -> None:
        reply = pushes.error_reply(refusal, salvage_id(text.encode()))
        pushes.send(self._backend.ports, {socket: reply})
        await asyncio.sleep(0)  # Let the reply out, and other sockets in.


async def _read_body(request: Request) -> bytes:
    """Stops just past the limit, which is enough for the handler to refuse it."""
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > BODY_LIMIT_BYTES:
            break
    return body[: BODY_LIMIT_BYTES + 1]


async def _write(websocket: WebSocket, queue: SendQueue) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # The reading side notices a closed socket.
        while True:
            await websocket.send_text((await queue.take()).decode())
