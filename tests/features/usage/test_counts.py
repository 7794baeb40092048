"""Counting players and play."""

from wordduel.features.usage import counts
from wordduel.features.usage.counts import ACTIVITY
from wordduel.game.durations import DAY_MS
from wordduel.players.guests import GUESTS


def test_usage_is_the_same_whatever_order_events_come_in_and_however_often(world):
    ada, bo = world.lobby(mode="duel")
    events = []
    for wait_ms in (10_000, DAY_MS - 60_000, DAY_MS - 60_000, 10_000):
        ada.send("start")
        bo.resign()
        events += world.take_events()
        world.wait(wait_ms)
    assert world.deliver(*reversed(events), *events) == []
    days = list(counts.by_date(world.ports, 3).values())
    assert [(day.players, day.matches["duel en"]) for day in days] == [(2, 2), (2, 1), (2, 1)]
    assert sum(day.new_players for day in days) == 2
    metered = {name: sum(values) for name, values in world.ports.meter.values.items()}
    assert metered.items() >= {"Players": 6, "NewPlayers": 2, "Matches duel en": 4}.items()


def test_a_guest_keeps_only_their_last_months_days_and_is_new_only_once(world):
    ada = world.guest()
    for _ in range(3):
        ada.join(ada.open_room(mode="duel"))
        ada.send("addbot")
        ada.send("start")
        ada.resign()
        world.wait(20 * DAY_MS)
    assert len(ACTIVITY.of(GUESTS.read(world.ports, ada.player_id).value).active_days) == 2
    total = sum(counts.by_date(world.ports, 100).values(), counts.Usage())
    assert (total.players, total.new_players) == (3, 1)
