"""What the service relies on, checked on both stores."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from tests.support.world import World
from wordduel.service.ports import Conflict, Item, ItemKey, Write

KEY = ItemKey("room#K7QF2M", "room")


def item(version, key=KEY):
    return Item(key, version, format=1, expires_s=2_000_000_000, body=b"\x00\xff" + bytes(version))


def all_at_once(action, clients):
    ready = Barrier(len(clients))

    def when_ready(client):
        ready.wait(30)
        return action(client)

    with ThreadPoolExecutor(len(clients)) as threads:
        return list(threads.map(when_ready, clients))


def test_what_is_written_is_read_back_until_it_is_deleted(store):
    assert store.read(KEY) is None
    store.write(Write(item(1), replaces=None))
    store.write(Write(item(7), replaces=1))
    assert store.read(KEY) == item(7)
    store.delete(KEY)
    store.delete(KEY)
    assert store.read(KEY) is None


@pytest.mark.parametrize("replaces", [None, 1, 3])
def test_a_write_from_another_version_conflicts_and_returns_the_current_item(store, replaces):
    store.write(Write(item(2), replaces=None))
    with pytest.raises(Conflict) as conflict:
        store.write(Write(item(4), replaces))
    assert conflict.value.current == store.read(KEY) == item(2)


def test_a_write_to_an_item_that_has_gone_conflicts(store):
    with pytest.raises(Conflict) as conflict:
        store.write(Write(item(2), replaces=1))
    assert conflict.value.current is None


def test_several_writes_land_together_or_not_at_all(store):
    other = ItemKey("match#1", "record")
    store.write(Write(item(1), None), Write(item(1, other), None))
    for room_version, other_version in ((1, 9), (9, 1)):
        with pytest.raises(Conflict) as conflict:
            store.write(Write(item(2), room_version), Write(item(2, other), other_version))
        assert conflict.value.current in (None, item(1))
        assert (store.read(KEY), store.read(other)) == (item(1), item(1, other))
    store.write(Write(item(2), 1), Write(item(2, other), 1))
    assert (store.read(KEY), store.read(other)) == (item(2), item(2, other))


def test_a_partition_is_listed_from_its_end_in_pages(store):
    for key in [ItemKey("other", "c"), *(ItemKey("list", sort) for sort in "bdace")]:
        store.write(Write(item(1, key), None))
    assert [i.key.sort for i in store.last_items("list", 2)] == ["e", "d"]
    assert [i.key.sort for i in store.last_items("list", 9, before="d")] == ["c", "b", "a"]
    assert store.last_items("nothing", 9) == []


def test_a_counter_gives_each_number_once(store):
    numbers = all_at_once(lambda _: store.increment(KEY, 1, 2_000_000_000), range(10))
    assert sorted(numbers) == list(range(1, 11))
    assert store.read(KEY) == Item(KEY, 10, 1, 2_000_000_000, b"")


def test_six_simultaneous_solves_get_six_different_places(store, monkeypatch):
    world = World(store=store)
    clients = world.playing(6)
    word, everyone_has_read, read = clients[0].hidden, Barrier(6), store.read

    def read_before_anyone_writes(key):
        found = read(key)
        everyone_has_read.wait(30)
        return found

    monkeypatch.setattr(store, "read", read_before_anyone_writes)
    replies = all_at_once(lambda client: client.guess(word), clients)
    assert [reply["type"] for reply in replies] == ["state"] * 6
    assert sorted(clients[0].column("solve_order")) == [1, 2, 3, 4, 5, 6]
    assert sorted(clients[0].column("points")) == [60, 60, 60, 65, 70, 75]


def test_fifty_quick_match_callers_at_once_each_get_one_seat_in_nearly_full_rooms(store):
    world = World(store=store)
    clients = [world.guest() for _ in range(50)]
    codes = all_at_once(lambda client: client.quick_match(), clients)
    seated = [(seat.player_id, code) for code in set(codes) for seat in world.room(code).seats]
    assert sorted(seated) == sorted((client.player_id, client.code) for client in clients)
    assert sorted(Counter(codes).values()) == [2] + [4] * 12


def test_a_double_tap_on_quick_match_gives_one_seat(store):
    world = World(store=store)
    ada = world.guest()
    [code] = set(all_at_once(lambda tab: tab.quick_match(), [ada.other_tab() for _ in range(4)]))
    assert [seat.player_id for seat in world.room(code).seats] == [ada.player_id]
