import re
import zlib

import jsonschema
import pytest

import wordduel_words
from tests.support.classes import CLASS_ROUTES, sound_class_request
from tests.support.groups import GROUP_ROUTES, Circle, play, sound_request
from tests.support.parties import playing
from tests.support.pushes import Browser
from tests.support.puzzles import Solver
from tests.support.schemas import as_generated
from tests.support.slow_duels import sound_duel_request
from wordduel.app.profile import delete_player
from wordduel.app.routes import ALL_ROUTES
from wordduel.features.slow_duels.routes import routes as slow_duel_routes
from wordduel.game.durations import DAY_MS, HOUR_MS
from wordduel.platform.routes import PREFIX
from wordduel.players.models import DeviceCode

RACE = {"mode": "race", "language": "en", "seats": 6, "rounds": 3, "round_seconds": 90}


def test_config_describes_every_language(world):
    body = world.http("GET", "/config").body
    languages = {language["code"]: language for language in body["languages"]}
    assert body["socket_url"] == "wss://socket.example/live"
    assert (
        languages.keys()
        == set(wordduel_words.codes())
        >= {"en", "es", "fr", "ko", "pl", "ru", "tr"}
    )
    assert languages["en"]["answers"] >= 1_000
    assert languages["en"]["guesses"] >= 12_000
    korean_keys = {key["label"]: key["tiles"] for row in languages["ko"]["keyboard"] for key in row}
    assert korean_keys["ㅐ"] == "ㅏㅣ"


def test_a_guest_without_a_name_gets_one_and_their_token_is_not_stored(world):
    reply = world.http("POST", "/players")
    assert (reply.status, reply.body.keys()) == (201, {"player_id", "name", "program", "token"})
    me = world.http("GET", "/players/me", token=reply.body["token"]).body
    needs = {"matches": 30, "against_people": 10, "days": 5, "rivals": 5, "recent_match": True}
    assert me == {
        "player_id": reply.body["player_id"],
        "name": reply.body["name"],
        "program": False,
        "newcomer": True,
        "room": None,
        "rooms": [],
        "language": None,
        "daily_words": {},
        "challenge_news": [],
        "groups": [],
        "group_invitation": None,
        "homework": [],
        "slow_duels": [],
        "listed": True,
        "held_off": False,
        "leaderboard_needs": {"race": needs, "duel": needs},
        "has_recovery_code": False,
        "expires_at": (world.now // DAY_MS + 31) * DAY_MS,
        "stats": {
            "race": {"played": 0, "won": 0, "rounds": 0, "solved_in": [0] * 6, "rating": None},
            "duel": {"played": 0, "won": 0, "rating": None},
            "daily": {},
        },
    }
    [item] = world.ports.store.items.values()
    assert reply.body["token"].partition(".")[2].encode() not in zlib.decompress(item.body)


@pytest.mark.parametrize(
    "name", ["Ada", "<img src=x onerror=a", "👩‍👩‍👧 Ødegård", "한" * 20, "Scunthorpe"]
)
def test_a_name_is_trimmed_and_otherwise_kept_as_it_is(world, name):
    ada = world.guest()
    assert ada.http("PATCH", "/players/me", {"name": f" {name}\n"}).body["name"] == name
    assert ada.http("GET", "/players/me").body["name"] == name


@pytest.mark.parametrize(
    "name",
    ["", "  ", "x" * 21, "a\nb", "a\x00", "a\u202eb", "a\u2066b", "\u200b", "\u3164", "F4GG0T", 7],
)
def test_a_bad_name_is_refused(world, name):
    reply = world.http("POST", "/players", {"name": name})
    assert (reply.status, reply.body["code"]) == (422, "invalid")
    assert reply.body["detail"].startswith("name: ")


def test_a_wrong_or_deleted_token_is_unauthorized(world):
    ada, bo = world.guest(), world.guest()
    forged = f"{ada.player_id}.{bo.token.partition('.')[2]}"
    assert bo.http("DELETE", "/players/me").body == ""
    for token in (None, "nonsense", "é", forged, bo.token):
        reply = world.http("POST", "/rooms", token=token)
        assert (reply.status, reply.body["code"]) == (401, "unauthorized")
    assert ada.send("join", room=ada.open_room(), token=forged)["code"] == "unauthorized"


def test_a_new_room_has_the_default_options_and_its_creator_in_seat_zero(world):
    ada = world.guest()
    reply = ada.http("POST", "/rooms")
    code = reply.body["code"]
    assert (reply.status, reply.body["options"]) == (201, RACE)
    assert re.fullmatch("[^01ILO]{6}", code)
    assert reply.body["join_url"] == f"https://play.example/?room={code}"
    summary = world.http("GET", f"/rooms/{code[:3].lower()}%20-{code[3:]}").body
    expected = {"code": code, "options": RACE, "phase": "lobby", "free_seats": 5, "locked": False}
    assert summary == expected
    assert world.guest().join(code)["room"]["you"] == 1


@pytest.mark.parametrize(
    ("options", "field"),
    [
        ({"mode": "relay"}, "mode"),
        ({"language": "zz"}, "language"),
        ({"language": "../en"}, "language"),
        ({"seats": 1}, "seats"),
        ({"seats": 7}, "seats"),
        ({"seats": "3"}, "seats"),
        ({"rounds": 2}, "rounds"),
        ({"rounds": True}, "rounds"),
        ({"round_seconds": 30}, "round_seconds"),
        ({"word": "crane"}, "word"),
        ({"mode": "duel", "seats": 2}, "seats"),
        ({"mode": "duel", "round_seconds": 60}, "round_seconds"),
    ],
)
def test_a_bad_option_is_a_422_that_names_it(world, options, field):
    reply = world.guest().http("POST", "/rooms", options)
    assert (reply.status, reply.headers["content-type"]) == (422, "application/problem+json")
    assert reply.body["detail"].startswith(f"{field}: ")


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("", "en"),
        ("fr-CA", "fr"),
        ("zz-ZZ,zz;q=0.9,pl;q=0.8,en;q=0.7", "pl"),
        ("en;q=0.2, KO-kr ; q=0.9", "ko"),
        ("es-419,ru", "es"),
        ("tr;q=0, ru;q=0.1", "ru"),
        ("fr;q=oops,*;q=0.5", "en"),
        ("fr;q=nan,tr;q=0.3", "tr"),
    ],
)
@pytest.mark.parametrize("route", ["/rooms", "/quick-match"])
def test_the_language_defaults_from_accept_language(world, route, header, language):
    reply = world.guest().http("POST", route, headers={"accept-language": header})
    assert reply.body["options"]["language"] == language


@pytest.mark.parametrize(
    ("method", "path", "body", "status", "code"),
    [
        ("POST", "/players", b"{", 400, "bad_message"),
        ("POST", "/players", b"[]", 400, "bad_message"),
        ("POST", "/players", b'{"name": "\xff"}', 400, "bad_message"),
        ("POST", "/players", b'{"name": "\\ud800"}', 400, "bad_message"),
        ("POST", "/players", b"[" * 4000, 400, "bad_message"),
        ("POST", "/players", b" " * 4097, 413, "too_large"),
        ("GET", "/rooms/ZZZZZZ", None, 404, "no_such_room"),
        ("GET", "/rooms/%00", None, 404, "no_such_room"),
        ("GET", "/nothing", None, 404, "not_found"),
        ("GET", "/languages/zz/openers", None, 404, "not_found"),
        ("GET", "/languages/en/openers?mode=relay", None, 422, "invalid"),
        ("PUT", "/players", None, 405, "method_not_allowed"),
    ],
)
def test_a_bad_request_gets_its_problem(world, method, path, body, status, code):
    reply = world.http(method, path, body)
    assert (reply.status, reply.body["status"], reply.body["code"]) == (status, status, code)


def test_a_quick_match_counts_among_a_guests_sixty_rooms_an_hour(world):
    ada = world.guest()
    ada.quick_match()
    world.wait(HOUR_MS - 1)
    assert [ada.http("POST", "/rooms").status for _ in range(60)] == [201] * 59 + [429]
    world.wait(1)
    assert [ada.http("POST", "/rooms").status for _ in range(2)] == [201, 429]


def test_a_problems_title_is_the_same_on_every_python(world):
    assert world.http("POST", "/players", b" " * 4097).body["title"] == "Content Too Large"
    assert (
        world.http("POST", "/players", {"name": "x" * 21}).body["title"] == "Unprocessable Content"
    )


def test_a_code_is_used_again_only_after_expiry_and_its_version_goes_on_rising(world):
    ada, dice = world.guest(), world.ports.rng.getstate()
    code = ada.open_room()
    version = ada.join()["version"]
    world.ports.rng.setstate(dice)
    assert ada.open_room() != code
    world.wait(DAY_MS + 1_000)
    world.ports.rng.setstate(dice)
    assert ada.open_room() == code
    assert ada.join()["version"] > version


def test_every_route_answers_as_the_openapi_document_says(world):
    ada, _ = world.finished()
    document = as_generated(world.http("GET", "/openapi.json").body)
    ada.other_device()
    device_id, puzzle = ada.devices()[1]["device_id"], Solver.making(ada)
    host, pupil = playing(world, 1, words=["crane"])
    pupil.solve()
    others = (
        route
        for route in ALL_ROUTES
        if route not in [*GROUP_ROUTES, *CLASS_ROUTES, *slow_duel_routes]
    )
    for route in sorted(others, key=lambda route: route is delete_player):
        caller = ada
        if "parties" in route.path or "word-lists" in route.path:
            caller = pupil if re.search("record|analysis|tries|joined", route.path) else host
        code = "en" if "languages" in route.path else caller.code
        ids = {"match_id": ada.room["match_id"], "device_id": device_id}
        path = route.path.format(code=code, mode="race", puzzle_id=puzzle.id, **ids)
        bodies = {
            "me": {"name": "Ada"},
            "group": {"name": "Us"},
            "push-subscriptions": Browser().subscription,
            "reports": {"player_id": pupil.player_id, "reason": "name"},
            "read": {"language": "en", "text": "crane, cat"},
            "suggestions": {"word": "qwxyz"},
            "tries": {"round": 1, "row": 1, "word": "crane"},
            "guesses": {"row": 1, "word": puzzle.hidden.letters},
        }
        if path.endswith("/confirm"):
            bodies = {"confirm": ada.http("POST", "/players/me/recovery-code/draft").body}
        elif route.body is DeviceCode:
            bodies = {path.rpartition("/")[2]: {"code": ada.link_code()}}
        reply = caller.http(route.method, path, bodies.get(path.rpartition("/")[2]))
        assert_as_documented(document, route, reply)


@pytest.mark.parametrize("route", GROUP_ROUTES, ids=lambda route: route.name)
def test_so_does_each_route_of_a_group(world, route):
    ada, bo = world.finished()
    circle = Circle(ada)
    circle.join(bo)
    for _ in range(2):
        world.wait(7 * DAY_MS)
        for client in (ada, bo):
            play(client, 2)
    world.wait(1)
    circle.ask(bo, "POST", "/invitations", {"code": bo.open_room()})
    ids, body = sound_request(route, circle.get(), bo.player_id, ada.open_room(), world.now)
    reply = ada.http(route.method, route.path.format(**ids), body)
    assert_as_documented(as_generated(world.http("GET", "/openapi.json").body), route, reply)


@pytest.mark.parametrize("route", CLASS_ROUTES, ids=lambda route: route.name)
def test_and_each_of_a_class(world, route):
    teacher = world.guest()
    ids, body = sound_class_request(route, lambda *request: teacher.http(*request).body)
    reply = teacher.http(route.method, route.path.format(**ids), body)
    assert_as_documented(as_generated(world.http("GET", "/openapi.json").body), route, reply)


@pytest.mark.parametrize("route", slow_duel_routes, ids=lambda route: route.name)
def test_and_each_of_a_slow_duel(world, route):
    ada, bo = world.guest(), world.guest()
    ids, body = sound_duel_request(route, lambda *a: ada.http(*a).body, lambda *a: bo.http(*a).body)
    reply = ada.http(route.method, route.path.format(**ids), body)
    assert_as_documented(as_generated(world.http("GET", "/openapi.json").body), route, reply)


def assert_as_documented(document, route, reply):
    operation = document["paths"][PREFIX + route.path][route.method.lower()]
    assert reply.status == route.status, route.path
    if route.reply:
        content = operation["responses"][str(reply.status)]["content"]
        schema = content[reply.headers["content-type"]]["schema"]
        body = reply.body.hex() if schema.get("format") == "binary" else reply.body
        jsonschema.validate(body, {**schema, "components": document["components"]})
