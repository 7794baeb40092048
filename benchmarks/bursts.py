"""The bursts of a full party and a group, and a class on a new account, in the model of AWS."""

import statistics
from collections.abc import Callable, Sequence
from typing import Any

from benchmarks.support.modelled import NOTICE, modelled
from benchmarks.support.names import incompressible_name
from benchmarks.support.report import print_table
from tests.faults.simulation.physics.bursts import PartyBursts, a_class_plays, a_group_is_joined
from wordduel.features.parties.rules.party import MAX_PLAYERS

RUNS = 5
NEW_ACCOUNTS_CONCURRENCY = 10
BURSTS: dict[str, Callable[[Any], Any]] = {
    "200 solve within 10 s": lambda aws: PartyBursts(aws, MAX_PLAYERS).begin().solve(10_000),
    "200 solve within 1 s": lambda aws: PartyBursts(aws, MAX_PLAYERS).begin().solve(1000),
    "200 miss within 1 s": lambda aws: PartyBursts(aws, MAX_PLAYERS).begin().guess(1000),
    "200 join within 5 s": lambda aws: PartyBursts(aws, MAX_PLAYERS).join(5000),
    "200 join within 1 s": lambda aws: PartyBursts(aws, MAX_PLAYERS).join(1000),
    "The same, with the longest names": lambda aws: PartyBursts(
        aws, MAX_PLAYERS, incompressible_name
    ).join(1000),
    "200 reconnect within 5 s": lambda aws: PartyBursts(aws, MAX_PLAYERS).begin().reconnect(5000),
    "20 solve within 10 s": lambda aws: PartyBursts(aws, 20).begin().solve(10_000),
    "30 join a group within 1 s": lambda aws: a_group_is_joined(aws, 30, 1000),
    "200 join a group within 30 s": lambda aws: a_group_is_joined(aws, 200, 30_000),
    "200 join a group within 10 s": lambda aws: a_group_is_joined(aws, 200, 10_000),
    "200 join a group within 2 s": lambda aws: a_group_is_joined(aws, 200, 2000),
}
FIGURES = ("Median ms", "Slowest ms", "Faults", "Reconnections", "Errors shown", "Write units each")


def main() -> None:
    print(NOTICE)
    for is_cold in (False, True):
        rows = {
            name: [modelled(burst, seed, is_cold=is_cold)[1] for seed in range(RUNS)]
            for name, burst in BURSTS.items()
        }
        account = {"is_cold": is_cold, "concurrency": NEW_ACCOUNTS_CONCURRENCY}
        classes = [modelled(a_class_plays, seed, **account)[1] for seed in range(RUNS)]
        rows["On a new account, 30 open a link within 3 s"] = [own[0] for own in classes]
        rows["They each guess within 2 s, four times"] = [own[1] for own in classes]
        print_table(
            [f"{'Cold' if is_cold else 'Warm'}, all of {RUNS} runs", *FIGURES],
            ([name, *figures(bursts)] for name, bursts in rows.items()),
        )


def figures(bursts: Sequence[Any]) -> list[object]:
    waits_ms = [wait_ms for burst in bursts for wait_ms in burst.waits_ms]
    counted = ("Faults", "reconnections", "errors shown")
    return [
        f"{statistics.median(waits_ms):,.0f}",
        f"{max(waits_ms):,.0f}",
        *(sum(burst.tally[name] for burst in bursts) for name in counted),
        f"{sum(burst.billed['write'] for burst in bursts) / len(waits_ms):.1f}",
    ]
