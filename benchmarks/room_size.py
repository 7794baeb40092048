"""The largest that a four-player race's room ever gets, as DynamoDB would measure its item."""

from dataclasses import replace
from random import Random

import wordduel_words
from benchmarks.support.deployment import Deployment
from benchmarks.support.report import print_table
from benchmarks.support.visitors import Scenario, visit
from wordduel.rules.names import NAME_LIMIT, NAME_LIMIT_BYTES
from wordduel.rules.race import ROWS

MATCHES = 10


def incompressible_name(rng: Random) -> str:
    """The longest allowed: rare ideographs of four bytes each, and marks of two up to the cap."""
    letters = [chr(rng.randrange(0x20000, 0x2A6D0)) for _ in range(NAME_LIMIT)]
    for mark in range((NAME_LIMIT_BYTES - 4 * NAME_LIMIT) // 2):
        letters[mark % NAME_LIMIT] += chr(rng.randrange(0x300, 0x340))
    return "".join(letters)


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
