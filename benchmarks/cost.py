"""What matches would cost on AWS, and how many the default quotas allow, from counted calls."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import get_args

from benchmarks.support import prices
from benchmarks.support.deployment import Deployment
from benchmarks.support.prices import FUNCTIONS, MATCH_FUNCTIONS, Usage
from benchmarks.support.report import print_table
from benchmarks.support.tabs import Scenario
from benchmarks.support.visitors import start_race, visit
from wordduel.features.matches.rules.modes import MODES
from wordduel.platform import bounds
from wordduel.platform.ports import Metric
from wordduel_words import codes

MATCHES = 40
SCENARIOS = {
    "Four humans": Scenario(humans=4),
    "One human, three bots": Scenario(humans=1, bots=3),
    "Four humans, heavy": Scenario(humans=4, guesses=6, reviews=True, reconnects=True),
    "Duel": Scenario(humans=2, options={"mode": "duel"}, guesses=6),
    "Four humans, rated": Scenario(humans=4, rated=True),
}
COUNTS = (
    "rows",
    "playing ms",
    "HTTP requests",
    "messages in",
    "ping",
    "sync",
    "messages out",
    "connection minutes",
    *(f"{name} calls" for name in MATCH_FUNCTIONS),
    "clock ms",
    "read units",
    "write units",
    "timers",
    "naps",
    "execution ms",
    "log bytes",
    "bytes sent",
    "files fetched",
    "file bytes",
)


def main() -> None:
    deployment = Deployment()
    usages: dict[str, Usage] = {}
    parts: dict[str, dict[str, Usage]] = {}
    for name, scenario in SCENARIOS.items():
        usages[name], parts[name] = average_usage(deployment, scenario)
    print_ordinary_guess(deployment)
    print_columns(f"Counted in one match, mean of {MATCHES}", usages, counts, ",.1f")
    print_columns("Dollars for 1,000 matches", usages, dollars, ".3f")
    print_lasting_players(usages, parts)
    print_columns("Matches at once", usages, capacity, ",.0f")
    print_table(["Dollars a month", "Count", "Price"], standing_charges())


def print_ordinary_guess(deployment: Deployment) -> None:
    """One that moves no deadline."""
    player, *_ = start_race(deployment)
    deployment.usage.clear()
    deployment.send(player.socket, player.miss())
    calls = ("reads", "writes", "timers", "messages out")
    print_table(
        ["An ordinary guess, four viewers", "Calls"], ((c, deployment.usage[c]) for c in calls)
    )


def print_lasting_players(usages: dict[str, Usage], parts: dict[str, dict[str, Usage]]) -> None:
    """Statistics have no line: they ride on the write that renews a guest."""

    def price(usage: Usage) -> float:
        bill = prices.bill(defaultdict(float, usage), prices.deployed_memory_mb())
        return 1000 * sum(bill.values())

    def added(name: str) -> dict[str, float]:
        own, visits = parts[name], usages[name]["writes of visits"]
        lines = {
            "Ratings and leaderboard rows": price(own["consumers"])
            - price(parts["Four humans"]["consumers"]),
            "Fetching the change in rating": price(own.get("rating change", {})),
            "Asking for the cookie": price(own.get("cookie", {})),
            "Noting each player's room": price({"read units": visits, "write units": visits}),
        }
        return {**lines, "Total": sum(lines.values())}

    columns = {name: added(name) for name in ("Four humans", "Four humans, rated")}
    print_columns("Of which devices and ratings", columns, dict, ".3f")


def average_usage(deployment: Deployment, scenario: Scenario) -> tuple[Usage, dict[str, Usage]]:
    """The whole, and its itemised parts."""
    deployment.usage.clear()
    deployment.usage_of.clear()
    for _ in range(MATCHES):
        visit(deployment, scenario)
    parts = {part: per_match(usage) for part, usage in deployment.usage_of.items()}
    return per_match(deployment.usage), parts


def per_match(usage: Usage) -> Usage:
    return defaultdict(float, {name: total / MATCHES for name, total in usage.items()})


def counts(usage: Usage) -> dict[str, float]:
    return {name: usage[name] for name in COUNTS}


def dollars(usage: Usage) -> dict[str, float]:
    bill = prices.bill(usage, dict.fromkeys(FUNCTIONS, 512))
    as_deployed = sum(prices.bill(usage, prices.deployed_memory_mb()).values())
    delivery = prices.delivery(usage)
    lines = {
        **bill,
        "Total at 512 MB": sum(bill.values()),
        "Total at the template's memory sizes": as_deployed,
        **delivery,
        "Total with delivery": as_deployed + sum(delivery.values()),
    }
    return {name: 1000 * price for name, price in lines.items()}


def capacity(usage: Usage) -> dict[str, float]:
    """A whole visit's calls are laid on the time from its match's start to its result."""
    parameters = prices.template()["Parameters"]
    messages = usage["messages in"] + usage["messages out"]
    requests = messages + 2 * usage["connections"] + usage["HTTP requests"]
    # Every timer wakes on a whole second, so all of one second's ticks run at the same moment.
    busy_s = usage["clock calls"] + sum(usage[f"{f} ms"] for f in FUNCTIONS if f != "clock") / 1000
    socket_limit, rest_limit = (
        int(parameters[name]["Default"])
        for name in ("SocketMessagesPerSecond", "RestRequestsPerSecond")
    )
    limits = [
        ("Bound on rounds", bounds.ROUNDS.most * 1000 // bounds.WINDOW_MS, usage["rounds"]),
        ("Stack's socket throttle, if posts count", socket_limit, messages),
        ("Stack's socket throttle, if they do not", socket_limit, usage["messages in"]),
        ("Stack's REST throttle", rest_limit, usage["HTTP requests"]),
        ("API Gateway requests", 10_000, requests),
        ("New connections", prices.scaled("NewSocketsPerSecond"), usage["connections"]),
        ("Lambda concurrency", 1_000, busy_s),
        ("Lambda concurrency, new account", 10, busy_s),
        ("Table's write units", 40_000, usage["write units"]),
        ("Table's write units, new table", 4_000, usage["write units"]),
        ("Table's read units", 40_000, usage["read units"]),
        ("Express starts", 6_000, usage["timers"]),
    ]
    playing_s = usage["playing ms"] / 1000
    return {f"{name} ({limit:,})": limit * playing_s / used for name, limit, used in limits}


def standing_charges() -> list[tuple[str, int, str]]:
    kinds = [resource["Type"] for resource in prices.template()["Resources"].values()]
    # `Matches` is billed once for each mode and language.
    metrics = len(get_args(Metric)) - 1 + len(MODES) * len(codes())
    charges = [
        ("Alarms", kinds.count("AWS::CloudWatch::Alarm"), prices.ALARM_MONTH),
        ("Dashboards", kinds.count("AWS::CloudWatch::Dashboard"), prices.DASHBOARD_MONTH),
        ("Metrics, if sent in every hour", metrics, prices.METRIC_MONTH),
    ]
    return [(name, number, f"{number * price:.2f}") for name, number, price in charges]


def print_columns(
    title: str,
    usages: Mapping[str, Usage],
    figures: Callable[[Usage], dict[str, float]],
    style: str,
) -> None:
    columns = [figures(usage) for usage in usages.values()]
    rows = ([name, *(format(column[name], style) for column in columns)] for name in columns[0])
    print_table([title, *usages], rows)
