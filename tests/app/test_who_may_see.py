"""Who gets an answer from each route and socket action that names a room, a party, a puzzle, a
slow duel, a group or an assignment.

Each table has a column for before, during and after play. In it, those who are answered: the
host (H), a player (P), one whom the host removed (R), and a stranger with the code or id (S).
"""

import json

import pytest

from tests.support.classes import sound_class_request
from tests.support.groups import Circle, sound_request
from tests.support.parties import begin_round, gathered
from tests.support.puzzles import Solver
from tests.support.slow_duels import Slow
from tests.support.world import World
from wordduel.app.routes import ALL_ROUTES
from wordduel.app.venues import VENUES
from wordduel.game.durations import DAY_MS

ROOM = """
GET /rooms/{code}                   HPRS  HPRS  HPRS
GET /rooms/{code}/qr.svg            HPRS  HPRS  HPRS
GET /matches/{match_id}             -     -     HP
GET /matches/{match_id}/analysis    -     -     HP
POST /matches/{match_id}/tries      -     -     HP
POST /rooms/{code}/group            -     -     HP
ping                                HPRS  HPRS  HPRS
join                                HPS   HP    HPS
watch                               HPS   HPS   HPS
sync                                HP    HP    HP
leave                               HP    HP    HP
configure                           H     -     H
addbot                              H     -     H
kick                                H     -     H
start                               H     -     H
guess                               -     HP    -
resign                              -     -     -
rematch                             -     -     HP
end_round                           -     -     -
finish                              -     -     -
rename                              -     -     -
readmit                             -     -     -
"""
PARTY = """
GET /parties/{code}                 HPRS  HPRS  HPRS
GET /parties/{code}/qr.svg          HPRS  HPRS  HPRS
GET /parties/{code}/invitation      H     H     H
GET /parties/{code}/results         H     H     H
GET /parties/{code}/results.csv     H     H     H
GET /parties/{code}/results.xlsx    H     H     H
GET /parties/{code}/record          PR    PR    PR
GET /parties/{code}/analysis        PR    PR    PR
POST /parties/{code}/tries          -     -     P
ping                                HPRS  HPRS  HPRS
join                                HPS   HPS   HP
watch                               HPS   HPS   HP
sync                                HP    HP    HP
leave                               HP    HP    HP
configure                           H     H     H
addbot                              -     -     -
kick                                H     H     H
readmit                             H     H     H
rename                              H     H     H
start                               H     -     -
end_round                           -     H     -
finish                              H     H     H
guess                               -     P     -
resign                              -     -     -
rematch                             -     -     -
"""
# Its host chose the word, and nobody can be removed. The columns follow the player's own board.
PUZZLE = """
GET /puzzles/{puzzle_id}            HPS   HPS   HPS
POST /puzzles/{puzzle_id}/guesses   PS    PS    S
GET /puzzles/{puzzle_id}/analysis   H     H     HP
POST /puzzles/{puzzle_id}/tries     -     -     P
"""
# Its host offered it by link. Before it is accepted, the player is a stranger like any other.
SLOW_DUEL = """
GET /slow-duels/{duel_id}           HPS   HP    HP
POST /slow-duels/{duel_id}/accept   PS    P     P
POST /slow-duels/{duel_id}/decline  HPS   -     -
POST /slow-duels/{duel_id}/resign   HPS   HP    P
POST /slow-duels/{duel_id}/guesses  -     P     -
POST /slow-duels/{duel_id}/rematch  -     -     HP
"""
# A group has no stages. Here is the status that its owner, a member, one who was removed and a
# stranger get. Where a route names a member, it is another one.
GROUP = """
GET /groups/{group_id}                                  200 200 404 404
GET /groups/{group_id}/page                             200 200 404 404
GET /groups/{group_id}/days/{date}                      200 200 404 404
GET /groups/{group_id}/weeks/{week}                     200 200 404 404
GET /groups/{group_id}/qr                               200 200 404 404
POST /groups/{group_id}/invitations                     201 201 404 404
POST /groups/{group_id}/members/{player_id}/reports     202 202 404 404
PATCH /groups/{group_id}                                200 403 404 404
DELETE /groups/{group_id}                               204 403 404 404
POST /groups/{group_id}/invite-code                     200 403 404 404
PATCH /groups/{group_id}/members/{player_id}            200 403 404 404
DELETE /groups/{group_id}/members/{player_id}           204 403 404 404
POST /groups/{group_id}/kept-out                        204 403 404 404
DELETE /groups/{group_id}/kept-out                      204 403 404 404
POST /groups/{group_id}/chat                            200 403 404 404
DELETE /groups/{group_id}/chat                          204 403 404 404
"""
# The same for a class: its teacher, a pupil who joined by the invitation, a teacher who has left,
# and a stranger. features/classes/test_children.py has every route for a pupil with a card.
CLASS = """
GET /groups/{group_id}/assignments                      200 200 404 404
GET /groups/{group_id}/gradebook                        200 404 404 404
GET /groups/{group_id}/gradebook.csv                    200 404 404 404
GET /groups/{group_id}/gradebook.xlsx                   200 404 404 404
GET /groups/{group_id}/removed-pupils                   200 404 404 404
POST /groups/{group_id}/register                        200 404 404 404
POST /groups/{group_id}/pupils                          201 404 404 404
POST /groups/{group_id}/cards                           201 404 404 404
POST /groups/{group_id}/pupils/{player_id}/return       200 404 404 404
DELETE /groups/{group_id}/pupils/{player_id}            204 404 404 404
GET /assignments/{assignment_id}                        200 200 404 404
GET /assignments/{assignment_id}/preview                200 200 200 200
POST /assignments/{assignment_id}/practice              200 200 404 404
PATCH /assignments/{assignment_id}                      200 404 404 404
DELETE /assignments/{assignment_id}                     204 404 404 404
GET /assignments/{assignment_id}/results                200 404 404 404
GET /assignments/{assignment_id}/results.csv            200 404 404 404
GET /assignments/{assignment_id}/results.xlsx           200 404 404 404
"""
# These name nothing of anyone else's. test_routes.py says which of them need a token.
OWN_OR_PUBLIC = {
    "/languages/{code}/openers",
    "/languages/{code}/words",
    "/languages/{code}/suggestions",
    "/leaderboards/{mode}",
    "/puzzles/{puzzle_id}/groups",
}
STAGES = ["before", "during", "after"]


def rows(table, width=3):
    lines = table.strip().split("\n")
    return {name: columns for name, *columns in (line.rsplit(None, width) for line in lines)}


def room_at(world, stage):
    host, player, removed = world.lobby(3, rounds=1)
    host.send("kick", player_id=removed.player_id)
    if stage != "before":
        host.send("start")
        world.wait_for(host, "playing")
        host.miss()
        player.miss()
    if stage == "after":
        host.solve()
        world.wait_for(host, "finished")
    return {"H": host, "P": player, "R": removed, "S": world.guest()}


def party_at(world, stage):
    host, player, removed = gathered(world, words=["crane", "slate"])
    host.send("kick", player_id=removed.player_id)
    if stage != "before":
        begin_round(host)
        player.miss()
    if stage == "after":
        player.solve()
        host.send("finish")
    return {"H": host, "P": player, "R": removed, "S": world.guest()}


def puzzle_at(world, stage):
    host, player = world.guest(), world.guest()
    host.code = Solver.making(host, word="crane", language="en").id
    if stage != "before":
        Solver(player, host.code).miss()
    if stage == "after":
        Solver(player, host.code).solve()
    return {"H": host, "P": player, "S": world.guest()}


def slow_duel_at(world, stage):
    host, player = world.guest(), world.guest()
    duel = Slow(host) if stage == "before" else Slow.between(host, player)
    if stage == "after":
        duel.ask(player, "resign")
    host.code = duel.id
    return {"H": host, "P": player, "S": world.guest()}


def ask(name, who, cast):
    """The reply, or None for a refusal."""
    client, host, player = cast[who], cast["H"], cast["P"]
    view = host.room if host.frames else {}
    if name in VENUES.actions:
        fields = {
            "join": {"token": client.token},
            "watch": {"token": client.token},
            "configure": {"locked": True},
            "kick": {"player_id": player.player_id},
            "rename": {"player_id": player.player_id},
            "readmit": {"player_id": cast["R"].player_id},
            "guess": {"word": "house", "round_id": view["round_id"] or ""},
            "resign": {"round_id": view["round_id"] or ""},
        }
        if name in ("join", "watch"):
            client.new_socket()
        reply = client.send(name, room=host.code, **fields.get(name, {}))
        return None if reply["type"] == "error" else reply
    method, path = name.split()
    body = {"word": "house", "round": 1, "row": 1} if path.endswith("tries") else None
    if path.endswith("group"):
        body = {"name": "Us"}
    if path.endswith("{duel_id}/guesses"):
        body = {"word": "house", "row": 1}
    elif path.endswith("guesses"):
        body = {"word": "house", "row": len(Solver(client, host.code).view["rows"]) + 1}
    ids = {"code": host.code, "puzzle_id": host.code, "match_id": view.get("match_id") or "0" * 24}
    reply = client.http(method, path.format(duel_id=host.code, **ids), body)
    return reply.body if reply.status == 200 else None


@pytest.mark.parametrize("stage", STAGES)
@pytest.mark.parametrize(
    ("table", "cast_at"),
    [(ROOM, room_at), (PARTY, party_at), (PUZZLE, puzzle_at), (SLOW_DUEL, slow_duel_at)],
    ids=["room", "party", "puzzle", "slow duel"],
)
def test_only_those_in_the_table_are_answered(table, cast_at, stage):
    def answered(name):
        everyone = cast_at(World(), stage)
        return "".join(who for who in everyone if ask(name, who, cast_at(World(), stage))) or "-"

    column = {name: columns[STAGES.index(stage)] for name, columns in rows(table).items()}
    assert {name: answered(name) for name in column} == column


@pytest.mark.parametrize(("name", "statuses"), rows(GROUP, 4).items())
def test_a_group_answers_only_its_members_and_obeys_only_its_owners(name, statuses):
    [route] = [route for route in ALL_ROUTES if f"{route.method} {route.path}" == name]

    def status(who):
        world = World()
        circle = Circle(world.guest())
        member, removed, other = circle.add(), circle.add(), circle.add()
        circle.remove(removed, by=circle.owner)
        client = [circle.owner, member, removed, world.guest()][who]
        ids, body = sound_request(
            route, circle.get(), other.player_id, client.open_room(), world.now
        )
        return str(client.http(route.method, route.path.format(**ids), body).status)

    assert list(map(status, range(4))) == statuses


@pytest.mark.parametrize(("name", "statuses"), rows(CLASS, 4).items())
def test_a_class_tells_only_its_present_teachers_how_its_pupils_did(name, statuses):
    [route] = [route for route in ALL_ROUTES if f"{route.method} {route.path}" == name]

    def status(who):
        world = World()
        founder, teacher, pupil = (world.guest() for _ in range(3))
        ids, body = sound_class_request(route, lambda *request: founder.http(*request).body)
        path = "/groups/{group_id}".format(**ids)
        for client in (teacher, pupil):
            client.http(
                "POST", "/groups/join", {"code": founder.http("GET", path).body["invite_code"]}
            )
        founder.http("PATCH", f"{path}/members/{teacher.player_id}", {"role": "owner"})
        founder.http("DELETE", f"{path}/members/{founder.player_id}")
        client = [teacher, pupil, founder, world.guest()][who]
        return str(client.http(route.method, route.path.format(**ids), body).status)

    assert list(map(status, range(4))) == statuses


def test_the_tables_leave_nothing_out():
    routes = {
        f"{route.method} {route.path}"
        for route in ALL_ROUTES
        if "{" in route.path and route.path not in OWN_OR_PUBLIC and "/me/" not in route.path
    }
    listed = rows(ROOM + PARTY.lstrip() + PUZZLE.lstrip() + SLOW_DUEL.lstrip()) | rows(
        GROUP + CLASS.lstrip(), 4
    )
    assert listed.keys() == routes | VENUES.actions.keys()
    assert rows(ROOM).keys() >= VENUES.actions.keys() <= rows(PARTY).keys()


@pytest.mark.parametrize("days_later", [0, 20])
@pytest.mark.parametrize("who", "RS")
def test_nothing_that_an_outsider_gets_of_a_finished_party_names_a_pupil(world, who, days_later):
    cast = party_at(world, "after")
    world.wait(days_later * DAY_MS)
    seen = len(cast[who].frames)
    got = [ask(name, who, cast) for name in rows(PARTY)] + cast[who].frames[seen:]
    text = json.dumps(got)
    assert [own for own in ("Player 0", cast["P"].player_id, "crane", "slate") if own in text] == []


def test_a_party_that_was_left_standing_takes_no_stranger_until_its_host_is_back(world):
    cast = party_at(world, "during")
    cast["P"].solve()
    for who in "PH":
        cast[who].hang_up()
    world.wait(20 * DAY_MS)
    assert [ask(name, "S", cast) for name in ("watch", "join")] == [None, None]
    assert ask("join", "P", cast)
    assert not ask("join", "S", cast)
    assert ask("join", "H", cast)
    assert ask("join", "S", cast)


def test_a_screen_that_was_there_still_sees_a_finished_party(world):
    cast = party_at(world, "during")
    assert ask("watch", "S", cast)
    cast["H"].send("finish")
    assert ask("watch", "S", cast)["party"]["phase"] == "finished"


def test_a_removed_pupil_keeps_their_own_rounds_and_is_not_told_the_later_words(world):
    host, ada, bo = gathered(world, words=["crane", "slate"])
    begin_round(host)
    bo.solve()
    host.send("kick", player_id=bo.player_id)
    ada.solve()
    begin_round(host)
    ada.solve()
    for path in ("record", "analysis"):
        rounds = bo.http("GET", f"/parties/{host.code}/{path}").body["rounds"]
        assert [own["word"] for own in rounds] == [host.stored.words[0][1]]


@pytest.mark.parametrize("action", ["leave", "join"])
def test_sending_a_message_again_is_no_way_past_a_rooms_lock(world, action):
    host, ada = world.lobby()
    messages = {"join": ada.last_message}
    ada.send("leave")
    messages["leave"] = ada.last_message
    host.send("configure", locked=True)
    assert ada.resend(messages[action])["code"] == "locked"


@pytest.mark.parametrize("stage", STAGES)
def test_a_puzzles_word_is_told_only_to_those_who_have_finished(world, stage):
    cast = puzzle_at(world, stage)
    told = [
        who for who in cast if "crane" in json.dumps(ask("GET /puzzles/{puzzle_id}", who, cast))
    ]
    assert told == (["H", "P"] if stage == "after" else ["H"])
