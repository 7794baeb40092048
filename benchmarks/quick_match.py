"""Who meets whom in quick duels, and how soon: seated by rating, and by tickets alone."""

import os
from collections.abc import Iterator
from itertools import accumulate
from random import Random
from statistics import fmean, median
from typing import NamedTuple
from unittest.mock import patch

from benchmarks.support.arrivals import Arrival, QuickMatches
from benchmarks.support.report import percentile, print_table
from wordduel.features.ratings.rules.scale import UNRATED
from wordduel.features.rooms import crowd

ARRIVALS = 3_000
SPREAD = 150  # of ratings, about 1500


class Traffic(NamedTuple):
    each_second: float
    unrated: float = 0
    never_connect: float = 0


TRAFFIC = {
    "1 every 5 s": Traffic(0.2),
    "2 a second": Traffic(2),
    "5 a second": Traffic(5),
    "5 a second, 30% unrated, 5% never connect": Traffic(5, 0.3, 0.05),
    "100 a second": Traffic(100),
}


def main() -> None:
    os.environ["POWERTOOLS_LOG_LEVEL"] = "ERROR"
    heading = ["Arrivals", "Seated by", "Median gap", "Get a bot", "Wait, s: mean", "p99", "most"]
    print_table([*heading, "Most lost races for one item"], rows())


def rows() -> Iterator[list[object]]:
    for name, traffic in TRAFFIC.items():
        with patch.object(crowd, "wait_for_room", lambda *_: crowd.Wait()):
            yield [name, "tickets", *measured(traffic)]
        yield ["", "rating", *measured(traffic)]


def measured(traffic: Traffic) -> list[object]:
    """The arrivals are random, and the same in both runs."""
    rng, site = Random(0), QuickMatches("duel")
    times_ms = accumulate(rng.expovariate(traffic.each_second / 1000) for _ in range(ARRIVALS))
    arrivals = [
        Arrival(
            round(after_ms),
            None if rng.random() < traffic.unrated else round(rng.gauss(UNRATED.mu, SPREAD)),
            connects=rng.random() >= traffic.never_connect,
        )
        for after_ms in times_ms
    ]
    site.run(arrivals)
    came = [arrival for arrival in arrivals if arrival.connects]
    paired = [a.room["seats"] for a in came if not any(seat["bot"] for seat in a.room["seats"])]
    ratings = [
        [(seat["rating"] or {"value": UNRATED.value})["value"] for seat in s] for s in paired
    ]
    waits_s = [arrival.waited_ms / 1000 for arrival in came]
    return [
        round(median(abs(one - other) for one, other in ratings)),
        f"{1 - len(paired) / len(came):.1%}",
        *(f"{wait_s:.2f}" for wait_s in (fmean(waits_s), percentile(waits_s, 99), max(waits_s))),
        max(site.lost_races.values(), default=0),
    ]
