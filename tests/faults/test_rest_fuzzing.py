"""Schemathesis makes requests, sound and unsound, from the server's own OpenAPI document."""

from types import SimpleNamespace

import pytest
import schemathesis
from hypothesis import HealthCheck, assume, example, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from tests.faults.servers import StillServer, finish_a_party, finish_a_race
from tests.support.classes import CLASS_ROUTES, sound_class_request
from tests.support.groups import GROUP_ROUTES, sound_request
from tests.support.live import players_of
from tests.support.pushes import Browser
from tests.support.slow_duels import sound_duel_request
from wordduel.app import profile
from wordduel.app.routes import ALL_ROUTES
from wordduel.features.matches import reviews
from wordduel.features.moderation.routes import create_report
from wordduel.features.notifications.routes import subscribe
from wordduel.features.parties import word_lists
from wordduel.features.parties.reviews import try_party_word
from wordduel.features.puzzles import routes as puzzle_routes
from wordduel.features.puzzles.reviews import try_puzzle_word
from wordduel.features.puzzles.routes import guess_puzzle
from wordduel.features.rooms.routes import group_players
from wordduel.features.words.routes import suggest_word
from wordduel.platform.routes import PREFIX
from wordduel.players import routes
from wordduel.players.models import DeviceCode

CHECKS = [
    not_a_server_error,  # 503 too, which is how a crash is answered
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
    checks.negative_data_rejection,
]
SOUND_BODIES = {
    subscribe: Browser().subscription,
    profile.update_player: {"name": "Ada"},
    group_players: {"name": "Us"},
    guess_puzzle: {"row": 1, "word": "crane"},
    reviews.try_word: {"round": 1, "row": 1, "word": "crane"},
    try_puzzle_word: {"round": 1, "row": 1, "word": "crane"},
    try_party_word: {"round": 1, "row": 1, "word": "slate"},
    suggest_word: {"word": "qwxyz"},
    word_lists.read_word_list: {"language": "en", "text": "crane, slate"},
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with StillServer(tmp_path_factory.mktemp("rest")) as server, players_of(server) as new_player:
        winner, loser = finish_a_race(server, new_player)
        match_id = winner.room["match_id"]
        hosted, joined = (
            finish_a_party(server, winner, loser),
            finish_a_party(server, loser, winner),
        )
        # Their keep-alive pings would draw from `random` while Hypothesis is watching it.
        winner.close()
        loser.close()
        # The test sends the token itself, so Schemathesis must not think it has left one out.
        config = schemathesis.Config.from_dict({"generation": {"with-security-parameters": False}})
        # Its own list of refusals lacks ours for a body that is too long.
        rejection = config.projects.default.checks.negative_data_rejection
        rejection.expected_statuses = [*rejection.expected_statuses, "413"]
        schema = schemathesis.openapi.from_url(f"{server.url}/api/v1/openapi.json", config=config)
        codes = SimpleNamespace(match=match_id, hosted=hosted, joined=joined)
        yield SimpleNamespace(
            server=server, new_player=new_player, winner=winner, schema=schema, codes=codes
        )


def code_for(route, codes):
    if route.path.startswith("/languages/"):
        return "en"
    return codes.hosted if "results" in route.path or "invitation" in route.path else codes.joined


def of_a_new_group(site, route):
    owner, member = site.winner, site.new_player()
    for old in owner.call("GET", "/players/me/groups")["groups"]:
        owner.call("DELETE", f"/groups/{old['group_id']}")
    if route in CLASS_ROUTES:
        return sound_class_request(route, owner.call)
    group = owner.call("POST", "/groups", {"name": "Us"})
    [_, joined] = member.call("POST", "/groups/join", {"code": group["invite_code"]})["members"]
    room, now_ms = owner.call("POST", "/rooms")["code"], site.server.clock.now_ms()
    return sound_request(route, group, joined["player_id"], room, now_ms)


@pytest.mark.parametrize("route", ALL_ROUTES, ids=lambda r: f"{r.method} {r.path}")
def test_every_reply_is_one_that_the_document_promises(site, route):
    operation = site.schema[PREFIX + route.path][route.method]
    modes = [schemathesis.GenerationMode.POSITIVE]
    if route.body or route.query:
        modes.append(schemathesis.GenerationMode.NEGATIVE)
    # Random ids would never get past 404.
    code, caller = code_for(route, site.codes), site.winner
    if route.path.startswith("/rooms/"):  # The other tests can skip more than a room's day.
        caller, rival = finish_a_race(site.server, site.new_player)
        code = caller.code
        caller.close()
        rival.close()
    existing = {"code": code, "match_id": site.codes.match, "mode": "duel"}
    sound = {"body": SOUND_BODIES[route]} if route in SOUND_BODIES else {}
    if "puzzle_id" in route.parameters:
        wish = (
            {} if route in puzzle_routes.routes else {"match_id": existing["match_id"], "round": 1}
        )
        existing["puzzle_id"] = site.winner.call("POST", "/puzzles", wish)["puzzle_id"]
    if route is create_report:
        other = site.new_player().call("GET", "/players/me")["player_id"]
        sound = {"body": {"player_id": other, "reason": "name"}}
    takes_code = route.body is DeviceCode
    if takes_code or route is routes.sign_out_device:
        body = site.winner.call("POST", "/players/me/recovery-code")
        sound = {"body": body} if takes_code else {}
        site.winner.call("POST", "/devices", body)
        [*_, newest] = site.winner.call("GET", "/players/me/devices")["devices"]
        existing["device_id"] = newest["device_id"]
    if is_of_groups := route in GROUP_ROUTES + CLASS_ROUTES:
        ids, body = of_a_new_group(site, route)
        existing, sound = existing | ids, {"body": body} if body else {}
    if "duel_id" in route.parameters:
        ids, body = sound_duel_request(route, site.winner.call, site.new_player().call)
        existing, sound = existing | ids, {"body": body} if body else {}
    # To stay within every rate limit.
    pause_ms = 601_000 if route is suggest_word else 361_000 if is_of_groups else 61_000
    statuses = set()

    @settings(max_examples=30 if route.body else 10, suppress_health_check=list(HealthCheck))
    @given(st.one_of([operation.as_strategy(generation_mode=m) for m in modes]), st.booleans())
    @example(operation.Case(**sound), False)
    def request(case, made_up):
        # The protocol takes a blank body for {}, which Schemathesis counts as invalid.
        assume(not isinstance(case.body, bytes) or case.body.strip())
        site.server.skip(pause_ms)
        if not made_up:
            case.path_parameters = {name: existing[name] for name in route.parameters}
        player = site.new_player() if route is profile.delete_player else caller
        response = case.call(headers={"Authorization": f"Bearer {player.token}"})
        statuses.add(response.status_code)
        case.validate_response(response, checks=CHECKS)

    request()
    assert route.status in statuses
    assert not statuses & ({429} if takes_code else {401, 429})
