"""Which words are slurs: those kept out of the word lists, and those that no host can hide."""

import re
from collections.abc import Iterable
from functools import cache

from wordduel_words.blocklist import (
    HOSTS_CAN,
    HOSTS_CANNOT,
    INNOCENT,
    Blocklist,
    parse,
    shipped_lines,
    unaccented,
)
from wordduel_words.catalogue import DATA, load
from wordduel_words.language import Language
from wordduel_words.word_files import read_entries

_KNOWN_EVERYWHERE = "en"
_STRETCHED = re.compile(r"(.)\1\1+")


def is_slur(word: str, language: Language) -> bool:
    """Of one word that a host wrote. Only its tiles count, however they were typed."""
    tiles = language.fold(word) or ""
    refused, innocent = _for_hosts(language.code)
    readings = {tiles, _STRETCHED.sub(r"\1", tiles), _STRETCHED.sub(r"\1\1", tiles)}
    listed = any(reading in refused and reading not in innocent for reading in readings)
    return listed and not language.accepts(tiles)


def contains_slur(word: str) -> bool:
    """By every language's slurs.txt. A mere obscenity is not one, and can be guessed."""
    return _slurs().catches(_slurs().excuse(word))


def is_slur_anywhere(word: str, language: Language) -> bool:
    """Of a word that is to become a guess, for everyone who plays its language."""
    return is_slur(word, language) or contains_slur(word)


@cache
def _slurs() -> Blocklist:
    return Blocklist(shipped_lines("slurs.txt"))


class _Words:
    """The entries that a language can spell, as its tiles."""

    def __init__(self, lines: Iterable[str], language: Language) -> None:
        self._whole: set[str] = set()
        starred = []
        for entry in parse(lines):
            text = entry.text.replace(" ", "")
            start, end = (".*" if edge == "*" else "" for edge in (text[0], text[-1]))
            # An entry may lose its accents, but a word keeps its own: Polish pąki are buds.
            spellings = {text} if entry.exact else {text, unaccented(text)}
            for tiles in filter(None, (language.fold(each.strip("*")) for each in spellings)):
                if start or end:
                    starred.append(start + tiles + end)
                else:
                    self._whole.add(tiles)
        self._starred = re.compile("|".join(starred) or "(?!)")

    def __contains__(self, tiles: str) -> bool:
        return tiles in self._whole or bool(self._starred.fullmatch(tiles))


@cache
def _for_hosts(code: str) -> tuple[_Words, _Words]:
    """What is refused, and the exceptions."""
    borrowed = [line for line in _lines(_KNOWN_EVERYWHERE) if not line.startswith(HOSTS_CANNOT)]
    refused, innocent = [], []
    for line in [*_lines(code), *borrowed]:
        if line.startswith((INNOCENT, HOSTS_CAN)):
            innocent.append(line.removeprefix(HOSTS_CAN))
        else:
            refused.append(line.removeprefix(HOSTS_CANNOT))
    return _Words(refused, load(code)), _Words(innocent, load(code))


def _lines(code: str) -> list[str]:
    path = DATA / code / "slurs.txt"
    return read_entries(path) if path.exists() else []
