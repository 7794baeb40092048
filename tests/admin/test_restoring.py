"""A restore shows nobody half a site, and undoes nothing that was done for privacy or safety."""

import signal
import subprocess
import sys
from contextlib import closing

import pytest

from tests.admin.test_backups import TODAY, arrive
from tests.support.parties import playing
from tests.support.puzzles import Solver
from tests.support.world import Client
from wordduel.app.routes import ALL_ROUTES
from wordduel.game.durations import DAY_MS
from wordduel.platform import readiness
from wordduel.platform.ports import Unavailable
from wordduel.players.guests import GUESTS


@pytest.fixture
def file(tmp_path):
    return tmp_path / "site.backup"


def status(client):
    return client.http("GET", "/players/me").status


def answers(world, ada):
    """What a client, a newcomer and a monitor are told."""
    replies = [
        world.http("GET", "/players/me", token=ada.token),
        world.http("POST", "/players"),
        world.http("POST", "/devices/restore"),
        world.http("GET", "/health"),
    ]
    tab = Client(world, ada.identity)
    frames = [tab.join(ada.code), tab.send("guess", word="crane", round_id="r")]
    if GUESTS.read(world.ports, ada.player_id).value is None:  # With them, all their data is in.
        guess = {"word": "crane", "row": 1}
        replies.append(world.http("POST", f"/puzzles/{TODAY}/guesses", guess, ada.token))
    return {(r.status, r.body.get("code")) for r in replies} | {(503, f["code"]) for f in frames}


@pytest.mark.parametrize("is_killed", [False, True])
def test_a_site_says_try_again_until_its_restore_has_finished(
    host, world, new_host, file, monkeypatch, is_killed
):
    source = new_host("sqlite")
    ada, _ = source.world.lobby()
    source.admin("backup", file)
    load, told = type(host.store).load, []

    def ask_and_load(self, items):
        told.append(answers(world, ada))
        if is_killed:
            raise Unavailable("The network went.")
        load(self, items)

    world.ports.rng.seed(2)
    with monkeypatch.context() as patch:
        patch.setattr(type(host.store), "load", ask_and_load)
        host.run("restore", file)
    if is_killed:
        told.append(answers(world, ada))
        host.admin("restore", file)
    assert set().union(*told) == {(503, "try_again")}
    assert world.http("GET", "/players/me", token=ada.token).status == 200
    assert world.http("GET", "/health").status == 200


def test_no_guess_reads_whether_a_restore_is_under_way(world, monkeypatch):
    (racer, _), (_, pupil, _) = world.playing(), playing(world)
    solver = Solver.making(world.guest())
    solver.miss()
    store, read = world.ports.store, []
    real = store.read
    monkeypatch.setattr(store, "read", lambda key: read.append(key) or real(key))
    replies = [racer.miss()["type"], pupil.miss()["type"], solver.guess("xylyl", 2).status]
    assert (replies, readiness.RESTORE_KEY in read) == (["state", "party", 200], False)
    assert [route.path for route in ALL_ROUTES if route.is_guess] == [
        "/puzzles/{puzzle_id}/guesses"
    ]


class Changes:
    """Made after a backup."""

    def __init__(self, site, file):
        world = site.world
        self.deleted, self.rival = world.finished()
        self.owner, self.banned = world.guest(), world.guest()
        self.lost_phone = self.owner.other_device()
        self.old_code = self.owner.http("POST", "/players/me/recovery-code").body["code"]
        world.wait(1000)
        site.admin("backup", file)
        self.deleted.http("DELETE", "/players/me")
        self.owner.http("DELETE", f"/players/me/devices/{self.owner.devices()[1]['device_id']}")
        self.new_phone = self.owner.other_device()
        self.new_code = self.owner.http("POST", "/players/me/recovery-code").body["code"]
        site.admin("ban", self.banned.player_id)

    def stand_in(self, world):
        clients = [self.deleted, self.owner, self.lost_phone, self.new_phone, self.banned]
        for client in (*clients, self.rival):
            client.world = world
        [match] = self.rival.matches()
        return (
            [status(client) for client in clients] == [401, 200, 401, 200, 403]
            and [world.redeem(code).status for code in (self.old_code, self.new_code)] == [401, 201]
            and "Player 0" not in str(match)
        )


def test_going_back_keeps_deletions_sign_outs_codes_and_bans(host, new_host, file):
    changes, target = Changes(host, file), new_host("moto" if "--stack" in host.where else "sqlite")
    restored = arrive(host, target, file)
    assert changes.stand_in(target.world)
    assert restored["carried"].items() >= {"deleted": 1, "changed": 2, "unknown": 0}.items()


def test_they_are_found_in_a_folder_that_was_moved_aside_as_the_docs_say(
    new_host, file, tmp_path, monkeypatch, capsys
):
    changes = Changes(site := new_host("sqlite"), file)
    site.database.close()
    folder = tmp_path / "site-0"
    folder.rename(tmp_path / "site-0.old")
    with closing((fresh := type(site)(folder, monkeypatch, capsys)).database):
        arrive(site, fresh, file)
        assert changes.stand_in(fresh.world)


def test_or_wherever_the_operator_says(host, new_host, file):
    changes, target = Changes(host, file), new_host("moto")
    target.world.ports.clock.time_ms = host.world.now
    flag = {"--data": "--newer", "--stack": "--newer-stack"}[host.where[0]]
    assert "1 deletion" in target.text("restore", file, flag, host.where[1])
    assert changes.stand_in(target.world)


def test_without_newer_data_the_operator_is_told_what_has_come_back(new_host, file, tmp_path):
    changes, target = Changes(new_host("sqlite"), file), new_host("sqlite")
    assert "nowhere" in target.refusal("restore", file, "--newer", tmp_path / "nowhere")
    assert target.world.http("GET", "/health").status == 200
    assert "No newer data was read" in target.text("restore", file, "--no-newer")
    assert not changes.stand_in(target.world)


def test_an_open_tab_follows_a_room_and_a_party_that_went_back(new_host, file):
    source, target = new_host("sqlite"), new_host("sqlite")
    (racer, _), (_, pupil, _) = source.world.playing(), playing(source.world)
    source.admin("backup", file)
    seen = [player.miss(5)["version"] for player in (racer, pupil)]
    source.world.wait(1000)
    arrive(source, target, file, racer, pupil)
    assert racer.come_back()["version"] > seen[0]
    assert pupil.come_back()["version"] > seen[1]


@pytest.mark.parametrize("wrong_at", ["backup", "restore"])
def test_a_clock_400_days_ahead_leaves_nothing_out(host, world, new_host, file, wrong_at):
    ada, _ = world.finished()
    world.wait(1000)
    matches, right_ms, target = ada.matches(), world.now, new_host("sqlite")
    for command, site in [("backup", host), ("restore", target)]:
        site.world.ports.clock.time_ms = right_ms + 400 * DAY_MS * (command == wrong_at)
        assert site.admin(command, file)["players"] == 2
    target.world.ports.clock.time_ms, ada.world = right_ms, target.world
    assert ada.matches() == matches != []


# A backup that says when it is half-way, and then waits.
HALTING_BACKUP = """
import sys, time
from wordduel_local.admin import backup
from wordduel_local.cli.main import main

def halting(doing, items):
    yield from items
    print("half-way", flush=True)
    time.sleep(60)

backup.tracked = halting
main(sys.argv[1:])
"""


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL])
def test_a_backup_that_is_stopped_leaves_no_copy_past_the_next(new_host, tmp_path, how):
    (site := new_host("sqlite")).world.guest()
    (folder := tmp_path / "backups").mkdir()
    (folder / ".wordduel-settings").mkdir()

    def names():
        return {path.name for path in folder.iterdir()} - {".wordduel-settings"}

    command = [sys.executable, "-c", HALTING_BACKUP, "admin", *site.where, "backup", folder / "cut"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as backup:
        try:
            assert backup.stdout.readline()
            site.admin("backup", folder / "beside")
            assert len(names()) == 2  # One that is running is left alone.
        finally:
            backup.send_signal(how)
    assert (names() == {"beside"}) == (how == signal.SIGTERM)
    site.admin("backup", folder / "next")
    assert names() == {"beside", "next"}
    assert (folder / ".wordduel-settings").exists()
