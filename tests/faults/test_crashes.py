"""A real `wordduel serve`, on the real clock."""

import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import psutil
import pytest

from tests.faults.servers import ServeProcess, misses, own_words, seat_players, socket_url
from tests.support.live import eventually
from wordduel_local.errors import CheckFailed


@pytest.fixture
def server(tmp_path):
    server = ServeProcess(tmp_path / "data")
    server.start()
    yield server
    server.kill()


@contextmanager
def full_disk(server):
    """The kernel refuses every byte that the server tries to write to a file."""
    process = psutil.Process(server.process.pid)
    soft, hard = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (0, hard))
    yield
    process.rlimit(psutil.RLIMIT_FSIZE, (soft, hard))


def restart(server, players):
    server.kill()
    server.start()
    for player in players:
        player.url = server.url


def test_kill_9_loses_no_acknowledged_guess_and_the_matches_finish(server, new_player):
    races = [seat_players(new_player, 3, rounds=1, round_seconds=120) for _ in range(3)]
    duel = seat_players(new_player, 2, mode="duel")
    racers = [player for race in races for player in race]
    everyone = [*racers, *duel]
    for host, *_ in [*races, duel]:
        host.send("start")
    for player in everyone:
        player.wait_for_phase("playing")
    hidden = {player: server.hidden_word(player.code) for player in everyone}
    opener, finisher = duel if duel[0].room["turn"] == 0 else reversed(duel)
    played = {player: misses(hidden[player], 5) for player in racers}
    played |= {opener: misses(hidden[opener], 1), finisher: []}
    acknowledged = {player: [] for player in everyone}
    progress = threading.Semaphore(0)

    def play(player):
        for word in played[player]:
            assert player.guess(word, id=word)["type"] == "state"
            acknowledged[player].append(word)
            progress.release()

    play(opener)
    with ThreadPoolExecutor(len(racers)) as threads:
        playing = [threads.submit(play, player) for player in racers]
        for _ in range(15):  # of 46, so that the rest are in flight
            assert progress.acquire(timeout=60)
        restart(server, everyone)
    assert all(isinstance(thread.exception(), CheckFailed | None) for thread in playing)

    for player in everyone:
        player.enter({"code": player.code, "socket_url": socket_url(server)}, resume=True)
        heard = acknowledged[player]
        # The guess that was in flight may or may not have been stored; either way it is resent.
        assert own_words(player) in (heard, played[player][: len(heard) + 1])
        for word in played[player][len(heard) :]:
            assert player.guess(word, id=word)["type"] == "state"
    for player in [*racers, finisher]:
        player.guess(hidden[player])
        played[player].append(hidden[player])

    # Killed again in the reveal. Nobody comes back, so only the stored timers can end it.
    restart(server, everyone)
    for player in everyone:
        eventually(lambda p=player: server.room(p.code).phase == "finished")
        [summary] = eventually(lambda p=player: p.call("GET", "/players/me/matches")["matches"])
        record = player.call("GET", f"/matches/{summary['match_id']}")
        rows = [row for row in record["rounds"][0]["rows"] if row["seat"] == record["you"]]
        assert [row["letters"] for row in rows] == played[player]


def test_kill_9_in_a_party_loses_no_row_or_point_and_it_ends_by_itself(server, new_player):
    host, *players = everyone = [new_player() for _ in range(7)]
    invitation = host.call("POST", "/parties", {"words": ["crane"]})
    for guest in everyone:
        guest.enter(invitation)
    code, round_id = invitation["code"], host.send("start")["party"]["round_id"]
    eventually(lambda: server.party(code).phase == "playing")
    words = [*misses("crane", 2), "crane"]
    acknowledged = {player: [] for player in players}
    progress = threading.Semaphore(0)

    def play(player, words):
        for word in words:
            assert player.send("guess", word=word, round_id=round_id, id=word)["type"] == "party"
            acknowledged[player].append(word)
            progress.release()

    first, *crowd, _ = players  # The last keeps the round open.
    play(first, words)
    with ThreadPoolExecutor(len(crowd)) as threads:
        playing = [threads.submit(play, player, words) for player in crowd]
        for _ in range(9):  # of 15, so that the rest are in flight
            assert progress.acquire(timeout=60)
        restart(server, everyone)
    assert all(isinstance(thread.exception(), CheckFailed | None) for thread in playing)

    for player in reversed(players):
        back = player.enter({"code": code, "socket_url": socket_url(server)}, resume=True)
        heard, rows = acknowledged[player], back["party"]["you"]["rows"]
        assert [row["letters"] for row in rows] in (heard, words[: len(heard) + 1])
    for player in players:
        play(player, words[len(acknowledged[player]) :])

    # Killed again in the reveal. Nobody comes back, so only the stored timer can end it.
    restart(server, everyone)
    eventually(lambda: server.party(code).phase == "finished")
    results = host.call("GET", f"/parties/{code}/results")
    assert [standing["total"] for standing in results["standings"]] == [55, 50, 45, 40, 40, 40]
    boards = results["rounds"][0]["boards"]
    assert sorted(board["solve_order"] for board in boards) == [1, 2, 3, 4, 5, 6]
    assert [[row["letters"] for row in board["rows"]] for board in boards] == [words] * 6


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs another process's limits")
def test_a_disk_that_takes_no_write_gives_try_again_and_loses_nothing(server, new_player):
    ada, bob = seat_players(new_player, 2, round_seconds=120)
    with full_disk(server):
        assert ada.send("start", id="start")["code"] == "try_again"
    ada.send("start", id="start")
    ada.wait_for_phase("playing")
    first, second = misses(server.hidden_word(ada.code), 2)
    ada.guess(first)

    with full_disk(server):
        assert ada.guess(second, id="second")["code"] == "try_again"
        assert len(bob.send("sync")["room"]["seats"][0]["rows"]) == 1
        with pytest.raises(CheckFailed, match=r"answered 503.*try_again"):
            new_player()
    ada.guess(second, id="second")

    restart(server, [ada])
    ada.enter({"code": ada.code, "socket_url": socket_url(server)}, resume=True)
    assert own_words(ada) == [first, second]


def test_a_second_server_on_the_same_data_folder_is_refused(server, new_player):
    ada = new_player()
    second = subprocess.run(server.command, capture_output=True, text=True, timeout=60)
    assert second.returncode == 2
    assert f"Another server is using the data folder {server.data}" in second.stderr
    assert ada.call("GET", "/players/me")["name"] == "Ada"
