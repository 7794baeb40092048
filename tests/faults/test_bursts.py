"""Bursts in the model of AWS. Its time is simulated, so these waits are the same on any machine."""

import pytest

from benchmarks.support import prices
from tests.faults.simulation.physics import functions, tabs
from tests.faults.simulation.physics.aws import Aws
from tests.faults.simulation.physics.bursts import (
    PartyBursts,
    a_class_plays,
    a_group_is_joined,
    a_leaderboard_is_read,
    quick_duels,
    the_daily_word,
)
from wordduel.features.parties import batches, roster

TROUBLES = ("Faults", "reconnections", "errors shown", "events given up on", "failed timers")


def modelled(burst, **conditions):
    aws = Aws(**conditions)
    return aws.run(lambda: burst(aws))


def troubles(burst):
    return {name for name in TROUBLES if burst.tally[name]} | set(burst.throttled)


def solving(within_ms, players=200):
    return modelled(lambda aws: PartyBursts(aws, players).begin().solve(within_ms))


@pytest.mark.parametrize("within_ms", [10_000, 1000])
def test_two_hundred_solve_with_no_fault_and_no_wait(within_ms):
    burst = solving(within_ms)
    assert troubles(burst) == set()
    assert max(burst.waits_ms) < 500
    assert burst.billed["write"] < 5 * 200


def test_a_seed_gives_the_same_burst_each_time():
    assert solving(200, players=20) == solving(200, players=20)


@pytest.mark.parametrize("within_ms", [5000, 1000])
def test_two_hundred_join(within_ms):
    burst = modelled(lambda aws: PartyBursts(aws, 200).join(within_ms))
    assert troubles(burst) == set()
    assert max(burst.waits_ms) < 1500


@pytest.mark.parametrize(("count", "within_ms"), [(30, 500), (200, 30_000)])
def test_a_class_or_an_office_joins_a_group(count, within_ms):
    burst = modelled(lambda aws: a_group_is_joined(aws, count, within_ms))
    assert troubles(burst) == set()
    assert max(burst.waits_ms) < 1500


def test_without_batches_they_wait_for_seconds(monkeypatch):
    monkeypatch.setattr(batches, "_CROWDED_FOR_MS", -60_000)
    assert max(solving(500, players=60).waits_ms) > 1500


def test_with_the_roster_in_one_item_the_table_throttles(monkeypatch):
    monkeypatch.setattr(batches, "_CROWDED_FOR_MS", -60_000)
    monkeypatch.setattr(roster, "PAGE_MEMBERS", 200)
    assert "roster" in modelled(lambda aws: PartyBursts(aws, 120).join(1000)).throttled


def test_a_throttled_transaction_costs_a_wait_and_no_fault():
    def solve(aws):
        party = PartyBursts(aws, 1).begin()
        aws.table._buckets["write", f"room#{party.code}"].take(1300)  # 300 ms into debt
        return party.solve(0)

    assert troubles(modelled(solve)) == {"room"}


@pytest.mark.parametrize("is_cold", [False, True])
def test_a_class_on_a_new_account_loses_nothing(is_cold):
    arriving, playing = modelled(a_class_plays, concurrency=10, is_cold=is_cold)
    assert (troubles(arriving) - {"reconnections"}, troubles(playing)) == (set(), set())
    assert max(playing.waits_ms) < 2000


def test_it_would_be_shown_errors_if_the_sdk_sent_no_request_again(monkeypatch):
    monkeypatch.setattr(tabs, "REQUEST_TRIES", 1)
    arriving, _ = modelled(a_class_plays, concurrency=10, is_cold=True)
    assert "errors shown" in troubles(arriving)


def test_a_cold_function_takes_its_time_to_start():
    burst = modelled(lambda aws: PartyBursts(aws, 1).begin().guess(0), is_cold=True)
    assert 0 < burst.waits_ms[0] - functions.COLD_START_MS["socket"] < 200


@pytest.mark.parametrize("crowd", [the_daily_word, quick_duels])
def test_a_hundred_a_second_find_no_hot_item(crowd):
    assert troubles(modelled(lambda aws: crowd(aws, 200, 2000))) == set()


def test_a_leaderboard_can_be_read_as_fast_as_the_gateway_allows():
    burst = modelled(lambda aws: a_leaderboard_is_read(aws, 100, 0))
    assert burst.loads["leaderboard"] / 100 * prices.default("RestRequestsPerSecond") <= 1
