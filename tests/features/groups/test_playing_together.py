"""A group's news, its invitations to play, and a match's players becoming one."""

import pytest

from tests.support.groups import Circle, play
from tests.support.parties import Attendee
from wordduel.app.personal_data import PERSONAL_DATA
from wordduel.game.durations import DAY_MS
from wordduel.platform.venues.loop import DESERTED_AFTER_MS


@pytest.fixture
def circle(world):
    return Circle(world.guest("Ada"))


def profile(client):
    return client.http("GET", "/players/me").body


def news(client):
    own = profile(client)["groups"][0]["news"]
    return own and (own["kind"], own["name"])


def offers(circle, client):
    at_home = profile(client)["groups"][0]["offers"]
    assert at_home == circle.get(by=client)["offers"]
    return [(offer["name"], offer["game"]) for offer in at_home]


def invite(circle, client, **options):
    client.join(client.open_room(**options))
    assert circle.ask(client, "POST", "/invitations", {"code": client.code.lower()}).status == 201


def be_a_group(client):
    return client.http("POST", f"/rooms/{client.code}/group", {"name": "Us"})


def test_home_has_what_someone_else_did_last(world, circle):
    ada, bo = circle.owner, circle.add("Bo")
    assert (news(ada), news(bo)) == (("joined", "Bo"), None)
    play(ada, 2)
    play(bo, 2, "2026-12-01")
    world.wait(1)
    assert (news(ada), news(bo)) == (None, ("played", "Ada"))
    assert profile(bo)["groups"][0]["news"]["at"] == circle.get("/page", bo)["news_at"]
    world.wait(2 * DAY_MS)
    assert news(bo) is None


def test_a_late_event_does_not_replace_later_news(world, circle):
    bo, cy = circle.add("Bo"), circle.add("Cy")
    for client in (bo, cy):
        world.stall(1000)
        play(client, 1)
    world.deliver(*world.take_events()[::-1])
    assert news(circle.owner) == ("played", "Cy")
    circle.remove(cy)
    assert news(circle.owner) is None


def test_a_room_is_offered_to_the_others_while_they_can_join_it(world, circle):
    ada, bo, cy = circle.owner, circle.add("Bo"), circle.add("Cy")
    invite(circle, bo, mode="duel")
    assert (offers(circle, ada), offers(circle, bo)) == ([("Bo", "duel")], [])
    cy.join(bo.code)
    assert offers(circle, ada) == []
    invite(circle, bo, rounds=1)
    invite(circle, cy)
    assert offers(circle, ada) == [("Cy", "race"), ("Bo", "race")]


@pytest.mark.parametrize(
    "ending", ["lock", "start", "close", "desert", "kick", "leave", "ban", "go"]
)
def test_an_offer_goes_when_it_would_lead_nowhere(world, circle, ending):
    ada, bo = circle.owner, circle.add("Bo")
    invite(circle, bo)
    world.wait(2 * DESERTED_AFTER_MS)
    assert offers(circle, ada) == [("Bo", "race")]
    endings = {
        "lock": lambda: bo.send("configure", locked=True),
        "start": lambda: (bo.send("addbot"), bo.send("start")),
        "close": lambda: bo.send("leave"),
        "desert": lambda: (bo.hang_up(), world.wait(10 * DESERTED_AFTER_MS)),
        "kick": lambda: (ada.join(bo.code), bo.send("kick", player_id=ada.player_id)),
        "go": lambda: (world.guest().join(bo.code), bo.send("leave")),
        "leave": lambda: circle.remove(bo),
        "ban": lambda: PERSONAL_DATA.ban(world.ports, bo.player_id),
    }
    endings[ending]()
    assert offers(circle, ada) == []


def test_only_ones_own_room_can_be_offered(world, circle):
    for code in (world.guest().open_room(), "K7QF2M", "?"):
        reply = circle.ask(circle.owner, "POST", "/invitations", {"code": code})
        assert (reply.status, reply.body["code"]) == (404, "no_such_room")


def test_a_party_that_is_opened_for_a_group_is_offered_until_it_ends(world, circle):
    host = Attendee(world, circle.add("Bo").identity)
    host.join(host.open_party(group_id=circle.id))
    assert (offers(circle, circle.owner), offers(circle, host)) == ([("Bo", "party")], [])
    host.send("finish")
    assert offers(circle, circle.owner) == []
    stranger = world.guest()
    assert stranger.http("POST", "/parties", {"group_id": circle.id}).status == 404
    assert stranger.http("GET", "/players/me/parties").body["parties"] == []


def test_a_private_matchs_players_become_one_group_each_by_their_own_choice(world):
    ada, bo, cy = world.finished(3, language="es")
    made = be_a_group(bo).body
    assert (made["language"], len(made["members"]), profile(ada)["groups"]) == ("es", 1, [])
    invitation = {key: made[key] for key in ("group_id", "name", "invite_code")}
    assert [profile(own)["group_invitation"] for own in (ada, bo)] == [invitation, None]
    assert [len(be_a_group(own).body["members"]) for own in (ada, bo, ada)] == [2, 2, 2]
    ada.http("DELETE", f"/groups/{made['group_id']}/members/{ada.player_id}")
    assert [profile(own)["group_invitation"] for own in (ada, cy)] == [None, invitation]
    world.wait(2 * DAY_MS)
    assert profile(cy)["group_invitation"] is None


def test_two_who_ask_at_once_make_one_group(world, monkeypatch):
    ada, bo = world.finished()
    world.once_before_write(monkeypatch, lambda _: be_a_group(bo), prefix="group")
    assert [own["name"] for own in be_a_group(ada).body["members"]] == ["Player 1", "Player 0"]


def test_asking_after_a_rematch_joins_the_same_group_unless_its_invitation_is_replaced(world):
    ada, bo, cy = world.finished(3)
    group_id = be_a_group(ada).body["group_id"]
    ada.send("start")
    world.wait_for(ada, "playing")
    ada.solve()
    world.wait_for(ada, "finished")
    assert be_a_group(bo).body["group_id"] == group_id
    ada.http("POST", f"/groups/{group_id}/invite-code")
    assert profile(cy)["group_invitation"] is None
    assert (be_a_group(ada).body["group_id"], be_a_group(cy).status) == (group_id, 404)


def test_someone_who_is_kept_out_cannot_lead_the_others_into_a_group_of_their_own(world):
    ada, bo, troll = world.finished(3)
    group_id = be_a_group(ada).body["group_id"]
    be_a_group(troll)
    ada.http("POST", f"/groups/{group_id}/kept-out", {"player_id": troll.player_id})
    assert be_a_group(troll).body["code"] == "kept_out"
    assert [be_a_group(own).body["group_id"] for own in (bo, ada)] == [group_id] * 2


def test_someone_whom_the_host_has_banned_is_not_invited(world):
    ada, bo, troll = world.finished(3)
    ada.send("kick", player_id=troll.player_id)
    be_a_group(ada)
    assert [bool(profile(own)["group_invitation"]) for own in (bo, troll)] == [True, False]
    assert be_a_group(troll).status == 404


def test_players_who_share_a_group_already_get_no_second(world):
    ada, bo = world.finished()
    Circle(ada)
    shared = Circle(ada)
    shared.join(bo)
    assert be_a_group(ada).body["group_id"] == shared.id


def test_strangers_from_a_quick_match_cannot_be_invited_so(world):
    ada, _ = world.quick_duel(world.veteran(), world.veteran())
    assert be_a_group(ada).status == 422
