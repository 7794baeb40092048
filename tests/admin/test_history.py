"""Usage, and the log."""

import pytest

from tests.support.parties import playing
from tests.support.puzzles import Solver
from wordduel.game.durations import DAY_MS


def test_usage_counts_each_player_once_a_day_and_each_kind_of_play(host, world):
    ada, bo = world.finished(language="fr")
    ada.send("configure", options={"mode": "duel"})
    ada.send("start")
    bo.resign()
    world.guest("Only looking")
    world.wait(DAY_MS)
    puzzle = Solver.making(ada)
    ada.http("POST", f"/puzzles/{puzzle.id}/guesses", {"word": puzzle.hidden.letters, "row": 1})
    _, pupil, _ = playing(world, 2)
    pupil.come_back()
    world.wait(1)
    nothing = {
        "players": 0,
        "new_players": 0,
        "matches": 0,
        "matches_by": [],
        "puzzles": 0,
        "parties": 0,
        "groups": 0,
        "group_joins": 0,
    }
    kinds = [{"mode": mode, "language": "fr", "matches": 1} for mode in ("duel", "race")]
    assert host.admin("usage", "--days", 3)["days"] == [
        nothing | {"date": "2026-12-22"},
        nothing
        | {"date": "2026-12-23", "players": 2, "new_players": 2, "matches": 2, "matches_by": kinds},
        nothing
        | {"date": "2026-12-24", "players": 3, "new_players": 2, "puzzles": 1, "parties": 1},
    ]
    rows = [line.split() for line in host.text("usage").splitlines()]
    assert ["2026-12-24", "3", "2", "0", "1", "1", "0", "0"] in rows
    assert ["duel", "fr", "1"] in rows


@pytest.mark.parametrize("days", ["0", "-1", "many", "10001"])
def test_a_senseless_number_of_days_is_refused(host, days):
    assert "from 1 to 10000" in host.refusal("usage", "--days", days)


def test_the_log_has_each_action_with_who_did_it_and_why_newest_first(host, world, monkeypatch):
    monkeypatch.setenv("SUDO_USER", "ops")
    ada = world.guest()
    assert host.text("log") == "The log is empty.\n"
    host.text("--note", "before the command", "pause")
    world.wait(1000)
    banned_at = world.now
    host.admin("ban", ada.player_id, "--note", "abuse")
    host.admin("block", "word", "en", "crane")
    host.admin("find", "ada")
    newest, ban, pause = host.admin("log")["entries"]
    assert ban == {
        "at": banned_at,
        "operator": "ops" if host.where[0] == "--data" else "arn:aws:sts::123456789012:user/moto",
        "command": "ban",
        "arguments": {"player_id": ada.player_id},
        "note": "abuse",
        "finished": True,
    }
    assert (newest["command"], pause["note"]) == ("block word", "before the command")
    text = host.text("log", "--limit", 1)
    assert ("block word en crane" in text, "abuse" in text) == (True, False)
