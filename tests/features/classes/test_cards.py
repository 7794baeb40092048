"""A class's pupils, their cards, and its teachers."""

import re

import pytest

from tests.support.classes import Classroom
from tests.support.groups import Circle, play
from tests.support.parties import Attendee, begin_round
from wordduel.app.personal_data import PERSONAL_DATA
from wordduel.game.durations import DAY_MS
from wordduel.platform.ports import Unavailable

JSON = {"content-type": "application/json"}


class Browser:
    """One computer's cookies."""

    def __init__(self, world):
        self.world, self.jar = world, {}

    def http(self, method, path, body=None, token=None):
        sent = "; ".join(f"{name}={value}" for name, value in self.jar.items())
        cookie = {"cookie": sent} if sent and path == "/devices/restore" else {}
        reply = self.world.http(method, path, body, token, JSON | cookie)
        for name, _, value in (own.split(";")[0].partition("=") for own in reply.cookies):
            self.jar = {k: v for k, v in (self.jar | {name: value}).items() if v}
        return reply.body


def test_a_card_signs_in_any_number_of_devices_however_a_child_types_it(world):
    room = Classroom(world)
    [card] = room.ask(room.teacher, "POST", "/pupils", {"names": [" Anna "]}).body["pupils"]
    assert re.fullmatch("[2-9A-Z]{4}-[2-9A-Z]{4}-[2-9A-Z]{4}", card["code"])
    assert card["url"] == f"https://play.example/api/v1/card#{card['code']}"
    spellings = [
        card["code"],
        card["code"].lower().replace("-", " "),
        card["code"].replace("-", ""),
    ]
    for code in spellings * 5:
        welcome = world.redeem(code).body
        assert (welcome["player_id"], welcome["name"]) == (card["player_id"], "Anna")
        assert welcome["has_card"]


def test_namesakes_are_told_apart_and_are_different_pupils(world):
    room = Classroom(world, "Sam", "Sam")
    room.enrol("SAM")
    assert list(room.roles()) == ["Ms Okoye", "Sam", "Sam 2", "SAM 3"]
    assert room.pupils[1].http("GET", "/players/me").body["name"] == "Sam 2"


def test_the_201st_pupil_is_refused_however_they_come_and_nobody_is_made_in_part(world):
    room = Classroom(world)

    def add(count):
        return room.ask(room.teacher, "POST", "/pupils", {"names": ["Pupil"] * count})

    assert add(201).body["message"] == "A class holds 200 pupils, and this would make 201."
    assert len(add(199).body["pupils"]) == 199
    assert (add(2).status, len(room.get()["members"])) == (409, 200)
    helper = room.invite("Mr Ray", "owner")
    assert add(1).status == 201
    demoted = room.ask(room.teacher, "PATCH", f"/members/{helper.player_id}", {"role": "member"})
    refusals = [add(1), room.join(world.guest()), demoted]
    assert {reply.body["code"] for reply in refusals} == {"group_full"}


def test_one_bad_name_is_named_and_makes_nobody(world):
    room = Classroom(world)
    reply = room.ask(room.teacher, "POST", "/pupils", {"names": ["Anna", "x" * 21]})
    assert reply.body["message"] == "names.1: Use 1 to 20 characters."
    assert len(room.get()["members"]) == 1


def test_a_failure_part_way_through_a_long_list_says_how_many_were_made(world, monkeypatch):
    room, store = Classroom(world), world.ports.store
    real_write, batches = store.write, []

    def write(*writes):
        batches.extend(writes[:1] if writes[0].key.prefix == "group" else ())
        if len(batches) == 2:
            raise Unavailable("lost")
        real_write(*writes)

    with monkeypatch.context() as patch:
        patch.setattr(store, "write", write)
        reply = room.ask(room.teacher, "POST", "/pupils", {"names": ["Pupil"] * 40})
    assert (reply.status, reply.body["message"][:28]) == (503, "Only the first 33 were added")
    assert len(room.get()["members"]) == 34


def test_a_new_card_signs_the_old_one_out_even_of_a_party_and_keeps_the_work(world):
    room = Classroom(world, "Anna")
    [anna], homework = room.pupils, room.set()
    homework.do(anna, owl=1)
    anna.join(room.teacher.open_party(group_id=room.id))
    [card] = room.ask(room.teacher, "POST", "/cards", {"player_ids": [anna.player_id]}).body[
        "pupils"
    ]
    assert anna.frames[-1]["code"] == "unauthorized"
    assert anna.http("GET", "/players/me").body["ended"]
    assert world.redeem(room.cards[anna.player_id]).status == 401
    again = Attendee(world, world.redeem(card["code"]).body)
    assert again.http("GET", "/players/me").body["homework"][0]["solved"] == 1


def test_a_teacher_cannot_make_a_card_for_anyone_but_their_own_pupils(world):
    room, other = Classroom(world), Classroom(world, "Ben")
    for player, status in [
        (room.invite("Cleo"), 422),
        (other.pupils[0], 404),
        (world.guest(), 404),
    ]:
        body = {"player_ids": [player.player_id]}
        assert room.ask(room.teacher, "POST", "/cards", body).status == status
        assert room.ask(room.teacher, "DELETE", f"/pupils/{player.player_id}").status == 404
        assert player.http("GET", "/players/me").status == 200


def test_a_card_leaves_no_cookie_and_those_from_before_it_lead_nowhere(world):
    room, browser = Classroom(world, "Anna"), Browser(world)
    for name in ("Earlier", "Teacher"):
        browser.http("POST", "/players", {"name": name})
    pupil = browser.http("POST", "/devices", {"code": room.cards[room.pupils[0].player_id]})
    browser.http("GET", "/players/me", token=pupil["token"])
    assert pupil["player_id"] not in str(browser.jar)
    assert browser.http("POST", "/devices/restore") == {"guest": None}
    assert browser.jar == {}


def test_a_teacher_who_returns_by_their_own_code_is_remembered_again_and_nobody_else_is(world):
    room, browser = Classroom(world, "Anna"), Browser(world)
    browser.http("POST", "/players", {"name": "Earlier"})
    browser.http("POST", "/devices", {"code": room.cards[room.pupils[0].player_id]})
    teacher = browser.http("POST", "/devices", {"code": room.teacher.link_code()})
    for _ in range(2):
        assert browser.http("POST", "/devices/restore") == {"guest": teacher}


def test_only_a_teacher_renames_a_pupil_with_a_card_and_it_is_their_name_everywhere(world):
    room = Classroom(world, "Anna")
    [anna], path = room.pupils, f"/members/{room.pupils[0].player_id}"
    assert room.ask(anna, "PATCH", path, {"name": "Queen"}).body["code"] == "class_only"
    assert anna.http("PATCH", "/players/me", {"name": "Queen"}).body["code"] == "class_only"
    room.ask(room.teacher, "PATCH", path, {"name": "Hanna"})
    assert anna.http("PATCH", "/players/me", {"language": "fr"}).body["name"] == "Hanna"


def test_a_co_teacher_has_all_that_the_first_has_until_they_leave(world):
    room = Classroom(world, "Anna")
    homework, helper = room.set(), room.invite("Mr Ray", "owner")
    room.teacher.join(room.teacher.open_party(group_id=room.id))
    paths = [f"/assignments/{homework.id}/results", f"/groups/{room.id}/gradebook"]
    paths.append(f"/parties/{room.teacher.code}/results")
    room.remove(room.teacher)
    assert [helper.http("GET", path).status for path in paths] == [200] * 3
    assert [room.teacher.http("GET", path).status for path in paths] == [404] * 3
    assert room.teacher.other_tab().join()["code"] == "locked"
    promoted = room.ask(helper, "PATCH", f"/members/{room.pupils[0].player_id}", {"role": "owner"})
    assert promoted.body["message"] == "role: a pupil with a card cannot be a teacher."


@pytest.mark.parametrize("how", ["leaves", "is forgotten", "is banned"])
def test_a_class_never_passes_to_a_pupil(world, how):
    room = Classroom(world, "Anna")
    cleo = room.invite("Cleo")
    if how == "leaves":
        room.remove(room.teacher)
    elif how == "is forgotten":
        room.teacher.http("DELETE", "/players/me")
    else:
        PERSONAL_DATA.ban(world.ports, room.teacher.player_id)
    for path in ("/gradebook", "/qr"):
        assert room.ask(cleo, "GET", path).status == 404
    assert room.ask(cleo, "PATCH", "", {"name": "Mine"}).status in (403, 404)
    if how != "is banned":
        assert room.join(world.guest()).status == 404
        assert cleo.http("GET", "/players/me").body["groups"] == []


def test_a_class_has_no_day_or_week_and_is_not_the_group_of_its_pupils_match(world):
    room = Classroom(world)
    ada, bo = world.finished()
    for client in (ada, bo):
        room.join(client)
        play(client, 2)
    world.wait(1)
    assert room.ask(room.teacher, "GET", "/days/2026-12-23").status == 404
    assert ada.http("GET", "/puzzles/daily-en-2026-12-23/groups").body == {"groups": []}
    assert ada.http("GET", "/players/me").body["groups"][0]["news"] is None
    assert ada.http("POST", f"/rooms/{ada.code}/group", {"name": "Us"}).body["kind"] == "friends"
    assert Circle(ada).get()["kind"] == "friends"


def test_a_classs_party_seats_its_pupils_under_their_names_there_and_nobody_else(world):
    room = Classroom(world, "Anna")
    host, [anna], cleo = room.teacher, room.pupils, room.invite("xX_Cleo_Xx")
    room.ask(host, "PATCH", f"/members/{cleo.player_id}", {"name": "Cleo"})
    host.join(host.open_party(group_id=room.id, title="4B"))
    assert anna.http("GET", "/players/me").body["groups"][0]["offers"][0]["code"] == host.code
    assert [own.join(host.code)["party"]["you"]["name"] for own in (anna, cleo)] == ["Anna", "Cleo"]
    stranger, other = Attendee.new(world), Classroom(world, "Ben").pupils[0]
    assert [own.join(host.code)["code"] for own in (stranger, other)] == ["locked", "class_only"]
    watchers = (stranger, cleo.other_tab(), anna.other_tab())
    assert [own.watch(host.code)["code"] for own in watchers] == ["locked", "locked", "class_only"]
    assert stranger.watch(host.code, screen_key=host.stored.screen_key)["type"] == "party"
    summary = world.http("GET", f"/parties/{host.code}").body
    assert (summary["for_class"], summary["title"]) == (True, None)
    begin_round(host)
    anna.miss()
    elsewhere = room.sign_in(anna.player_id)
    assert len(elsewhere.join(host.code)["party"]["you"]["rows"]) == 1
    room.remove(cleo, by=host)
    assert cleo.frames[-1]["code"] == "kicked"
    assert cleo.come_back()["code"] == "locked"


def test_a_classs_party_is_in_the_gradebook_for_a_year(world):
    room = Classroom(world, "Anna", "Ben", "Cleo")
    host, (anna, ben, _) = room.teacher, room.pupils
    host.join(host.open_party(group_id=room.id, words=["crane", "owl"]))
    for pupil in (anna, ben):
        pupil.join(host.code)
    assert room.get("/gradebook")["columns"] == []
    for _ in range(2):
        begin_round(host)
        anna.solve()
        ben.miss(6)
    world.wait(360 * DAY_MS)
    assert room.gradebook() == {
        "Anna": [{"finished": 2, "solved": 2, "late": 0, "points": 150}],
        "Ben": [{"finished": 2, "solved": 0, "late": 0, "points": 0}],
        "Cleo": [None],
    }
    assert len(host.results()["rounds"][0]["boards"][0]["rows"]) == 1


def test_a_class_is_invited_by_its_teachers_only_and_only_to_its_own_parties(world):
    room = Classroom(world)
    cleo = room.invite("Cleo")
    assert cleo.http("POST", "/parties", {"group_id": room.id}).body["code"] == "not_owner"
    assert room.ask(cleo, "POST", "/invitations", {"code": cleo.open_room()}).status == 403
    offer = {"code": room.teacher.open_party()}
    assert room.ask(room.teacher, "POST", "/invitations", offer).status == 422


def test_whoever_goes_from_a_class_is_put_out_of_all_its_parties_and_their_key_dies(world):
    room = Classroom(world, "Anna")
    [anna], helper = room.pupils, room.invite("Mr Ray", "owner")
    first, _ = (helper.other_tab().open_party(group_id=room.id) for _ in range(2))
    assert room.ask(helper, "POST", "/invitations", {"code": first}).status == 201
    helper.other_tab().open_party(group_id=room.id)
    for client in (helper, anna):
        client.join(first)
    key = helper.stored.screen_key
    for client in (anna, helper):
        room.remove(client, by=room.teacher)
        assert client.frames[-1]["code"] == "kicked"
    assert Attendee.new(world).watch(first, screen_key=key)["code"] == "locked"


def test_a_finished_partys_key_lets_only_its_own_screen_back(world):
    room, screen = Classroom(world), Attendee.new(world)
    host = room.teacher
    host.join(host.open_party(group_id=room.id))
    key = host.stored.screen_key
    screen.watch(host.code, screen_key=key)
    host.send("finish")
    replies = [
        own.watch(host.code, screen_key=key) for own in (screen.other_tab(), Attendee.new(world))
    ]
    assert [reply["type"] for reply in replies] == ["party", "error"]
