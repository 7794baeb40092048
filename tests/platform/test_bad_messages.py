import json

import pytest


@pytest.mark.parametrize(
    ("text", "reply_to", "cause"),
    [
        ("", None, "JSON"),
        ("hello", None, "JSON"),
        ("[1]", None, "object"),
        ("[" * 2000, None, "JSON"),
        ('{"id": "a", "action": "ping", "x": NaN}', None, "JSON"),
        ('{"id": "\\ud800", "action": "ping"}', None, "JSON"),
        ('{"id": "a"}', "a", "action"),
        ('{"id": "a", "action": "dance"}', "a", "action"),
        ('{"id": "a", "action": ["ping"]}', "a", "action"),
        ('{"action": "ping"}', None, "id"),
        ('{"id": 7, "action": "ping"}', None, "id"),
        (json.dumps({"id": "x" * 41, "action": "ping"}), None, "id"),
        ('{"id": "a", "action": "start"}', "a", "room"),
        ('{"id": "a", "action": "join", "room": "K7QF2M"}', "a", "token"),
        (
            '{"id": "a", "action": "guess", "room": "K7QF2M", "word": 5, "round_id": ""}',
            "a",
            "word",
        ),
        ('{"id": "a", "action": "kick", "room": "K7QF2M", "seat": true}', "a", "seat"),
        ('{"id": "a", "action": "addbot", "room": "K7QF2M", "level": "epic"}', "a", "level"),
        ('{"id": "a", "action": "configure", "room": "K7QF2M", "options": 1}', "a", "options"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_malformed_frame_is_a_bad_message_that_names_the_cause(world, text, reply_to, cause):
    reply = world.guest().send_text(text)
    assert (reply["code"], reply["reply_to"]) == ("bad_message", reply_to)
    assert cause in reply["message"]


def test_the_size_limit_counts_bytes(world):
    ada = world.guest()
    ping = '{"id": "p", "action": "ping", "padding": "' + "é" * 1002 + '"}'
    assert len(ping.encode()) == 2048
    assert ada.send_text(ping)["type"] == "pong"
    reply = ada.send_text(ping + " ")
    assert (reply["code"], reply["reply_to"]) == ("too_large", "p")


@pytest.mark.parametrize("code", ["ZZZZZZ", "", "room#1", "é" * 50])
def test_an_unknown_code_is_no_such_room(world, code):
    ada = world.guest()
    assert ada.send("join", room=code, token=ada.token)["code"] == "no_such_room"
    assert ada.send("sync", room=code)["code"] == "no_such_room"
