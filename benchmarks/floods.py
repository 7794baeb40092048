"""What one guest who floods the socket would cost on AWS, and a day of as many as it admits."""

import json
import math
from collections import Counter, defaultdict
from typing import NamedTuple

from benchmarks.support import prices
from benchmarks.support.deployment import Deployment
from benchmarks.support.flooder import FLOODS, Flood, Flooder
from benchmarks.support.prices import FUNCTIONS, MILLION, Usage
from benchmarks.support.report import print_table
from wordduel.app.review_routes import REVIEW_ROUTES

PACE_MS = 100
# The first minutes use up the burst, which cannot be kept up. They are billed all the same.
MESSAGES = 30 * 60 * 1000 // PACE_MS
DAY_S = 86_400
BILLING_UNIT_BYTES = 32 * 1024
# In transactions: a board and an event, and for each of two consumers a marker and a count.
# A 2 KB guest is written twice.
FINISHING_WRITE_UNITS = 20
LONGEST_CONNECTION_MINUTES = 120
# AWS's default quotas, each a second but for Lambda's.
GATEWAY_REQUESTS, NEW_CONNECTIONS, EXPRESS_STARTS, LAMBDA_CONCURRENCY = 10_000, 500, 6_000, 1_000


class Outcome(NamedTuple):
    admitted: int
    usage: Counter[str]
    refusals: Counter[str]  # their part of the usage

    @property
    def each_admitted(self) -> Usage:
        admitted = self.usage - self.refusals
        return defaultdict(float, {name: n / self.admitted for name, n in admitted.items()})


def main() -> None:
    deployment = Deployment()
    outcomes = {name: run(deployment, flood) for name, flood in FLOODS.items()}
    # A cleverer flood would not waste a message on a refusal.
    filler = max(dollars(o.each_admitted) for o in outcomes.values() if o.admitted == MESSAGES)
    print_table(
        [
            f"One guest, {MESSAGES:,} messages at 10 a second",
            "Admitted",
            "Dollars a million",
            "With the dearest filler",
            "Dollars a day, by any number of guests",
        ],
        (
            [
                name,
                f"{o.admitted:,}",
                f"{MILLION * dollars(o.usage) / MESSAGES:.1f}",
                f"{MILLION * with_filler(o, filler):.1f}",
                f"{day_of(o.each_admitted):,.0f}",
            ]
            for name, o in outcomes.items()
        ),
    )
    lines = worst_day(max(day_of(outcome.each_admitted) for outcome in outcomes.values()))
    print_table(["The worst day", "Dollars"], ([name, f"{n:,.0f}"] for name, n in lines.items()))


def run(deployment: Deployment, flood: Flood) -> Outcome:
    flooder = Flooder(deployment)
    messages = flood(flooder)
    message, admitted, refusals = next(messages), 0, Counter[str]()
    deployment.usage.clear()
    for _ in range(MESSAGES):
        deployment.pause(PACE_MS)
        before = deployment.usage.copy()
        code = flooder.send(message).get("code")
        deployment.usage["messages in"] += (
            math.ceil(len(json.dumps(message)) / BILLING_UNIT_BYTES) - 1
        )
        if code == "rate_limited":
            refusals += deployment.usage - before
        else:
            assert code in (None, "too_large"), code
            message, admitted = next(messages), admitted + 1
    deployment.run()  # What it has set going runs on.
    return Outcome(admitted, deployment.usage.copy(), refusals)


def dollars(usage: Usage) -> float:
    bill = prices.bill(usage, prices.deployed_memory_mb())
    return sum(bill.values()) + prices.delivery(usage)["Data out"]


def with_filler(outcome: Outcome, filler: float) -> float:
    share = outcome.admitted / MESSAGES
    return share * dollars(outcome.each_admitted) + (1 - share) * filler


def day_of(message: Usage) -> float:
    """With a new guest whenever one is limited, until the throttle or a quota binds."""
    busy_s = sum(message[f"{function} ms"] for function in FUNCTIONS) / 1000
    limits = [
        (throttle("SocketMessagesPerSecond"), 1),
        (GATEWAY_REQUESTS, 1 + message["messages out"]),
        (EXPRESS_STARTS, message["timers"]),
        (LAMBDA_CONCURRENCY, busy_s),
    ]
    return DAY_S * dollars(message) * min(limit / used for limit, used in limits if used)


def worst_day(socket_dollars: float) -> dict[str, float]:
    """Each at its own limit, though they would compete for the same quotas."""
    each = throttle("RestRequestsPerSecond")
    reviews = each * len(REVIEW_ROUTES)  # which are throttled apart, and spend an allowance
    rest = {
        "HTTP requests": each + reviews,
        "rest calls": each + reviews,
        "consumers calls": each,
        "write units": FINISHING_WRITE_UNITS * each + reviews,
    }
    each_second: dict[str, Usage] = {
        "Sockets opened and held": {
            "connection minutes": NEW_CONNECTIONS * LONGEST_CONNECTION_MINUTES
        },
        "REST requests that each finish a puzzle, and reviews": rest,
        "All of Lambda's concurrency on reviews": {"analysis ms": 1000 * LAMBDA_CONCURRENCY},
    }
    lines = {"The dearest socket flood": socket_dollars}
    lines |= {name: DAY_S * dollars(defaultdict(float, use)) for name, use in each_second.items()}
    return lines | {"Total": sum(lines.values())}


def throttle(parameter: str) -> int:
    return int(prices.template()["Parameters"][parameter]["Default"])
