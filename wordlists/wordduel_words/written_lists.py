"""Word lists as people write them: the words that can be played, and why the rest cannot.

`list_rows` cuts the text into cells, `list_layout` finds the entries, and this module judges them.
"""

from collections.abc import Container
from dataclasses import dataclass, replace
from typing import Literal

from wordduel_words.language import Language
from wordduel_words.letters import WORD_LENGTH
from wordduel_words.list_labels import without_article
from wordduel_words.list_layout import LONGEST_ENTRY, find_entries
from wordduel_words.slurs import contains_slur
from wordduel_words.word_files import misfit, quoted

SkipReason = Literal[
    "wrong_length",
    "bad_letters",
    "several_words",
    "heading",
    "same_tiles",
    "slur",
    "bad_encoding",
    "blocked",
]


@dataclass(frozen=True)
class Skipped:
    entry: str
    reason: SkipReason
    message: str


@dataclass(frozen=True)
class WordList:
    words: list[str]
    skipped: list[Skipped]
    ignored_columns: bool
    """Whether meanings, counts or the like stood beside the words. They are not in `skipped`."""


def read_list(text: str, language: Language, blocked: Container[str] = ()) -> WordList:
    """The words come in lower case and in order. A repeat is dropped in silence."""
    entries, ignored_columns = find_entries(text, language)
    words: dict[str | None, str] = {}
    skipped = []
    for entry, is_heading in dict.fromkeys(entries):
        bare = without_article(entry, language.code)
        if is_heading:
            skipped.append(_skipped(entry, "heading", "looks like a title or a header"))
        elif fault := fault_of(bare, language, blocked):
            skipped.append(replace(fault, entry=_cut(entry)))
        else:
            word = language.lower(bare)
            first = words.setdefault(language.fold(bare), word)
            if first != word:
                skipped.append(_skipped(entry, "same_tiles", f"has the same tiles as {first!r}"))
    return WordList(list(words.values()), skipped, ignored_columns)


def fault_of(word: str, language: Language, blocked: Container[str] = ()) -> Skipped | None:
    """Why a host cannot hide this word, if so. It need not be in the dictionary."""
    if "\ufffd" in word:
        return _skipped(word, "bad_encoding", "has lost a letter; save the file as UTF-8")
    if len(word.strip()) > LONGEST_ENTRY:
        reason: SkipReason = "several_words" if len(word.split()) > 1 else "wrong_length"
        return _skipped(word, reason, "is far longer than a word")
    tiles = language.fold(word)
    if tiles is None or len(tiles) != WORD_LENGTH:
        return Skipped(_cut(word), *misfit(word, language))
    if not language.accepts(tiles) and contains_slur(language.lower(word.strip())):
        return _skipped(word, "slur", "is or contains a slur")
    if tiles in blocked:
        return _skipped(word, "blocked", "is blocked on this site")
    return None


def _skipped(entry: str, reason: SkipReason, cause: str) -> Skipped:
    return Skipped(_cut(entry), reason, f"{quoted(entry)} {cause}")


def _cut(entry: str) -> str:
    short = entry if len(entry) <= LONGEST_ENTRY else f"{entry[:LONGEST_ENTRY]}…"
    # JSON can spell half a surrogate pair, which no reply could carry.
    return short.encode(errors="replace").decode()
