"""Who can offer a slow duel to whom, and how a player's own are listed."""

import pytest

from tests.support.classes import Classroom
from tests.support.groups import Circle
from tests.support.pushes import Phone
from tests.support.slow_duels import Slow, duels_of
from wordduel.app.personal_data import PERSONAL_DATA
from wordduel.game.durations import DAY_MS, HOUR_MS
from wordduel.platform import restrictions
from wordduel.platform.restrictions import Restrictions


@pytest.fixture
def circle(world):
    return Circle(world.guest("Ada"))


@pytest.fixture
def ada(circle):
    return circle.owner


@pytest.fixture
def bo(circle):
    return circle.add("Bo")


def offering(maker, rival=None):
    reply = maker.http("POST", "/slow-duels", {"rival_id": rival and rival.player_id})
    return reply.body.get("code", reply.status)


def test_a_link_is_for_the_first_who_accepts(world, ada, monkeypatch):
    duel, bo, cy = Slow(ada), world.guest("Bo"), world.guest("Cy")
    view = duel.get(cy).body
    assert (view["status"], view["rival"]["name"], view["turn"]) == ("open", "Ada", None)
    assert view["url"] == f"https://play.example/?duel={duel.id}"
    assert duel.ask(cy, "decline").body["status"] == "open"
    assert duel.ask(ada, "accept").status == 422
    world.once_before_write(monkeypatch, lambda _: duel.ask(bo, "accept"), prefix="duel")
    assert duel.ask(cy, "accept").status == 409
    assert (duel.get(cy).status, duels_of(cy)) == (404, [])
    assert [own["name"] for own in duel.ask(bo, "accept").body["players"]] == ["Ada", "Bo"]


def test_an_offer_to_one_player_is_nobody_elses_to_see(circle, ada, bo):
    duel, cy = Slow(ada, rival_id=bo.player_id), circle.add()
    assert [duel.get(cy).status, *(duel.ask(cy, a).status for a in ("accept", "decline"))] == [
        404
    ] * 3
    assert [(own["duel_id"], own["waits_for_you"]) for own in duels_of(bo)] == [(duel.id, True)]


def test_a_rival_is_someone_who_was_played_or_is_in_a_shared_group(world, circle, ada, bo):
    assert offering(ada, world.guest()) == "not_found"
    assert ada.http("POST", "/slow-duels", {"rival_id": "x#y"}).status == 404
    assert offering(ada, ada) == "invalid"
    assert offering(ada, bo) == 201
    circle.remove(bo)
    assert offering(ada, bo) == "not_found"
    winner, loser = world.finished()
    assert offering(loser, winner) == 201
    Slow.between(ada, winner).solve()
    world.live(20 * DAY_MS)
    assert ada.matches()
    world.live(20 * DAY_MS)
    assert (ada.matches(), offering(ada, winner)) == ([], 201)


@pytest.mark.parametrize(
    "wish", [{"turn_hours": 48}, {"turn_hours": 24.0}, {"language": "xx"}, {"hours": 1}]
)
def test_a_bad_wish_is_named(ada, wish):
    reply = ada.http("POST", "/slow-duels", wish)
    assert (reply.status, reply.body["message"].partition(":")[0]) == (422, *wish)


def test_an_offer_lapses_after_seven_days(world, ada, bo):
    duel = Slow(ada, rival_id=bo.player_id)
    world.live(7 * DAY_MS - 1)
    assert duel.view["offer_ends_at"] == world.now + 1
    world.live(1)
    assert duel.ask(bo, "accept").status == 409
    assert (duel.view["status"], duel.view["withdrawal"]) == ("withdrawn", "lapsed")
    assert (duel.view["reveal"], ada.matches()) == (None, [])


@pytest.mark.parametrize("action", ["decline", "resign"])
def test_either_side_can_withdraw_an_offer(ada, bo, action):
    for client, why in ((ada, "cancelled"), (bo, "declined")):
        duel = Slow(ada, rival_id=bo.player_id)
        assert [duel.ask(client, action).body["withdrawal"] for _ in range(2)] == [why, why]


def test_refusing_a_maker_ends_all_their_offers_until_one_chooses_to_play_them(world, ada, bo):
    first, second = (Slow(ada, rival_id=bo.player_id) for _ in range(2))
    assert first.ask(bo, "decline", {"refuse_more": True}).status == 200
    assert second.view["withdrawal"] == "declined"
    refused, unknown = (
        ada.http("POST", "/slow-duels", {"rival_id": own.player_id}) for own in (bo, world.guest())
    )
    assert (refused.status, refused) == (404, unknown)
    assert [offering(bo, ada), offering(ada, bo)] == [201, 201]


def test_a_player_has_thirty_and_offers_to_them_do_not_count(world, circle, ada, bo):
    own = [Slow(ada, rival_id=bo.player_id) for _ in range(30)]
    assert offering(ada) == "too_many_duels"
    assert [offering(bo) for _ in range(30)] == [201] * 30
    assert own[0].ask(bo, "accept").body["code"] == "too_many_duels"
    assert offering(circle.add(), ada) == 201
    own[0].ask(ada, "decline")
    assert [offering(ada), offering(ada)] == [201, "too_many_duels"]
    world.live(7 * DAY_MS)
    assert offering(ada) == 201


def test_two_requests_at_once_cannot_pass_the_limit(world, ada, monkeypatch):
    for _ in range(29):
        Slow(ada)
    world.once_before_write(monkeypatch, lambda _: Slow(ada), prefix="duel")
    assert offering(ada) == "too_many_duels"


def test_no_more_than_forty_offers_wait_for_one_player(circle, ada):
    makers = [circle.add(), circle.add()]
    assert [offering(maker, ada) for maker in makers * 21][39:] == [201, "not_found", "not_found"]


def test_the_list_and_the_profile_have_ones_own_turns_first(world, ada, bo):
    def later(duel):
        world.live(HOUR_MS)
        return duel

    finished = later(Slow.between(ada, bo))
    finished.solve()
    own_offer, theirs = later(Slow(ada)), later(Slow.between(ada, bo))
    offered = later(Slow(bo, rival_id=ada.player_id))
    in_three_days, tomorrow = later(Slow.between(bo, ada, turn_hours=72)), Slow.between(bo, ada)
    first = [tomorrow.id, in_three_days.id, offered.id]
    assert [own["duel_id"] for own in duels_of(ada)] == [
        *first,
        theirs.id,
        own_offer.id,
        finished.id,
    ]
    at_home = ada.http("GET", "/players/me").body["slow_duels"]
    assert [own["duel_id"] for own in at_home] == [*first, finished.id, theirs.id, own_offer.id]
    assert "slow_duels" in ada.http("GET", "/players/me/holdings").body["holds"]


def test_the_profile_reads_only_the_rivals_that_it_shows(world, ada, monkeypatch):
    duels = [Slow.between(world.guest(), ada, turn_hours=hours) for hours in [72] * 5 + [24] * 8]
    read, read_many = set(), world.ports.store.read_many
    monkeypatch.setattr(
        world.ports.store, "read_many", lambda keys: read.update(keys) or read_many(keys)
    )
    at_home = ada.http("GET", "/players/me").body["slow_duels"]
    assert {own["duel_id"] for own in at_home} == {duel.id for duel in duels[5:]}
    assert {key.id for key in read if key.prefix == "player"} == {
        duel.maker.player_id for duel in duels[5:]
    }


def test_members_go_by_their_names_in_the_group_and_namesakes_are_told_apart(world, circle, ada):
    member = circle.add("Bison 80", name="Anna")
    assert Slow(ada, rival_id=member.player_id).view["rival"]["name"] == "Anna"
    players = Slow.between(ada, world.guest("ada")).view["players"]
    assert [own["name"] for own in players] == ["Ada", "ada 2"]


def test_a_banned_players_offers_are_withdrawn_and_they_get_none(world, ada, bo):
    duel = Slow(ada, rival_id=bo.player_id)
    PERSONAL_DATA.ban(world.ports, ada.player_id)
    assert (duel.get(bo).body["status"], offering(bo, ada)) == ("withdrawn", "not_found")


def test_a_pause_stops_new_ones_and_no_running_one(world, ada, bo):
    offer, running = Slow(ada), Slow.between(ada, bo)
    restrictions.change(world.ports, lambda _: Restrictions(paused=True))
    assert [offering(ada), offer.ask(bo, "accept").body["code"]] == ["site_paused"] * 2
    assert running.solve()["status"] == "finished"


def test_a_pupil_with_a_card_plays_only_within_their_class(world):
    room, stranger = Classroom(world, "Anna", "Ben"), world.guest()
    anna, ben = room.pupils
    own, strangers = Slow(anna), Slow(stranger)
    assert [own.get(stranger).status, own.ask(stranger, "accept").status] == [404, 404]
    assert [strangers.get(anna).status, strangers.ask(anna, "accept").status] == [404, 404]
    assert offering(Classroom(world, "Cy", teacher=room.teacher).pupils[0], anna) == "not_found"
    assert [own.ask(ben, "accept").status, offering(room.teacher, anna)] == [200, 201]


def test_and_not_on_with_someone_who_is_put_out_of_it(world):
    room = Classroom(world, "Anna")
    [anna], intruder = room.pupils, room.invite("Mallory")
    over, duel = Slow.between(intruder, anna), Slow.between(anna, intruder)
    over.solve()
    room.remove(intruder, by=room.teacher)
    assert duel.guess(intruder, duel.next_miss).status == 409
    assert (duel.view["withdrawal"], duel.view["board"]) == ("parted", [])
    assert over.ask(intruder, "rematch").status == 404


def test_nor_can_they_show_the_pupil_a_new_name(world):
    room = Classroom(world, "Anna")
    [anna], intruder = room.pupils, room.invite("Mallory")
    over, running = Slow.between(intruder, anna), Slow.between(intruder, anna)
    over.solve()
    world.live(7 * DAY_MS - 60_000)  # The pupil's last turn is about to run out.
    assert intruder.http("PATCH", "/players/me", {"name": "Call me"}).status == 200
    room.remove(intruder, by=room.teacher)
    world.live(60_000)
    assert running.stored.status == "finished"
    seen = [duels_of(anna), anna.http("GET", "/players/me").body, anna.matches()]
    assert "Call me" not in str(seen)
    assert over.get(anna).body["rival"]["name"] == "Former player"


def test_an_offer_ends_with_the_group_and_gives_away_no_name_from_outside_it(circle, ada):
    member, other = circle.add("Real Name", name="Nick"), circle.add()
    offer, running = (Slow(member, rival_id=own.player_id) for own in (ada, other))
    running.ask(other, "accept")
    to_them = Slow(ada, rival_id=member.player_id)
    circle.remove(member)
    assert [duel.view["status"] for duel in (offer, to_them, running)] == [
        "withdrawn",
        "withdrawn",
        "playing",
    ]
    assert "Real Name" not in str(duels_of(ada))


def test_a_maker_finds_at_home_that_their_offer_was_not_taken(world, ada, bo):
    def at_home(client):
        return [own["duel_id"] for own in client.http("GET", "/players/me").body["slow_duels"]]

    declined, cancelled, lapsed = (Slow(ada, rival_id=bo.player_id) for _ in range(3))
    declined.ask(bo, "decline")
    cancelled.ask(ada, "decline")
    assert (at_home(ada), at_home(bo)) == ([declined.id, lapsed.id], [lapsed.id])
    world.live(7 * DAY_MS)
    assert (at_home(ada), at_home(bo)) == ([lapsed.id], [])


def test_offering_over_and_over_cannot_keep_a_phone_buzzing(world, circle, ada, bo):
    phone, others = Phone(bo), Phone(circle.add())
    for _ in range(10):
        duel = Slow(ada, rival_id=bo.player_id)
        world.settle()
        duel.ask(ada, "decline")
    Slow(ada, rival_id=others.client.player_id)
    assert (phone.kinds, others.kinds) == (["offer"] * 3, ["offer"])
    duel.ask(bo, "decline", {"refuse_more": True})
    assert offering(ada, bo) == "not_found"
