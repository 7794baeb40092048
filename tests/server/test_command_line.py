import socket
from importlib.metadata import requires, version

import pytest
from packaging.requirements import Requirement

from tests.faults.servers import ServeProcess
from tests.support.client import Player
from tests.support.live import LiveServer
from wordduel.app import consumers
from wordduel.features.matches.rules import race
from wordduel.features.rooms import consumers as room_consumers
from wordduel.game import clock, points
from wordduel_local.cli.main import main
from wordduel_local.cli.smoke import Player as SmokePlayer
from wordduel_local.server.database import Database
from wordduel_local.server.sockets import LocalSockets


@pytest.fixture(autouse=True)
def own_log_level(monkeypatch):
    """`serve` sets this for its process, which here is the tests'."""
    monkeypatch.setenv("POWERTOOLS_LOG_LEVEL", "INFO")


@pytest.fixture
def smoke(tmp_path, monkeypatch, capsys):
    """Runs `wordduel smoke` against a server whose clock skips whatever it would wait for."""
    with LiveServer(tmp_path) as server:
        wait_for_phase = SmokePlayer.wait_for_phase

        def skip_ahead(player, phase, within_s):
            running = server.room(player.room.code).running_match
            if running and running.phase != phase:
                server.skip(max(0, running.phase_ends_ms - server.clock.now_ms()))
            return wait_for_phase(player, phase, within_s)

        monkeypatch.setattr(SmokePlayer, "wait_for_phase", skip_ahead)
        yield lambda: (main(["smoke", f"{server.url}/"]), "".join(capsys.readouterr()))


def test_smoke_fails_if_no_consumer_lists_its_match(smoke, monkeypatch):
    monkeypatch.setattr(consumers, "CONSUMERS", room_consumers.CONSUMERS)
    monkeypatch.setattr("wordduel_local.cli.smoke.LATEST_LISTING_S", 0)
    status, output = smoke()
    assert (status, "the match was not listed" in output) == (1, True)


def test_smoke_fails_if_a_push_never_comes(smoke, monkeypatch):
    """An SDK that recovers would send `sync` within this time, and hear of the phase that way."""
    send = LocalSockets.send

    def send_only_replies(sockets, frames):
        return send(sockets, {to: frame for to, frame in frames.items() if b"reply_to" in frame})

    monkeypatch.setattr(LocalSockets, "send", send_only_replies)
    monkeypatch.setattr("wordduel_local.cli.smoke.LATEST_TIMER_MS", 1000)
    status, output = smoke()
    assert (status, "Smoke 1 waited in vain for the playing phase" in output) == (1, True)


def test_smoke_passes_on_a_sound_server(smoke):
    status, output = smoke()
    assert (status, "Round trips" in output) == (0, True)


@pytest.mark.parametrize(
    ("module", "name", "wrong", "complaint"),
    [
        (points, "ORDER_BONUS", (20, 10, 5), "should have"),
        (clock, "CLOSING_WINDOW_MS", 15_000, "the closing window lasts 15000 ms"),
        (clock, "REVEAL_MS", 6_000, "the reveal lasts 6000 ms"),
        (
            race.Race,
            "shows_letters",
            lambda mode, mover, viewer: viewer in (mover, None),
            "shown a rival",
        ),
    ],
)
def test_smoke_fails_on_a_server_that_breaks_a_rule(
    smoke, monkeypatch, module, name, wrong, complaint
):
    monkeypatch.setattr(module, name, wrong)
    status, output = smoke()
    assert status == 1
    assert complaint in output


def test_smoke_says_when_nothing_answers(capsys):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        assert main(["smoke", f"http://127.0.0.1:{silent.getsockname()[1]}"]) == 1
    assert "Cannot reach" in capsys.readouterr().err


def test_serve_says_when_the_port_is_taken(tmp_path, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["serve", "--port", str(port), "--data", str(tmp_path)]) == 2
    assert f"Port {port} is in use" in capsys.readouterr().err


@pytest.mark.parametrize("blocker", ["data", "data/wordduel.sqlite"])
def test_serve_says_when_the_data_folder_cannot_be_used(tmp_path, capsys, blocker):
    (tmp_path / blocker).parent.mkdir(exist_ok=True)
    (tmp_path / blocker).write_text("Somebody's notes, which must be left alone." * 9)
    assert main(["serve", "--port", "0", "--data", str(tmp_path / "data")]) == 2
    assert f"the data folder {tmp_path / 'data'}" in capsys.readouterr().err
    assert (tmp_path / blocker).read_text().startswith("Somebody's notes")


@pytest.mark.parametrize("page", [1, 2, 5])
def test_serve_says_when_its_database_is_damaged_and_leaves_it_be(tmp_path, capsys, page):
    Database(tmp_path).close()
    file = tmp_path / "wordduel.sqlite"
    damaged = file.read_bytes()[: (page - 1) * 4096].ljust(file.stat().st_size, b"\xff")
    file.write_bytes(damaged)
    assert main(["serve", "--port", "0", "--data", str(tmp_path)]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert f"{tmp_path} is damaged" in line
    assert file.read_bytes() == damaged


@pytest.mark.parametrize(
    "arguments",
    [
        [],
        ["dance"],
        ["serve", "--port", "70000"],
        ["smoke"],
        ["smoke", "localhost"],
        ["serve", "--public-url", "https://play.example/game"],
        ["serve", "--trust-proxy", "10.0.0.0/99"],
    ],
)
def test_bad_usage_exits_with_2(arguments):
    with pytest.raises(SystemExit) as exit_:
        main(arguments)
    assert exit_.value.code == 2


def test_version_is_the_distributions(capsys):
    with pytest.raises(SystemExit):
        main(["--version"])
    assert capsys.readouterr().out == f"wordduel {version('wordduel')}\n"


def test_serve_says_when_it_begins_an_empty_folder_and_gives_its_full_path(tmp_path, monkeypatch):
    def greeting():
        server = ServeProcess("data")
        server.start()
        try:
            Player(server.url, "Ada")
        finally:
            server.process.terminate()
        with server.process as process:
            return process.stdout.read()

    monkeypatch.chdir(tmp_path)
    assert f"{tmp_path.resolve() / 'data'} is empty, so this is a new site" in greeting()
    assert "empty" not in greeting()


def test_an_install_without_the_lock_file_takes_no_later_breaking_release():
    needs = [Requirement(text) for text in requires("wordduel")]
    assert needs
    assert [need.name for need in needs if "<" not in str(need.specifier)] == []
