"""A data folder as format 1 left it, which every later release must open. Never re-record it."""

import json
import sqlite3
import zlib
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from unittest.mock import Mock

import pytest

from tests.compatibility.matching import assert_keeps
from tests.support.world import Client, World
from wordduel.aws.dynamodb import DynamoStore
from wordduel.service.matches import records, reviews
from wordduel.service.players import guests
from wordduel.service.ports import Timer
from wordduel.service.rooms import entering, hosting, matchmaking, updates
from wordduel.service.storage.store import Item, ItemKey, Put
from wordduel_local.database import Database
from wordduel_local.errors import UsageError
from wordduel_local.store import SqliteStore

HERE = Path(__file__).parent
RELEASED = json.loads((HERE / "format-1.json").read_text(encoding="utf-8"))
REPOSITORIES = {
    ("room", "room"): updates.ROOMS,
    ("player", "guest"): guests.GUESTS,
    ("player", "recent-rooms"): hosting.RECENT_ROOMS,
    ("player", "quick-match"): matchmaking.PLACES,
    ("table", "room"): matchmaking.TABLES,
    ("socket", "room"): entering.SOCKET_ROOMS,
    ("match", "record"): records.RECORDS,
    ("match", "analysis"): reviews.ANALYSES,
    ("matches", ""): records.LISTS,
}


@pytest.fixture
def database(tmp_path):
    with closing(sqlite3.connect(tmp_path / "wordduel.sqlite")) as file:
        file.executescript((HERE / "format-1.sql").read_text())
    with closing(Database(tmp_path)) as database:
        yield database


@pytest.fixture
def world(database):
    world = World(seed=99, store=SqliteStore(database))
    world.ports.clock.time_ms = RELEASED["now"]
    world.serial = iter(range(1_000, 10_000))
    with database.transaction() as sql:
        rows = sql.execute("SELECT room, due_ms, version FROM timers")
        world.ports.timers.pending += [Timer(*row) for row in rows]
    return world


def test_every_kind_of_item_opens_with_nothing_lost(world, database):
    with database.transaction() as sql:
        keys = [ItemKey(*row) for row in sql.execute("SELECT pk, sk FROM items WHERE body != x''")]
    opened = set()
    for key in keys:
        prefix = key.partition.partition("#")[0]
        kind = prefix, "" if prefix == "matches" else key.sort.partition("#")[0]
        item, repository = world.ports.store.read(key), REPOSITORIES[kind]
        again = repository.encode(repository.open(world.ports, item).value, {})
        assert_keeps(*(json.loads(zlib.decompress(body)) for body in (again, item.body)), str(key))
        opened.add(kind)
    assert opened == REPOSITORIES.keys()


@pytest.mark.parametrize("path", RELEASED["replies"])
def test_a_guest_still_has_their_token_matches_and_analysis(world, path):
    reply = world.http("GET", path, token=RELEASED["token"])
    assert_keeps(reply.body, RELEASED["replies"][path])


@pytest.mark.parametrize("seat", RELEASED["seats"], ids=["duel", "race", "quick lobby"])
def test_a_player_returns_to_the_same_room_and_its_stored_timers_finish_the_match(world, seat):
    player = Client(world, {"token": seat["token"], "player_id": None})
    assert_keeps(player.join(seat["room"]["code"], resume=True)["room"], seat["room"])
    world.wait_for(player, "finished")
    assert player.http("GET", f"/matches/{player.room['match_id']}").status == 200


def test_a_dynamodb_item_of_format_1_opens():
    client = Mock()
    client.get_item.return_value = {
        "Item": {
            "pk": {"S": "room#K7QF2M"},
            "sk": {"S": "room"},
            "version": {"N": "17"},
            "format": {"N": "1"},
            "expires_at": {"N": "1798086400"},
            "body": {"B": b"x"},
        }
    }
    key = updates.ROOMS.key("K7QF2M")
    assert DynamoStore(client, "table").read(key) == Item(key, 17, 1, 1798086400, b"x")


def test_an_item_from_a_later_release_is_left_untouched(world):
    seat = RELEASED["seats"][0]
    item = world.ports.store.read(updates.ROOMS.key(seat["room"]["code"]))
    later = replace(item, format=99)
    world.ports.store.write(Put(later, item.version))
    player = Client(world, {"token": seat["token"], "player_id": None})
    assert player.join(seat["room"]["code"])["code"] == "try_again"
    assert world.ports.store.read(item.key) == later


def test_a_data_folder_from_a_later_release_is_refused(tmp_path):
    with closing(sqlite3.connect(tmp_path / "wordduel.sqlite")) as file:
        file.execute("PRAGMA user_version = 99")
    with pytest.raises(UsageError, match="newer release"):
        Database(tmp_path)
