"""Making a group, joining and leaving it, and its owners' tools."""

from dataclasses import replace

import pytest

from tests.support.groups import Circle, group_items, play
from wordduel.app.personal_data import PERSONAL_DATA
from wordduel.features.usage import counts
from wordduel.game.durations import DAY_MS, HOUR_MS
from wordduel.platform import restrictions
from wordduel.platform.ports import Unavailable
from wordduel.players import guests
from wordduel.players.guests import GUESTS, Guest


@pytest.fixture
def circle(world):
    return Circle(world.guest("Ada"))


def refusal(reply):
    return reply.status, reply.body["code"]


def names_of_groups(client):
    return [group["name"] for group in client.http("GET", "/players/me/groups").body["groups"]]


def test_a_group_is_made_with_its_maker_as_owner_and_joined_by_its_code(world):
    ada, bo = world.guest("Ada"), world.guest("Bo")
    made = ada.http("POST", "/groups", {"name": " Family "}, headers={"accept-language": "fr"}).body
    code = made["invite_code"]
    assert made == {
        "group_id": made["group_id"],
        "name": "Family",
        "kind": "friends",
        "language": "fr",
        "time_zone": "UTC",
        "invite_code": code,
        "join_url": f"https://play.example/?page=join#{code}",
        "members": [{"player_id": ada.player_id, "name": "Ada", "program": False, "role": "owner"}],
        "offers": [],
        "kept_out": 0,
        "chat": None,
    }
    typed = {"code": code.lower().replace("-", " ")}
    shown = world.http("POST", "/groups/preview", typed).body
    assert shown == {"group_id": made["group_id"], "name": "Family", "kind": "friends"}
    joined = bo.http("POST", "/groups/join", typed | {"name": "Dad"}).body
    assert joined["members"][1:] == [
        {"player_id": bo.player_id, "name": "Dad", "program": False, "role": "member"}
    ]
    assert (joined["kept_out"], names_of_groups(bo)) == (None, ["Family"])
    assert bo.http("GET", "/players/me").body["expires_at"] > world.now + 365 * DAY_MS


def test_joining_again_changes_nothing(world, circle):
    bo = circle.add("Bo")
    before = dict(world.ports.store.items)
    assert circle.join(bo, name="Robert").status == 200
    assert world.ports.store.items == before


def test_names_are_unique_in_a_group_and_do_not_follow_the_profile(world, circle):
    sam, other = circle.add("Sam"), circle.add("Bo", name="ＳAM")
    sam.http("PATCH", "/players/me", {"name": "Samuel"})
    assert [*circle.roles()] == ["Ada", "Sam", "ＳAM 2"]
    circle.ask(other, "PATCH", f"/members/{other.player_id}", {"name": "ada"})
    assert [*circle.roles()] == ["Ada", "Sam", "ada 2"]
    circle.remove(circle.owner)
    circle.ask(other, "PATCH", f"/members/{other.player_id}", {"name": "ada"})
    assert [*circle.roles(sam)] == ["Sam", "ada"]


@pytest.mark.parametrize("name", ["<img src=x onerror=alert(1)>", "=1+1", "한" * 60])
def test_a_groups_name_is_kept_as_it_is(world, name):
    assert Circle(world.guest(), name).get()["name"] == name


@pytest.mark.parametrize("name", [" ", "x" * 61, "a\u202eb", "the fuck club", "Rude club"])
def test_a_groups_name_goes_through_the_filter(world, circle, name):
    restrictions.change(world.ports, lambda old: replace(old, names=("rude",)))
    ada, member = circle.owner, f"/members/{circle.owner.player_id}"
    replies = [
        ada.http("POST", "/groups", {"name": name}),
        circle.ask(ada, "PATCH", body={"name": name}),
        circle.ask(ada, "PATCH", member, {"name": name}),
        circle.join(world.guest(), name=name),
    ]
    assert {(reply.status, reply.body["message"][:5]) for reply in replies} == {(422, "name:")}


@pytest.mark.parametrize("zone", ["Mars/Olympus", "../etc/passwd", "localtime", "Europe", ""])
def test_a_time_zone_must_be_one_that_both_hosts_know(world, zone):
    reply = world.guest().http("POST", "/groups", {"name": "Us", "time_zone": zone})
    assert reply.body["message"].startswith("time_zone: Input should be an IANA time zone")


def test_a_wrong_code_tells_nothing_even_with_a_real_groups_id(world, circle):
    wrong = ["", "é", circle.id, circle.id + "2" * 12, "2" * 20, circle.code + "2"]
    replies = [
        world.guest().http("POST", f"/groups/{path}", {"code": code})
        for code in wrong
        for path in ("join", "preview", "reports")
    ]
    assert len({(reply.status, reply.body["message"]) for reply in replies}) == 1
    assert refusal(replies[0]) == (404, "not_found")


def test_the_201st_member_is_refused_until_someone_leaves(world, circle):
    *_, last = [circle.add() for _ in range(199)]
    late = world.guest()
    assert refusal(circle.join(late)) == (409, "group_full")
    assert (circle.join(last).status, names_of_groups(late)) == (200, [])
    circle.remove(last)
    assert len(circle.join(late).body["members"]) == 200


def test_the_21st_group_is_refused_until_they_leave_one(world, circle):
    bo = world.guest()
    own = [Circle(bo) for _ in range(20)]
    assert refusal(bo.http("POST", "/groups", {"name": "More"})) == (409, "too_many_groups")
    assert refusal(circle.join(bo)) == (409, "too_many_groups")
    assert own[0].join(bo).status == 200
    own[0].remove(bo)
    assert circle.join(bo).status == 200


def test_two_joins_at_once_cannot_pass_a_players_limit(world, circle, monkeypatch):
    bo, other = world.guest(), Circle(world.guest())
    for _ in range(19):
        Circle(bo)
    world.once_before_write(monkeypatch, lambda writes: other.join(bo), prefix="group")
    assert refusal(circle.join(bo)) == (409, "too_many_groups")


def test_making_and_joining_are_limited_for_each_guest_but_leaving_is_not(world, circle):
    bo = world.guest()
    for _ in range(30):
        assert Circle(bo).remove(bo).status == 204
    assert refusal(bo.http("POST", "/groups", {"name": "More"})) == (429, "rate_limited")
    tries = [bo.http("POST", "/groups/join", {"code": "2" * 20}).status for _ in range(39)]
    assert (tries, circle.join(bo).status, circle.remove(bo).status) == ([404] * 39, 200, 204)
    assert refusal(circle.join(bo)) == (429, "rate_limited")
    world.wait(HOUR_MS)
    assert circle.join(bo).status == 200


def test_a_replaced_invitation_stops_working_and_removes_nobody(world, circle):
    circle.add("Bo")
    new = circle.ask(circle.owner, "POST", "/invite-code").body
    assert (circle.join(world.guest()).status, len(new["members"])) == (404, 2)
    circle.code = new["invite_code"]
    circle.add("Cy")


def test_someone_removed_can_come_back_unless_they_are_kept_out(circle):
    ada, bo = circle.owner, circle.add("Bo")
    circle.remove(bo, by=ada)
    assert (names_of_groups(bo), circle.ask(bo, "GET").status) == ([], 404)
    assert circle.join(bo).status == 200
    for _ in range(2):
        assert circle.ask(ada, "POST", "/kept-out", {"player_id": bo.player_id}).status == 204
    assert (refusal(circle.join(bo)), circle.get()["kept_out"]) == ((403, "kept_out"), 1)
    assert circle.ask(ada, "POST", "/kept-out", {"player_id": ada.player_id}).status == 422
    circle.ask(ada, "DELETE", "/kept-out")
    assert circle.join(bo).status == 200


def test_ownership_is_shared_and_passes_to_the_longest_standing_member(circle):
    ada, (bo, cy, di) = circle.owner, map(circle.add, ("Bo", "Cy", "Di"))
    own = f"/members/{ada.player_id}"
    assert refusal(circle.ask(ada, "PATCH", own, {"role": "member"})) == (422, "invalid")
    circle.ask(ada, "PATCH", f"/members/{di.player_id}", {"role": "owner"})
    circle.remove(ada)
    assert circle.roles(bo) == {"Bo": "member", "Cy": "member", "Di": "owner"}
    circle.remove(bo)
    circle.join(bo)
    di.http("DELETE", "/players/me")
    assert circle.roles(cy) == {"Cy": "owner", "Bo": "member"}


def test_a_group_goes_with_its_last_member(world, circle):
    circle.remove(circle.owner)
    assert (group_items(world), circle.join(world.guest()).status) == ([], 404)


@pytest.mark.parametrize("writes_made", range(7))
def test_deleting_a_large_group_leaves_nothing_even_if_it_must_be_asked_twice(
    world, circle, monkeypatch, writes_made
):
    members = [circle.add() for _ in range(60)]
    PERSONAL_DATA.ban(world.ports, members[0].player_id)
    store, real_write, allowed = (
        world.ports.store,
        world.ports.store.write,
        iter(range(writes_made)),
    )

    def write(*writes):
        if next(allowed, None) is None:
            raise Unavailable("The network went.")
        real_write(*writes)

    with monkeypatch.context() as patch:
        patch.setattr(store, "write", write)
        status = circle.ask(circle.owner, "DELETE").status
    assert status == (204 if writes_made >= 5 else 503)
    if status == 503:
        assert circle.ask(circle.owner, "DELETE").status == 204
    assert (group_items(world), names_of_groups(members[1])) == ([], [])


def test_an_idle_group_goes_after_a_year_and_makes_way_for_another(world):
    ada = world.guest()
    first, *_ = [Circle(ada) for _ in range(20)]
    world.wait(300 * DAY_MS)
    first.get()
    world.wait(65 * DAY_MS)
    assert len(names_of_groups(ada)) == 20
    world.wait(DAY_MS)
    assert len(names_of_groups(ada)) == 1
    Circle(ada)
    ada.http("DELETE", "/players/me")
    assert [key for key in group_items(world) if ada.player_id in key.sort] == []


def test_one_members_daily_words_keep_the_group_and_its_quiet_members_for_years(world, circle):
    quiet, lapsing = circle.add("Quiet"), circle.add("Lapsing")
    store = world.ports.store
    for _ in range(40):
        play(circle.owner, 3)
        quiet.http("GET", "/players/me")
        world.wait(20 * DAY_MS)
        for key in [key for key, item in store.items.items() if item.has_expired(world.now)]:
            del store.items[key]
    assert GUESTS.read(world.ports, lapsing.player_id).value is None
    page = circle.get("/page", by=quiet)
    assert [record["name"] for record in page["records"]] == ["Ada", "Quiet"]
    assert len(page["past_weeks"]) == 18


def test_a_clock_that_jumps_ahead_removes_nobody(world, circle):
    circle.add("Bo")
    world.wait(200 * DAY_MS)
    circle.get()
    world.stall(200 * DAY_MS)
    circle.get()
    world.stall(-200 * DAY_MS)
    assert [*circle.roles()] == ["Ada", "Bo"]


def test_a_banned_member_is_unseen_until_the_ban_ends_and_loses_nothing(world, circle):
    ada, bo = circle.owner, circle.add("Bo")
    play(ada, 2)
    world.wait(1)
    PERSONAL_DATA.ban(world.ports, ada.player_id, until_ms=world.now + DAY_MS)
    assert "Ada" not in str([circle.get("/page", bo), bo.http("GET", "/players/me").body])
    assert circle.roles(bo) == {"Bo": "member"}
    world.wait(DAY_MS + 1000)
    assert circle.table("2026-W52", bo) == [(1, "Ada", 50, 1), (2, "Bo", 0, 0)]


def test_a_group_whose_owner_is_banned_for_good_has_another(world, circle):
    ada, bo = circle.owner, circle.add("Bo")
    PERSONAL_DATA.ban(world.ports, ada.player_id)
    assert circle.ask(bo, "PATCH", body={"name": "Ours"}).body["name"] == "Ours"
    guests.change(world.ports, ada.player_id, Guest.unbanned)
    assert circle.roles() == {"Ada": "owner", "Bo": "owner"}


def test_a_ban_that_will_end_keeps_nobody_in_a_group_and_leaves_it_no_less_owned(world, circle):
    ada, (bo, cy, di) = circle.owner, map(circle.add, ("Bo", "Cy", "Di"))
    circle.ask(ada, "PATCH", f"/members/{bo.player_id}", {"role": "owner"})
    for banned in (bo, di):
        PERSONAL_DATA.ban(world.ports, banned.player_id, until_ms=world.now + DAY_MS)
    assert circle.ask(ada, "POST", "/kept-out", {"player_id": di.player_id}).status == 204
    circle.remove(ada)
    assert circle.roles(cy) == {"Cy": "owner"}
    circle.remove(cy)
    assert group_items(world) == []


def test_a_lapsed_member_is_gone_from_the_first_look_at_a_quiet_group(world, circle):
    bo = circle.add("Bo")
    world.wait(300 * DAY_MS)
    circle.get()
    world.wait(200 * DAY_MS)
    del world.ports.store.items[GUESTS.key(bo.player_id)]
    assert [*circle.roles()] == ["Ada"]


def test_a_member_whom_an_earlier_release_deleted_goes_with_the_days_first_word(world, circle):
    del world.ports.store.items[GUESTS.key(circle.add("Bo").player_id)]
    world.wait(DAY_MS)
    play(circle.owner, 1)
    world.wait(1)
    assert [*circle.roles()] == ["Ada"]
    assert circle.get("/page")["news_at"] == world.now - 1


def test_a_join_that_is_overtaken_by_forgetting_leaves_nothing(world, circle, monkeypatch):
    bo = world.guest("Bo")
    world.once_before_write(monkeypatch, lambda _: bo.http("DELETE", "/players/me"), prefix="group")
    assert (circle.join(bo).status, [*circle.roles()]) == (401, ["Ada"])


def test_forgetting_that_is_overtaken_by_a_join_leaves_nothing(world, circle, monkeypatch):
    bo = world.guest("Bo")
    world.once_before_write(monkeypatch, lambda _: circle.join(bo), sort="guest")
    assert (bo.http("DELETE", "/players/me").status, [*circle.roles()]) == (204, ["Ada"])


def test_a_players_export_and_holdings_have_their_groups(world, circle):
    bo = circle.add("Bo", name="Dad")
    play(bo, 4)
    world.wait(1)
    export = bo.http("GET", "/players/me/export").body
    assert export["groups"] == [
        {
            "group_id": circle.id,
            "name": "The office",
            "member_name": "Dad",
            "role": "member",
            "joined_at": world.now - 1,
            "results": [{"date": "2026-12-23", "solved_in": 4, "points": 30}],
        }
    ]
    assert "groups" in bo.http("GET", "/players/me/holdings").body["holds"]


def test_usage_counts_groups_and_joins(world, circle):
    circle.join(circle.add())
    circle.add()
    world.wait(1)
    [usage] = counts.by_date(world.ports, 1).values()
    assert (usage.groups, usage.group_joins, usage.players) == (1, 2, 0)
