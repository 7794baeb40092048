"""Route by route: a pupil with a card meets no stranger, and no pupil sees another's work."""

import json

import pytest

from tests.support.classes import Classroom, Homework
from tests.support.groups import Circle, play
from tests.support.parties import begin_round, gathered
from tests.support.puzzles import Solver
from tests.support.slow_duels import Slow
from tests.support.world import World
from wordduel.app.routes import ALL_ROUTES
from wordduel.app.venues import VENUES

# What a pupil with a card gets of their own class's things, and of a stranger's. A route that is
# not here refuses them both with `class_only`.
ANSWERED = """
GET /players/me                                 200 200
PATCH /players/me                               403 403
GET /players/me/devices                         200 200
DELETE /players/me/devices/{device_id}          404 404
GET /players/me/holdings                        200 200
GET /players/me/stats                           200 200
GET /players/me/export                          200 200
GET /players/me/matches                         200 200
GET /players/me/ratings/{mode}                  200 200
GET /players/me/joined-parties                  200 200
GET /players/me/puzzles                         200 200
GET /players/me/groups                          200 200
GET /players/me/assignments                     200 200
GET /parties/{code}/record                      200 404
GET /parties/{code}/analysis                    200 404
POST /parties/{code}/tries                      200 404
POST /puzzles                                   403 403
GET /puzzles/{puzzle_id}                        200 404
POST /puzzles/{puzzle_id}/guesses               200 404
GET /puzzles/{puzzle_id}/analysis               200 404
POST /puzzles/{puzzle_id}/tries                 200 404
GET /puzzles/{puzzle_id}/groups                 200 200
GET /groups/{group_id}                          200 404
GET /groups/{group_id}/assignments              200 404
GET /assignments/{assignment_id}                200 404
POST /assignments/{assignment_id}/practice      200 404
POST /slow-duels                                201 201
GET /players/me/slow-duels                      200 200
GET /slow-duels/{duel_id}                       200 404
POST /slow-duels/{duel_id}/accept               422 404
POST /slow-duels/{duel_id}/decline              409 404
POST /slow-duels/{duel_id}/resign               409 404
POST /slow-duels/{duel_id}/guesses              409 404
POST /slow-duels/{duel_id}/rematch              200 404
GET /matches/{match_id}                         200 404
GET /matches/{match_id}/analysis                200 404
POST /matches/{match_id}/tries                  200 404
POST /languages/{code}/suggestions              202 202
"""
STATUSES = {
    name: own for name, *own in (line.rsplit(None, 2) for line in ANSWERED.split("\n")[1:-1])
}


class School:
    """Anna, her classmate Zebulonia, and the stranger Mallory have each played everything."""

    def __init__(self, has_card):
        self.world = world = World()
        room = Classroom(world, "Zebulonia")
        self.anna = anna = room.enrol("Anna")[0] if has_card else room.invite("Anna")
        self.classmate, host, self.room = room.pupils[0], room.teacher, room
        homework = room.set(["crane"])
        homework.solvers(self.classmate)["crane"].guess("fjord")
        homework.do(self.classmate, crane=0)
        homework.do(anna, crane=1)
        host.join(host.open_party(group_id=room.id, words=["slate"]))
        for pupil in (anna, self.classmate):
            pupil.join(host.code)
        begin_round(host)
        self.classmate.guess("fjord")
        anna.solve()
        self.classmate.solve()
        self.mallory = mallory = world.guest("Mallory")
        self.friends, self.strangers_party = Circle(mallory), gathered(world, 0)[0].code
        for client in (mallory, self.classmate, anna):
            play(client, 2)
        duel, strangers_duel = Slow.between(anna, host), Slow.between(mallory, world.guest())
        duel.miss(2)
        duel.solve()
        strangers_duel.solve()
        world.wait(1)
        self.inside = {"code": host.code, "group_id": room.id, "assignment_id": homework.id}
        self.inside |= {"puzzle_id": homework.solvers(anna)["crane"].id}
        self.inside |= {"duel_id": duel.id, "match_id": duel.view["match_id"]}
        self.outside = {"code": self.strangers_party, "group_id": self.friends.id}
        self.outside |= {"assignment_id": Homework(mallory).id}
        self.outside |= {"duel_id": Slow(mallory).id, "match_id": strangers_duel.view["match_id"]}
        self.outside |= {"puzzle_id": Solver.making(mallory, word="crane", language="en").id}

    def ask(self, route, things):
        ids = {"player_id": self.classmate.player_id, "device_id": "0"}
        ids |= {"mode": "race", "date": "2026-12-23", "week": "2026-W52", **things}
        if route.path.endswith("{puzzle_id}/groups"):
            ids["puzzle_id"] = "daily-en-2026-12-23"
        fields = {"name": "Queen", "word": "house", "row": 1, "language": "en", "reason": "name"}
        fields |= {"code": self.friends.code, "player_id": self.classmate.player_id, "text": "Al"}
        fields |= {"names": ["Al"], "player_ids": [self.classmate.player_id], "title": "Mine"}
        fields |= {"round": 1} if route.path.endswith("tries") else {}
        if route.path.endswith("suggestions"):
            ids["code"], fields["word"] = "en", "qwxyz"
        body = route.body and {k: v for k, v in fields.items() if k in route.body.model_fields}
        return self.anna.http(route.method, route.path.format(**ids), body)

    def secrets_in(self, reply):
        others = ("Zebulonia", self.classmate.player_id, "fjord", "Mallory", self.mallory.player_id)
        return [own for own in (*others, self.room.code) if own in str(reply)]


@pytest.fixture(scope="module")
def school():
    return School(has_card=True)


@pytest.mark.parametrize("route", ALL_ROUTES, ids=lambda r: f"{r.method} {r.path}")
def test_each_route_refuses_a_card_or_tells_it_nothing_of_anyone_else(school, route):
    replies = [school.ask(route, things) for things in (school.inside, school.outside)]
    if not route.public:
        expected = STATUSES.get(f"{route.method} {route.path}")
        assert route.for_cards == bool(expected)
        assert [str(reply.status) for reply in replies] == (expected or ["403", "403"])
        assert all(reply.body["code"] == "class_only" for reply in replies if reply.status == 403)
    assert school.secrets_in([reply.body for reply in replies]) == []


@pytest.mark.parametrize(
    "route",
    [route for route in ALL_ROUTES if "{" in route.path and "/me/" not in route.path],
    ids=lambda r: f"{r.method} {r.path}",
)
def test_a_pupil_who_joined_by_the_invitation_sees_no_classmate_either(route):
    school = School(has_card=False)
    reply = school.ask(route, school.inside)
    assert school.secrets_in(reply.body) == []
    assert school.classmate.http("GET", "/players/me").body["name"] == "Zebulonia"
    assert len(school.room.get()["members"]) == 3


@pytest.mark.parametrize("action", ["join", "watch"])
def test_a_card_enters_no_room_and_no_party_but_its_classs(school, action):
    teacher = school.room.teacher
    codes = [school.mallory.open_room(), school.mallory.quick_match(), school.strangers_party]
    codes += [teacher.other_tab().open_room(), teacher.other_tab().open_party()]
    for code in codes:
        tab = school.anna.other_tab()
        assert tab.send(action, room=code, token=tab.token)["code"] == "class_only"
        for other in VENUES.actions.keys() - {"ping"}:
            assert tab.send(other, room=code, token=tab.token)["type"] == "error"
        assert {frame["type"] for frame in tab.frames} == {"error"}


def test_in_its_classs_party_a_card_sees_the_top_ten_and_nobodys_board(school):
    frames = school.anna.frames
    assert {frame["type"] for frame in frames} == {"party"}
    assert [own["name"] for own in school.anna.room["top"]] == ["Anna", "Zebulonia"]
    assert "fjord" not in json.dumps(frames)


def test_a_childs_practice_word_is_no_challenge_to_anyone(school):
    practice = Solver.making(school.anna)
    assert practice.solve()["solved"]
    for other in (school.mallory, school.classmate, school.room.teacher):
        assert Solver(other, practice.id).get().status == 404
        assert Solver(other, practice.id).guess("crane", 1).status == 404


def test_no_stranger_and_no_other_class_can_reach_a_classs_homework(school):
    other = Classroom(school.world, "Ben")
    for client in (school.mallory, other.teacher, other.pupils[0]):
        for path in ("/assignments/{assignment_id}", "/puzzles/{puzzle_id}"):
            assert client.http("GET", path.format(**school.inside)).status == 404
