"""Names for bots, and for players who choose none: what a language's names.json says."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

# From 30, so that none reads as a child's age or as a namesake's number, and without those that
# are lewd, hateful or unlucky in one of the languages.
NUMBERS = tuple(number for number in range(30, 100) if number not in (31, 44, 69, 74, 88))


@dataclass(frozen=True)
class Names:
    bots: list[str]
    players: list[str]
    """Nouns: with an adjective a name would not fit a phone's seat."""


@cache
def read_names(code: str) -> Names:
    """English ones, for a language that has none."""
    path = Path(__file__).parent / code / "names.json"
    return Names(**json.loads(path.read_bytes())) if path.exists() else read_names("en")


@cache
def all_names(code: str) -> list[str]:
    return [f"{noun} {number}" for noun in read_names(code).players for number in NUMBERS]


def make_name(code: str, rng: Random) -> str:
    return rng.choice(all_names(code))
