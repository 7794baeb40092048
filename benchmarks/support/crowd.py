"""Many players on real sockets, who time what they are sent."""

import asyncio
import json
import sqlite3
import time
import zlib
from collections import Counter
from collections.abc import Callable
from contextlib import AsyncExitStack, closing
from dataclasses import dataclass, field
from ipaddress import IPv4Address
from random import Random

import httpx
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.support import pace
from benchmarks.support.served import Served
from benchmarks.support.stand_in import Json
from wordduel.features.rooms.items import ROOMS
from wordduel_client import Room, WordDuel, WordDuelError
from wordduel_client.frames import Frame
from wordduel_client.models import StateFrame

SEATS = 4
STARTS_WITHIN_S = 10

_LAST_MOMENT_S = 0.5
# Each guest has an HTTP client, since one pool for hundreds would be slower than the server.
_TLS = httpx.create_ssl_context()
_KEEP_NONE = httpx.Limits(max_keepalive_connections=0)
# Only ever named in X-Forwarded-For, so that each room has rate limits of its own.
_FIRST_ADDRESS = IPv4Address("198.18.0.1")


@dataclass
class Tally:
    matches: int = 0
    rows: int = 0
    sent: int = 0
    errors: Counter[str] = field(default_factory=Counter)
    guesses_ms: list[float] = field(default_factory=list)
    deciding_ms: list[float] = field(default_factory=list)  # apart, as they wait for the disk
    lateness_ms: list[float] = field(default_factory=list)


class Crowd(AsyncExitStack):
    def __init__(self, server: Served) -> None:
        super().__init__()
        self.tally = Tally()
        self.rng = Random(0)
        self.largest_frame_bytes = 0
        self._url = server.url
        self._rooms: list[list[Player]] = []
        file = (server.data / "wordduel.sqlite").as_uri()
        self._store = self.enter_context(closing(sqlite3.connect(f"{file}?mode=ro", uri=True)))

    def guest(self, on_frame: Callable[[Frame], None], name: str | None = None) -> WordDuel:
        """The SDK mends nothing for them, so a lost frame or socket shows."""
        headers = {"x-forwarded-for": str(_FIRST_ADDRESS + len(self._rooms))}

        async def open_socket(url: str) -> _MeasuredSocket:
            opening = connect(url, additional_headers=headers, proxy=None, ping_interval=None)
            return _MeasuredSocket(self, await opening)

        http = httpx.AsyncClient(headers=headers, verify=_TLS, limits=_KEEP_NONE, trust_env=False)
        game = WordDuel(
            self._url, name=name, recover=False, on_frame=on_frame, http=http, connect=open_socket
        )
        self.push_async_callback(game.close)
        return game

    async def open_room(self, humans: int) -> None:
        players: list[Player] = []
        players += [Player(self, players) for _ in range(humans)]
        host, *friends = players
        host.room = await host.game.create_room()
        for friend in friends:
            friend.room = await friend.game.join(host.room.code)
        for _ in range(SEATS - humans):
            await host.room.add_bot()
        self._rooms.append(players)

    async def race(self) -> None:
        await asyncio.gather(*map(self._race, self._rooms))

    def stored(self, code: str) -> Json:
        """A room or a party from the server's file, so that every player can solve in four."""
        query = "SELECT body FROM items WHERE pk = ? AND sk = ?"
        [body] = self._store.execute(query, ROOMS.key(code)).fetchone()
        return dict(json.loads(zlib.decompress(body)))

    async def _race(self, players: list["Player"]) -> None:
        await asyncio.sleep(self.rng.uniform(0, STARTS_WITHIN_S))
        await players[0].room.start()
        await asyncio.gather(*(player.play() for player in players))
        rounds = players[0].room.state.past_rounds
        self.tally.rows += sum(seat.guesses for round_ in rounds for seat in round_.seats)
        self.tally.matches += 1


class _MeasuredSocket:
    def __init__(self, crowd: Crowd, socket: ClientConnection) -> None:
        self.send, self.close = socket.send, socket.close
        self._crowd, self._socket = crowd, socket

    async def recv(self) -> bytes:
        frame = await self._socket.recv(decode=False)
        self._crowd.largest_frame_bytes = max(self._crowd.largest_frame_bytes, len(frame))
        return frame


class Player:
    room: Room

    def __init__(self, crowd: Crowd, players: list["Player"]) -> None:
        self.game = crowd.guest(self._note)
        self._crowd, self._players = crowd, players
        self._newest: StateFrame | None = None
        self._guess: tuple[int, float] | None = None  # the row being played, and when it was sent

    async def play(self) -> None:
        begun = set()
        async with asyncio.TaskGroup() as rounds:
            async for state in self.room.states():
                if state.phase == "finished":
                    return
                if state.phase == "playing" and state.round_id not in begun:
                    begun.add(state.round_id)
                    rounds.create_task(self._play_round(state.round_id))

    async def _play_round(self, round_id: str | None) -> None:
        rng, tally, played = self._crowd.rng, self._crowd.tally, list[str]()
        hidden = self._crowd.stored(self.room.code)["match"]["rounds"][-1]["letters"]
        while hidden not in played:
            await asyncio.sleep(rng.randint(*pace.THINKING_MS) / 1000)
            state = self.room.state
            # A bot's solve can end the round first; nobody types into its last moment.
            if state.round_id != round_id or state.phase not in ("playing", "closing"):
                return
            if (state.phase_ends_at or 0) / 1000 - time.time() < _LAST_MOMENT_S:
                return
            played.append(pace.choose_word(rng, "en", hidden, played, pace.GUESSES))
            tally.sent += 1
            self._guess = len(played), time.perf_counter()
            try:
                await self.room.guess(played[-1])
            except WordDuelError as error:
                tally.errors[error.code] += 1

    def _note(self, frame: Frame) -> None:
        if not isinstance(frame, StateFrame):
            return
        before = self._newest or frame
        if frame.version >= before.version:
            self._newest, due_ms = frame, before.room.phase_ends_at
            if due_ms and due_ms <= frame.now and frame.room.phase != before.room.phase:
                self._crowd.tally.lateness_ms.append(time.time() * 1000 - due_ms)
            for player in self._players:
                player._settle_guess()

    def _settle_guess(self) -> None:
        if self._guess is None:
            return
        (row, sent_s), state, tally = self._guess, self.room.state, self._crowd.tally
        assert state.you is not None
        if all(len(p.room.state.seats[state.you].rows or ()) >= row for p in self._players):
            decided = state.phase == "reveal" and state.round == state.options.rounds
            times_ms = tally.deciding_ms if decided else tally.guesses_ms
            times_ms.append((time.perf_counter() - sent_s) * 1000)
            self._guess = None
