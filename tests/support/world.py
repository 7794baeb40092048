"""The real handlers over fake ports, and clients that talk to them as the protocol says."""

import asyncio
import json
from itertools import count
from typing import NamedTuple
from urllib.parse import parse_qsl

import wordduel_words
from tests.support.fakes import FakeStore, FakeTransport, Streamed, fake_ports
from tests.support.guests import edit_guest, listed_at
from wordduel.app.review_routes import REVIEW_ROUTES
from wordduel.features.rooms.items import ROOMS
from wordduel.platform.jobs import due_by, due_ms_of
from wordduel.platform.restrictions import Limits
from wordduel.platform.routes import Addresses
from wordduel_functions import analysis, clock, consumers, deliveries, jobs, rest, websocket
from wordduel_functions.lambda_events import raw_body
from wordduel_local.server.lambda_events import clock_event, http_event, socket_event, stream_event

ADDRESSES = Addresses("https://play.example", "wss://socket.example/live")


class Reply(NamedTuple):
    status: int
    body: object
    headers: dict
    cookies: list


class World:
    def __init__(self, seed=1, store=None, **ports):
        self.ports = fake_ports(seed, store=Streamed(store or FakeStore()), **ports)
        self.limits = Limits()
        self.serial = count(1)
        self.transport = FakeTransport()

    @property
    def now(self):
        return self.ports.clock.now_ms()

    def http(self, method, target, body=None, token=None, headers=()):
        path, _, query = f"/api/v1{target}".partition("?")
        headers = {**({"authorization": f"Bearer {token}"} if token else {}), **dict(headers)}
        raw = (
            body if isinstance(body, bytes) else b"" if body is None else json.dumps(body).encode()
        )
        event = http_event(method, path, dict(parse_qsl(query)), headers, raw)
        if REVIEW_ROUTES.serves(path):
            response = analysis.handle(event, self.ports)
        else:
            response = rest.handle(event, self.ports, ADDRESSES, self.limits)
        is_json = "json" in response["headers"].get("content-type", "")
        body = raw_body(response) if response.get("isBase64Encoded") else response["body"]
        body = json.loads(body) if is_json else body
        return Reply(response["statusCode"], body, response["headers"], response.get("cookies", []))

    def guest(self, name=None):
        return Client(self, self.http("POST", "/players", {"name": name}).body)

    def program(self, name=None):
        return Client(self, self.http("POST", "/players", {"name": name, "program": True}).body)

    def redeem(self, code):
        return self.http("POST", "/devices", {"code": code})

    def veteran(self, name=None, **ratings):
        """No newcomer, and with these ratings by mode."""
        client = self.guest(name)
        edit_guest(self.ports, client.player_id, {"newcomer": False, "ratings": ratings})
        return client

    def regular(self, name=None, value=1500, mode="duel", **progress):
        """On the leaderboard, unless `progress` has less than it needs."""
        client = self.guest(name)
        edit_guest(self.ports, client.player_id, listed_at(mode, value, self.now, **progress))
        return client

    def quick_duel(self, winner, loser, *, forfeit=False):
        """Played to its end in new tabs, which it gives."""
        winner, loser = self.quick(winner.other_tab(), loser.other_tab(), mode="duel")
        loser.resign() if forfeit else loser.lose_to(winner)
        self.wait_for(winner, "finished")
        return winner, loser

    def quick(self, *clients, **options):
        """A quick match of these and bots, whose clock has just started."""
        for client in clients:
            client.join(client.quick_match(**options))
        self.wait_for(clients[0], "playing")
        return clients

    def lobby(self, players=2, **options):
        """A host and their friends, all joined."""
        clients = [self.guest(f"Player {number}") for number in range(players)]
        code = clients[0].open_room(**options)
        for client in clients:
            client.join(code)
        return clients

    def playing(self, players=2, **options):
        """A match whose clock has just started."""
        clients = self.lobby(players, **options)
        clients[0].send("start")
        self.wait_for(clients[0], "playing")
        return clients

    def finished(self, players=2, **options):
        """A one-round race that the host has won."""
        clients = self.playing(players, rounds=1, **options)
        clients[0].solve()
        self.wait_for(clients[0], "finished")
        return clients

    def tick(self, timer, retry_count=0):
        clock.handle(clock_event(timer, retry_count), self.ports, "request")

    def deliver(self, *events):
        """As one batch. Returns those that failed."""
        reply = consumers.handle(stream_event(*events), self.ports, "request")
        return [events[int(failure["itemIdentifier"])] for failure in reply["batchItemFailures"]]

    def take_events(self):
        """Those that have been written, and not yet delivered."""
        events, self.ports.store.stream = self.ports.store.stream, []
        return events

    def wait(self, duration_ms):
        """Let time pass, with every timer firing on time, and events arriving as it does."""
        end_ms = self.now + duration_ms
        while timer := self.ports.timers.pop_due(end_ms):
            self._move_clock(timer.due_ms)
            self.tick(timer)
        self._move_clock(end_ms)

    def live(self, duration_ms=0):
        """As `wait`, but jobs are done on time too, and deliveries are sent."""
        end_ms = self.now + duration_ms
        self.settle()
        while name := next(due_by(self.ports, end_ms), None):
            self.wait(max(0, due_ms_of(name) - self.now))
            jobs.run(self.ports, name, "request")
            self.settle()
        self.wait(end_ms - self.now)

    def settle(self):
        """Every event is consumed, and then every delivery sent."""
        if events := self.take_events():
            assert self.deliver(*events) == []
        ids, self.ports.store.deliveries = self.ports.store.deliveries, []
        if ids:
            self.send(*ids)

    def send(self, *delivery_ids):
        event = {"deliveries": delivery_ids}
        asyncio.run(deliveries.handle(event, self.ports, self.transport, None, "request"))

    def wait_for(self, client, phase):
        """Fire timers until they have pushed this phase to the client."""
        while client.room["phase"] != phase:
            assert self.ports.timers.pending, f"frozen in {client.room['phase']}"
            self.wait(min(timer.due_ms for timer in self.ports.timers.pending) - self.now)

    def stall(self, duration_ms):
        """Let time pass, with every timer and event late."""
        self.ports.clock.time_ms += duration_ms

    def once_before_write(self, monkeypatch, interruption, sort="", prefix=""):
        """Run something between a handler's read and its next write, or its next to such a key."""
        store, real_write = self.ports.store, self.ports.store.write

        def write(*writes):
            if not writes[0].key.sort.endswith(sort) or prefix not in ("", writes[0].key.prefix):
                return real_write(*writes)
            monkeypatch.undo()
            interruption(writes)
            return store.write(*writes)

        monkeypatch.setattr(store, "write", write)

    def room(self, code):
        return ROOMS.read(self.ports, code).value

    def _move_clock(self, time_ms):
        if time_ms > self.now:
            if events := self.take_events():
                assert self.deliver(*events) == []
            self.ports.clock.time_ms = time_ms


class Client:
    def __init__(self, world, identity):
        self.world = world
        self.identity = identity
        self.token, self.player_id = identity["token"], identity["player_id"]
        self.code = None
        self.new_socket()

    def new_socket(self):
        self.socket = f"socket-{next(self.world.serial)}"

    def other_tab(self):
        tab = Client(self.world, self.identity)
        tab.code = self.code
        return tab

    def link_code(self):
        return self.http("POST", "/players/me/link-codes").body["code"]

    def other_device(self):
        return Client(self.world, self.world.redeem(self.link_code()).body)

    def devices(self):
        return self.http("GET", "/players/me/devices").body["devices"]

    def stats(self, mode):
        return self.http("GET", "/players/me/stats").body[mode]

    def record(self):
        return self.http("GET", f"/matches/{self.room['match_id']}").body

    def resign(self):
        return self.send("resign", round_id=self.room["round_id"])

    def lose_to(self, rival):
        """Resign a duel after the two guesses that make it count."""
        for _ in range(4):
            self.world.stall(1_000)
            (self if self.room["turn"] == self.room["you"] else rival).miss()
        return self.resign()

    def http(self, method, target, body=None, **more):
        return self.world.http(method, target, body, self.token, **more)

    def matches(self):
        """The first page of their list."""
        return self.http("GET", "/players/me/matches").body["matches"]

    def lasting_items(self):
        """What is stored under their id, but for allowances, which last two minutes at most."""
        items = self.world.ports.store.items
        own = [item for key, item in items.items() if self.player_id in key.partition]
        return [item.key for item in own if item.expires_s * 1000 > self.world.now + 121_000]

    def open_room(self, **options):
        self.code = self.http("POST", "/rooms", options).body["code"]
        return self.code

    def quick_match(self, **options):
        self.code = self.http("POST", "/quick-match", options).body["code"]
        return self.code

    def send_text(self, text, received_ms=None):
        """Returns the one reply that every message gets."""
        seen = len(self.frames)
        event = socket_event("MESSAGE", self.socket, received_ms or self.world.now, text)
        websocket.handle(event, self.world.ports)
        [reply] = [frame for frame in self.frames[seen:] if "reply_to" in frame]
        return reply

    def send(self, action, received_ms=None, **fields):
        message_id = f"m{next(self.world.serial)}"
        self.last_message = {"action": action, "id": message_id, "room": self.code, **fields}
        return self.send_text(json.dumps(self.last_message), received_ms)

    def resend(self, message=None):
        return self.send_text(json.dumps(message or self.last_message))

    def join(self, code=None, **fields):
        self.code = code or self.code
        return self.send("join", token=self.token, **fields)

    def watch(self, code, **fields):
        self.code = code
        return self.send("watch", token=self.token, **fields)

    def guess(self, word, **fields):
        return self.send("guess", **{"word": word, "round_id": self.room["round_id"], **fields})

    def solve(self):
        return self.guess(self.hidden)

    def miss(self, times=1):
        """Play words that nobody has played, and that are not the hidden one."""
        for _ in range(times):
            round_ = self.world.room(self.code).match.round
            used = {round_.letters, *(move.letters for move in round_.moves)}
            words = wordduel_words.load(self.room["options"]["language"]).guesses
            reply = self.guess(next(word for word in words if word not in used))
        return reply

    def hang_up(self):
        self.world.ports.sockets.dead.add(self.socket)
        websocket.handle(socket_event("DISCONNECT", self.socket, self.world.now), self.world.ports)

    def come_back(self):
        self.new_socket()
        return self.join(resume=True)

    @property
    def hidden(self):
        return self.world.room(self.code).match.round.letters

    @property
    def frames(self):
        return self.world.ports.sockets.received[self.socket]

    @property
    def room(self):
        states = [f for f in self.frames if f["type"] == "state" and f["room"]["code"] == self.code]
        return max(reversed(states), key=lambda state: state["version"])["room"]

    @property
    def seat(self):
        return next(seat for seat in self.room["seats"] if seat["seat"] == self.room["you"])

    def column(self, field):
        """One field of every seat, as this client sees it."""
        return [seat[field] for seat in self.room["seats"]]
