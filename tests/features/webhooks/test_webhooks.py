"""What an operator's systems are sent, and what becomes of a message that they do not take."""

import json
from dataclasses import replace
from datetime import UTC, datetime

import pytest
from jsonschema import validate
from standardwebhooks import Webhook

from tests.support import parties
from tests.support.classes import Classroom
from tests.support.groups import Circle
from tests.support.puzzles import Solver
from tests.support.slow_duels import Slow
from tests.support.webhooks import Hook, site_of
from wordduel.app.venues import VENUES
from wordduel.features.webhooks.items import TYPES
from wordduel.game.durations import DAY_MS, HOUR_MS
from wordduel.platform import bounds
from wordduel.platform.deliveries import Answer
from wordduel_local.admin import webhooks


@pytest.fixture
def hook(world):
    """Whatever it is sent must be as the OpenAPI document says."""
    hook = Hook(world)
    yield hook
    document = world.http("GET", "/openapi.json").body
    assert [*document["webhooks"]] == [*TYPES]
    for body in (json.loads(post.body) for post in hook.posts):
        content = document["webhooks"][body["type"]]["post"]["requestBody"]["content"]
        validate(
            body, {**content["application/json"]["schema"], "components": document["components"]}
        )


def report(world, reason="name"):
    rude = world.guest("Rude")
    world.guest().http("POST", "/reports", {"player_id": rude.player_id, "reason": reason})
    return rude


def test_a_message_is_signed_as_the_standards_own_library_signs_it(world, hook):
    report(world)
    [post] = hook.posts
    sent = datetime.fromtimestamp(int(post.headers["webhook-timestamp"]), UTC)
    signature = Webhook(hook.secret).sign(post.headers["webhook-id"], sent, post.body.decode())
    assert post.headers["webhook-signature"] == signature
    assert (sent.timestamp(), post.headers["content-type"]) == (
        world.now // 1000,
        "application/json",
    )
    assert [*json.loads(post.body)] == ["type", "timestamp", "data"]
    assert json.loads(post.body)["timestamp"] == "2026-12-23T04:26:40.123Z"


def test_a_race_is_sent_as_it_is_decided_without_a_letter(world, hook):
    ada, bo = world.playing(rounds=1)
    bo.guess("fjord")
    assert hook.posts == []
    word, decided_ms = ada.hidden, world.now
    for client in (ada, bo):
        client.solve()
    [data] = hook.data("match.decided")
    world.wait_for(ada, "finished")
    assert data == {
        "match_id": ada.room["match_id"],
        "mode": "race",
        "language": "en",
        "slow": False,
        "rated": False,
        "reason": "points",
        "winners": [0],
        "standings": ada.room["result"]["standings"],
    }
    [post] = hook.posts
    assert (
        datetime.fromisoformat(json.loads(post.body)["timestamp"]).timestamp() == decided_ms / 1e3
    )
    assert [own for own in (word, "fjord", ada.token) if own.encode() in post.body] == []


def test_a_finished_puzzle_is_sent_without_its_word(world, hook):
    solver = Solver(world.guest(), "daily-en-2026-12-23")
    solver.solve(misses=2)
    assert hook.data("puzzle.finished") == [
        {
            "puzzle_id": solver.id,
            "kind": "daily",
            "language": "en",
            "player_id": solver.client.player_id,
            "program": False,
            "solved_in": 3,
        }
    ]


@pytest.mark.parametrize("ending", ["its last round", "its host", "its operator"])
def test_a_party_is_sent_once_however_it_ends(world, hook, ending):
    rounds = 1 if ending == "its last round" else 2
    host, ada, _ = parties.playing(world, 2, rounds=rounds, title="Friday")
    ada.solve()
    host.send("end_round")
    assert hook.posts == []
    if ending == "its host":
        host.send("finish")
    elif ending == "its operator":
        VENUES.close(world.ports, host.code)
    world.wait_for(host, "finished")
    host.come_back()
    [data] = hook.data("party.finished")
    assert (data["code"], data["title"], data["rounds"]) == (host.code, "Friday", 1)
    assert (data["host_id"], data["group_id"]) == (host.player_id, None)
    assert [(own["name"], own["total"]) for own in data["standings"]] == [
        ("Player 0", 75),
        ("Player 1", 0),
    ]


def test_a_classs_party_says_that_it_is_one(world, hook):
    room = Classroom(world, "Anna")
    room.teacher.join(room.teacher.open_party(group_id=room.id))
    room.teacher.send("finish")
    assert [data["group_id"] for data in hook.data("party.finished")] == [room.id]


def test_each_turn_of_a_slow_duel_is_sent_and_then_its_result(world, hook):
    ada, bo = world.guest("Ada"), world.guest("Bo")
    duel = Slow.between(ada, bo)
    ends_ms = duel.miss()["turn_ends_at"]
    assert hook.data("slow_duel.turn") == [
        {
            "duel_id": duel.id,
            "language": "en",
            "player_id": ada.player_id,
            "rival": {"player_id": bo.player_id, "name": "Bo", "program": False},
            "turn_ends_at": ends_ms,
        }
    ]
    world.live(DAY_MS)  # Her reminder is no turn, but her skip gives him one.
    assert [own["player_id"] for own in hook.data("slow_duel.turn")] == [
        ada.player_id,
        bo.player_id,
    ]
    duel.solve()
    [result] = hook.data("match.decided")
    assert (result["slow"], result["standings"][0]["name"]) == (True, "Bo")
    assert not any(duel.hidden.letters.encode() in post.body for post in hook.posts)


def test_a_turn_that_has_been_played_is_not_tried_again(world, hook):
    duel = Slow.between(world.guest(), world.guest())
    hook.answers.append(Answer(503))
    duel.miss()
    world.settle()
    duel.miss()
    world.live(HOUR_MS)
    assert [own["player_id"] for own in hook.data("slow_duel.turn")] == [
        duel.maker.player_id,
        duel.accepter.player_id,
    ]


def test_a_new_report_is_sent_without_its_maker_and_a_repeat_is_not(world, hook):
    ada, rude = world.guest("Ada"), world.guest("Rude")
    circle = Circle(rude, "Rude club")
    for _ in range(2):
        ada.http("POST", "/reports", {"player_id": rude.player_id, "reason": "cheating"})
        ada.http("POST", "/groups/reports", {"code": circle.code})
    assert hook.data("report.made") == [
        {"about": "player", "player_id": rude.player_id, "name": "Rude", "reason": "cheating"},
        {"about": "group", "group_id": circle.id, "name": "Rude club", "reason": "name"},
    ]


def test_each_webhook_gets_the_types_that_it_asked_for_under_its_own_secret(world, hook):
    other = Hook(world, "https://other.example/", ["report.made"])
    world.finished()
    report(world)
    assert [len(own.posts) for own in (hook, other)] == [2, 1]
    assert hook.posts[1].body == other.posts[0].body
    assert hook.posts[1].headers["webhook-signature"] != other.posts[0].headers["webhook-signature"]


def test_an_event_that_arrives_twice_is_sent_once_and_one_from_before_the_webhook_never(world):
    report(world)
    world.stall(1)
    hook = Hook(world)
    rude = report(world)
    events = world.take_events()
    world.deliver(*events, *events)
    assert [own["player_id"] for own in hook.data("report.made")] == [rude.player_id]


@pytest.mark.parametrize("status", [None, 301, 401, 404, 429, 500])
def test_any_failure_is_tried_again_for_a_day_under_one_id_with_a_fresh_time(world, hook, status):
    other = Hook(world, "https://other.example/")
    hook.answers += [Answer(status)] * 20
    report(world)
    world.live(3 * DAY_MS)
    times_s = [int(post.headers["webhook-timestamp"]) for post in hook.posts]
    assert [at - times_s[0] for at in times_s] == [0, 10, 70, 670, 4270, 15_070, 43_870, 87_070]
    assert len({post.headers["webhook-id"] for post in hook.posts}) == len(other.posts) == 1
    assert [(own["status"], own["given_up"]) for own in hook.listed["failures"]] == [
        (status, True),
        *[(status, False)] * 7,
    ]
    assert other.listed["failures"] == []


def test_one_webhooks_long_pause_holds_up_no_other(world, hook):
    busy = Hook(world, "https://busy.example/")
    busy.answers += [Answer(429, retry_after_ms=DAY_MS)] * 8
    hook.answers += [Answer(500)] * 2
    report(world)
    world.live(70_000)
    assert (len(hook.posts), len(busy.posts)) == (3, 1)


def test_the_list_keeps_the_latest_failures_and_says_when_they_stopped(world, hook):
    hook.answers += [Answer(500)] * 12
    for _ in range(12):
        report(world)
        world.settle()
    assert (len(hook.listed["failures"]), hook.listed["recovered_at"]) == (10, None)
    world.live(10_000)
    assert (len(hook.posts), hook.listed["recovered_at"]) == (24, world.now)
    world.live(31 * DAY_MS)
    assert hook.listed["failures"] == []


def test_a_410_switches_it_off(world, hook):
    hook.answers.append(Answer(410))
    report(world)
    gone_ms = world.now
    world.live(HOUR_MS)
    report(world)
    assert (len(hook.posts), hook.listed["disabled_at"]) == (1, gone_ms)


def test_a_removed_webhook_is_not_tried_again(world, hook):
    hook.answers.append(Answer(500))
    report(world)
    world.settle()
    webhooks.remove(site_of(world), hook.id)
    world.live(DAY_MS)
    assert len(hook.posts) == 1


def test_a_player_who_is_forgotten_meanwhile_is_not_named_by_a_later_try(world, hook):
    hook.answers += [Answer(500)] * 3
    ada, _ = world.finished()
    Solver.making(ada).solve()
    world.guest().http("POST", "/reports", {"player_id": ada.player_id, "reason": "name"})
    earlier = len(hook.posts)
    ada.http("DELETE", "/players/me")
    world.live(DAY_MS)
    [again] = hook.posts[earlier:]
    assert (earlier, b"Player 0" in again.body) == (3, False)


def test_a_flood_of_failures_runs_up_no_more_jobs_than_the_sites_bound(world, hook):
    world.ports = replace(world.ports, site_scale=1)
    hook.answers += [Answer(500)] * 2
    report(world)
    bounds.RETRIES.count(world.ports, bounds.RETRIES.most)
    world.live(DAY_MS)
    assert (len(hook.posts), hook.listed["failures"][0]["given_up"]) == (1, True)


def test_no_address_or_secret_is_logged(world, hook, caplog):
    hook.answers.append(Answer(500))
    report(world)
    world.settle()
    logged = str([vars(record) for record in caplog.records])
    assert "hooks.example answered 500" in logged
    assert "word-duel" not in logged
    assert hook.secret not in logged
