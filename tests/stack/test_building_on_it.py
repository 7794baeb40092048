"""Webhooks, programs, allowed words and `status`, with only the operator's documented rights."""

from standardwebhooks import Webhook

from tests.support.client import call
from tests.support.live import eventually
from tests.support.receiver import Receiver


def test_a_report_and_a_turn_reach_a_webhook_on_loopback_and_a_failure_is_listed(stack, operator):
    with Receiver() as receiver:
        types = "--types", "report.made,slow_duel.turn"
        added = [
            operator.admin("webhook", "add", receiver.url + p, *types) for p in ("/in", "/busy")
        ]
        try:
            ada, bob = stack.guest("Ada"), stack.guest("Bob")
            ada_id = ada.call("GET", "/players/me")["player_id"]
            bob.call("POST", "/reports", {"player_id": ada_id, "reason": "name"})
            path = "/slow-duels/" + ada.call("POST", "/slow-duels")["duel_id"]
            bob.call("POST", f"{path}/accept")
            bob.call("POST", f"{path}/guesses", {"word": "xylyl", "row": 1})

            def types_about_ada():
                verifier = Webhook(added[0]["secret"])
                sent = [verifier.verify(own.body, own.headers) for own in receiver.at("/in")]
                return {own["type"] for own in sent if own["data"].get("player_id") == ada_id}

            eventually(lambda: types_about_ada() == {"report.made", "slow_duel.turn"})
            failures = eventually(
                lambda: operator.admin("webhook", "list")["webhooks"][1]["failures"]
            )
            assert (failures[0]["status"], failures[0]["given_up"]) == (429, False)
        finally:
            for own in added:
                operator.admin("webhook", "remove", own["webhook_id"])


def test_a_suggested_word_is_allowed_in_mid_round_and_status_shows_the_race(stack, operator):
    ada = stack.guest("Ada")
    ada.enter(ada.call("POST", "/rooms", {"rounds": 1, "round_seconds": 120}))
    ada.call("POST", "/languages/en/suggestions", {"word": "qwxyz"})
    assert [own["word"] for own in operator.admin("suggestions")["words"]] == ["qwxyz"]
    bob = stack.guest("Bob")
    bob.enter({"code": ada.code, "socket_url": stack.outputs["SocketUrl"]})
    ada.send("start")
    ada.wait_for_phase("playing")
    assert ada.guess("qwxyz")["code"] == "not_a_word"
    operator.admin("allow", "word", "en", "qwxyz")
    assert ada.guess("qwxyz")["type"] == "state"
    venues = operator.admin("status")["playing"]["venues"]
    assert [(own["phase"], own["players"]) for own in venues if own["code"] == ada.code] == [
        ("playing", 2)
    ]
    assert "qwxyz" in call(stack.url, "GET", "/languages/en/words")["guesses"]


def test_a_program_is_known_as_one(stack):
    token = call(stack.url, "POST", "/players", {"program": True})["token"]
    assert call(stack.url, "GET", "/players/me", token=token)["program"] is True
