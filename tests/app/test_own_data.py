"""A player's statistics, their copy of what is stored, and being forgotten."""

import json
import zlib
from dataclasses import replace

import pytest
from pydantic_core import to_json

from tests.support.puzzles import Solver
from wordduel.features.matches import personal_data as matches_data
from wordduel.features.puzzles.items import BOARDS, PUZZLES
from wordduel.features.ratings import personal_data as ratings_data
from wordduel.features.ratings.rules.scale import Rating
from wordduel.game.durations import DAY_MS
from wordduel.platform import routes
from wordduel.platform.ports import Unavailable


def all_stored(world):
    items = world.ports.store.items.values()
    return "".join(zlib.decompress(item.body).decode() for item in items if item.body)


def names_in(match):
    return sorted(standing["name"] for standing in match["result"]["standings"])


def duels(world, ada, bo, count):
    ada.join(ada.open_room(mode="duel"))
    bo.join(ada.code)
    for _ in range(count):
        ada.send("start")
        bo.resign()
        world.wait_for(ada, "finished")


def test_statistics_count_every_decided_match_and_outlive_the_records(world):
    ada, bo = world.playing(rounds=3)
    for misses in (0, 5, None):
        world.wait_for(ada, "playing")
        if misses is not None:
            misses and ada.miss(misses)
            ada.solve()
        world.wait_for(ada, "reveal")
    world.wait_for(ada, "finished")
    duels(world, bo, ada, 2)
    world.wait(364 * DAY_MS)
    assert ada.matches() == []
    assert ada.http("GET", "/players/me/stats").body == {
        "race": {
            "played": 1,
            "won": 1,
            "rounds": 3,
            "solved_in": [1, 0, 0, 0, 0, 1],
            "rating": None,
        },
        "duel": {"played": 2, "won": 0, "rating": None},
        "daily": {},
    }
    assert (bo.stats("race")["solved_in"], bo.stats("duel")["won"]) == ([0] * 6, 2)


def test_a_draw_is_nobodys_win(world):
    ada, _ = world.playing(rounds=1)
    world.wait_for(ada, "finished")
    assert (ada.stats("race")["played"], ada.stats("race")["won"]) == (1, 0)


def test_an_export_has_all_that_the_player_can_see_and_no_secret(world):
    ada, bo = world.quick(world.veteran("Ada"), world.veteran("Bo"))
    rivals_word = bo.miss()["room"]["seats"][1]["rows"][0]["letters"]
    world.wait_for(ada, "finished")
    ada.http("POST", "/players/me/recovery-code")
    export = ada.http("GET", "/players/me/export").body
    assert export == {
        **{"parties": [], "hosted": [], "lists": [], "older_steps": [], "groups": []},
        "homework": [],
        "slow_duels": {"duels": [], "scores": [], "refused": []},
        "subscriptions": [],
        "profile": ada.http("GET", "/players/me").body,
        "devices": ada.devices(),
        "rooms": [ada.code],
        "steps": ada.http("GET", "/players/me/ratings/race").body["steps"],
        "streak_dates": {},
        "active_dates": ["2026-12-23"],
        "matches": [ada.record()],
        "puzzles": [],
        "cursor": None,
    }
    assert export["matches"][0]["rating"]
    text = json.dumps(export)
    assert [secret for secret in (rivals_word, "hash", ada.token[21:]) if secret in text] == []


def test_a_long_export_comes_in_pages_and_only_so_often(world, monkeypatch):
    monkeypatch.setattr(matches_data, "MATCHES_AT_ONCE", 2)
    ada = world.guest()
    duels(world, ada, world.guest(), 3)
    first = ada.http("GET", "/players/me/export").body
    last = ada.http("GET", f"/players/me/export?cursor={first['cursor']}").body
    exported = [match["match_id"] for match in first["matches"] + last["matches"]]
    assert (exported, last["cursor"]) == ([match["match_id"] for match in ada.matches()], None)
    assert [ada.http("GET", "/players/me/export").status for _ in range(10)] == [200] * 9 + [429]


def test_a_page_of_the_longest_matches_fits_in_a_functions_reply(world):
    players = world.playing(6, rounds=5, language="ko")
    for _ in range(5):
        world.wait_for(players[0], "playing")
        for player in players:
            player.miss(6)
        world.wait_for(players[0], "reveal")
    world.wait_for(players[0], "finished")
    body = to_json(players[0].record()).decode()
    as_returned = len(json.dumps(body)) * matches_data.MATCHES_AT_ONCE
    assert (
        as_returned < 4_500_000
    )  # of 6 MB, which leaves room for puzzles and a year of rating steps


def test_forgetting_leaves_nothing_of_theirs_and_their_name_nowhere(world):
    ada, bo = world.veteran("Lovelace", duel=Rating(1500, 50, 40, 40)), world.guest("Bo")
    code = ada.http("POST", "/players/me/recovery-code").body["code"]
    duels(world, ada, bo, 20)
    world.wait(200_000)
    world.quick(ada, bo, mode="duel")[1].lose_to(ada)
    world.wait_for(bo, "finished")
    ada.http("PATCH", "/players/me", {"name": "Byron"})
    phone, link_code, before = ada.other_device(), ada.link_code(), bo.stats("duel")
    phone.watch(world.lobby()[0].code)
    assert len(world.http("GET", "/leaderboards/duel").body["players"]) == 1

    assert phone.http("DELETE", "/players/me").status == 204
    assert [name for name in ("Lovelace", "Byron") if name in all_stored(world)] == []
    assert [key for key in world.ports.store.items if ada.player_id in "".join(key)] == []
    assert world.http("GET", "/leaderboards/duel").body["players"] == []
    for device in (ada, phone):
        assert device.frames[-1]["code"] == "unauthorized"
        assert device.socket in world.ports.sockets.dead
        assert device.http("GET", "/players/me").status == 401
    assert [world.redeem(old).status for old in (code, link_code)] == [401, 401]
    for match in (bo.room, bo.record(), *bo.matches()):
        assert names_in(match) == ["Bo", "Former player"]
    assert bo.stats("duel") == before


def test_being_forgotten_in_a_duel_gives_the_rival_the_win_and_the_points(world):
    ada, bo = world.quick(world.guest("Lovelace"), world.guest("Bo"), mode="duel")
    for _ in range(4):
        (ada if ada.room["turn"] == ada.room["you"] else bo).miss()
    ada.http("DELETE", "/players/me")
    world.wait_for(bo, "finished")
    assert (bo.stats("duel")["won"], bo.record()["rating"]["after"]) == (1, 1516)
    assert "Lovelace" not in all_stored(world)
    assert ada.lasting_items() == []


def test_a_match_whose_event_is_late_loses_the_name_too(world):
    ada, bo = world.quick(world.guest("Lovelace"), world.guest("Bo"), mode="duel")
    ada.resign()
    ada.http("DELETE", "/players/me")
    world.wait_for(bo, "finished")
    assert "Lovelace" not in all_stored(world)


@pytest.mark.parametrize("failing_write", range(4))
def test_forgetting_that_fails_half_way_can_be_asked_for_again(world, monkeypatch, failing_write):
    ada, bo = world.guest("Lovelace"), world.guest("Bo")
    duels(world, ada, bo, 15)
    store, written = world.ports.store, []
    write = store.write

    def fails_once(*writes):
        written.append(writes)
        if len(written) == failing_write + 1:
            raise Unavailable("throttled")
        write(*writes)

    monkeypatch.setattr(store, "write", fails_once)
    assert [ada.http("DELETE", "/players/me").status for _ in range(2)] == [503, 204]
    assert "Lovelace" not in all_stored(world)


def pages_of_export(client):
    cursor = ""
    while cursor is not None:
        reply = client.http("GET", f"/players/me/export?cursor={cursor}")
        assert reply.status == 200, reply.body
        yield reply.body
        cursor = reply.body["cursor"]


def test_an_export_of_10_000_puzzles_finishes_at_once(world):
    ada = world.guest()
    solver = Solver.making(ada)
    solver.solve(misses=5)
    puzzle, board = solver.hidden, BOARDS.read(world.ports, ada.player_id, solver.id).value
    for id_ in (f"{number:024x}" for number in range(9_999)):
        world.ports.store.write(
            PUZZLES.empty(id_).put(replace(puzzle, id=id_), puzzle.expires_ms),
            BOARDS.empty(ada.player_id, id_).put(board, puzzle.expires_ms),
        )
    exported = {own["puzzle_id"] for page in pages_of_export(ada) for own in page["puzzles"]}
    assert len(exported) == 10_000


def test_later_pages_have_a_limit_of_their_own(world):
    ada, cursor = world.guest(), "." * 6
    statuses = [ada.http("GET", f"/players/me/export?cursor={cursor}").status for _ in range(201)]
    assert statuses == [200] * 200 + [429]


def test_an_export_has_every_step_of_a_rating_however_many(world, monkeypatch):
    monkeypatch.setattr(ratings_data, "STEPS_AT_ONCE", 2)
    [ada] = world.quick(world.veteran(), mode="duel")
    for _ in range(5):
        ada.resign()
        world.wait_for(ada, "finished")
        ada.send("rematch")
        world.wait_for(ada, "playing")
    first, *later = pages_of_export(ada)
    older = [step for page in later for step in page["older_steps"]]
    assert older[::-1] + first["steps"] == ada.http("GET", "/players/me/ratings/duel").body["steps"]
    assert len(older) == 3


def test_a_page_that_would_pass_a_functions_limit_is_cut_and_loses_nothing(world, monkeypatch):
    ada = world.guest()
    duels(world, ada, world.guest(), 12)
    [whole] = pages_of_export(ada)

    def as_returned(page):
        return len(json.dumps(to_json(page).decode()))

    monkeypatch.setattr(routes, "REPLY_LIMIT_BYTES", limit := as_returned(whole) // 2)
    cut = list(pages_of_export(ada))
    assert max(map(as_returned, cut)) <= limit
    assert [match for page in cut for match in page["matches"]] == whole["matches"]
