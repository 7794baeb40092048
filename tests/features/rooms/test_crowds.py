"""Quick match by rating. benchmarks/quick_match.py measures it."""

from random import Random

import pytest

from benchmarks.support.arrivals import Arrival, QuickMatches
from wordduel.features.rooms.crowd import BATCH, CROWD, WINDOW_MS
from wordduel.features.rooms.rules.crowd import Caller, Table, seat_by_rating

WEAK, STRONG = 1200, 1800


def arriving(mode, count, every_ms, **first_of_the_rest):
    rng = Random(1)
    arrivals = [Arrival(n * every_ms, rng.choice((WEAK, STRONG))) for n in range(count)]
    vars(arrivals[3 * CROWD]).update(first_of_the_rest)
    site = QuickMatches(mode)
    site.run(arrivals)
    return [arrival for arrival in arrivals if arrival.connects], site


def ratings(arrival):
    return {seat["rating"] and seat["rating"]["value"] for seat in arrival.room["seats"]}


def test_neighbours_sit_together_and_the_latest_is_left_over():
    callers = [
        Caller(name, rating) for name, rating in zip("abcdef", (9, 1, 5, 8, 2, 3), strict=True)
    ]
    assert seat_by_rating(callers, 2, [Table("OLD", 6)], ["ONE", "TWO", "THREE"]) == [
        Table("OLD", 6, ("c",)),
        Table("ONE", 2, ("b", "e")),
        Table("TWO", 8, ("d", "a")),
    ]


@pytest.mark.parametrize(("mode", "share"), [("duel", 0.8), ("race", 0.5)])
def test_a_crowd_is_seated_by_rating_within_three_seconds_and_nobody_gets_a_bot(mode, share):
    arrivals, _ = arriving(mode, 120, every_ms=100)
    assert sum(len(ratings(arrival)) == 1 for arrival in arrivals) > share * len(arrivals)
    assert not any(None in ratings(arrival) for arrival in arrivals)
    assert max(arrival.answered_ms for arrival in arrivals) < 3_000


def test_without_a_crowd_nobody_waits_for_an_answer():
    arrivals, _ = arriving("duel", 30, every_ms=2 * WINDOW_MS)
    assert max(arrival.answered_ms for arrival in arrivals) < 400


def test_the_wait_of_someone_who_is_left_over_comes_off_their_ten_seconds():
    arrivals, _ = arriving("duel", 41, every_ms=100)
    [alone] = [arrival for arrival in arrivals if None in ratings(arrival)]
    assert alone.answered_ms > 1_000
    assert 10_000 < alone.waited_ms < 10_800  # with the time that it takes to ask and connect


def test_the_seat_of_someone_who_never_comes_goes_to_the_next_batch():
    arrivals, _ = arriving("duel", 101, every_ms=100, connects=False)
    assert not any(None in ratings(arrival) for arrival in arrivals)


def test_however_large_the_crowd_only_a_few_compete_for_any_item():
    arrivals, site = arriving("duel", 10 * BATCH, every_ms=2)
    assert not any(None in ratings(arrival) for arrival in arrivals)
    assert max(site.lost_races.values()) < BATCH / 2
