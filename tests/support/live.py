"""The real local server on a loopback port, in this process, with a clock that tests can move."""

import asyncio
import threading
import time
from contextlib import ExitStack, closing, contextmanager
from random import Random

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from tests.support.client import Player
from tests.support.fakes import FakeTransport
from wordduel.features.rooms.items import ROOMS
from wordduel_local.server.addresses import locate
from wordduel_local.server.database import Database
from wordduel_local.server.server import Server, listen, loop_runner
from wordduel_local.server.timekeeper import MachineClock


class SkippingClock(MachineClock):
    skipped_ms = 0

    def now_ms(self):
        return super().now_ms() + self.skipped_ms

    def running_ms(self):
        return super().running_ms() + self.skipped_ms


class StillClock(SkippingClock):
    """However slow the machine, no card or window runs out before a test has looked at it."""

    ahead_ms = 0  # by being set wrongly, or while the server was off or asleep

    def __init__(self, start_ms):
        self._start_ms = start_ms

    def now_ms(self):
        return self._start_ms + self.skipped_ms + self.ahead_ms

    def running_ms(self):
        return self.skipped_ms


class LiveServer:
    def __init__(self, folder, seed=1, port=0, public_url=None):
        self.clock = SkippingClock()
        self.transport = FakeTransport()
        self.database = Database(folder / "data")
        self._listener = listen("127.0.0.1", port)
        self._location = locate(*self._listener.getsockname(), public_url)
        self.url = self._location.own_url
        self._seed = seed
        self._ready = threading.Event()
        self._thread = threading.Thread(target=self._run_loop, daemon=True)

    def __enter__(self):
        self._thread.start()
        assert self._ready.wait(60), "the server did not start"
        return self

    def __exit__(self, *_):
        self._server.stop()
        self._thread.join(30)
        self._listener.close()
        self.database.close()

    @property
    def backend(self):
        return self._server.backend

    @property
    def connections(self):
        return self._server.http.server_state.connections

    def skip(self, duration_ms):
        self.clock.skipped_ms += duration_ms
        self.backend.timers.check_now()

    def await_consumers(self):
        """Skipping a reveal takes away the time that they would have had."""
        eventually(lambda: not self.sql("SELECT * FROM outbox"))

    def sql(self, statement):
        with self.database.transaction() as sql:
            return sql.execute(statement).fetchall()

    def room(self, code):
        return ROOMS.read(self.backend.ports, code).value

    def hidden_word(self, code):
        return self.room(code).match.round.letters

    def drop_sockets(self):
        """Cut every connection, as a gateway or a network might."""

        async def cut():
            for connection in list(self.connections):
                if isinstance(connection, WebSocketsSansIOProtocol):
                    connection.transport.abort()

        self.run(cut())

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(30)

    def _run_loop(self):
        with loop_runner() as runner:
            runner.run(self._run())

    async def _run(self):
        self._loop = asyncio.get_running_loop()
        rng = Random(self._seed)
        self._server = Server(
            self.database, self._location, self.clock, rng, self.transport, "127.0.0.1"
        )
        self._ready.set()
        await self._server.run(self._listener)


@contextmanager
def players_of(server):
    """Gives a function that makes a new guest, whose socket is closed afterwards."""
    with ExitStack() as stack:
        yield lambda: stack.enter_context(closing(Player(server.url, "Ada")))


def seat_players(new_player, count, **options):
    players = [new_player() for _ in range(count)]
    invitation = players[0].call("POST", "/rooms", options)
    for player in players:
        player.enter(invitation)
    return players


def eventually(holds, within_s=60):
    deadline = time.monotonic() + within_s
    while not (found := holds()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)
    return found
