"""Each function's peak memory and processor time, through the real SDK and TLS on loopback, and
what each MemorySize would make of them. It needs Linux."""

import statistics
from collections.abc import Iterator

from benchmarks.support import prices
from benchmarks.support.in_processes import SIZES_MB, Function, InProcesses, on_lambda_ms
from benchmarks.support.report import print_table
from benchmarks.support.tabs import Scenario
from benchmarks.support.visitors import visit

ROUNDS = 4
SCENARIOS = (
    Scenario(humans=4, reviews=True),
    Scenario(humans=1, bots=3),
    Scenario(humans=4, rated=True),
    Scenario(humans=2, options={"mode": "duel"}, guesses=6, reviews=True),
    # The longest word list, and the most thought.
    Scenario(humans=2, bots=2, bot_level="hard", options={"language": "pl"}, reviews=True),
    Scenario(1, bots=1, bot_level="hard", options={"mode": "duel", "language": "pl"}, guesses=6),
    Scenario(humans=4, options={"language": "pl", "rounds": 5}, guesses=6, reviews=True),
)


def main() -> None:
    deployment = InProcesses()
    with deployment.environment() as environment:
        # The first round only writes the bytecode, which a bundle brings with it.
        _, *rounds = (play(deployment, environment) for _ in range(ROUNDS))
    figures = {name: summarise([each[name] for each in rounds]) for name in prices.MATCH_FUNCTIONS}
    print_table(
        [f"Processor ms, median of {len(rounds)} processes", *figures["rest"]],
        ([name, *(f"{value:,.0f}" for value in row.values())] for name, row in figures.items()),
    )
    print_table(
        ["Computed", "MB", "Cold ms", "Mean ms", "Slowest ms", "Dollars a million calls"],
        (row for name, measured in figures.items() for row in at_each_size(name, measured)),
    )


def play(deployment: InProcesses, environment: dict[str, str]) -> dict[str, Function]:
    with deployment.started(environment) as functions:
        for scenario in SCENARIOS:
            visit(deployment, scenario)
    return functions


def summarise(processes: list[Function]) -> dict[str, float]:
    each = [
        {
            "Init": process.init_ms,
            "Median call": statistics.median(process.calls_ms[1:]),
            "Mean call": statistics.mean(process.calls_ms[1:]),
            "Slowest call": max(process.calls_ms),
            "Mean sleep, ms": process.slept_ms / len(process.calls_ms),
            "Peak MB": process.peak_mb,
        }
        for process in processes
    ]
    return {name: statistics.median(figures[name] for figures in each) for name in each[0]}


def at_each_size(name: str, measured: dict[str, float]) -> Iterator[list[str]]:
    deployed_mb = prices.deployed_memory_mb()[name]
    # The first call that does any work is among the slowest: it connects, and loads a language.
    cold_ms = measured["Init"] + measured["Slowest call"]
    for size_mb in sorted({*SIZES_MB, deployed_mb}):
        cold, mean, slowest = (
            on_lambda_ms(processor_ms, size_mb)
            for processor_ms in (cold_ms, measured["Mean call"], measured["Slowest call"])
        )
        gb_seconds = size_mb / 1024 * (mean + measured["Mean sleep, ms"]) / 1000
        dollars = prices.MILLION * prices.LAMBDA_GB_SECOND * gb_seconds + prices.LAMBDA_MILLION
        size = f"**{size_mb}**" if size_mb == deployed_mb else str(size_mb)
        yield [name, size, *(f"{ms:,.0f}" for ms in (cold, mean, slowest)), f"{dollars:.2f}"]
