"""A recorded version 1 conversation that every later release must hold. Never re-record it."""

import json
from pathlib import Path

import pytest

import wordduel_words
from tests.compatibility.matching import assert_keeps, translate
from tests.support.world import World
from wordduel.features.rooms import routes
from wordduel_functions import websocket
from wordduel_local.server.lambda_events import socket_event

HERE = Path(__file__).parent
SEED = "recorded"


class OneWord:
    """The real lists are free to change."""

    answers = ("abbey",)
    bot_names = wordduel_words.load("en").bot_names
    fold = spelling = staticmethod(str.lower)
    upper = staticmethod(str.upper)

    def accepts(self, tiles):
        return tiles in ("abbey", "ahead", "hotel")


def test_a_version_1_client_gets_the_answers_that_it_got_then(monkeypatch):
    monkeypatch.setattr(routes, "make_seed", lambda ports: SEED)
    world, renamed = World(seed=99, lexicons=lambda code: OneWord()), {}
    for number, line in enumerate((HERE / "conversation-1.jsonl").read_text().splitlines(), 1):
        step = json.loads(line)
        world.ports.sockets.received.clear()
        if "http" in step:
            reply = world.http(*translate(step["http"], renamed))
            assert reply.status == step["status"], number
            assert_keeps(reply.body, step["body"], f"line {number}", renamed)
        elif "wait_ms" in step:
            world.wait(step["wait_ms"])
        else:
            kind = "MESSAGE" if "send" in step else "DISCONNECT"
            text = json.dumps(translate(step.get("send"), renamed))
            websocket.handle(socket_event(kind, step["socket"], world.now, text), world.ports)
        assert_keeps(world.ports.sockets.received, step["frames"], f"line {number}", renamed)


@pytest.mark.parametrize("today", [{}, {"seats": []}, {"seats": [{"total": 2}]}])
def test_the_comparison_notices_what_is_removed_or_changed(today):
    released = {"seats": [{"total": 1}]}
    assert_keeps({"seats": [{"total": 1, "new": True}]}, released)
    with pytest.raises(AssertionError):
        assert_keeps(today, released)
