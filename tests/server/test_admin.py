"""`wordduel admin` in a process of its own, beside a real server."""

import json
import sqlite3
import subprocess
from contextlib import closing

import httpx
import pytest

from tests.faults.servers import WORDDUEL
from tests.support.live import LiveServer, eventually, players_of, seat_players
from wordduel_local.cli.main import main


@pytest.fixture
def server(tmp_path):
    with LiveServer(tmp_path) as server:
        yield server


def test_a_ban_reaches_the_servers_sockets_timers_and_consumers(server, tmp_path):
    with players_of(server) as new_player:
        ada, bo = seat_players(new_player, 2, mode="duel")
        ada.send("start")
        command = [
            WORDDUEL,
            "admin",
            "--data",
            tmp_path / "data",
            "ban",
            bo.call("GET", "/players/me")["player_id"],
            "--json",
        ]
        assert json.loads(subprocess.check_output(command))["banned"]
        assert ada.wait_for_phase("reveal")["room"]["ending"]["winner"] == 0
        assert bo.send("sync")["code"] == "banned"
        assert [frame.get("code") for frame in bo.frames[-2:]] == ["banned", "banned"]
        eventually(lambda: ada.call("GET", "/players/me/matches")["matches"])
        server.skip(7_000)
        ada.wait_for_phase("finished")
        assert server.sql("SELECT * FROM relay") == []


def test_health_is_503_while_the_database_is_stuck(server, tmp_path):
    server.sql("PRAGMA busy_timeout = 0")
    with httpx.Client(base_url=f"{server.url}/api/v1", trust_env=False) as api:

        def statuses():
            return [api.request(method, "/health").status_code for method in ("GET", "HEAD")]

        assert statuses() == [200, 200]
        with closing(sqlite3.connect(tmp_path / "data/wordduel.sqlite")) as other:
            other.execute("BEGIN EXCLUSIVE")
            assert statuses() == [503, 503]
        assert statuses() == [200, 200]


@pytest.mark.parametrize(
    "contact", ["nobody", "javascript:alert(1)@x", "http://a.example", "a b@c"]
)
def test_a_contact_must_be_an_e_mail_address_or_a_secure_page(contact, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["serve", "--contact", contact])
    assert "is not an e-mail or an https:// address" in capsys.readouterr().err
