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


def test_each_kind_of_item_is_deleted_once_it_has_expired_and_no_sooner(server):
    with players_of(server) as new_player:
        winner, _ = finish_a_race(server, new_player)
        winner.call("GET", f"/matches/{winner.room['match_id']}/analysis")
        new_player().call("POST", "/quick-match")
    everything = "event marker match matches player queue room socket table"
    assert set(kinds(server)) == set(everything.split())
    eventually(lambda: not server.room(winner.code).viewers)

    played = ["event"] + ["marker"] * 2 + ["match"] * 2 + ["matches"] * 2 + ["player"] * 2
    for days, kept in [(2, [*played, "player", "queue"]), (6, played), (24, played[7:]), (334, [])]:
        server.skip(days * DAY_MS)
        eventually(lambda kept=kept: len(kinds(server)) <= len(kept))
        assert kinds(server) == kept
    eventually(lambda: not server.sql("SELECT * FROM timers"))


def test_what_expired_while_the_server_was_down_is_deleted_when_it_starts(tmp_path):
    with StillServer(tmp_path) as server, players_of(server) as new_player:
        new_player()
        assert kinds(server) == ["player"]
    later = StillServer(tmp_path)
    later.clock.skipped_ms = 8 * DAY_MS
    with later:
        eventually(lambda: not kinds(later), within_s=local_server.TIDY_EVERY_S / 2)
