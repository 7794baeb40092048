"""The sender's retries, and its real transport against receivers on loopback."""

import asyncio
import socket

import pytest

from tests.support.live import LiveServer, eventually, players_of
from tests.support.pushes import SUBSCRIPTIONS, Browser, Phone
from tests.support.receiver import Receiver, Redirected
from tests.support.slow_duels import Slow
from wordduel.game.durations import HOUR_MS
from wordduel.platform.deliveries import Answer, Post
from wordduel.platform.ports import Unavailable

SERVICE = "https://fcm.googleapis.com"


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    monkeypatch.setenv("NO_PROXY", "*")
    monkeypatch.setenv("no_proxy", "*")


@pytest.fixture
def receiver():
    with Receiver() as receiver:
        yield receiver


@pytest.fixture
def phone(world):
    """Its player's turn has just come."""
    phone = Phone(world.guest(), kinds=["turn"])
    phone.duel = Slow.between(phone.client, world.guest())
    phone.duel.miss()
    return phone


def answers(url, *paths, time_out_s=60):
    async def post_each():
        transport = Redirected(url, time_out_s=time_out_s)
        found = [await transport.post(Post(f"{SERVICE}/{path}", {}, b"hello")) for path in paths]
        await transport.close()
        return found

    return asyncio.run(post_each())


def leftovers(world):
    return [key for key in world.ports.store.items if key.prefix in ("delivery", "retry")]


@pytest.mark.parametrize(
    ("path", "answer"),
    [
        ("well", Answer(201)),
        ("endless", Answer(200)),
        ("moved", Answer(307)),
        ("busy", Answer(429, 90_500)),
        ("vague", Answer(429)),
        ("rude", Answer(None)),
        ("garbled", Answer(None)),
    ],
)
def test_the_transport_posts_once_and_follows_nothing(receiver, path, answer):
    assert answers(receiver.url, path) == [answer]
    assert [(own.path, own.body) for own in receiver.received] == [(f"/{path}", b"hello")]


@pytest.mark.parametrize("path", ["silent", "trickling"])
def test_it_gives_up_on_a_receiver_that_never_finishes(receiver, path):
    assert answers(receiver.url, path, time_out_s=0.2) == [Answer(None)]


def test_and_on_one_that_is_dead():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        assert answers(f"http://127.0.0.1:{unused.getsockname()[1]}", "a") == [Answer(None)]


def test_it_carries_no_cookie_from_one_receiver_to_the_next_and_logs_no_address(receiver, caplog):
    caplog.set_level("INFO")
    answers(receiver.url, "secret", "secret")
    assert ["cookie" in own.headers for own in receiver.received] == [False, False]
    assert "secret" not in caplog.text


def test_receivers_that_hang_delay_no_other_push_and_no_request(tmp_path, receiver):
    server = LiveServer(tmp_path)
    server.transport = Redirected(receiver.url, time_out_s=3_600)
    with server, players_of(server) as new_player:
        mover = new_player()

        def give_the_turn_to(path):
            player, browser = new_player(), Browser(f"{SERVICE}/{path}")
            player.call("POST", SUBSCRIPTIONS, browser.subscription)
            duel = "/slow-duels/" + player.call("POST", "/slow-duels")["duel_id"]
            mover.call("POST", f"{duel}/accept")
            mover.call("POST", f"{duel}/guesses", {"word": "xylyl", "row": 1})
            return browser

        for _ in range(20):
            give_the_turn_to("silent")
        eventually(lambda: len(receiver.at("silent")) == 20)
        browser = give_the_turn_to("well")
        [push] = eventually(lambda: receiver.at("well"))
        assert browser.open(push.body)["title"] == "Your turn"


def test_a_failure_is_tried_five_times_at_growing_pauses_and_only_where_it_failed(world, phone):
    other = Phone(phone.client.other_device())
    world.transport.answers[phone.endpoint] += [Answer(None), Answer(503), Answer(408)] * 9
    tries = []
    for pause_ms in (0, 9_999, 1, 60_000, 600_000, HOUR_MS, 10 * HOUR_MS):
        world.live(pause_ms)
        tries.append(len(phone.news))
    assert (tries, len(other.news), leftovers(world)) == ([1, 1, 2, 3, 4, 5, 5], 1, [])


def test_a_receiver_can_ask_for_a_longer_pause(world, phone):
    world.transport.answers[phone.endpoint].append(Answer(429, 90_500))
    world.live(90_499)
    assert len(phone.news) == 1
    world.live(HOUR_MS)
    assert len(phone.news) == 2


def test_nothing_is_tried_again_once_it_is_no_news(world, phone):
    world.transport.answers[phone.endpoint].append(Answer(503))
    world.settle()
    phone.duel.miss()
    world.live(HOUR_MS)
    assert (len(phone.news), leftovers(world)) == (1, [])


def test_an_event_or_a_delivery_that_comes_twice_is_sent_once(world, phone):
    events = world.take_events()
    assert world.deliver(*events, *events) == []
    [delivery_id] = world.ports.store.deliveries
    world.send(delivery_id)
    assert len(phone.news) == 1


def test_after_a_crash_it_is_sent_again_and_not_lost(world, phone, monkeypatch):
    def crash(writes):
        raise Unavailable("lost")

    assert world.deliver(*world.take_events()) == []
    world.once_before_write(monkeypatch, crash, prefix="delivery")
    with pytest.raises(Unavailable):
        world.send(*world.ports.store.deliveries)
    assert (len(phone.news), leftovers(world)) == (2, [])
