"""Many players on real sockets, who time what they are sent."""

import asyncio
import json
import sqlite3
import time
import zlib
from collections import Counter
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

SEATS = 4
STARTS_WITHIN_S = 10

_LAST_MOMENT_S = 0.5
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
        self._rooms: list[list[Player]] = []
        self._http = httpx.AsyncClient(base_url=f"{server.url}/api/v1", trust_env=False)
        self.push_async_callback(self._http.aclose)
        file = (server.data / "wordduel.sqlite").as_uri()
        self._store = self.enter_context(closing(sqlite3.connect(f"{file}?mode=ro", uri=True)))

    async def open_room(self, humans: int) -> None:
        tokens = [(await self.post("/players"))["token"] for _ in range(humans)]
        invitation = await self.post("/rooms", tokens[0])
        players: list[Player] = []
        for token in tokens:
            player = Player(self, players, invitation["code"], await self.connect(invitation))
            await player.send("join", token=token)
            await player.socket.recv()
            players.append(player)
        for _ in range(SEATS - humans):
            await players[0].send("addbot")
            await players[0].socket.recv()
        self._rooms.append(players)

    async def race(self) -> None:
        await asyncio.gather(*map(self._race, self._rooms))

    async def post(self, path: str, token: str = "none", body: Json | None = None) -> Json:
        headers = {"authorization": f"Bearer {token}", **self._forwarded()}
        reply = await self._http.post(path, headers=headers, json=body)
        return dict(reply.raise_for_status().json())

    async def connect(self, invitation: Json) -> ClientConnection:
        url, headers = invitation["socket_url"], self._forwarded()
        opening = connect(url, additional_headers=headers, proxy=None, ping_interval=None)
        return await self.enter_async_context(opening)

    def stored(self, code: str) -> Json:
        """A room or a party from the server's file, so that every player can solve in four."""
        query = "SELECT body FROM items WHERE pk = ? AND sk = ?"
        [body] = self._store.execute(query, ROOMS.key(code)).fetchone()
        return dict(json.loads(zlib.decompress(body)))

    async def _race(self, players: list["Player"]) -> None:
        await asyncio.sleep(self.rng.uniform(0, STARTS_WITHIN_S))
        await players[0].send("start")
        await asyncio.gather(*(player.play() for player in players))
        rounds = players[0].room["past_rounds"]
        self.tally.rows += sum(seat["guesses"] for round_ in rounds for seat in round_["seats"])
        self.tally.matches += 1

    def _forwarded(self) -> dict[str, str]:
        return {"x-forwarded-for": str(_FIRST_ADDRESS + len(self._rooms))}


@dataclass
class Player:
    crowd: Crowd
    players: list["Player"]
    code: str
    socket: ClientConnection
    room: Json = field(default_factory=lambda: {"phase": "lobby", "phase_ends_at": None})
    version: int = 0
    guess: tuple[int, float] | None = None  # the row being played, and when it was sent

    async def send(self, action: str, **fields: object) -> None:
        message = {"action": action, "id": self.crowd.rng.randbytes(10).hex(), "room": self.code}
        await self.socket.send(json.dumps(message | fields))

    async def play(self) -> None:
        async with asyncio.TaskGroup() as rounds:
            while self.room["phase"] != "finished":
                phase = self.room["phase"]
                self._receive(json.loads(await self.socket.recv()))
                if phase == "card" and self.room["phase"] == "playing":
                    rounds.create_task(self._play_round(self.room["round_id"]))

    async def _play_round(self, round_id: str) -> None:
        rng, played = self.crowd.rng, list[str]()
        hidden = self.crowd.stored(self.code)["match"]["rounds"][-1]["letters"]
        while hidden not in played:
            thinking_s = rng.randint(*pace.THINKING_MS) / 1000
            await asyncio.sleep(thinking_s)
            room = self.room
            # A bot's solve can end the round first; nobody types into its last moment.
            if room["round_id"] != round_id or room["phase"] not in ("playing", "closing"):
                return
            if room["phase_ends_at"] / 1000 - time.time() < _LAST_MOMENT_S:
                return
            played.append(pace.choose_word(rng, "en", hidden, played, pace.GUESSES))
            self.crowd.tally.sent += 1
            self.guess = len(played), time.perf_counter()
            await self.send("guess", word=played[-1], round_id=round_id)

    def _receive(self, frame: Json) -> None:
        if frame["type"] != "state":
            self.crowd.tally.errors[frame["code"]] += 1
        elif frame["version"] > self.version:
            before, self.room, self.version = self.room, frame["room"], frame["version"]
            due_ms = before["phase_ends_at"]
            if due_ms and due_ms <= frame["now"] and self.room["phase"] != before["phase"]:
                self.crowd.tally.lateness_ms.append(time.time() * 1000 - due_ms)
            for player in self.players:
                player._settle_guess()

    def _settle_guess(self) -> None:
        if self.guess is None:
            return
        row, sent_s = self.guess
        if all(len(p.room["seats"][self.room["you"]]["rows"]) >= row for p in self.players):
            room, tally = self.room, self.crowd.tally
            decided = room["phase"] == "reveal" and room["round"] == room["options"]["rounds"]
            times_ms = tally.deciding_ms if decided else tally.guesses_ms
            times_ms.append((time.perf_counter() - sent_s) * 1000)
            self.guess = None
