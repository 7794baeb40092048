"""Plays a conversation's server to the Python SDK, on a loop whose time moves only when told.

`python -m tests.sdk.stage TOPIC` plays one topic's, and names the first that fails.
"""

import asyncio
import json
import random
import re
import sys
from collections import deque
from contextlib import suppress

import httpx
from pydantic import BaseModel

from tests.sdk.scripts import CONVERSATIONS, START_MS, timed
from wordduel_client import Party, Room, WordDuel, WordDuelError

STEP_MS = 100


class StillLoop(asyncio.SelectorEventLoop):
    elapsed_ms = 0

    def time(self):
        return self.elapsed_ms / 1000


class Socket:
    def __init__(self, stage):
        self.opening, self.inbox = asyncio.Future(), asyncio.Queue()
        self.is_open = False
        self._stage = stage

    async def send(self, text):
        self._stage.deeds.append(("sends", json.loads(text)))

    async def recv(self):
        if (text := await self.inbox.get()) is None:
            raise ConnectionResetError
        return text

    async def close(self):
        self.is_open = False


class Stage:
    def __init__(self, token="TOKEN", **options):
        self.deeds = deque()  # what the SDK has done, and no step has yet expected
        self.calls = deque()
        self.sockets, self.seen = [], []
        self.venue = self.request = self.answered = None
        self.labels, self.used_ids = {}, set()
        self.date_ahead_ms = 0
        self.loop = asyncio.get_running_loop()
        self.game = WordDuel(
            "http://game.test",
            token=token,
            http=httpx.AsyncClient(transport=httpx.MockTransport(self._serve)),
            connect=self._connect,
            date=lambda: 1000 + (self.loop.elapsed_ms + self.date_ahead_ms) / 1000,
            **options,
        )

    async def play(self, steps):
        await self.settle()
        for number, step in enumerate(steps, 1):
            kind = next(iter(step))
            try:
                await getattr(self, f"_{kind}_step")(step[kind], step)
            except AssertionError as error:
                error.add_note(f"At step {number}: {json.dumps(step)[:300]}")
                raise
            await self.settle()
        assert not self.deeds, f"It went on to {self.deeds[0]}"
        assert not any(call.done() for call in self.calls), f"A call has ended: {self.calls}"

    async def settle(self):
        await asyncio.sleep(0)
        while self.loop._ready:
            await asyncio.sleep(0)

    async def _serve(self, request):
        self.deeds.append(("request", (request, answer := asyncio.Future())))
        return await answer

    async def _connect(self, url):
        assert url == "ws://game.test/ws"
        self.sockets.append(socket := Socket(self))
        self.deeds.append(("socket", socket))
        await socket.opening
        socket.is_open = True
        return socket

    async def _pass_time(self):
        self.loop.elapsed_ms += STEP_MS
        await self.settle()

    async def _await(self, has_happened, step):
        least_ms, most_ms = step.get("after", (0, 0))
        waited_ms = 0
        while not has_happened():
            assert waited_ms < most_ms, "It did not happen in time"
            await self._pass_time()
            waited_ms += STEP_MS
        assert waited_ms >= least_ms, f"It happened after only {waited_ms} ms"

    async def _deed(self, kind, step):
        await self._await(lambda: self.deeds, step)
        done, deed = self.deeds.popleft()
        assert done == kind, f"It did something else: {done} {deed}"
        return deed

    async def _outcome(self, step):
        call = self.calls.popleft()
        await self._await(call.done, step)
        return call

    async def _follow(self, venue):
        with suppress(WordDuelError):
            async for state in venue.states():
                self.seen.append(state)

    async def _guest_step(self, *_):
        """It was given as the client was made."""

    async def _call_step(self, name, step):
        target, _, method = name.partition(".")
        given = step.get("with", {})
        if target == "route":
            method = re.sub("([A-Z])", r"_\1", method).lower()
            given = {name: value for part in given.values() for name, value in part.items()}
        owner = {"game": self.game, "route": self.game.api, "venue": self.venue}[target]
        self.calls.append(asyncio.create_task(getattr(owner, method)(**given)))

    async def _do_step(self, name, _):
        getattr(self.venue, name)()

    async def _returns_step(self, pattern, step):
        value = (await self._outcome(step)).result()
        if isinstance(value, Room | Party):
            self.venue, self._follower = value, asyncio.create_task(self._follow(value))
        elif pattern == "the answer":
            assert plain(value) == self.answered, plain(value)
        else:
            assert fits(plain(value) or {}, pattern), plain(value)

    async def _raises_step(self, pattern, step):
        error = (await self._outcome(step)).exception()
        assert isinstance(error, WordDuelError), repr(error)
        assert fits(plain(error), pattern), repr(error)

    async def _request_step(self, line, step):
        request, self.request = await self._deed("request", step)
        method, path = line.split()
        url, _, _ = str(request.url).partition("?")
        assert (request.method, url) == (method, f"http://game.test{path}"), request
        assert dict(request.url.params) == step.get("query", {}), request
        assert json.loads(request.content or "null") == step.get("body"), request.content
        token = request.headers.get("authorization")
        assert token == (f"Bearer {step['token']}" if "token" in step else None), token

    async def _answer_step(self, status, step):
        self.answered = step.get("json", step.get("text"))
        if status == "unreachable":
            self.request.set_exception(httpx.ConnectError("No route"))
        else:
            content = {kind: step[kind] for kind in ("json", "text") if kind in step}
            self.request.set_result(httpx.Response(status, **content))

    async def _socket_step(self, fate, step):
        socket = await self._deed("socket", step)
        if fate == "opens":
            socket.opening.set_result(None)
        elif fate == "fails":
            socket.opening.set_exception(ConnectionRefusedError())

    async def _drop_step(self, *_):
        self.sockets[-1].inbox.put_nowait(None)

    async def _sends_step(self, expected, step):
        message = await self._deed("sends", step)
        if not step.get("again"):
            assert message["id"] not in self.used_ids, "It used an id again"
            self.used_ids.add(message["id"])
            self.labels[expected["id"]] = message["id"]
        if "client" in message:
            self.labels.setdefault("CLIENT", message["client"])
        made_up = {
            key: self.labels.get(expected[key]) for key in expected.keys() & {"id", "client"}
        }
        assert message == expected | made_up, message

    async def _frame_step(self, frame, _):
        frame = timed(frame, START_MS + self.loop.elapsed_ms)
        if "reply_to" in frame:
            frame = frame | {"reply_to": self.labels[frame["reply_to"]]}
        self.sockets[-1].inbox.put_nowait(json.dumps(frame))

    async def _text_step(self, text, _):
        self.sockets[-1].inbox.put_nowait(text)

    async def _wait_step(self, duration_ms, _):
        for _ in range(duration_ms // STEP_MS):
            await self._pass_time()
        assert not self.deeds, f"It did not keep quiet: {self.deeds[0]}"

    async def _date_jumps_step(self, jump_ms, _):
        self.date_ahead_ms += jump_ms

    async def _expect_step(self, expected, _):
        for name, pattern in expected.items():
            if name == "sockets":
                found = sum(socket.is_open for socket in self.sockets)
            elif name == "seen":
                found, self.seen = self.seen, []
            else:
                found = round(self.venue.now()) if name == "now" else getattr(self.venue, name)
            assert fits(plain(found), pattern), f"{name} is {found!r}"


def plain(value):
    if isinstance(value, BaseModel):
        return value.model_dump(exclude_unset=True)
    if isinstance(value, list):
        return list(map(plain, value))
    if isinstance(value, WordDuelError):
        return vars(value)
    return value.decode() if isinstance(value, bytes) else value


def fits(value, pattern):
    if isinstance(pattern, dict):
        return isinstance(value, dict) and all(fits(value.get(k), v) for k, v in pattern.items())
    if isinstance(pattern, list):
        return len(value) == len(pattern) and all(map(fits, value, pattern))
    return value == pattern


def on_stage(scene):
    """Runs a coroutine function. An error that the loop would only log fails it too."""
    errors = []
    random.seed(1)
    with asyncio.Runner(loop_factory=StillLoop) as runner:
        runner.get_loop().set_exception_handler(lambda _, context: errors.append(context))
        runner.run(scene())
    assert errors == []


def play(steps, **options):
    async def scene():
        token, program = steps[0].get("guest", "TOKEN"), steps[0].get("program", False)
        await Stage(token, program=program, **options).play(steps)

    on_stage(scene)


if __name__ == "__main__":
    for title, script in CONVERSATIONS.items():
        try:
            if title.startswith(sys.argv[1]):
                play(script)
        except (AssertionError, WordDuelError):
            sys.exit(f"not ok - {title}")
