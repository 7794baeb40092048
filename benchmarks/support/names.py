"""Names that take the most space."""

from random import Random

from wordduel.game.names import NAME_LIMIT, NAME_LIMIT_BYTES


def incompressible_name(rng: Random) -> str:
    """The longest allowed: rare ideographs of four bytes each, and marks of two up to the cap."""
    letters = [chr(rng.randrange(0x20000, 0x2A6D0)) for _ in range(NAME_LIMIT)]
    for mark in range((NAME_LIMIT_BYTES - 4 * NAME_LIMIT) // 2):
        letters[mark % NAME_LIMIT] += chr(rng.randrange(0x300, 0x340))
    return "".join(letters)
