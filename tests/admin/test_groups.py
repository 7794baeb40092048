"""Groups, as the operator sees them, and in backups."""

import pytest

from tests.admin.test_backups import KINDS, arrive, move
from tests.support.groups import Circle, play
from wordduel.aws.whole_table import WholeTable


@pytest.fixture
def circle(world):
    return Circle(world.guest("Ada"), "The [b]Office")


@pytest.fixture
def file(tmp_path):
    return tmp_path / "site.backup"


def test_a_group_is_found_by_its_name_id_or_link_and_its_invitation_is_not_shown(host, circle):
    Circle(circle.owner, "Family")
    for text in ("office", circle.id.lower(), circle.code, circle.get()["join_url"]):
        assert [own["group_id"] for own in host.admin("group", "find", text)["groups"]] == [
            circle.id
        ]
    assert host.text("group", "find", "nothing") == "No group was found.\n"
    host.admin("ban", circle.add("Bo").player_id)
    shown = host.text("group", "show", circle.id)
    assert [
        part for part in ("The [b]Office", "owner", "Ada", "banned", "Bo") if part not in shown
    ] == []
    assert circle.code[-4:] not in shown + host.text("group", "show", circle.id, "--json")
    assert circle.id in host.text("show", circle.owner.player_id)


def test_a_reported_name_is_listed_renamed_and_dismissed(host, world, circle):
    for client in [world.guest(), circle.add()] * 2:
        assert client.http("POST", "/groups/reports", {"code": circle.code}).status == 202
    host.admin("group", "rename", circle.id, "Book club", "--note", "reported")
    assert circle.get()["name"] == "Book club"
    [reported] = host.admin("reports")["groups"]
    assert len(reported["reports"]) == 2
    assert "Book club (was The [b]Office)" in host.text("reports")
    assert host.admin("group", "dismiss", circle.id)["dismissed"] == 2
    assert host.admin("reports")["groups"] == []
    assert host.admin("group", "rename", circle.id)["name"] == circle.get()["name"] != "Book club"
    assert "NAME: Use 1 to 60" in host.refusal("group", "rename", circle.id, "x" * 61)
    assert {entry["command"] for entry in host.admin("log")["entries"]} == {
        *("group rename", "group dismiss")
    }


def test_a_member_is_reported_under_their_name_in_the_group_and_renamed_there(host, circle):
    bo = circle.add("Innocent", name="Nasty")
    circle.ask(circle.owner, "POST", f"/members/{bo.player_id}/reports", {"reason": "name"})
    assert "Innocent (was Nasty)" in host.text("reports")
    host.admin("rename", bo.player_id, "Ada")
    assert [*circle.roles()] == ["Ada", "Ada 2"]


def test_replay_brings_a_word_that_no_table_has_into_its_groups(host, world, circle):
    """As after going back to a release without groups."""
    play(circle.add("Bo"), 1)
    world.take_events()
    host.admin("replay")
    assert circle.table("2026-W52")[0] == (1, "Bo", 60, 1)


def test_a_deleted_group_leaves_nothing_but_the_log(host, circle):
    bo = circle.add()
    bo.http("POST", "/groups/reports", {"code": circle.code})
    assert "of 2 members" in host.text("group", "delete", circle.id)
    assert [key for key in host.items() if circle.id in "".join(key)] == []
    assert bo.http("GET", "/players/me").body["groups"] == []
    assert "No group has this id" in host.refusal("group", "delete", circle.id)
    assert "not an id" in host.refusal("group", "delete", "office")


@pytest.mark.parametrize("to", KINDS)
def test_a_group_moves_to_either_host(host, world, new_host, circle, to, file):
    bo, banned = circle.add("Bo"), circle.add("Banned")
    play(bo, 2)
    world.wait(1)
    host.admin("ban", banned.player_id)
    page, target = circle.get("/page"), new_host(to)
    move(host, target, file, circle.owner)
    assert circle.get("/page") == page
    assert circle.join(target.world.guest()).status == 200


def test_going_back_lets_nobody_into_a_group_that_they_have_left_since(new_host, file):
    source, target = new_host("sqlite"), new_host("sqlite")
    circle = Circle(source.world.guest("Ada"))
    removed, forgotten, banned, _ = map(circle.add, ("Bo", "Cy", "Di", "Ed"))
    deleted = Circle(circle.owner)
    source.admin("backup", file)
    circle.remove(removed, by=circle.owner)
    forgotten.http("DELETE", "/players/me")
    source.admin("ban", banned.player_id)
    deleted.ask(deleted.owner, "DELETE")
    arrive(source, target, file, circle.owner, removed)
    assert ([*circle.roles()], circle.ask(removed, "GET").status) == (["Ada", "Ed"], 404)
    assert [key for key in target.items() if deleted.id in key.partition] == []


def test_going_back_keeps_a_groups_new_invitation_and_whom_it_keeps_out_or_has_demoted(
    new_host, file
):
    source, target = new_host("sqlite"), new_host("sqlite")
    circle = Circle(source.world.guest("Ada"))
    ada, troll, bo = circle.owner, circle.add("Troll"), circle.add("Bo")
    circle.ask(ada, "PATCH", f"/members/{bo.player_id}", {"role": "owner"})
    source.admin("backup", file)
    circle.ask(ada, "POST", "/kept-out", {"player_id": troll.player_id})
    circle.ask(ada, "PATCH", f"/members/{bo.player_id}", {"role": "member"})
    new_code = circle.ask(ada, "POST", "/invite-code").body["invite_code"]
    arrive(source, target, file, ada, troll)
    assert circle.join(target.world.guest()).status == 404
    circle.code = new_code
    assert (circle.join(troll).status, circle.roles()) == (403, {"Ada": "owner", "Bo": "member"})


@pytest.mark.parametrize("late", [("group",), ("player",), ("scores",), ("group", "player")])
def test_a_stacks_backup_does_no_harm_whichever_part_it_copied_after_a_join(
    new_host, file, monkeypatch, late
):
    source, target = new_host("moto"), new_host("sqlite")
    circle, bo = Circle(source.world.guest("Ada")), source.world.guest("Bo")
    play(bo, 1)
    early = list(source.store.scan())
    circle.join(bo)
    torn = [item for item in early if item.key.prefix not in late]
    torn += [item for item in source.store.scan() if item.key.prefix in late]
    monkeypatch.setattr(WholeTable, "scan", lambda self: iter(torn))
    move(source, target, file, circle.owner, bo)
    assert ("Bo" in circle.roles()) == (len(late) == 2)
    assert bool(bo.http("GET", "/players/me").body["groups"]) == (len(late) == 2)
    assert circle.join(bo).status == 200
    assert circle.table("2026-W52") == [(1, "Bo", 60, 1), (2, "Ada", 0, 0)]
