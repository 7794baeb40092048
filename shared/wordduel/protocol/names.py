"""Players' names and rooms' codes: what is allowed, and making them up."""

import re
import unicodedata
from random import Random
from typing import Annotated

from pydantic import AfterValidator

import wordduel_words
from wordduel.protocol.reading import Incoming
from wordduel.rules.refusal import Refusal

NAME_LIMIT = 20
CODE_LENGTH = 6
# No look-alikes, and no vowels to spell anything with.
CODE_ALPHABET = "2345679CDFGHJKMNPQRTVWXY"

_CODE = re.compile(f"[0-9A-Z]{{{CODE_LENGTH}}}")
_CODE_SEPARATORS = re.compile(r"[\s\-\u2010-\u2015]")
_CONTROL_CATEGORIES = {"Cc", "Cs", "Zl", "Zp"}
_DIRECTION_OVERRIDES = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
_MOODS = ("Bold", "Brisk", "Calm", "Clever", "Keen", "Lucky", "Merry", "Nimble", "Sunny", "Witty")
_ANIMALS = ("Badger", "Fox", "Gecko", "Hare", "Koala", "Lynx", "Moose", "Otter", "Panda", "Seal")


def _checked_name(text: str) -> str:
    name = text.strip()
    if not 1 <= len(name) <= NAME_LIMIT:
        raise ValueError(f"Use 1 to {NAME_LIMIT} characters")
    if any(map(_controls_text, name)):
        raise ValueError("Control and direction-override characters are not allowed")
    if not any(map(_visible, name)):
        raise ValueError("Use at least one character that can be seen")
    if wordduel_words.contains_slur(name):
        raise ValueError("Slurs are not allowed")
    return name


def _controls_text(character: str) -> bool:
    return (
        unicodedata.category(character) in _CONTROL_CATEGORIES
        or unicodedata.bidirectional(character) in _DIRECTION_OVERRIDES
    )


def _visible(character: str) -> bool:
    blank = unicodedata.category(character) in ("Cf", "Mn", "Zs")
    return not blank and character not in _BLANK_LETTERS


Name = Annotated[str, AfterValidator(_checked_name)]


class NewPlayer(Incoming):
    """Without a name, one is made up."""

    name: Name | None = None


class Renaming(Incoming):
    """The caller's new name."""

    name: Name


def make_name(rng: Random) -> str:
    return f"{rng.choice(_MOODS)} {rng.choice(_ANIMALS)}"


def make_code(rng: Random) -> str:
    return "".join(rng.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))


def read_code(text: str) -> str:
    """Case, spaces and dashes are ignored, the dashes that phones substitute included."""
    code = _CODE_SEPARATORS.sub("", unicodedata.normalize("NFKC", text)).upper()
    if not _CODE.fullmatch(code):
        raise Refusal("no_such_room", f"A room's code has {CODE_LENGTH} letters and digits.")
    return code
