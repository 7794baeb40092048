"""No text from a player, or from anywhere else, controls the operator's terminal."""

import json

import pytest

from tests.support.guests import edit_guest
from wordduel_local.admin import output
from wordduel_local.cli.main import main

# Most of these are refused as names, but the store is not trusted to have none.
HOSTILE = "x\x1b]0;t\x07\x1b[2J\x9b\r\n\u202e\u2028[red]:smile:"


def test_every_table_and_message_escapes_what_is_not_printable(host, world):
    ada, bo = world.guest(), world.guest()
    edit_guest(world.ports, ada.player_id, {"name": HOSTILE})
    bo.http("POST", "/reports", {"player_id": ada.player_id, "reason": "name"})
    for command in (
        ["ban", ada.player_id, "--note", HOSTILE],
        ["find", "x"],
        ["show", ada.player_id],
        ["reports"],
        ["log"],
    ):
        text = host.text(*command)
        assert r"x\x1b]0;t\x07\x1b[2J\x9b\r\n\u202e\u2028[red]:smile:" in text
        assert all(line.isprintable() for line in text.split("\n"))
        assert host.text(*command, "--json").rstrip("\n").isprintable()
    export = host.text("export", ada.player_id)
    assert (export.isascii(), json.loads(export)["profile"]["name"]) == (True, HOSTILE)


def test_long_work_shows_its_progress_on_standard_error_only(host, world, monkeypatch, tmp_path):
    monkeypatch.setattr(output, "_LINE_EVERY_STEPS", 2)
    for _ in range(5):
        world.guest()
    _, out, err = host.run("backup", tmp_path / "backup", "--json")
    assert (json.loads(out)["players"], err) == (5, "Backing up: 2\nBacking up: 4\n")


def test_a_folder_without_a_site_is_refused_and_left_alone(tmp_path, capsys):
    assert main(["admin", "--data", str(tmp_path / "typo"), "pause"]) == 2
    assert "typo/wordduel.sqlite: No such file" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_a_folder_is_not_migrated_under_an_earlier_releases_server(new_host):
    folder = new_host("sqlite")
    with folder.database.transaction() as sql:
        sql.execute("PRAGMA user_version = 3")
    assert "earlier release" in folder.refusal("pause")


def test_a_stack_of_an_earlier_release_is_named_as_such(new_host):
    stack = new_host("moto")
    stack.outputs = {"TableName": stack.outputs["TableName"]}
    assert "not this release's" in stack.refusal("replay")


@pytest.mark.parametrize("where", [[], ["--data", "a", "--stack", "b"]])
def test_one_site_must_be_named(where):
    with pytest.raises(SystemExit, match="2"):
        main(["admin", *where, "status"])
