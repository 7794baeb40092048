"""Expired data leaves the local server's database by itself."""

import pytest

from tests.faults.servers import StillServer, finish_a_race
from tests.support.live import eventually, players_of
from wordduel_local import server as local_server

DAY_MS = 24 * 3_600_000


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.setattr(local_server, "TIDY_EVERY_S", 0.02)
    with StillServer(tmp_path) as server:
        yield server


def kinds(server):
    return sorted(key.partition("#")[0] for (key,) in server.sql("SELECT pk FROM items"))


def skip_and_sweep(server, days):
    server.skip(days * DAY_MS)
    server.run(server.backend.sweep())


def started_later(folder, days):
    server = StillServer(folder)
    server.clock.skipped_ms = days * DAY_MS
    return server


def test_each_kind_of_item_is_deleted_once_it_has_expired_and_no_sooner(server):
    with players_of(server) as new_player:
        winner, _ = finish_a_race(server, new_player)
        winner.call("GET", f"/matches/{winner.room['match_id']}/analysis")
        new_player().call("POST", "/quick-match")
    everything = "event marker match matches player queue room socket table usage visits"
    assert set(kinds(server)) == set(everything.split())
    eventually(lambda: not server.room(winner.code).viewers)

    played = ["event"] + ["marker"] * 4 + ["match"] * 2 + ["matches"] * 2 + ["player"] * 2
    for days, kept in [(3, [*played, "player", "queue"]), (5, played), (24, played[9:]), (334, [])]:
        for step in [30] * (days // 30) + [days % 30]:  # A longer one would not be believed.
            skip_and_sweep(server, step)
        eventually(lambda kept=kept: len(kinds(server)) <= len(kept) + 1)
        assert kinds(server) == [*kept, "usage"]
    eventually(lambda: not server.sql("SELECT * FROM timers"))


def test_what_expired_while_the_server_was_down_is_deleted_when_it_starts(tmp_path):
    with StillServer(tmp_path) as server, players_of(server) as new_player:
        new_player()
        assert kinds(server) == ["player"]
    with started_later(tmp_path, 8) as later:
        eventually(lambda: not kinds(later), within_s=local_server.TIDY_EVERY_S / 2)


def test_one_start_with_the_clock_400_days_ahead_deletes_nothing_and_says_so(tmp_path, caplog):
    with StillServer(tmp_path) as server, players_of(server) as new_player:
        ada = new_player()
    with started_later(tmp_path, 400) as server:
        skip_and_sweep(server, 0)
        skip_and_sweep(server, 1)
        assert kinds(server) == ["player"]
    with started_later(tmp_path, 1) as server:
        ada.url = server.url
        assert ada.call("GET", "/players/me")["name"] == "Ada"
        skip_and_sweep(server, 7)
        assert kinds(server) == []
    [warning] = [record.cause for record in caplog.records if record.levelname == "WARNING"]
    assert "jumped 400 days ahead" in warning


def test_a_jump_that_stands_for_a_week_is_believed_across_restarts(tmp_path):
    with StillServer(tmp_path) as server, players_of(server) as new_player:
        new_player()
    for days, kept in [(400, ["player"]), (406, ["player"]), (407, [])]:
        with started_later(tmp_path, days) as server:
            skip_and_sweep(server, 0)
            assert kinds(server) == kept
