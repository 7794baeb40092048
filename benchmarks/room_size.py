"""The largest that a four-player race's room ever gets, as DynamoDB would measure its item."""

from dataclasses import replace

import wordduel_words
from benchmarks.support.deployment import Deployment
from benchmarks.support.names import incompressible_name
from benchmarks.support.report import print_table
from benchmarks.support.tabs import Scenario
from benchmarks.support.visitors import visit
from wordduel.game.board import ROWS

MATCHES = 10


def main() -> None:
    deployment = Deployment()

    def largest(scenario: Scenario) -> str:
        deployment.aws.largest_room_bytes = 0
        for _ in range(MATCHES):
            visit(deployment, scenario)
        return f"{deployment.aws.largest_room_bytes:,}"

    def sizes(code: str) -> list[str]:
        options = {"language": code}
        worst = Scenario(humans=4, options=options, guesses=ROWS, make_name=incompressible_name)
        usual = Scenario(humans=4, options=options)
        return [code, *map(largest, (usual, replace(usual, rated=True), worst))]

    print_table(
        [
            f"Bytes, largest in {MATCHES} matches",
            "Four guesses",
            "Rated",
            "Six guesses, longest names",
        ],
        map(sizes, wordduel_words.codes()),
    )
