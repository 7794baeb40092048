"""Timers that cannot freeze a room, and what a guess costs."""

from unittest.mock import Mock

import pytest

from tests.support.fakes import FakeSockets, FakeStore
from tests.support.world import World
from wordduel.game.refusal import Refusal
from wordduel.platform.ports import Unavailable
from wordduel.platform.store import Conflict


def test_an_ordinary_guess_is_one_read_one_write_and_one_frame_a_viewer():
    store, sockets = Mock(wraps=FakeStore()), FakeSockets()
    world = World(store=store, sockets=sockets)
    clients = world.playing(4)
    store.reset_mock()
    timers, heard = list(world.ports.timers.pending), [len(c.frames) for c in clients]
    clients[0].guess("about")
    assert [call[0] for call in store.method_calls] == ["read", "write"]
    assert [len(c.frames) - before for c, before in zip(clients, heard, strict=True)] == [1] * 4
    assert world.ports.timers.pending == timers


def test_a_ping_touches_no_storage():
    world = World(store=Mock(wraps=FakeStore()))
    ada = world.guest()
    world.ports.store.reset_mock()
    assert ada.send("ping", id="p") == {"type": "pong", "reply_to": "p", "now": world.now}
    assert world.ports.store.method_calls == []


def test_a_lobby_has_no_timer(world):
    world.lobby(3)
    assert world.ports.timers.pending == []


def test_a_timer_that_wakes_early_sleeps_the_rest(world):
    ada, _ = world.lobby()
    ada.send("start")
    timer = world.ports.timers.pending.pop()
    world.stall(2_600 - 999)
    world.tick(timer)
    assert (ada.room["phase"], world.now) == ("playing", timer.due_ms)
    assert world.ports.meter.values["TimerLateness"] == [0]


def test_a_function_whose_clock_is_slow_still_applies_its_deadline(world):
    ada, _ = world.lobby()
    ada.send("start")
    timer = world.ports.timers.pending.pop()
    world.stall(-5_000)
    world.tick(timer)
    assert (ada.room["phase"], ada.frames[-1]["now"]) == ("playing", timer.due_ms)
    assert ada.miss()["now"] == timer.due_ms


def test_a_stale_timer_writes_nothing_and_starts_nothing(world):
    ada, _ = world.lobby()
    ada.send("start")
    [timer] = world.ports.timers.pending
    world.wait(2_600)
    before = world.room(ada.code), list(world.ports.timers.pending), len(ada.frames)
    world.tick(timer)
    assert (world.room(ada.code), world.ports.timers.pending, len(ada.frames)) == before


def test_a_timer_that_fires_before_its_write_fences_it_and_the_room_goes_on(world, monkeypatch):
    ada, bo = world.lobby()
    heard = len(bo.frames)
    world.once_before_write(monkeypatch, lambda writes: world.wait(3_000))
    ada.send("start")
    assert len(bo.frames) == heard + 1
    world.wait_for(ada, "finished")


def test_a_tick_that_died_before_its_pushes_pushes_when_it_is_retried(world, monkeypatch):
    ada, _ = world.lobby()
    ada.send("start")
    timer = world.ports.timers.pending.pop()
    world.stall(2_600)
    with monkeypatch.context() as patch:
        patch.setattr(world.ports.sockets, "send", Mock(side_effect=OSError))
        with pytest.raises(Refusal):
            world.tick(timer)
    assert ada.room["phase"] == "card"
    world.tick(timer, retry_count=1)
    assert ada.room["phase"] == "playing"


def test_a_refused_guess_still_stores_and_pushes_what_was_overdue(world):
    ada, bo = world.lobby()
    ada.send("start")
    world.stall(3_000)
    assert ada.guess("zzzzz")["code"] == "not_a_word"
    assert ada.room["phase"] == bo.room["phase"] == world.room(ada.code).phase == "playing"


def test_sync_restarts_a_room_whose_timer_was_lost(world):
    ada, bo = world.playing()
    world.ports.timers.pending.clear()
    world.wait(91_000)
    ada.send("sync")
    assert bo.room["phase"] == "reveal"
    world.wait_for(bo, "finished")


def test_nothing_is_written_if_the_timer_cannot_be_started(world, monkeypatch):
    ada, _ = world.lobby()
    with monkeypatch.context() as patch:
        patch.setattr(world.ports.timers, "start", Mock(side_effect=Unavailable("throttled")))
        assert ada.send("start")["code"] == "try_again"
    assert (world.room(ada.code).phase, world.ports.meter.values["Faults"]) == ("lobby", [1])
    assert ada.resend()["room"]["phase"] == "card"


def test_a_write_that_conflicts_with_its_own_first_attempt_counts_once(world, monkeypatch):
    ada, bo = world.lobby()
    world.once_before_write(monkeypatch, lambda writes: world.ports.store.write(*writes))
    assert ada.send("kick", seat=1)["type"] == "state"
    assert bo.frames[-1]["code"] == "kicked"


def test_endless_conflict_ends_in_try_again(world, monkeypatch):
    ada, _ = world.playing()
    monkeypatch.setattr(world.ports.store, "write", Mock(side_effect=Conflict))
    assert ada.miss()["code"] == "try_again"
