"""People who ask for a quick match at the same time, through the real handlers in simulated time.

Every call to the store takes 5 to 15 ms, during which the others' requests go on.
"""

import json
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from tests.faults.simulation.scheduler import Scheduler
from tests.support.fakes import FakeStore, fake_ports
from tests.support.guests import edit_guest
from tests.support.world import ADDRESSES
from wordduel.features.ratings.rules.scale import Rating
from wordduel.features.rooms.items import ROOMS
from wordduel.game.durations import HOUR_MS
from wordduel.game.modes import ModeName
from wordduel.platform.ports import Timer
from wordduel.platform.restrictions import Limits
from wordduel.platform.store import Conflict
from wordduel.players import guests
from wordduel_functions import clock, rest, websocket
from wordduel_local.server.lambda_events import clock_event, http_event, socket_event

CALL_MS = 5, 15
CONNECTING_MS = 100, 400


@dataclass
class Arrival:
    after_ms: int
    rating: int | None
    connects: bool = True
    # What became of them.
    answered_ms: int = 0  # how long the request took
    waited_ms: int = 0  # from asking to the first round card
    room: Any = None  # as that showed it


class QuickMatches:
    """It is also the handlers' clock, timers and sockets."""

    def __init__(self, mode: ModeName, seed: int = 0) -> None:
        self.lost_races: Counter[str] = Counter()  # by the item's partition
        self._mode, self._rng, self._scheduler = mode, Random(seed), Scheduler()
        self._at_once = fake_ports(seed, store=FakeStore(), clock=self)
        self._ports = replace(self._at_once, store=_Slow(self._call), timers=self, sockets=self)
        self._waiting: dict[str, Arrival] = {}  # by socket
        self._began_ms = self.now_ms()

    def run(self, arrivals: Iterable[Arrival]) -> None:
        for arrival in arrivals:
            sign_in = guests.create(self._at_once, "Ada")
            rated = {self._mode: Rating(arrival.rating, 50, 20)} if arrival.rating else {}
            edit_guest(
                self._at_once, sign_in.guest.player_id, {"newcomer": False, "ratings": rated}
            )
            self._scheduler.spawn(arrival.after_ms, self._arrive, arrival, sign_in.token)
        self._scheduler.run(limit_ms=24 * HOUR_MS)

    def now_ms(self) -> int:
        return int(self._scheduler.now_ms)

    def sleep(self, duration_ms: float) -> None:
        self._scheduler.sleep(round(duration_ms))

    def start(self, timer: Timer) -> None:
        self._scheduler.spawn(max(0, timer.due_ms - self.now_ms()), self._tick, timer)

    def send(self, frames: Mapping[str, bytes]) -> set[str]:
        for socket, frame in frames.items():
            room = json.loads(frame).get("room")
            if room and room["phase"] == "card" and (arrival := self._waiting.pop(socket, None)):
                arrival.room = room
                arrival.waited_ms = self.now_ms() - self._began_ms - arrival.after_ms
        return set()

    def close(self, sockets: Collection[str]) -> None:
        """Nobody is put out here."""

    def _arrive(self, arrival: Arrival, token: str) -> None:
        """Someone who finds their match begun asks again, as the docs tell a client to."""
        socket, headers = f"socket-{token[:20]}", {"authorization": f"Bearer {token}"}
        self._waiting[socket] = arrival
        while True:
            body, asked_ms = json.dumps({"mode": self._mode}).encode(), self.now_ms()
            event = http_event("POST", "/api/v1/quick-match", {}, headers, body)
            code = json.loads(rest.handle(event, self._ports, ADDRESSES, Limits())["body"])["code"]
            arrival.answered_ms = self.now_ms() - asked_ms
            if not arrival.connects:
                return
            self.sleep(self._rng.randint(*CONNECTING_MS))
            join = json.dumps({"action": "join", "id": "1", "room": code, "token": token})
            websocket.handle(socket_event("MESSAGE", socket, self.now_ms(), join), self._ports)
            room = ROOMS.read(self._at_once, code).value
            if room and socket in room.viewers:
                return

    def _tick(self, timer: Timer) -> None:
        """The matches themselves are not played."""
        room = ROOMS.read(self._at_once, timer.room).value
        if room and not room.match:
            clock.handle(clock_event(timer, 0), self._ports, "tick")

    def _call(self, name: str, *arguments: Any, **options: Any) -> Any:
        self.sleep(self._rng.randint(*CALL_MS))
        try:
            return getattr(self._at_once.store, name)(*arguments, **options)
        except Conflict:
            self.lost_races[arguments[0].key.partition] += 1
            raise


class _Slow:
    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def __getattr__(self, name: str) -> Callable[..., Any]:
        return lambda *arguments, **options: self._call(name, *arguments, **options)
