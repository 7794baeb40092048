"""Finding a player, and acting on one."""

import json

import pytest

from tests.support.parties import gathered, playing
from wordduel.features.matches import personal_data as matches_data
from wordduel.features.ratings.rules.scale import Rating
from wordduel.game.durations import DAY_MS

NOBODY = "0" * 20


def leader(world, name):
    rating = Rating(mu=1600.0, sigma=60.0, matches=40, against_people=20, latest_ms=world.now)
    return world.veteran(name, duel=rating)


def leaders(world):
    return [row["name"] for row in world.http("GET", "/leaderboards/duel").body["players"]]


def found(host, text):
    return [player["name"] for player in host.admin("find", text)["players"]]


def test_a_player_is_found_by_id_or_by_part_of_a_name_however_it_is_written(host, world):
    world.guest("Lapsed Zoe")
    world.wait(32 * DAY_MS)
    zoe, *_ = map(world.guest, ["Zoë", "Big ZOE 7", "Ада", "100%", "?!"])
    zoe.open_room()
    assert host.admin("find", zoe.player_id) == {
        "players": [
            {
                "player_id": zoe.player_id,
                "name": "Zoë",
                "program": False,
                "banned": False,
                "banned_until": None,
                "held_off": False,
            }
        ]
    }
    assert found(host, zoe.player_id[:8]) == ["Zoë"]
    assert found(host, "zoe") == ["Zoë", "Big ZOE 7"]
    assert [found(host, text) for text in ("АДА", "%", "?!", NOBODY)] == [
        ["Ада"],
        ["100%"],
        ["?!"],
        [],
    ]
    assert zoe.player_id in host.text("find", "zoe")
    assert host.text("find", "nobody") == "No player was found.\n"
    assert "Give an id" in host.refusal("find", " ")


@pytest.mark.parametrize(
    "command", ["show", "export", "erase", "rename", "ban", "unban", "unlist", "relist", "dismiss"]
)
def test_an_unknown_player_is_refused_and_nothing_is_logged(host, command):
    assert host.refusal(command, f" {NOBODY}") == "wordduel: No player has this id.\n"
    assert "not a whole id, which `find` gives" in host.refusal(command, "Ada")
    assert list(host.store.scan()) == []


def test_a_ban_in_mid_race_stops_every_socket_and_the_others_play_on(host, world):
    ada, bo, cy = world.playing(3, rounds=1)
    watching = bo.other_tab()
    watching.watch(bo.code)
    assert host.admin("ban", bo.player_id)["banned"]
    for tab in (bo, watching):
        assert (tab.frames[-1]["code"], tab.frames[-1].get("reply_to")) == ("banned", None)
    assert (bo.solve()["code"], watching.send("sync")["code"]) == ("banned", "banned")
    assert (bo.come_back()["code"], bo.other_tab().watch(bo.code)["code"]) == ("banned", "banned")
    assert (ada.column("left"), ada.room["watchers"]) == ([False, True, False], 0)
    ada.solve()
    cy.solve()
    world.wait_for(ada, "finished")
    assert ada.room["result"]["winners"] == [0]


def test_a_ban_decides_a_duel_whose_timer_and_event_follow(host, world):
    ada, bo = world.playing(mode="duel")
    host.admin("ban", bo.player_id)
    assert ada.room["ending"] == {"reason": "resigned", "winner": 0}
    world.wait(6_500)
    assert (ada.room["phase"], len(ada.matches())) == ("finished", 1)


def test_a_ban_outlasts_a_new_guests_week_takes_them_off_the_board_and_can_be_lifted(host, world):
    ada = leader(world, "Ada")
    ada.join(ada.open_room())
    host.admin("ban", ada.player_id)
    assert (ada.send("start")["code"], leaders(world)) == ("banned", [])
    world.wait(8 * DAY_MS)
    assert ada.http("GET", "/players/me").status == 403
    assert host.admin("find", "Ada")["players"][0]["banned"]
    assert not host.admin("unban", ada.player_id)["banned"]
    assert (ada.http("GET", "/players/me").status, leaders(world)) == (200, ["Ada"])


def test_a_ban_takes_a_player_out_of_a_party_and_a_hosts_ends_it(host, world):
    teacher, ada, bo = playing(world)
    bo.solve()
    host.admin("ban", bo.player_id)
    assert (bo.frames[-1]["code"], bo.send("sync")["code"]) == ("banned", "banned")
    assert teacher.room["players"] == 1
    host.admin("ban", teacher.player_id)
    assert (teacher.frames[-1]["code"], ada.room["phase"]) == ("banned", "finished")
    assert [own["total"] for own in ada.room["top"]] == [60, 0]  # banned, so no bonus


def test_a_ban_reaches_a_party_that_its_host_opened_days_ago(host, world):
    teacher, ada = gathered(world, 1)
    for _ in range(3):
        teacher.other_tab().open_room()
    world.wait(3 * DAY_MS)
    host.admin("ban", teacher.player_id)
    assert (teacher.send("start")["code"], ada.room["phase"]) == ("banned", "finished")


def test_renaming_reaches_a_match_whose_event_is_still_on_its_way(host, world):
    ada, bo = world.playing(mode="duel")
    ada.resign()
    host.admin("rename", ada.player_id, "Kind")
    world.wait(1)
    assert [own["name"] for own in bo.matches()[0]["result"]["standings"]] == ["Player 1", "Kind"]


def test_a_ban_leaves_the_results_of_a_party_that_has_ended(host, world):
    teacher, ada, _ = playing(world)
    ada.solve()
    teacher.send("finish")
    before = teacher.results()["standings"]
    host.admin("ban", ada.player_id)
    assert (ada.frames[-1]["code"], teacher.results()["standings"]) == ("banned", before)


def test_erasing_ends_their_sockets_and_leaves_their_name_nowhere(host, world):
    ada, bo = world.finished()
    bo.http("POST", "/reports", {"player_id": ada.player_id, "reason": "name"})
    assert host.admin("erase", ada.player_id) == {"player_id": ada.player_id, "erased": True}
    assert (ada.frames[-1]["code"], ada.socket in world.ports.sockets.dead) == (
        "unauthorized",
        True,
    )
    assert ada.http("GET", "/players/me").status == 401
    assert [key for key in host.items() if ada.player_id in "".join(key)] == []
    assert "Player 0" not in json.dumps([bo.room, bo.record(), bo.matches(), host.admin("log")])


def test_renaming_reaches_rooms_records_lists_parties_and_the_leaderboard(host, world):
    rude, bo = leader(world, "Rude"), world.guest("Bo")
    teacher, _ = gathered(world, 1)
    at_party = teacher.other_tab()
    at_party.token = rude.token
    at_party.join()
    world.wait(3 * DAY_MS)  # longer than a visit is noted
    bo.join(bo.open_room(mode="duel"))
    rude.join(bo.code)
    bo.send("start")
    bo.resign()
    world.wait_for(bo, "finished")
    assert host.admin("rename", rude.player_id, " Kind ")["name"] == "Kind"
    seen = [bo.room, bo.record(), bo.matches(), rude.matches(), teacher.boards, leaders(world)]
    assert [("Rude" in text, "Kind" in text) for text in map(json.dumps, seen)] == [
        (False, True)
    ] * 6


def test_renaming_makes_up_a_name_and_refuses_an_unfit_one(host, world):
    ada = world.guest("Ada")
    assert "Control" in host.refusal("rename", ada.player_id, "a\x1b[2J")
    name = host.admin("rename", ada.player_id)["name"]
    assert "Ada" != name == ada.http("GET", "/players/me").body["name"]


def test_an_unlisted_player_cannot_list_themselves_until_relisted(host, world):
    ada = leader(world, "Ada")
    assert host.admin("unlist", ada.player_id)["unlisted"]
    refused = ada.http("PATCH", "/players/me", {"listed": True})
    assert (refused.status, "operator" in refused.body["detail"]) == (422, True)
    assert ada.http("PATCH", "/players/me", {"name": "Ava"}).body["listed"] is False
    assert leaders(world) == []
    host.admin("relist", ada.player_id)
    assert leaders(world) == ["Ava"]


def test_an_export_is_whole_even_for_a_banned_player_and_has_no_secret(host, world, monkeypatch):
    monkeypatch.setattr(matches_data, "MATCHES_AT_ONCE", 1)
    ada, bo = world.lobby(mode="duel")
    for _ in range(3):
        ada.send("start")
        ada.resign()
        world.wait_for(ada, "finished")
    own = ada.http("GET", "/players/me/export").body
    bo.http("POST", "/reports", {"player_id": ada.player_id, "reason": "cheating"})
    host.admin("ban", ada.player_id)
    text = host.text("export", ada.player_id)
    export = json.loads(text)
    assert export.keys() == own.keys() | {
        "banned",
        "banned_until",
        "unlisted",
        "reports",
        "findings",
        "evidence",
    }
    assert (len(export["matches"]), export["matches"][0]) == (3, own["matches"][0])
    assert (export["banned"], export["reports"][0]["reason"]) == (True, "cheating")
    assert [secret for secret in ("hash", ada.token[21:]) if secret in text] == []
