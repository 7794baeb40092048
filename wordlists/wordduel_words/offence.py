"""Whether a name is obscene or hateful in any of the languages, however it is disguised."""

import unicodedata
from collections.abc import Collection
from functools import cache
from itertools import groupby

import regex

from wordduel_words.blocklist import Blocklist, shipped_lines, unaccented
from wordduel_words.disguises import readings

_UNIMPORTANT = regex.compile(r"[\p{Z}\p{P}\p{C}\p{Default_Ignorable_Code_Point}]")


def is_offensive(name: str) -> bool:
    blocklist = _blocklist()
    doubtful = blocklist.excuse(unicodedata.normalize("NFC", name))
    return any(map(blocklist.catches, readings(doubtful)))


def holds_any(name: str, texts: Collection[str]) -> bool:
    """Anywhere in it, through the same disguises."""
    forms = {squeezed(reading) for reading in readings(name)} if texts else ()
    return any(_stretchable(text).search(form) for text in texts for form in forms)


def squeezed(text: str) -> str:
    """Without case, accents, spaces, punctuation or what is not drawn."""
    return _UNIMPORTANT.sub("", unaccented(text))


@cache
def _stretchable(text: str) -> regex.Pattern[str]:
    """Each run of a letter can be longer."""
    runs = ((letter, len(list(run))) for letter, run in groupby(squeezed(text)))
    return regex.compile("".join(f"{regex.escape(letter)}{{{length},}}" for letter, length in runs))


@cache
def _blocklist() -> Blocklist:
    return Blocklist(shipped_lines("slurs.txt", "offensive.txt"))
