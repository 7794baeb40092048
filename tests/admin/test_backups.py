import gzip
import subprocess
import tracemalloc
from dataclasses import replace

import pytest

from tests.admin.test_players import leader, leaders
from tests.admin.test_replay import lose_an_event
from tests.faults.servers import WORDDUEL
from tests.support.parties import playing
from tests.support.puzzles import Solver
from wordduel.aws.whole_table import WholeTable
from wordduel.features.puzzles.items import PUZZLES
from wordduel.game.durations import DAY_MS, HOUR_MS
from wordduel.platform.ports import Unavailable
from wordduel.platform.readiness import RESTORE_KEY, RESTORING, Restoring
from wordduel.platform.store import Delete
from wordduel.players import guests
from wordduel.players.guests import GUESTS
from wordduel_local.admin import backup
from wordduel_local.cli.main import main

KINDS = ["sqlite", "moto"]
TODAY = "daily-en-2026-12-23"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "site.backup"


def move(source, target, file, *players):
    source.admin("backup", file)
    return arrive(source, target, file, *players)


def arrive(source, target, file, *players):
    target.world.ports.clock.time_ms = source.world.now
    target.world.ports.rng.seed(2)
    target.world.serial = source.world.serial
    restored = target.admin("restore", file)
    for player in players:
        player.world = target.world
    return restored


@pytest.mark.parametrize("to", KINDS)
def test_everything_that_lasts_comes_along_to_either_host(host, world, new_host, to, file):
    ada, bo = world.quick(leader(world, "Ada"), leader(world, "Bo"), mode="duel")
    bo.resign()
    ada.http("GET", f"/puzzles/{TODAY}")
    word = PUZZLES.read(world.ports, TODAY).value.letters
    ada.http("POST", f"/puzzles/{TODAY}/guesses", {"word": word, "row": 1})
    Solver.making(ada)
    teacher, pupil = playing(world, 1, words=["crane"])
    pupil.solve()
    recovery = ada.http("POST", "/players/me/recovery-code").body["code"]
    ada.http("POST", "/reports", {"player_id": bo.player_id, "reason": "name"})
    world.wait(HOUR_MS)
    for command in (
        ["ban", pupil.player_id],
        ["block", "name", "troll"],
        ["pause"],
        ["allow", "word", "en", "qwxyz"],
        ["webhook", "add", "https://hooks.example/in"],
    ):
        host.admin(*command)
    ada.http("POST", "/languages/en/suggestions", {"word": "zyxwq"})
    ada.send("leave")

    def all_that_is_seen(site):
        own = [ada.http("GET", "/players/me/export").body, teacher.results(), leaders(site.world)]
        looks = ("usage", "reports", "suggestions", "webhook list")
        ruled = site.admin("status") | {"playing": None}  # No socket comes along.
        return [*own, ruled, *(site.admin(*look.split()) for look in looks)]

    before, target = all_that_is_seen(host), new_host(to)
    assert (before[0]["profile"]["stats"]["daily"]["en"]["streak"], before[2]) == (1, ["Ada", "Bo"])
    restored = move(host, target, file, ada, teacher, pupil)
    target.world.wait(1)
    assert (restored["players"], restored["paused"]) == (4, True)
    assert all_that_is_seen(target) == before
    assert (target.world.redeem(recovery).status, pupil.http("GET", "/players/me").status) == (
        201,
        403,
    )
    logged = [entry["command"] for entry in target.admin("log")["entries"]]
    assert logged == ["restore", "webhook add", "allow word", "pause", "block name", "ban"]


@pytest.mark.parametrize("to", KINDS)
def test_a_folders_match_in_mid_play_carries_on_by_its_timers(new_host, to, file):
    source, target = new_host("sqlite"), new_host(to)
    ada, bo = source.world.playing(rounds=1)
    ada.miss()
    move(source, target, file, ada, bo)
    assert [seat["connected"] for seat in ada.come_back()["room"]["seats"]] == [True, False]
    assert len(ada.seat["rows"]) == 1
    target.world.wait_for(ada, "finished")
    assert len(bo.matches()) == 1


@pytest.mark.parametrize("to", KINDS)
def test_a_party_in_mid_round_carries_on_by_its_timers(host, world, new_host, to, file):
    teacher, ada, bo = playing(world, rounds=1)
    ada.solve()
    move(host, target := new_host(to), file, teacher, ada, bo)
    teacher.come_back()
    assert [board["connected"] for board in teacher.boards.values()] == [False, False]
    target.world.wait_for(teacher, "finished")
    assert [standing["total"] for standing in teacher.results()["standings"]] == [75, 0]


@pytest.mark.parametrize("to", KINDS)
def test_an_event_that_was_waiting_is_delivered_and_no_other_again(host, world, new_host, to, file):
    counted, _ = world.finished()
    missed = lose_an_event(world)
    world.wait(HOUR_MS)
    move(host, target := new_host(to), file, counted, missed)
    target.world.wait(1)
    assert (counted.stats("race")["played"], missed.stats("duel")["played"]) == (1, 1)


def test_a_folders_backup_is_of_one_moment_and_holds_up_no_writer(new_host, file, monkeypatch):
    source, target = new_host("sqlite"), new_host("sqlite")
    players = [source.world.guest("Before") for _ in range(5)]
    before = source.items()

    def interrupted(doing, items):
        for item in items:
            yield item
            for player in players:
                assert player.http("PATCH", "/players/me", {"name": "During"}).status == 200

    with monkeypatch.context() as patch:
        patch.setattr(backup, "tracked", interrupted)
        source.admin("backup", file)
    arrive(source, target, file)
    assert target.items() == before != source.items()


@pytest.mark.parametrize(
    "late", ["event", "marker", "matches", "match", "room", "player", "leaderboard"]
)
def test_a_stacks_backup_does_no_harm_whichever_part_it_copied_after_a_match(
    new_host, file, monkeypatch, late
):
    source, target = new_host("moto"), new_host("sqlite")
    world = source.world
    ada, bo = world.quick(leader(world, "Ada"), leader(world, "Bo"), mode="duel")
    early = list(source.store.scan())
    bo.resign()
    world.wait(1)
    # The event is always copied, since it is what could do the harm.
    is_late = lambda item: item.key.partition.partition("#")[0] in (late, "event")  # noqa: E731
    torn = [i for i in early if not is_late(i)] + list(filter(is_late, source.store.scan()))
    monkeypatch.setattr(WholeTable, "scan", lambda self: iter(torn))
    move(source, target, file, ada)
    target.world.wait(HOUR_MS)
    stats = ada.stats("duel")
    board = target.world.http("GET", "/leaderboards/duel").body["players"]
    assert stats["played"] == (late == "player")
    assert [row["rating"] for row in board if row["name"] == "Ada"] == [stats["rating"]["value"]]
    assert target.admin("replay") == {"replayed": 0, "failed": 0}
    assert target.world.room(ada.code) is None


def test_a_stacks_backup_has_a_party_whole_though_its_pages_change_during_the_scan(
    new_host, file, monkeypatch
):
    source, target = new_host("moto"), new_host("sqlite")
    teacher, ada, bo = playing(source.world, rounds=1)
    ada.solve()
    early = list(source.store.scan())
    teacher.send("end_round")
    torn = [item for item in source.store.scan() if item.key.prefix != "roster"]
    torn += [item for item in early if item.key.prefix == "roster"]
    monkeypatch.setattr(WholeTable, "scan", lambda self: iter(torn))
    move(source, target, file, teacher, ada, bo)
    assert [standing["total"] for standing in teacher.results()["standings"]] == [75, 0]


def test_a_party_whose_page_has_been_deleted_first_does_not_stop_a_stacks_backup(new_host, file):
    source = new_host("moto")
    playing(source.world, players=1)
    [page] = source.store.scan("roster#")
    source.store.write(Delete(page.key, page.version))
    assert source.admin("backup", file)["players"] == 2


def test_a_table_from_point_in_time_recovery_is_read_in_place_of_the_stacks_own(new_host, file):
    recovered, stack = new_host("moto"), new_host("moto")
    ada = recovered.world.guest("Ada")
    stack.admin("backup", file, "--table", recovered.outputs["TableName"])
    arrive(recovered, stack, file, ada)
    assert ada.http("GET", "/players/me").body["name"] == "Ada"
    assert "goes with --stack" in new_host("sqlite").refusal("backup", "other", "--table", "t")


def repacked(edit):
    return lambda data: gzip.compress(edit(gzip.decompress(data)))


def without_line(number):
    def edit(text):
        lines = text.splitlines(keepends=True)
        del lines[number]
        return b"".join(lines)

    return repacked(edit)


DAMAGE = {
    "empty": (lambda data: b"", "not a Word Duel backup"),
    "other kind of file": (lambda data: b"SQLite format 3\0", "no backup"),
    "other gzip": (repacked(lambda text: b"hello\n"), "not a Word Duel backup"),
    "endless line": (repacked(lambda text: b"0" * 10_000_000), "not a Word Duel backup"),
    "half": (lambda data: data[: len(data) // 2], "damaged"),
    "last byte missing": (lambda data: data[:-1], "damaged"),
    "one bit": (lambda data: data[:300] + bytes([data[300] ^ 1]) + data[301:], "damaged"),
    "twice over": (lambda data: data + data, "follows its last line"),
    "no seal": (without_line(-1), "cut short"),
    "item missing": (without_line(2), "damaged"),
    "item edited": (repacked(lambda text: text.replace(b'"version":1', b'"version":7')), "damaged"),
    "later format": (
        repacked(lambda text: text.replace(b'backup":1', b'backup":2')),
        "needs release",
    ),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_refused_before_anything_is_written(host, new_host, file, damage):
    source, (spoil, cause) = new_host("sqlite"), DAMAGE[damage]
    source.world.lobby(4)
    source.admin("backup", file)
    file.write_bytes(spoil(file.read_bytes()))
    assert cause in host.refusal("restore", file)
    assert list(host.store.scan()) == []


def test_a_new_folder_is_made_only_for_a_good_file(new_host, file, tmp_path):
    command = ["admin", "--data", str(tmp_path / "new"), "restore", str(file)]
    assert (main(command), (tmp_path / "new").exists()) == (2, False)
    new_host("sqlite").admin("backup", file)
    assert (main(command), (tmp_path / "new").exists()) == (0, True)


def test_a_place_with_a_player_is_refused_but_not_one_that_was_only_checked(
    host, world, new_host, file
):
    source = new_host("sqlite")
    source.world.guest()
    source.admin("block", "name", "troll")
    source.admin("backup", file)
    world.http("GET", "/health")
    host.admin("pause")
    assert host.admin("restore", file)["players"] == 1
    assert host.admin("status").items() >= {"paused": True, "names": ["troll"]}.items()
    before = host.items()
    assert "data here already" in host.refusal("restore", file)
    assert host.items() == before


def test_a_restore_that_failed_is_finished_by_the_same_file_and_no_other(
    host, new_host, file, tmp_path, monkeypatch
):
    source = new_host("sqlite")
    source.admin("backup", tmp_path / "other")
    ada, bo = source.world.guest(), source.world.guest()
    source.admin("backup", file)

    load = type(host.store).load

    def load_and_fail(self, items):
        load(self, adas := [item for item in items if ada.player_id in item.key.partition])
        if adas:
            raise Unavailable("The network went.")

    with monkeypatch.context() as patch:
        patch.setattr(type(host.store), "load", load_and_fail)
        assert "has not finished" in host.refusal("restore", file)
    assert "has not finished" in host.text("status")
    assert "has not finished" in host.refusal("backup", tmp_path / "half")
    assert "another file" in host.refusal("restore", tmp_path / "other")
    host.admin("ban", ada.player_id)
    host.admin("restore", file)
    assert [host.world.http("GET", "/players/me", token=p.token).status for p in (ada, bo)] == [
        403,
        200,
    ]
    assert not host.admin("status")["restoring"]


def test_the_server_does_not_start_on_a_half_restored_folder(new_host):
    folder = new_host("sqlite")
    ports = folder.world.ports
    ports.store.write(RESTORING.read_key(ports, RESTORE_KEY).put(Restoring("digest"), 2**43))
    folder.database.close()
    done = subprocess.run(
        [WORDDUEL, "serve", "--port", "0", *folder.where],
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert (done.returncode, "has not finished" in done.stderr) == (2, True)


def test_a_backup_is_private_overwrites_nothing_and_leaves_nothing_if_it_fails(
    host, world, tmp_path, monkeypatch
):
    (folder := tmp_path / "backups").mkdir()
    world.guest()
    world.wait(32 * DAY_MS)
    assert "1 item (1 expired, by this machine's clock)" in host.text("backup", folder / "first")
    assert (folder / "first").stat().st_mode & 0o777 == 0o600
    assert "there already" in host.refusal("backup", folder / "first")
    assert "No such file" in host.refusal("backup", folder / "missing" / "second")

    def scan(self):
        raise Unavailable("The network went.")
        yield

    monkeypatch.setattr(type(host.store), "scan", scan)
    assert "The network went" in host.refusal("backup", folder / "second")
    assert [path.name for path in folder.iterdir()] == ["first"]


def test_memory_does_not_grow_with_the_players(new_host, tmp_path):
    """`make bench ARGS=backup` has whole processes, and 100,000."""

    def peak_bytes(players):
        source, target = new_host("sqlite"), new_host("sqlite")
        guest = guests.create(source.world.ports, "Ada").guest
        copies = (replace(guest, player_id=f"{number:020x}") for number in range(players - 1))
        source.store.load([GUESTS.empty(g.player_id).put(g, g.expires_ms).item for g in copies])
        tracemalloc.start()
        assert move(source, target, tmp_path / str(players))["players"] == players
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return peak

    peak_bytes(1)  # imports
    assert peak_bytes(5_000) < peak_bytes(1_000) + 200_000
