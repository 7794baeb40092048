"""Whatever a socket says, it gets one reply that fits the AsyncAPI document, and stays open."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator
from websockets.sync.client import connect

from tests.faults.servers import StillServer, socket_url
from tests.support import parties
from tests.support.schemas import as_generated
from tests.support.world import World
from wordduel.app import documents
from wordduel.app.venues import VENUES

DOCUMENT = as_generated(documents.of_socket("ws://127.0.0.1/ws"))
FRAMES = {
    name: Draft202012Validator({**message["payload"], "components": DOCUMENT["components"]})
    for name, message in DOCUMENT["channels"]["socket"]["messages"].items()
    if name not in VENUES.actions
}

SCENES = {
    "lobby": lambda world: world.lobby(),
    "race": lambda world: world.playing(),
    "Korean race": lambda world: world.playing(language="ko"),
    "duel": lambda world: world.playing(mode="duel"),
    "result": lambda world: world.finished(),
}
PARTY_SCENES = {
    "lobby": lambda world: parties.gathered(world, pace="auto"),
    "round": lambda world: parties.playing(world, pace="auto", words=["crane", "zorbs"]),
    "Korean round": lambda world: parties.playing(world, pace="auto", language="ko"),
    "reveal": lambda world: after(parties.playing(world, pace="auto"), "end_round"),
    "result": lambda world: after(parties.playing(world, names="generated"), "finish"),
}

AWKWARD = ["", " ", "\x00", "\ud800", "ß" * 3, "İ" * 5, "ﷺ", "e" + "\u0301" * 400, "ＣＲＡＮＥ"]
text = st.text(max_size=12) | st.sampled_from(AWKWARD)
numbers = st.integers(-1, 7) | st.integers() | st.floats() | st.just(10**400)
anything = st.recursive(
    st.none() | st.booleans() | numbers | text,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(text, inner, max_size=3),
    max_leaves=4,
)
options = st.dictionaries(
    st.sampled_from(["mode", "language", "seats", "rounds", "round_seconds"]) | text,
    st.sampled_from(["race", "duel", "ko", 1, 2, 3, 60]) | anything,
    max_size=3,
)
FIELDS = sorted({field for model in VENUES.actions.values() for field in model.model_fields})
MISSING = object()


@st.composite
def messages(draw):
    """Sound but for two fields at most, so that many get past the parser to the rules."""
    sound = {
        "action": draw(st.sampled_from([*VENUES.actions, "guess", "guess", "configure"])),
        "word": draw(st.sampled_from(["crane", "CRANE ", "사람"]) | text),
        "options": draw(st.none() | options),
        "name": draw(st.none() | text),
        "locked": draw(st.none() | st.booleans()),
        # A kick names either, and a rename needs the id.
        **draw(
            st.sampled_from([{"player_id": MISSING, "seat": n} for n in range(-1, 4)]) | st.just({})
        ),
    }
    damage = st.dictionaries(st.sampled_from(FIELDS), st.just(MISSING) | anything, max_size=2)
    return sound | draw(damage)


@st.composite
def garbage(draw):
    """Not JSON, not an object, too deep, cut short or with a piece replaced."""
    whole = json.dumps({"id": "x", "room": "ABCDEF", **draw(messages())}, default=lambda _: None)
    cut = draw(st.integers(0, len(whole)))
    spliced = whole[:cut] + draw(st.text(max_size=3)) + whole[cut + draw(st.integers(0, 3)) :]
    deep = st.sampled_from(["[" * 2048, '{"id":' * 300, "[" * 100_000, "9" * 5000])
    others = st.text() | st.binary() | anything.map(json.dumps) | deep
    return draw(st.sampled_from([whole, whole[:cut], spliced]) | others)


def after(clients, action):
    clients[0].send(action)
    return clients


def scripts(clients):
    """Who says what."""
    return st.lists(st.tuples(st.sampled_from(clients), messages()), min_size=3, max_size=6)


def play(script, clients):
    code, round_id = clients[0].code, clients[0].room["round_id"] or ""
    for number, (who, fields) in enumerate(script):
        client = clients[who]
        message = {"id": f"f{number}", "room": code, "token": client.token, "round_id": round_id}
        message |= {"player_id": clients[1].player_id, **fields}
        message = {key: value for key, value in message.items() if value is not MISSING}
        check(client.send_text(json.dumps(message)))


def check(frame):
    FRAMES[frame["type"]].validate(frame)
    assert frame.get("code") != "try_again"


@pytest.mark.parametrize("scene", SCENES)
@settings(max_examples=30)
@given(scripts([0, 1, 2]))
def test_no_message_breaks_a_room(scene, script):
    world = World()
    clients = [*SCENES[scene](world), world.guest()]
    play(script, clients)
    world.wait(1_000_000)
    assert world.room(clients[0].code).running_match is None
    assert not world.ports.meter.values["Faults"]


@pytest.mark.parametrize("scene", PARTY_SCENES)
@settings(max_examples=30)
@given(scripts([0, 0, 0, 1, 2, 3, 4]))  # Most actions are the host's.
def test_no_message_breaks_a_party(scene, script):
    world = World()
    host, *players = PARTY_SCENES[scene](world)
    screen = parties.screen_of(host)
    play(script, [host, *players, screen, world.guest()])
    world.wait(1_000_000)
    assert host.stored.phase in ("lobby", "finished")
    assert not world.ports.meter.values["Faults"]
    for frame in [*players[0].frames[-2:], *screen.frames[-2:]]:
        check(frame)


def test_no_frame_closes_a_real_socket(tmp_path):
    with StillServer(tmp_path) as server, connect(socket_url(server)) as line:

        @settings(max_examples=200)
        @given(garbage())
        def send(frame):
            server.skip(100)
            line.send(frame)
            reply = json.loads(line.recv(30))
            check(reply)
            assert "reply_to" in reply
            assert reply.get("code") != "rate_limited"

        send()
        server.skip(100)
        line.send('{"action": "ping", "id": "last"}')
        assert json.loads(line.recv(30))["reply_to"] == "last"
