"""Expired data leaves the local server's database by itself."""

from tests.faults.servers import StillServer, finish_a_race
from tests.support.live import eventually, players_of
from wordduel.game.durations import DAY_MS


def kinds(server):
    return {key.partition("#")[0] for (key,) in server.sql("SELECT pk FROM items")}


def test_each_kind_of_item_goes_within_two_weeks_of_expiring_and_not_in_the_first(server):
    with players_of(server) as new_player:
        winner, _ = finish_a_race(server, new_player)
        winner.call("GET", f"/matches/{winner.room['match_id']}/analysis")
        new_player().call("POST", "/quick-match")
    eventually(lambda: not server.room(winner.code).viewers)
    lives = {"table": 0, "room": 1, "socket": 1, "visits": 2, "queue": 7}
    lives |= {"event": 30, "evidence": 30, "match": 30, "matches": 30, "marker": 31, "player": 365}
    assert kinds(server) == {*lives, "usage"}
    for day in range(1, 381):
        server.run_for(DAY_MS)
        assert kinds(server) >= {kind for kind, days in lives.items() if day <= days + 6}
        assert not kinds(server) & {kind for kind, days in lives.items() if day > days + 14}
    assert kinds(server) == {"usage"}
    eventually(lambda: not server.sql("SELECT * FROM timers"))


def test_the_week_of_running_adds_up_across_restarts_and_leaves_out_the_time_between(tmp_path):
    with StillServer(tmp_path) as server, players_of(server) as new_player:
        new_player()
    is_kept = []
    for run in range(4):
        with StillServer(tmp_path, ahead_ms=(400 + 10 * run) * DAY_MS) as server:
            server.tidy()
            server.run_for(4 * DAY_MS)
            is_kept.append("player" in kinds(server))
    assert is_kept == [True, True, True, False]
