"""What follows from a decided match, however its event arrives."""

from dataclasses import replace
from unittest.mock import Mock

import pytest

from wordduel.app import consumers
from wordduel.features.matches.items import RECORDS
from wordduel.game.durations import DAY_MS
from wordduel.platform.store import ItemKey
from wordduel.players.guests import GUESTS


def decide(world, clients=None):
    """A one-round race in its reveal, and its event, which has not been delivered."""
    clients = clients or world.lobby(rounds=1)
    clients[0].send("start")
    world.wait_for(clients[0], "reveal")
    [event] = world.take_events()
    return clients, event


def listed_ids(client):
    return [m["match_id"] for m in client.matches()]


def days_left(world, client):
    return (GUESTS.read(world.ports, client.player_id).value.expires_ms - world.now) // DAY_MS


def is_newcomer(client):
    return client.http("GET", "/players/me").body["newcomer"]


def test_an_event_that_comes_again_changes_nothing(world):
    (ada, _), event = decide(world)
    assert (listed_ids(ada), days_left(world, ada)) == ([], 30)
    assert world.deliver(event) == []
    items = dict(world.ports.store.items)
    assert world.deliver(event, event) == []
    assert world.ports.store.items == items
    assert (listed_ids(ada), days_left(world, ada)) == ([ada.room["match_id"]], 365)


def test_events_in_the_wrong_order_leave_the_list_in_order_and_the_later_expiry(world):
    (ada, bo), first = decide(world)
    earlier = ada.room["match_id"]
    world.wait(DAY_MS // 2)
    _, second = decide(world, [ada, bo])
    world.deliver(second, first)
    assert (listed_ids(ada), days_left(world, ada)) == ([ada.room["match_id"], earlier], 365)


@pytest.mark.parametrize("broken", ["match-lists", "guests"])
def test_a_consumer_that_fails_stops_no_other_and_catches_up_alone(world, monkeypatch, broken):
    [ada] = world.quick(world.guest())
    world.wait_for(ada, "reveal")
    [event] = world.take_events()
    failing = Mock(side_effect=KeyError)
    with monkeypatch.context() as patch:
        others = [
            replace(c, effect=failing) if c.name == broken else c for c in consumers.CONSUMERS
        ]
        patch.setattr(consumers, "CONSUMERS", others)
        assert world.deliver(event) == [event]
    assert bool(listed_ids(ada)) == is_newcomer(ada) == (broken == "guests")
    assert consumers.unconsumed(world.ports, [event]) == [event]
    assert world.deliver(event) == consumers.unconsumed(world.ports, [event]) == []
    assert (len(listed_ids(ada)), days_left(world, ada), is_newcomer(ada)) == (1, 365, False)
    assert world.ports.meter.values["Faults"] == [1]


def test_a_bad_event_holds_up_no_other_in_its_batch(world):
    (ada, _), bad = decide(world)
    (cy, _), good = decide(world)
    items, key = world.ports.store.items, RECORDS.key(ada.room["match_id"])
    items[key] = replace(items[key], body=b"damaged")
    from_a_later_release = ItemKey("event#1", "PlayerBanned")
    batch = [bad, from_a_later_release, good]
    assert world.deliver(*batch) == consumers.unconsumed(world.ports, batch) == batch[:2]
    assert (listed_ids(ada), listed_ids(cy)) == ([], [cy.room["match_id"]])


def test_an_event_that_has_expired_is_let_go(world):
    _, event = decide(world)
    world.wait(31 * DAY_MS)
    items = dict(world.ports.store.items)
    assert (world.deliver(event), world.ports.store.items) == ([], items)


@pytest.mark.parametrize("interrupted", ["the consumer", "forgetting"])
def test_a_guest_who_is_forgotten_as_their_match_is_listed_leaves_nothing(
    world, monkeypatch, interrupted
):
    (ada, bo), event = decide(world)
    steps = [lambda: world.deliver(event), lambda: bo.http("DELETE", "/players/me")]
    outer, inner = steps if interrupted == "the consumer" else reversed(steps)
    world.once_before_write(monkeypatch, lambda writes: inner())
    outer()
    assert bo.lasting_items() == []
    assert len(listed_ids(ada)) == 1


def test_forgetting_clears_a_list_that_is_longer_than_a_transaction(world):
    ada, bo = world.lobby(mode="duel")
    for _ in range(101):
        ada.send("resign", round_id=ada.send("start")["room"]["round_id"])
        world.wait_for(ada, "finished")
    assert bo.http("DELETE", "/players/me").status == 204
    assert bo.lasting_items() == []
