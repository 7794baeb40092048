"""A power cut leaves only what had been flushed. Nothing that lasts is acknowledged before that."""

import errno
import os
import shutil
import sqlite3
import threading
from contextlib import closing
from itertools import count

import pytest

from tests.faults.servers import StillServer, come_back, finish_a_party, misses, own_words
from tests.support.live import eventually, seat_players

MINUTE_MS = 60_000
TODAY = "/puzzles/daily-en-2026-12-23"
NOT_KEPT = ["wordduel.sqlite-shm", "wordduel.lock"]


class Disk:
    """It takes a copy of the data folder as each flush begins, and has it once that flush ends."""

    def __init__(self, folder):
        self._folder, self._numbers = folder, count()
        self.image = None
        self.may_finish = threading.Event()
        self.may_finish.set()
        self.is_failing = False

    def fsync(self, file):
        if self.is_failing:
            raise OSError(errno.EIO, os.strerror(errno.EIO))
        image = self._folder / f"image-{next(self._numbers)}"
        shutil.copytree(self._folder / "data", image / "data", ignore=lambda *_: NOT_KEPT)
        assert self.may_finish.wait(60)
        self.image = image

    def after_a_cut(self, ahead_ms=MINUTE_MS):
        cut = self._folder / f"cut-{next(self._numbers)}"
        if self.image:
            shutil.copytree(self.image, cut)
        return StillServer(cut, ahead_ms)


@pytest.fixture
def disk(tmp_path, monkeypatch):
    disk = Disk(tmp_path)
    monkeypatch.setattr(os, "fsync", disk.fsync)
    return disk


@pytest.fixture
def only_when_asked(monkeypatch):
    monkeypatch.setattr("wordduel_local.server.flusher.FLUSH_EVERY_S", 3600)


@pytest.fixture
def server(tmp_path, disk):
    with StillServer(tmp_path) as server:
        yield server
        disk.may_finish.set()


def racing(server, new_player):
    ada, bo = seat_players(new_player, 2, rounds=1)
    ada.send("start")
    server.skip(3000)
    ada.wait_for_phase("playing")
    return ada, bo


def a_new_guest(server, new_player):
    return new_player(), "/players/me/devices"


def a_recovery_code(server, new_player):
    (ada := new_player()).call("POST", "/players/me/recovery-code")
    return ada, "/players/me"


def a_row_of_a_puzzle(server, new_player):
    (ada := new_player()).call("POST", f"{TODAY}/guesses", {"word": "xylyl", "row": 1})
    return ada, TODAY


def a_decided_match(server, new_player):
    ada, bo = seat_players(new_player, 2, mode="duel")
    ada.send("resign", round_id=ada.send("start")["room"]["round_id"])
    return bo, f"/matches/{ada.room['match_id']}"


def a_partys_results(server, new_player):
    return (host := new_player()), f"/parties/{finish_a_party(server, host, new_player())}/results"


@pytest.mark.parametrize(
    "do", [a_new_guest, a_recovery_code, a_row_of_a_puzzle, a_decided_match, a_partys_results]
)
def test_what_outlives_a_match_is_on_the_disk_when_it_is_acknowledged(
    only_when_asked, server, new_player, disk, do
):
    player, path = do(server, new_player)
    later = disk.after_a_cut()
    expected = player.call("GET", path)
    with later:
        player.url = later.url
        assert player.call("GET", path) | {"now": 0, "url": ""} == expected | {"now": 0, "url": ""}


def test_a_move_does_not_wait_for_the_disk_and_follows_unasked(server, new_player, disk):
    ada, _ = racing(server, new_player)
    [word] = misses(server.hidden_word(ada.code), 1)
    disk.may_finish.clear()
    assert ada.guess(word)["type"] == "state"
    disk.may_finish.set()

    def is_on_disk():
        with disk.after_a_cut() as later:
            room = later.room(ada.code)
            return room and room.match and room.match.round.moves

    eventually(is_on_disk)


def test_a_disk_that_fails_to_flush_acknowledges_nothing(server, api, disk):
    disk.is_failing = True
    assert api.post("/players").json()["code"] == "try_again"
    disk.is_failing = False
    assert api.post("/players").status_code == 201


def test_a_tab_that_saw_moves_which_were_lost_follows_the_server(server, new_player, tmp_path):
    ada, _ = racing(server, new_player)
    (tmp_path / "cut/data").mkdir(parents=True)
    with (
        server.database.transaction() as sql,
        closing(sqlite3.connect(tmp_path / "cut/data/wordduel.sqlite")) as copy,
    ):
        sql.backup(copy)
    for word in misses(server.hidden_word(ada.code), 5):
        ada.guess(word)
    with StillServer(tmp_path / "cut", ahead_ms=MINUTE_MS) as later:
        come_back(later, ada)
        assert own_words(ada) == []
        ada.close()


def test_the_write_ahead_log_does_not_grow_without_end(tmp_path):
    def size():
        return (tmp_path / "data/wordduel.sqlite-wal").stat().st_size

    with StillServer(tmp_path) as server:
        sizes = []
        for _ in range(2):
            for _ in range(1000):
                server.sql("UPDATE clock SET doubted_ms = random()")
            sizes.append(size())
    assert sizes[0] == sizes[1]
