"""What a guess in a party, and a whole party, would cost on AWS, from counted calls."""

from collections import defaultdict
from dataclasses import replace

from benchmarks import cost
from benchmarks.cost import print_columns
from benchmarks.support.deployment import Deployment
from benchmarks.support.names import incompressible_name
from benchmarks.support.party_visitors import open_party, start_party
from benchmarks.support.prices import Usage
from benchmarks.support.tabs import Scenario
from wordduel.features.parties.rules.party import MAX_PLAYERS
from wordduel.game.board import ROWS

CLASS = Scenario(humans=30, options={"rounds": 5})
FULL = replace(CLASS, humans=MAX_PLAYERS)
GUESSED_IN = {
    "20 players": replace(CLASS, humans=20),
    "200 players": FULL,
    "200, longest names": replace(FULL, make_name=incompressible_name),
}
BILLED = {
    "30 players": CLASS,
    "30, six guesses": replace(CLASS, guesses=ROWS),
    "200 players": FULL,
}
CALLS = ("reads", "writes", "timers", "messages out", "read units", "write units")


def main() -> None:
    deployment = Deployment()
    usages = {name: whole_party(deployment, scenario) for name, scenario in BILLED.items()}
    print_columns("Counted in one party", usages, counts, ",.0f")
    print_columns("Dollars for 1,000 parties", usages, cost.dollars, ".2f")
    guesses = {name: two_guesses(deployment, scenario) for name, scenario in GUESSED_IN.items()}
    print_columns("With a host and a screen", guesses, dict, ",.0f")


def whole_party(deployment: Deployment, scenario: Scenario) -> Usage:
    deployment.usage.clear()
    deployment.aws.largest_room_bytes = 0
    host, _ = open_party(deployment, scenario)
    deployment.run()
    assert host.room["phase"] == "finished"
    return defaultdict(float, deployment.usage, largest=deployment.aws.largest_room_bytes)


def two_guesses(deployment: Deployment, scenario: Scenario) -> Usage:
    deployment.aws.largest_room_bytes = 0
    _, (player, *_) = start_party(deployment, scenario)
    figures: dict[str, float] = {}
    for kind, guess in (("A miss", player.miss()), ("A solve", player.solve())):
        deployment.usage.clear()
        deployment.send(player.socket, guess)
        figures |= {f"{kind}: {call}": deployment.usage[call] for call in CALLS}
    deployment.abandon()
    return {**figures, "The party's item, bytes": deployment.aws.largest_room_bytes}


def counts(usage: Usage) -> dict[str, float]:
    counted = {name: usage[name] for name in cost.COUNTS if name != "playing ms"}
    return {**counted, "the party's item at its largest, bytes": usage["largest"]}
