"""Codes and ids: making them up, and reading those that people type."""

import re
import unicodedata
from random import Random

from wordduel.game.refusal import Refusal
from wordduel.platform.ports import Ports

CODE_LENGTH = 6
# No look-alikes, and no vowels to spell anything with.
CODE_ALPHABET = "2345679CDFGHJKMNPQRTVWXY"

_CODE = re.compile(f"[0-9A-Z]{{{CODE_LENGTH}}}")
_CODE_SEPARATORS = re.compile(r"[\s\-\u2010-\u2015]")

MATCH_ID = "[0-9a-f]{24}"
TIME_ORDER = f"[0-9]{{13}}-{MATCH_ID}"


def make_code(rng: Random, length: int = CODE_LENGTH) -> str:
    return "".join(rng.choice(CODE_ALPHABET) for _ in range(length))


def grouped(code: str) -> str:
    return "-".join(re.findall(".{1,4}", code))


def bare(text: str) -> str:
    """Case, spaces and dashes are ignored, the dashes that phones substitute included."""
    return _CODE_SEPARATORS.sub("", unicodedata.normalize("NFKC", text)).upper()


def read_code(text: str) -> str:
    """A room's."""
    code = bare(text)
    if not _CODE.fullmatch(code):
        raise Refusal("no_such_room", f"A room's code has {CODE_LENGTH} letters and digits.")
    return code


def make_seed(ports: Ports) -> str:
    return ports.rng.randbytes(16).hex()


def in_time_order(at_ms: int, match_id: str) -> str:
    """The sort key of what a player keeps about a match."""
    return f"{at_ms:013}-{match_id}"
