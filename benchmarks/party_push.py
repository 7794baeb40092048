"""The processor time of a full party's calls, and what each MemorySize would make of it."""

import statistics
from collections import defaultdict

from benchmarks.support import prices
from benchmarks.support.in_processes import SIZES_MB, InProcesses, on_lambda_ms
from benchmarks.support.party_visitors import start_party
from benchmarks.support.report import print_table
from benchmarks.support.tabs import Scenario
from wordduel.features.parties.rules.party import MAX_PLAYERS
from wordduel.game.clock import CARD_MS

ROUNDS = 7


def main() -> None:
    deployment = InProcesses()
    with deployment.environment() as environment, deployment.started(environment):
        times_ms = measure(deployment)
    deployed_mb = prices.deployed_memory_mb()
    print_table(
        [f"Median of {ROUNDS}, warm", "Processor ms", *(f"Computed at {mb} MB" for mb in SIZES_MB)],
        (
            [f"{call} ({function})", f"{ms:.0f}", *at_each_size(ms, deployed_mb[function])]
            for (call, function), ms in times_ms.items()
        ),
    )


def measure(deployment: InProcesses) -> dict[tuple[str, str], float]:
    scenario = Scenario(humans=MAX_PLAYERS, options={"rounds": ROUNDS + 1})
    host, (player, *_) = start_party(deployment, scenario)
    times_ms = defaultdict(list)

    def note(call: str, function: str = "socket") -> None:
        times_ms[call, function].append(deployment.functions[function].calls_ms[-1])

    for _ in range(ROUNDS):
        deployment.abandon()  # Nobody acts but as told here.
        for call, guess in (("A miss", player.miss()), ("A solve", player.solve())):
            deployment.send(player.socket, guess)
            note(call)
        for call, action in (("The reveal, to all", "end_round"), ("A card, to all", "start")):
            host.send(action)
            note(call)
        deployment.pause(CARD_MS + 1000)
        assert player.room["phase"] == "playing"
        note("The clock's start, to all", "clock")
    return {key: statistics.median(each) for key, each in times_ms.items()}


def at_each_size(processor_ms: float, deployed_mb: int) -> list[str]:
    figures = {mb: f"{on_lambda_ms(processor_ms, mb):,.0f}" for mb in SIZES_MB}
    return [f"**{ms}**" if mb == deployed_mb else ms for mb, ms in figures.items()]
