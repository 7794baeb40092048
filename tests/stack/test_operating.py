"""`wordduel admin`, with no more than the documented IAM policy."""

from functools import partial

import httpx
import pytest

from tests.stack import plays
from tests.stack.deployment import aws
from tests.stack.operating import Operator
from tests.support.live import eventually
from wordduel_local.errors import CheckFailed


def test_a_local_sites_token_rating_streak_and_record_are_in_the_stack_and_it_plays(stack, move):
    ada = move.ada
    assert {path: ada.call("GET", path) for path in move.replies} == move.replies
    stats = move.replies["/players/me/stats"]
    assert (stats["duel"]["rating"]["value"], stats["daily"]["es"]["streak"]) == (1516, 1)
    plays.accepted(ada.enter(ada.call("POST", "/rooms", {"rounds": 1})))
    plays.accepted(ada.send("addbot"))
    plays.accepted(ada.send("start"))
    plays.await_deadlines([ada], "playing")
    plays.solve(stack, ada)
    assert ada.room["seats"][0]["solve_order"]
    plays.accepted(ada.send("leave"))


def test_a_race_that_was_running_at_the_backup_is_played_out_by_the_stacks_timers(stack, move):
    eventually(lambda: stack.stored_room(move.in_mid_round).phase == "finished", 120)


def test_a_ban_in_mid_match_stops_the_socket_and_the_rival_wins(stack, operator):
    ada, bob = plays.start_match(stack, mode="duel")
    assert operator.admin("ban", bob.call("GET", "/players/me")["player_id"])["banned"]
    assert bob.guess("crane")["code"] == "banned"
    assert {"type": "error", "code": "banned"}.items() <= bob.frames[-2].items()
    with pytest.raises(CheckFailed, match="403"):
        bob.call("GET", "/players/me")
    assert ada.wait_for_phase("finished", plays.PATIENCE_S)["room"]["result"]["winners"] == [0]
    eventually(lambda: plays.listed(ada))
    assert operator.admin("log")["entries"][0]["operator"].endswith("user/operator")


def test_the_emulator_holds_an_operator_to_their_policy(stack):
    with pytest.raises(AssertionError, match="AccessDenied"):
        Operator(stack, "viewer", without="dynamodb:Query").admin("log")


def test_the_stream_counts_usage_and_a_backup_reads_it_all(stack, operator, party, race, scratch):
    def total(count):
        return sum(day[count] for day in operator.admin("usage", "--days", "2")["days"])

    eventually(lambda: total("parties") == 1 and total("new_players") > len(party.players))
    assert operator.admin("backup", scratch / "stack backup")["players"] > len(party.players)


def test_health_reaches_the_table(stack):
    url = f"{stack.url}/api/v1/health"
    assert httpx.get(url, timeout=60, trust_env=False).json()["status"] == "ok"
    assert httpx.head(url, timeout=60, trust_env=False).status_code == 200


def test_a_match_is_not_listed_without_the_stream_until_the_operator_replays_it(
    stack, operator, race, duel, quick_match, rated_duel, party
):
    functions = aws("lambda")
    found = functions.list_event_source_mappings(FunctionName=stack.id_of("ConsumersFunction"))
    switch = partial(
        functions.update_event_source_mapping, UUID=found["EventSourceMappings"][0]["UUID"]
    )
    eventually(
        lambda: all(plays.listed(player) for player in (*race, *duel, quick_match, *rated_duel))
    )
    switch(Enabled=False)
    ada, _ = plays.resigned_duel(stack)
    plays.await_deadlines([ada], "finished")
    assert plays.listed(ada) == []
    queue = stack.outputs["FailedEventsQueueUrl"]
    aws("sqs").send_message(QueueUrl=queue, MessageBody="a batch was given up on")
    assert operator.admin("replay") == {"replayed": 1, "failed": 0}
    assert plays.listed(ada) == [ada.room["match_id"]]
    counts = aws("sqs").get_queue_attributes(QueueUrl=queue, AttributeNames=["All"])["Attributes"]
    assert (
        counts["ApproximateNumberOfMessages"]
        == counts["ApproximateNumberOfMessagesNotVisible"]
        == "0"
    )
    switch(Enabled=True)
