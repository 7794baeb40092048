"""Each language's best first guesses, ranked beforehand by `make openers`."""

import hashlib
import json
from importlib.resources import files
from typing import Any

from wordduel_words import Language

FILE_NAME = "openers.json"


def ranked_openers(code: str, mode: str) -> list[dict[str, Any]]:
    """Best first: `{word, letters, expected_bits}`, and for a duel also `perfect`."""
    openers: list[dict[str, Any]] = _read(code)[mode]
    return openers


def fingerprint(language: Language) -> str:
    """A hash of everything that a ranking depends on."""
    ranked = language.presentable
    spellings = map(language.spelling, ranked)
    text = "\n".join(" ".join(words) for words in (language.answers, spellings, ranked))
    return hashlib.sha256(text.encode()).hexdigest()


def is_up_to_date(language: Language) -> bool:
    """Whether a ranking is shipped, and was made from the lists as they are now."""
    try:
        return bool(_read(language.code)["lists_sha256"] == fingerprint(language))
    except FileNotFoundError:
        return False


def _read(code: str) -> Any:
    return json.loads((files("wordduel_words") / code / FILE_NAME).read_bytes())
