"""When the store or the timers refuse, the answer is `try_again`, and trying again works."""

import threading
from contextlib import contextmanager
from unittest.mock import patch

import boto3
import pytest
from botocore.stub import Stubber

from tests.faults.servers import finish_a_party, finish_a_race
from tests.support.live import eventually, seat_players
from wordduel.aws.dynamodb import DynamoStore
from wordduel.aws.stepfunctions import StepFunctionsTimers
from wordduel.game.durations import DAY_MS
from wordduel.game.refusal import Refusal
from wordduel.platform.ports import Unavailable
from wordduel_local.server.timers import FIRST_RETRY_MS

THROTTLED = "ProvisionedThroughputExceededException"


@contextmanager
def refusing(service, operation, code, **fields):
    """A real client, whose next call is answered with this error and never sent."""
    client = boto3.client(service, endpoint_url="http://127.0.0.1")
    with Stubber(client) as stubber:
        stubber.add_client_error(operation, code, modeled_fields=fields)
        yield client
        stubber.assert_no_pending_responses()


@contextmanager
def throttled(world, method, *error, **fields):
    with refusing("dynamodb", *error, **fields) as client:
        refuse = getattr(DynamoStore(client, "table"), method)
        with patch.object(world.ports.store, method, refuse):
            yield


@pytest.mark.parametrize("code", [THROTTLED, "ThrottlingException", "InternalServerError"])
@pytest.mark.parametrize(("method", "operation"), [("read", "get_item"), ("write", "put_item")])
def test_a_guess_at_a_throttled_table_can_be_sent_again(world, method, operation, code):
    ada, bob = world.playing()
    ada.miss()
    word, stored = ada.hidden, dict(world.ports.store.items)
    with throttled(world, method, operation, code):
        reply = ada.guess(word)
    assert (reply["code"], reply["reply_to"]) == ("try_again", ada.last_message["id"])
    assert world.ports.store.items == stored
    ada.resend()
    assert [len(rows) for rows in bob.column("rows")] == [2, 0]


def test_a_throttled_table_makes_a_request_503(world):
    ada = world.guest()
    with throttled(world, "write", "put_item", THROTTLED):
        reply = ada.http("POST", "/rooms")
    assert (reply.status, reply.body["code"]) == (503, "try_again")
    assert ada.http("POST", "/rooms").status == 201


def test_a_throttled_transaction_leaves_the_end_of_the_match_to_the_timers_retry(world):
    ada, _ = world.playing(rounds=1)
    ada.solve()
    timer = max(world.ports.timers.pending, key=lambda timer: timer.version)
    world.stall(timer.due_ms - world.now)
    error = ("transact_write_items", "TransactionCanceledException")
    reasons = [{"Code": "None"}, {"Code": "ThrottlingError"}]
    with throttled(world, "write", *error, CancellationReasons=reasons), pytest.raises(Refusal):
        world.tick(timer)
    assert ada.http("GET", f"/matches/{ada.room['match_id']}").status == 404
    world.tick(timer, retry_count=1)
    assert ada.room["phase"] == "reveal"
    world.wait_for(ada, "finished")
    assert len(ada.http("GET", "/players/me/matches").body["matches"]) == 1


def test_a_solve_whose_timer_step_functions_refuses_is_not_stored(world):
    ada, bob = world.playing()
    stored = dict(world.ports.store.items)
    with refusing("stepfunctions", "start_execution", "ThrottlingException") as client:
        refuse = StepFunctionsTimers(client, "arn:machine").start
        with patch.object(world.ports.timers, "start", refuse):
            assert ada.solve()["code"] == "try_again"
    assert world.ports.store.items == stored
    ada.resend()
    world.wait_for(bob, "reveal")
    assert bob.column("points") == [75, 0]


def test_a_start_whose_timer_sqlite_refuses_is_not_stored(server, new_player):
    ada, bob = seat_players(new_player, 2)
    server.sql("CREATE TRIGGER no BEFORE INSERT ON timers BEGIN SELECT RAISE(ABORT, 'no'); END")
    assert ada.send("start", id="start")["code"] == "try_again"
    assert server.room(ada.code).phase == "lobby"
    server.sql("DROP TRIGGER no")
    ada.send("start", id="start")
    server.skip(3000)
    assert bob.wait_for_phase("playing")


def test_a_local_timer_that_cannot_write_tries_again(server, new_player):
    ada, _ = seat_players(new_player, 2)
    ada.send("start")
    failed = threading.Event()

    def fail(*writes):
        failed.set()
        raise Unavailable("SQLite: database or disk is full")

    with patch.object(server.backend.store, "write", fail):
        server.skip(3000)
        assert failed.wait(60)
    eventually(
        lambda: server.skip(FIRST_RETRY_MS // 10) or server.room(ada.code).phase == "playing"
    )
    assert ada.wait_for_phase("playing")


def test_a_database_that_cannot_grow_refuses_new_guests_and_keeps_the_old(server, api):
    [(pages,)] = server.sql("PRAGMA page_count")
    server.sql(f"PRAGMA max_page_count = {pages + 2}")
    tokens = []
    while (reply := api.post("/players")).status_code == 201:
        tokens.append(reply.json()["token"])
    assert (reply.status_code, reply.json()["code"]) == (503, "try_again")
    profiles = [api.get("/players/me", headers={"authorization": f"Bearer {t}"}) for t in tokens]
    assert {profile.status_code for profile in profiles} == {200}
    server.sql(f"PRAGMA max_page_count = {pages + 100}")
    assert api.post("/players").status_code == 201


def test_everything_can_be_read_from_a_full_disk(server, new_player, api):
    winner, host = finish_a_race(server, new_player)
    code = finish_a_party(server, host, winner)
    puzzle_id = host.call("POST", "/puzzles", {})["puzzle_id"]
    server.await_consumers()
    server.skip(2 * DAY_MS)  # so that each guest is due to be renewed
    server.sql("PRAGMA query_only = ON")
    [match] = winner.call("GET", "/players/me/matches")["matches"]
    reads = {
        host: [
            *(f"/parties/{code}/results{ending}" for ending in ("", ".csv", ".xlsx")),
            *(f"/players/me/{own}" for own in ("parties", "word-lists", "export", "stats")),
        ],
        winner: [
            *("/players/me", f"/parties/{code}", f"/puzzles/{puzzle_id}"),
            *(f"/parties/{code}/{part}" for part in ("record", "analysis")),
            f"/matches/{match['match_id']}/analysis",
        ],
    }
    refused = [
        path
        for player, paths in reads.items()
        for path in paths
        if api.get(path, headers={"authorization": f"Bearer {player.token}"}).is_error
    ]
    assert (refused, api.post("/players").status_code) == ([], 503)
