"""Suspects, and what the operator can do about them."""

import pytest

from tests.features.fair_play.test_evidence import held_script, profile, race
from wordduel.game.durations import DAY_MS


def farm(world, times=30):
    """Two guests of one person queue together, and one resigns again and again."""
    ada, bo = world.quick(world.guest("Ada"), world.guest("Bo"), mode="duel")
    for _ in range(times):
        bo.resign()
        world.wait_for(ada, "finished")
        ada.send("rematch")
        bo.send("rematch")
    return ada, bo


def names(host, command="suspects"):
    return [player["name"] for player in host.admin(command)["players"]]


def leaders(world, mode="duel"):
    return [row["name"] for row in world.http("GET", f"/leaderboards/{mode}").body["players"]]


def test_a_guest_who_is_resigned_to_30_times_gains_nothing_and_is_first_in_suspects(
    new_host, monkeypatch
):
    host = new_host("sqlite")
    assert host.text("suspects") == "Nobody is a suspect.\n"
    ada, bo = farm(host.world)
    assert (ada.stats("duel")["rating"], leaders(host.world)) == (None, [])
    monkeypatch.delattr(type(host.store), "scan")
    first, second = host.admin("suspects")["players"]
    [taken], [given] = first["reasons"], second["reasons"]
    assert (first["player_id"], taken["count"]) == (ada.player_id, 30)
    assert (given["reason"], given["rivals"]) == ("forfeits_given", [ada.player_id])
    assert f"Was given 30 forfeits in a day by {bo.player_id}." in host.text("suspects")
    match = host.admin("show", ada.player_id)["matches"][0]
    assert (match["ending"], match["why_unrated"]) == ("resigned", "same_rivals")
    assert [(r["player_id"], r["forfeited"]) for r in match["rivals"]] == [(bo.player_id, True)]
    assert f"{bo.player_id}, place 2, forfeited: Bo" in host.text("show", ada.player_id)


def test_a_scripts_times_are_shown_and_after_relist_only_new_evidence_holds(new_host):
    host = new_host("sqlite")
    world, script = host.world, held_script(host.world)
    [suspect] = host.admin("suspects")["players"]
    assert (suspect["held_off"], set(suspect["reasons"][0]["times_ms"])) == (True, {50})
    assert "took 50 ms to 50 ms" in host.text("suspects")
    assert "50 ms, 50 ms" in host.text("show", script.player_id)
    assert "still held" in host.text("dismiss", script.player_id)
    assert names(host) == ["Script"]
    host.admin("relist", script.player_id)
    assert (names(host), leaders(world, "race")) == ([], ["Script"])
    for _ in range(3):
        assert not profile(script)["held_off"]
        race(world, script)
    assert profile(script)["held_off"]


def test_events_from_before_a_relist_cannot_bring_a_suspect_back(host, world, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(world, "take_events", list)
        ada, _ = farm(world, times=5)
    host.admin("relist", ada.player_id)
    world.wait(1)
    assert names(host) == ["Bo"]


def test_those_who_were_dealt_with_go_last_and_the_dismissed_go(host, world):
    ada, bo = farm(world, times=5)
    host.admin("void", ada.player_id)
    assert names(host) == ["Bo", "Ada"]
    assert host.admin("dismiss", bo.player_id)["findings"] == 1
    assert names(host) == ["Ada"]
    assert host.admin("export", ada.player_id)["findings"]["forfeits_taken"]["count"] == 5


def test_void_says_what_it_gave_back_and_is_logged(host, world):
    cheat, ada = world.regular("Cheat"), world.regular("Ada")
    world.quick_duel(cheat, ada)
    text = host.text("void", cheat.player_id)
    assert ("from duel 1507" in text, "Gave back 7 points to 1 rival" in text) == (True, True)
    assert host.admin("void", cheat.player_id)["refunds"] == []
    assert (leaders(world), ada.stats("duel")["rating"]["value"]) == (["Ada"], 1500)
    assert [entry["command"] for entry in host.admin("log")["entries"]] == ["void"] * 2
    assert "No player has this id" in host.refusal("void", "0" * 20)


def test_a_ban_for_some_days_says_when_it_ends_and_ends_by_itself(host, world):
    ada, bo = world.regular("Ada"), world.guest("Bo")
    ada.join(ada.open_room())
    assert host.text("bans") == "Nobody is banned.\n"
    host.admin("ban", bo.player_id)
    world.wait(1_000)
    until = host.admin("ban", ada.player_id, "--days", 3)["banned_until"]
    assert until == world.now + 3 * DAY_MS == ada.frames[-1]["until"]
    world.wait(3 * DAY_MS - 1)
    assert (profile(ada)["until"], "until" in profile(bo)) == (until, False)
    assert (names(host, "bans"), leaders(world)) == (["Ada", "Bo"], [])
    world.wait(1)
    assert (names(host, "bans"), leaders(world)) == (["Bo"], ["Ada"])
    assert ada.join(ada.open_room())["type"] == "state"


def test_a_new_ban_replaces_the_old_and_unban_ends_either(host, world):
    ada = world.regular("Ada")
    host.admin("ban", ada.player_id, "--days", 1)
    host.admin("ban", ada.player_id)
    world.wait(2 * DAY_MS)
    assert (profile(ada)["code"], leaders(world)) == ("banned", [])
    host.admin("ban", ada.player_id, "--days", 1)
    host.admin("unban", ada.player_id)
    assert (profile(ada)["name"], leaders(world)) == ("Ada", ["Ada"])


@pytest.mark.parametrize("days", ["0", "-1", "1.5", "366"])
def test_a_bans_days_must_be_a_whole_number_within_a_year(new_host, days):
    refusal = new_host("sqlite").refusal("ban", "0" * 20, "--days", days)
    assert "is not a number from 1 to 365" in refusal


def test_going_back_to_a_backup_keeps_a_hold_and_the_end_of_a_ban(new_host, tmp_path):
    old, new = new_host("sqlite"), new_host("sqlite")
    script, ada = old.world.regular("Script", mode="race"), old.world.guest("Ada")
    old.admin("backup", tmp_path / "backup.gz")
    for _ in range(3):
        race(old.world, script)
    until = old.admin("ban", ada.player_id, "--days", 2)["banned_until"]
    new.world.ports.clock.time_ms = old.world.now
    new.admin("restore", tmp_path / "backup.gz")
    assert (names(new), leaders(new.world, "race")) == (["Script"], [])
    assert [player["banned_until"] for player in new.admin("bans")["players"]] == [until]


def test_going_back_to_a_backup_does_not_undo_a_void(new_host, tmp_path):
    old, new = new_host("sqlite"), new_host("sqlite")
    cheat, ada = old.world.regular("Cheat"), old.world.regular("Ada")
    old.world.quick_duel(cheat, ada)
    old.admin("backup", tmp_path / "backup.gz")
    old.admin("void", cheat.player_id)
    new.world.ports.clock.time_ms = old.world.now + DAY_MS
    assert f"Voided again: {cheat.player_id}." in new.text("restore", tmp_path / "backup.gz")
    listed = new.world.http("GET", "/leaderboards/duel").body["players"]
    assert [(row["name"], row["rating"]) for row in listed] == [("Ada", 1500)]
