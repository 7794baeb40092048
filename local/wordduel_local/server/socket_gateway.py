"""Stands in for the WebSocket API: turns frames into events, and holds no game logic."""

import asyncio
from contextlib import suppress

from starlette.responses import PlainTextResponse
from starlette.websockets import WebSocket

from wordduel.game.refusal import Refusal
from wordduel.platform.allowances import Rate
from wordduel.platform.venues import frames
from wordduel.platform.venues.messages import salvage_id
from wordduel_local.server.addresses import address_of
from wordduel_local.server.backend import Backend
from wordduel_local.server.lambda_events import socket_event
from wordduel_local.server.limits import Cap, Quota, Throttle
from wordduel_local.server.socket_connections import OUTLET

MESSAGES = Rate(burst=30, refill_ms=100)
# Moves go first only at a pace that a person could keep, so that a flood of them cannot.
URGENT_MOVES = Rate(burst=6, refill_ms=1_000)
FIRST_MESSAGE_WITHIN_S = 600.0  # as on AWS
# Well within the life of a visit, by which a ban or a signing out finds the socket.
LONGEST_LIFE_S = 86_400.0


class SocketGateway:
    def __init__(self, backend: Backend, cap: Cap) -> None:
        self._backend = backend
        self._now_ms = backend.ports.clock.now_ms
        self._open = Quota(cap)

    async def serve(self, websocket: WebSocket) -> None:
        address = address_of(websocket)
        if not self._open.allows(address):
            refusal = PlainTextResponse("Too many sockets are open. Try again later.", 429)
            await websocket.send_denial_response(refusal)
            return
        with self._open.held(address):
            await self._backend.turns.wait(address)
            await websocket.accept()
            with self._backend.sockets.opened(websocket.scope["state"][OUTLET]) as socket:
                self._backend.on_socket(socket_event("CONNECT", socket, self._now_ms()))
                with suppress(TimeoutError):
                    async with asyncio.timeout(LONGEST_LIFE_S):
                        await self._read(websocket, socket, address)
            await self._backend.turns.wait(address)
            self._backend.on_socket(socket_event("DISCONNECT", socket, self._now_ms()))

    async def _read(self, websocket: WebSocket, socket: str, address: str) -> None:
        """One message at a time: a client that floods only fills its own TCP buffer."""
        messages, urgent_moves = Throttle(MESSAGES), Throttle(URGENT_MOVES)
        try:
            frame = await asyncio.wait_for(websocket.receive(), FIRST_MESSAGE_WITHIN_S)
        except TimeoutError:
            return
        while frame["type"] == "websocket.receive":
            text, now_ms = frame.get("text"), self._now_ms()
            allowed = messages.allows(socket, now_ms)
            if not (allowed and _looks_like_a_move(text) and urgent_moves.allows(socket, now_ms)):
                await self._backend.turns.wait(address)
            if not allowed:
                refusal = Refusal("rate_limited", "Too many messages. Send this again in a moment.")
                self._refuse(socket, text or "", refusal)
            elif text is None:
                self._refuse(socket, "", Refusal("bad_message", "Send text frames, not binary."))
            else:
                self._backend.on_socket(socket_event("MESSAGE", socket, now_ms, text))
            frame = await websocket.receive()

    def _refuse(self, socket: str, text: str, refusal: Refusal) -> None:
        reply = frames.error_reply(refusal, salvage_id(text.encode()))
        frames.send(self._backend.ports, {socket: reply})


def _looks_like_a_move(text: str | None) -> bool:
    """This decides only who goes first, so it need not be parsed twice to be sure."""
    return text is not None and ('"guess"' in text or '"resign"' in text)
