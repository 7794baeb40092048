"""Moves go before other work, and slow work waits in a fair and bounded queue."""

import asyncio
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import httpx
import pytest
from websockets.sync.client import connect

from tests.faults.servers import finish_a_race, misses, socket_url
from tests.support.live import eventually, seat_players
from wordduel.features.parties import word_lists
from wordduel_functions import analysis
from wordduel_local.server.backend import WAITING_REVIEWS
from wordduel_local.server.limits import Turns


@pytest.fixture
def threads():
    with ThreadPoolExecutor(8) as pool:
        yield pool


def test_callers_take_turns_however_much_one_of_them_asks_for():
    turns, order = Turns(), []

    async def work(caller):
        await turns.wait(caller)
        order.append(caller)

    async def crowd():
        await asyncio.gather(*map(work, "aaaaabbc"))

    asyncio.run(crowd())
    assert "".join(order) == "abcabaaa"


def test_a_move_goes_before_requests_and_messages_that_came_first(server, new_player, api, threads):
    ada, _ = seat_players(new_player, 2)
    ada.send("start")
    server.skip(3000)
    ada.wait_for_phase("playing")
    turn = server.backend.turns.taken("someone else")
    with ExitStack() as stack:
        lines = [stack.enter_context(connect(socket_url(server))) for _ in range(200)]
        server.run(turn.__aenter__())
        try:
            qr = threads.submit(api.get, f"/rooms/{ada.code}/qr.svg")
            for line in lines:
                line.send(json.dumps({"action": "sync", "id": "s", "room": ada.code}))
            assert ada.guess(misses(server.hidden_word(ada.code), 1)[0])["type"] == "state"
            assert not qr.done()
            with pytest.raises(TimeoutError):
                lines[0].recv(0)
        finally:
            server.run(turn.__aexit__(None, None, None))
        assert qr.result().is_success
        assert {json.loads(line.recv(30))["code"] for line in lines} == {"not_joined"}


def test_a_flood_of_guesses_loses_its_place_at_the_front(server):
    guess = {"action": "guess", "id": "g", "room": "K7QF2M", "word": "about", "round_id": "r"}
    turn = server.backend.turns.taken("someone else")
    with connect(socket_url(server)) as line:
        server.run(turn.__aenter__())
        for _ in range(7):
            line.send(json.dumps(guess))
        assert all(line.recv(30) for _ in range(6))
        with pytest.raises(TimeoutError):
            line.recv(0.1)
        server.run(turn.__aexit__(None, None, None))
        assert line.recv(30)


class SlowAnalyst:
    def __init__(self):
        self.may_finish = threading.Event()
        self.words = []

    def __call__(self, options, hidden, rows, first):
        self.words.append(hidden)
        assert self.may_finish.wait(60)
        return []


@pytest.fixture
def analyst(monkeypatch):
    monkeypatch.setattr(analysis, "analyse", analyst := SlowAnalyst())
    yield analyst
    analyst.may_finish.set()


@pytest.fixture
def review(api):
    def status(player, **options):
        path = f"/matches/{player.room['match_id']}/analysis"
        headers = {"authorization": f"Bearer {player.token}"}
        return api.get(path, headers=headers, **options).status_code

    return status


def test_a_stored_review_answers_while_a_slow_one_is_worked_out_once(
    server, new_player, threads, analyst, review
):
    (ada, _), (bo, _) = (finish_a_race(server, new_player) for _ in range(2))
    analyst.may_finish.set()
    assert review(ada) == 200
    analyst.may_finish.clear()
    asked = [threads.submit(review, bo) for _ in range(WAITING_REVIEWS.each + 1)]
    [refused] = eventually(lambda: [request for request in asked if request.done()])
    assert (refused.result(), review(ada)) == (503, 200)
    analyst.may_finish.set()
    assert sorted(request.result() for request in asked) == [200] * WAITING_REVIEWS.each + [503]
    assert len(analyst.words) == 2


def test_reviews_that_nobody_waits_for_any_more_are_not_worked_out(
    server, new_player, threads, analyst, review
):
    first, *quitters, last = (finish_a_race(server, new_player)[0] for _ in range(4))
    slow = threads.submit(review, first)
    eventually(lambda: analyst.words)
    for quitter in quitters:
        with suppress(httpx.TimeoutException):
            review(quitter, timeout=0.2)
    first.call("GET", "/players/me")  # By its answer, the server has seen them hang up.
    analyst.may_finish.set()
    assert (slow.result(), review(last), len(analyst.words)) == (200, 200, 2)


def test_one_guests_long_lists_keep_nobody_else_waiting(server, new_player, threads, monkeypatch):
    hog, ada = new_player(), new_player()
    reading, may_finish, read = [], threading.Event(), word_lists.read_list

    def slowly(*arguments, **options):
        reading.append(arguments)
        assert may_finish.wait(60)
        return read(*arguments, **options)

    monkeypatch.setattr(word_lists, "read_list", slowly)
    body = {"language": "en", "text": "a,"}
    sent = [threads.submit(hog.call, "POST", "/word-lists/read", body) for _ in range(8)]
    try:
        eventually(lambda: reading)
        assert ada.call("GET", "/players/me/export")["profile"]["name"] == "Ada"
        assert len(reading) == 1
    finally:
        may_finish.set()
    assert [request.result()["words"] for request in sent] == [[]] * 8
