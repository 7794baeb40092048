"""Stored values across releases, and among writers that race."""

import json
import zlib
from dataclasses import dataclass, replace

import pytest

from tests.support.puzzles import Solver
from wordduel.features.matches.items import RECORDS, TALLIES
from wordduel.features.puzzles.items import BOARDS
from wordduel.features.rooms.items import ROOMS
from wordduel.game.durations import DAY_MS
from wordduel.platform.ports import Damaged, Unavailable
from wordduel.platform.repository import Repository
from wordduel.players.guests import GUESTS

LATER = {"streak": 3, "badges": [{"name": "é", "since": None}]}


@dataclass(frozen=True)
class Count:
    total: int


COUNTS = Repository(Count, "count", "count")


def body(world, key):
    return json.loads(zlib.decompress(world.ports.store.read(key).body))


def rewrite(world, key, fields, **attributes):
    """As another release would."""
    items = world.ports.store.items
    items[key] = replace(items[key], body=zlib.compress(json.dumps(fields).encode()), **attributes)


def add_one(world):
    def one_more(count):
        return Count(count.total + 1 if count else 1), world.now + DAY_MS

    return COUNTS.update(world.ports, "c", one_more)


def test_a_field_that_a_later_release_gave_a_guest_outlives_a_match_and_a_new_name(world):
    ada, _ = world.playing(rounds=1)
    key = GUESTS.key(ada.player_id)
    before = body(world, key)
    rewrite(world, key, before | LATER)
    world.wait_for(ada, "finished")
    assert ada.http("PATCH", "/players/me", {"name": "Ada"}).status == 200
    tallies = {"race": {"played": 1, "rounds": 1}}
    changed = {
        "name": "Ada",
        "expires_ms": (world.now // DAY_MS + 366) * DAY_MS,
        "established": True,
        "tallies": tallies,
    }
    assert body(world, key) == before | LATER | changed | {"active_days": [world.now // DAY_MS]}


def test_a_field_that_a_later_release_gave_a_room_outlives_a_guess(world):
    ada, _ = world.playing()
    key = ROOMS.key(ada.code)
    rewrite(world, key, body(world, key) | LATER)
    assert len(ada.miss()["room"]["seats"][0]["rows"]) == 1
    assert body(world, key).items() >= LATER.items()


def test_an_item_with_a_later_field_deeper_down_is_read_but_never_rewritten(world):
    ada, _ = world.playing()
    key = ROOMS.key(ada.code)
    room = body(world, key)
    room["seats"][1] |= LATER
    rewrite(world, key, room)
    timers = list(world.ports.timers.pending)
    assert ada.http("GET", f"/rooms/{ada.code}").body["phase"] == "playing"
    assert ada.solve()["code"] == "try_again"
    assert (body(world, key), world.ports.timers.pending) == (room, timers)


def test_an_expired_items_unknown_fields_do_not_pass_to_the_next_under_its_key(world):
    add_one(world)
    rewrite(world, COUNTS.key("c"), {"total": 1} | LATER)
    world.wait(2 * DAY_MS)
    add_one(world)
    assert body(world, COUNTS.key("c")) == {"total": 1}


def test_a_damaged_item_is_not_taken_for_a_later_releases(world):
    add_one(world)
    rewrite(world, COUNTS.key("c"), {"total": "many"} | LATER)
    with pytest.raises(Damaged, match="count#c"):
        add_one(world)


@pytest.mark.parametrize(
    ("format_", "fields"), [(1, {"dozens": 2}), (2, {"pairs": 12}), (3, {"total": 24})]
)
def test_an_item_goes_through_each_converter_after_its_own_format(world, format_, fields):
    converters = [lambda old: {"pairs": old["dozens"] * 6}, lambda old: {"total": old["pairs"] * 2}]
    counts = Repository(Count, "count", "count", converters)
    add_one(world)
    rewrite(world, counts.key("c"), fields, format=format_)
    stored = counts.read(world.ports, "c")
    assert (stored.value, stored.unknown) == (Count(24), {})
    assert stored.put(stored.value, world.now).item.format == 3


def test_two_interleaved_updates_that_write_equal_bytes_both_count(world, monkeypatch):
    world.once_before_write(monkeypatch, lambda writes: add_one(world))
    assert add_one(world) == Count(2)


def test_an_update_that_conflicts_with_its_own_first_attempt_counts_once(world, monkeypatch):
    world.once_before_write(monkeypatch, lambda writes: world.ports.store.write(*writes))
    assert add_one(world) == Count(1)


def test_a_later_field_deep_in_one_features_part_of_a_guest_stops_only_that_parts_writes(world):
    ada = world.guest()
    key = GUESTS.key(ada.player_id)
    tallies = {"tallies": {"race": {"played": 1} | LATER}}
    rewrite(world, key, body(world, key) | tallies)
    assert ada.http("PATCH", "/players/me", {"name": "Ada"}).body["stats"]["race"]["played"] == 1
    assert body(world, key).items() >= tallies.items()
    with pytest.raises(Unavailable, match="upgrade"):
        TALLIES.edited(GUESTS.read(world.ports, ada.player_id).value, tallies={})


def test_a_damaged_part_of_a_guest_is_named_as_damage(world):
    key = GUESTS.key(player_id := world.guest().player_id)
    rewrite(world, key, body(world, key) | {"tallies": "many"})
    with pytest.raises(Damaged, match=player_id):
        TALLIES.of(GUESTS.read(world.ports, player_id).value)


def test_one_kind_of_row_is_stored_in_the_three_shapes_that_earlier_releases_read(world):
    ada, _ = world.finished()
    match_id = ada.room["match_id"]
    puzzle = Solver.making(ada)
    puzzle.miss()
    [live] = body(world, ROOMS.key(ada.code))["match"]["rounds"][0]["moves"]
    [recorded] = body(world, RECORDS.key(match_id))["rounds"][0]["moves"]
    [alone] = body(world, BOARDS.key(ada.player_id, puzzle.id))["rows"]
    assert live.keys() == {"seat", "letters", "after_ms"}
    assert recorded.keys() == {"seat", "letters", "marks", "after_ms"}
    assert alone.keys() == {"letters", "marks", "after_ms"}


def test_a_venue_of_a_later_releases_kind_is_neither_taken_for_a_room_nor_overwritten(world):
    ada, _ = world.lobby()
    rewrite(world, key := ROOMS.key(ada.code), LATER, format=201)
    assert (ada.send("start")["code"], body(world, key)) == ("try_again", LATER)
    world.stall(2 * DAY_MS)
    assert ada.send("start")["code"] == "no_such_room"
