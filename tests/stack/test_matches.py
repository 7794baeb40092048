"""Whole matches over real WebSockets, moved on by Step Functions alone."""

from tests.stack import plays
from tests.stack.operating import WORDDUEL
from tests.stack.toolbox import run
from tests.support.live import eventually


def test_a_duels_unused_turn_is_skipped_by_a_timer(stack, duel):
    first, _ = duel
    assert plays.transitions(stack, first) == [
        ("lobby", "card", "player"),
        ("card", "playing", "timer"),
        ("playing", "playing", "timer"),
        ("playing", "playing", "player"),
        ("playing", "reveal", "player"),
        ("reveal", "finished", "timer"),
    ]
    you = first.room["you"]
    assert [seat["seat"] for seat in first.room["seats"] if seat["skips"]] == [you]
    assert (first.room["result"]["winners"], first.room["result"]["reason"]) == ([you], "solved")


def test_timers_fill_a_quick_match_with_bots_and_play_their_moves(stack, quick_match):
    transitions = plays.transitions(stack, quick_match)
    assert transitions[:2] == [("lobby", "card", "timer"), ("card", "playing", "timer")]
    assert transitions[-1] == ("reveal", "finished", "timer")
    bots = [seat for seat in quick_match.room["seats"] if seat["bot"]]
    assert len(bots) == 3
    assert all(bot["rows"] for bot in bots)


def test_a_closed_socket_is_noticed_and_its_player_can_return(stack):
    ada, bob = stack.guest("Ada"), stack.guest("Bob")
    invitation = ada.call("POST", "/rooms", {})
    assert invitation["socket_url"] == stack.outputs["SocketUrl"]
    assert invitation["join_url"] == f"{stack.outputs['SiteUrl']}/?room={invitation['code']}"
    for player in (ada, bob):
        plays.accepted(player.enter(invitation))
    bob.close()

    def connected(room):
        return [seat["connected"] for seat in room["seats"]]

    ada.wait_for("Bob's absence", lambda room: connected(room) == [True, False])
    assert connected(plays.accepted(bob.enter(invitation, resume=True))["room"]) == [True, True]
    assert bob.send("dance")["code"] == "bad_message"


def test_timers_end_a_races_cards_clock_closing_window_and_reveals(stack, race):
    for player in race:
        assert plays.transitions(stack, player) == [
            ("lobby", "card", "player"),
            ("card", "playing", "timer"),
            ("playing", "reveal", "timer"),
            ("reveal", "card", "timer"),
            ("card", "playing", "timer"),
            ("playing", "closing", "player"),
            ("closing", "reveal", "timer"),
            ("reveal", "card", "timer"),
            ("card", "playing", "timer"),
            ("playing", "closing", "player"),
            ("closing", "reveal", "player"),
            ("reveal", "finished", "timer"),
        ]
        assert [seat["total"] for seat in player.room["seats"]] == [75 + 60, 75]


def test_a_finished_race_is_recorded_and_analysed(race):
    ada, _ = race
    match_id = ada.room["match_id"]
    record = ada.call("GET", f"/matches/{match_id}")
    assert record["result"] == ada.room["result"]
    assert [len(round_["rows"]) for round_ in record["rounds"]] == [2, 1, 3]
    analysis = ada.call("GET", f"/matches/{match_id}/analysis")
    assert [len(round_["moves"]) for round_ in analysis["rounds"]] == [1, 1, 2]


def test_the_stream_lists_a_match_and_ends_a_newcomers_being_one(stack, quick_match):
    match_id = quick_match.room["match_id"]
    assert eventually(lambda: plays.listed(quick_match)) == [match_id]
    eventually(lambda: not quick_match.call("GET", "/players/me")["newcomer"])

    def consumed():
        entries = [e for e in stack.log_entries() if e.get("event") == f"event#{match_id}"]
        return {(entry["action"], entry["outcome"]) for entry in entries}

    consumers = ("match-lists", "evidence", "guests", "ratings", "usage", "webhooks")
    eventually(lambda: consumed() == {(f"consume {name}", "ok") for name in consumers})


def test_a_duels_analysis_covers_both_players(duel):
    first, second = duel
    (round_,) = first.call("GET", f"/matches/{first.room['match_id']}/analysis")["rounds"]
    assert [move["seat"] for move in round_["moves"]] == [second.room["you"], first.room["you"]]
    tried = {"round": 1, "row": 1, "word": round_["word"]}
    assert first.call("POST", f"/matches/{first.room['match_id']}/tries", tried)["marks"] == "GGGGG"


def test_the_smoke_test_passes(stack):
    assert "Smoke test passed" in run(WORDDUEL, "smoke", stack.url)
