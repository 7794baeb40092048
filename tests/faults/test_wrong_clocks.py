"""Whatever the machine's clock did, correcting it undoes the harm."""

from contextlib import ExitStack

import httpx
import pytest

from tests.faults.servers import StillServer, come_back, finish_a_party, finish_a_race
from tests.support.fakes import START_MS
from tests.support.live import eventually, players_of, seat_players
from tests.support.puzzles import hidden_in
from wordduel.game.durations import DAY_MS, HOUR_MS
from wordduel.platform import jobs
from wordduel.platform.models import date_of

MINUTE_MS = 60_000
TODAY = START_MS // DAY_MS


class Machine:
    """Its clock can be set while its server runs, or between two runs."""

    def __init__(self, folder, restarts):
        self._folder, self._restarts, self._running = folder, restarts, ExitStack()
        self.players = []
        self._start(0)

    def set_clock(self, ahead_ms):
        if self._restarts:
            skipped_ms = self.server.clock.skipped_ms
            self.close()
            self._start(ahead_ms + skipped_ms)
        else:
            self.server.set_clock(ahead_ms)

    def new_player(self):
        self.players.append(self._running.enter_context(players_of(self.server))())
        return self.players[-1]

    def close(self):
        self._running.close()

    def _start(self, ahead_ms):
        self.server = self._running.enter_context(StillServer(self._folder, ahead_ms))
        self.server.tidy()
        for player in self.players:
            player.url = self.server.url


@pytest.fixture(params=["running", "restarting"])
def machine(request, tmp_path):
    yield (machine := Machine(tmp_path, restarts=request.param == "restarting"))
    for player in machine.players:
        player.close()
    machine.close()


def daily(day):
    return f"/puzzles/daily-en-{date_of(day)}"


def solve(server, player, day):
    player.call("GET", daily(day))
    word = hidden_in(server.backend.ports, daily(day).rpartition("/")[2]).letters
    player.call("POST", f"{daily(day)}/guesses", {"word": word, "row": 1})


def streak(player):
    return player.call("GET", "/players/me/stats")["daily"]["en"]["streak"]


def status(player, path):
    headers = {"authorization": f"Bearer {player.token}"}
    return httpx.get(f"{player.url}/api/v1{path}", headers=headers, trust_env=False).status_code


def warnings(caplog):
    return [record.cause for record in caplog.records if record.levelname == "WARNING"]


def test_after_three_days_ahead_today_is_today_and_streaks_stand(machine):
    ada = machine.new_player()
    solve(machine.server, ada, TODAY)
    machine.set_clock(3 * DAY_MS)
    ada.call("GET", daily(TODAY + 3))
    machine.server.skip(7_000)
    machine.server.tidy()
    machine.set_clock(0)
    assert ada.enter(ada.call("POST", "/rooms", {}))["now"] == START_MS + 7_000
    assert (streak(ada), status(ada, daily(TODAY + 3))) == (1, 404)


def test_a_word_that_was_solved_while_the_clock_was_ahead_counts_for_its_day(machine):
    ada = machine.new_player()
    machine.set_clock(3 * DAY_MS)
    solve(machine.server, ada, TODAY)
    machine.set_clock(0)
    assert streak(ada) == 1


def test_playing_a_day_to_come_does_not_end_a_streak(machine):
    ada = machine.new_player()
    for day in (TODAY - 1, TODAY):
        solve(machine.server, ada, day)
    machine.set_clock(3 * DAY_MS)
    solve(machine.server, ada, TODAY + 3)
    machine.set_clock(0)
    assert streak(ada) == 2


@pytest.mark.parametrize("days", [20, 400])
def test_a_clock_far_ahead_deletes_nothing_and_the_log_names_the_jump(machine, days, caplog):
    winner, host = finish_a_race(machine.server, machine.new_player)
    code = finish_a_party(machine.server, host, machine.new_player())
    solve(machine.server, newcomer := machine.new_player(), TODAY)
    idler = machine.new_player()
    paths = [
        (winner, "/players/me/matches"),
        (host, f"/parties/{code}/results"),
        (newcomer, "/players/me/stats"),
        (idler, "/players/me/stats"),
    ]
    before = [player.call("GET", path) for player, path in paths]
    word = hidden_in(machine.server.backend.ports, daily(TODAY).rpartition("/")[2]).letters
    machine.set_clock(days * DAY_MS)
    machine.new_player().call("GET", daily(TODAY + days))
    machine.server.tidy()
    machine.set_clock(0)
    assert [player.call("GET", path) for player, path in paths] == before
    assert idler.call("POST", f"{daily(TODAY)}/guesses", {"word": word, "row": 1})["solved"]
    assert f"jumped {days} days ahead" in warnings(caplog)[0]


def test_six_days_of_running_400_days_ahead_delete_nothing(server, new_player):
    server.run_for(10 * DAY_MS)
    ada = new_player()
    server.set_clock(400 * DAY_MS)
    server.run_for(6 * DAY_MS)
    server.set_clock(0)
    server.run_for(14 * DAY_MS)
    assert status(ada, "/players/me") == 200


def test_a_guest_made_while_the_clock_was_years_behind_is_kept(machine):
    machine.set_clock(-3000 * DAY_MS)
    ada = machine.new_player()
    machine.set_clock(0)
    assert status(ada, "/players/me") == 200


def test_a_laptop_that_slept_for_a_week_is_a_week_on(server, new_player):
    ada, _ = seat_players(new_player, 2)
    server.set_clock(7 * DAY_MS)
    assert (status(ada, f"/rooms/{ada.code}"), status(ada, daily(TODAY + 7))) == (404, 200)


def test_what_was_used_up_while_the_clock_was_ahead_is_not_missed_for_days(machine):
    ada = machine.new_player()
    machine.set_clock(3 * DAY_MS)
    assert [status(ada, "/players/me/export") for _ in range(11)][-1] == 429
    machine.set_clock(0)
    assert status(ada, "/players/me/export") == 200


@pytest.mark.parametrize("back_ms", [MINUTE_MS, HOUR_MS, 3 * DAY_MS])
def test_a_room_plays_on_when_the_clock_is_set_back_in_a_reveal(machine, back_ms):
    ada, bo = seat_players(machine.new_player, 2, mode="duel")
    ada.send("resign", round_id=ada.send("start")["room"]["round_id"])
    machine.set_clock(-back_ms)
    assert come_back(machine.server, bo)["room"]["phase"] == "reveal"
    machine.server.skip(7_000)
    assert bo.wait_for_phase("finished")


def test_a_partys_round_keeps_its_length_when_the_clock_is_set_back(machine):
    machine.set_clock(3 * DAY_MS)
    host, ada = machine.new_player(), machine.new_player()
    host.enter(invitation := host.call("POST", "/parties", {"round_seconds": 60}))
    ada.enter(invitation)
    host.send("start")
    machine.server.skip(3000)
    before = ada.wait_for_phase("playing")
    machine.set_clock(0)
    after = come_back(machine.server, ada)
    assert len({state["party"]["phase_ends_at"] - state["now"] for state in (before, after)}) == 1
    machine.server.skip(60_000)
    assert ada.wait_for_phase("reveal")


@pytest.mark.parametrize("days", [3, 20, 400])
def test_a_slow_duel_loses_no_turn_and_no_offer_to_a_clock_that_was_ahead(machine, days):
    ada, bo = machine.new_player(), machine.new_player()
    offer, duel = (f"/slow-duels/{ada.call('POST', '/slow-duels')['duel_id']}" for _ in range(2))
    bo.call("POST", f"{duel}/accept")
    bo.call("POST", f"{duel}/guesses", {"word": "xylyl", "row": 1})

    def seen():
        paths = offer, duel, "/players/me/stats"
        return [ada.call("GET", path) | {"url": "its port changes"} for path in paths]

    before = seen()
    machine.set_clock(days * DAY_MS)
    ports = machine.server.backend.ports
    eventually(lambda: not any(jobs.due_by(ports, ports.clock.now_ms())))
    machine.server.await_consumers()
    status(ada, offer)
    machine.set_clock(0)
    assert seen() == before
    assert ada.call("GET", "/players/me/matches")["matches"] == []
    machine.server.skip(7 * DAY_MS)
    eventually(lambda: bo.call("GET", "/players/me/stats")["duel"]["won"] == 1)
