"""A job is done once, on time or later, and one that fails holds up no other."""

from dataclasses import replace

import pytest

from tests.faults.servers import StillServer
from tests.support.live import eventually, players_of
from tests.support.slow_duels import Slow
from wordduel.features.slow_duels.items import DUELS
from wordduel.game.durations import DAY_MS, HOUR_MS, NEVER_MS
from wordduel.game.refusal import Refusal
from wordduel.platform import jobs, readiness
from wordduel.platform.jobs import Job
from wordduel_functions import jobs as function


def standing(world):
    return list(jobs.due_by(world.ports, NEVER_MS))


@pytest.fixture
def duel(world):
    return Slow.between(world.guest(), world.guest())


def test_one_that_is_called_early_or_during_a_restore_fails_and_stays(world, duel):
    [name] = standing(world)
    with pytest.raises(Refusal):
        function.run(world.ports, name, "request")
    world.stall(DAY_MS)
    marker = readiness.RESTORING.read_key(world.ports, readiness.RESTORE_KEY)
    world.ports.store.write(marker.put(readiness.Restoring(""), NEVER_MS))
    with pytest.raises(Refusal):
        function.run(world.ports, name, "request")
    assert standing(world) == [name]


def test_two_runs_at_once_have_the_effect_of_one(world, duel, monkeypatch):
    [name] = standing(world)
    world.stall(DAY_MS)
    world.once_before_write(monkeypatch, lambda _: function.run(world.ports, name, "twin"))
    function.run(world.ports, name, "request")
    assert (len(duel.hidden.skips), len(standing(world)), len(world.take_events())) == (1, 1, 1)


def test_the_sweep_does_what_was_missed_whatever_becomes_of_the_others(world, duel):
    store, damaged = world.ports.store, Slow.between(world.guest(), world.guest())
    store.items[DUELS.key(damaged.id)] = replace(store.items[DUELS.key(damaged.id)], body=b"?")
    store.write(jobs.scheduling(world.ports, later := Job("unknown", "a", world.now)))
    world.stall(8 * DAY_MS)
    function.sweep(world.ports, "request")
    assert (duel.stored.status, standing(world)) == ("finished", [later.name])


def test_the_local_server_does_them_after_a_restart(tmp_path):
    with StillServer(tmp_path) as server, players_of(server) as new_player:
        ada, bo = new_player(), new_player()
        duel_id = ada.call("POST", "/slow-duels")["duel_id"]
        bo.call("POST", f"/slow-duels/{duel_id}/accept")
    with StillServer(tmp_path, ahead_ms=25 * HOUR_MS) as server:
        eventually(lambda: DUELS.read(server.backend.ports, duel_id).value.turns_taken == 1)
        server.skip(6 * DAY_MS)
        ada.url = server.url
        [match] = eventually(lambda: ada.call("GET", "/players/me/matches")["matches"])
        assert match["result"]["reason"] == "skips"
