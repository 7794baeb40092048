"""A damaged item is named once, is left as it is, and stops nothing else."""

import zlib
from dataclasses import replace

import pytest

from wordduel.features.rooms.items import ROOMS
from wordduel.players.guests import GUESTS

DAMAGE = [
    {"body": b"not zlib"},
    {"body": zlib.compress(b"not JSON")},
    {"body": zlib.compress(b'{"seed": "secret"}')},
    {"body": zlib.compress(b"[]"), "format": 1},
    {"body": "text"},
    {"expires_s": None},
]


def damage(world, key, **attributes):
    items = world.ports.store.items
    items[key] = replace(items[key], **(attributes or DAMAGE[0]))
    return items[key]


def faults(caplog):
    return [record.cause for record in caplog.records if record.levelname == "ERROR"]


@pytest.mark.parametrize("attributes", DAMAGE)
def test_a_damaged_room_is_named_once_and_other_rooms_play_on(world, caplog, attributes):
    (ada, bo), (cy, _) = world.playing(), world.playing()
    item = damage(world, ROOMS.key(ada.code), **attributes)
    for reply in (ada.guess("about"), bo.send("sync"), ada.http("GET", f"/rooms/{ada.code}").body):
        assert (reply["code"], "damaged" in reply["message"]) == ("no_such_room", True)
    world.wait_for(cy, "finished")
    assert faults(caplog) == [f"The stored item room#{ada.code}, room is damaged."]
    assert world.ports.store.items[item.key] == item
    assert ada.join(cy.code)["room"]["you"] == 2


def test_a_damaged_guest_is_not_told_to_give_up_their_token(world):
    ada = world.guest()
    damage(world, GUESTS.key(ada.player_id))
    assert ada.http("GET", "/players/me").body["code"] == "try_again"


@pytest.mark.parametrize("mode", ["race", "duel"])
def test_quick_match_passes_a_damaged_room_by(world, mode):
    ada, bo = world.guest(), world.guest()
    code = ada.quick_match(mode="duel")
    damage(world, ROOMS.key(code))
    assert code != ada.quick_match(mode=mode) == bo.quick_match(mode=mode)
