"""Routes for a host's own words, and their wire models."""

from base64 import b64decode
from collections.abc import Mapping
from functools import partial
from math import ceil
from typing import Annotated, NotRequired, Self, cast, get_args

from pydantic import Field, model_validator
from typing_extensions import TypedDict

import wordduel_words
from wordduel.features.parties.items import WORD_LIST_ALLOWANCE
from wordduel.features.parties.models import GivenEntry, ListEntry, UsedList
from wordduel.features.parties.records import used_lists
from wordduel.game.refusal import Code, Refusal
from wordduel.platform import restrictions
from wordduel.platform.incoming import Incoming, LanguageCode, require_size
from wordduel.platform.models import NamedEnum
from wordduel.platform.ports import Storage
from wordduel.platform.routes import REPLY_LIMIT_BYTES, PageQuery, Routes, fitting, reply_bytes
from wordduel.players.guests import Guest
from wordduel_words import WORD_LENGTH, Language, WordFileError
from wordduel_words.letters import ANY_LENGTH, FIVE
from wordduel_words.list_layout import Layout, Reading
from wordduel_words.list_rows import ListTooLarge
from wordduel_words.own_words import CLUE_LIMIT, LIST_LIMIT_BYTES, Entry, Judge, SkipReason, cut
from wordduel_words.written_lists import MOST_ROWS, DoubtCode, WordList, read_list

# JSON can spell a letter of another alphabet with three times its bytes.
_ESCAPED_LIMIT_BYTES = 3 * LIST_LIMIT_BYTES + 1024
_LONGEST_CELL = 200

routes = Routes()

USES_AT_ONCE = 200  # One list may have been used many times.

_DOUBTS: Mapping[DoubtCode, str] = {
    "columns": "Another column may hold the words, or more of them.",
    "phrases": "Most lines are phrases. They may be several words, or words with their meanings.",
    "meanings": "Some text was taken for meanings, and may be words or parts of phrases.",
    "language": "The words look like those of another language.",
    "left_out": "A row that was left out as a title or a note may be a word.",
    "long_clues": f"Some clues were cut to {CLUE_LIMIT} characters.",
}

_Length = Annotated[int, Field(ge=ANY_LENGTH[0], le=ANY_LENGTH[-1])]
_Column = Annotated[int, Field(ge=0)]


class WrittenList(Incoming):
    """A list of up to 1 MB and 5,000 rows: one of `text`, `file` and `entries`."""

    language: LanguageCode
    """The language of the words."""
    text: str | None = None
    r"""The list, as text.

    Example: "1. crane\n2. slate"
    """
    file: str | None = None
    """A text, CSV, `.xlsx` or `.docx` file's bytes, in base64."""
    entries: Annotated[list[GivenEntry], Field(max_length=MOST_ROWS)] | None = None
    """Words that need only be checked, as after a host's edits. Each is one of the `rows`."""
    lengths: Annotated[list[_Length], Field(min_length=2, max_length=2)] | None = None
    """The least and the most tiles that a word may have. By default both are 5.

    Example: [3, 12]
    """
    layout: Layout | None = None
    """Overrules the reader's choice."""
    word_column: _Column | None = None
    """Overrules the reader's choice. Columns are counted from 0."""
    clue_column: _Column | None = None
    """Overrules the reader's choice. Here null is not the same as left out: it means no clues."""

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if [self.text, self.file, self.entries].count(None) != 2:
            raise ValueError("text: give one of text, file and entries")
        if self.lengths and self.lengths != sorted(self.lengths):
            raise ValueError("lengths: the least comes first")
        return self


class SkippedEntry(TypedDict):
    """Something in a list that was not taken."""

    entry: str
    """As it was written, cut short if it is long."""
    reason: SkipReason
    """Why it was left out. `same_tiles` is a word that differs from an earlier one only in its
    accents. Later releases may add others."""
    message: str
    """The cause, in English. Show it for a `reason` that you do not know.

    Example: "'Week 3' looks like a title or a header"
    """


class RowEntry(ListEntry):
    """A word that a row gives, or would give if it were taken."""

    reason: SkipReason | None
    """Why it was left out; null if it was taken."""


class ListRow(TypedDict):
    """A line or a table's row, and what became of it."""

    cells: list[str]
    """As they were written, without HTML, and cut short if they are long."""
    words: list[str]
    """Those taken from it."""
    reason: SkipReason | None
    """Why none was; else null."""
    entries: list[RowEntry]
    """At least one: all that it offers, for the host to take, leave or edit."""


class OtherReading(TypedDict):
    """Fields to add to the request, to have the list read in another way."""

    layout: NotRequired[Layout]
    """As the request takes it."""
    word_column: NotRequired[int]
    """As the request takes it."""
    clue_column: NotRequired[int]
    """As the request takes it."""


class ListDoubt(TypedDict):
    """A choice that was close, which the host should look at."""

    code: DoubtCode
    """What kind of choice. Later releases may add others.

    Example: "columns"
    """
    message: str
    """In English. Show it for a `code` that you do not know.

    Example: "Another column may hold the words, or more of them."
    """
    instead: list[OtherReading]
    """The other likely readings, if it is about the whole list."""
    rows: list[int]
    """Places in the reply's `rows`, from 0, if it is about some."""


class ReadList(TypedDict):
    """What a list holds, for the host to look over."""

    words: list[str]
    """Those taken, in lower case and in order."""
    entries: list[ListEntry]
    """The same with their clues, as a new party takes them."""
    rows: list[ListRow]
    """Every line or row that is not blank, in order."""
    layout: Layout
    """The one used. Of several tables, this and the columns are of the one with the most words."""
    word_column: int | None
    """The one used, from 0; null where every cell is a word, or there is no row."""
    clue_column: int | None
    """The one used, from 0; null if there is none."""
    doubts: list[ListDoubt]
    """Empty for an ordinary list."""
    skipped: list[SkippedEntry]
    """What was left out, in order. An exact repeat is not listed."""
    unlisted: list[str]
    """Those of `words` that have five tiles and are not in the dictionary. A party takes them."""
    ignored_columns: bool
    """Whether other columns, such as meanings, stood beside the words."""
    text: str
    """The list, as text. A table's cells are parted by tabs."""


class UsedLists(TypedDict):
    """A page has no repeats, though two pages can share one. `cursor` is null on the last."""

    lists: list[UsedList]
    """Their own words for parties, newest first."""
    cursor: str | None
    """Pass it back for the next page. Null on the last."""


@routes.add("POST", "/word-lists/read", body_limit_bytes=_ESCAPED_LIMIT_BYTES, is_slow=True)
def read_word_list(storage: Storage, guest: Guest, body: WrittenList) -> ReadList:
    """Find the words and clues in a list as someone wrote it

    Nothing is stored. Every row is given back, with the words taken from it or the reason why none
    was. A list with more than 10,000 words or 100,000 cells is `too_large`, and so is a document
    that unpacks to more than 20 MB or 400,000 XML tags and attributes.
    """
    WORD_LIST_ALLOWANCE.spend(storage, guest.player_id)
    language = wordduel_words.load(body.language)
    lengths = range(body.lengths[0], body.lengths[1] + 1) if body.lengths else FIVE
    judge = Judge(language, lengths, restrictions.read(storage).words_in(language.code))
    source = "text" if body.file is None else "file"
    try:
        text = _text_of(body, language)
        found = read_list(text, judge, _wish(body))
    except WordFileError as error:
        code: Code = "too_large" if isinstance(error, ListTooLarge) else "invalid"
        raise Refusal(code, f"{source}: {error}.") from None
    for given in body.entries or ():
        word, clue = given.word, given.clue or ""
        found.rows.append(([word, clue], [judge.entry(word, clue, written=word)]))
    reply = _view(found, text, language)
    if reply_bytes(reply) > REPLY_LIMIT_BYTES:
        raise Refusal("too_large", f"{source}: this holds too much to send back. Use a part of it.")
    return reply


@routes.add("GET", "/players/me/word-lists")
def list_word_lists(storage: Storage, guest: Guest, query: PageQuery) -> UsedLists:
    """The lists that I have given to parties and assignments, to use again

    A list is kept for a year from its use. Each page covers 200 uses, or fewer if their lists are
    long.
    """
    WORD_LIST_ALLOWANCE.spend(storage, guest.player_id)
    return fitting(partial(distinct_lists, storage, guest.player_id, query.cursor))


def distinct_lists(storage: Storage, player_id: str, cursor: str, share: float) -> UsedLists:
    """`share` is how much of a full page to give."""
    found, following = used_lists(storage, player_id, cursor, ceil(USES_AT_ONCE * share))
    lists: dict[object, UsedList] = {}
    for used in found:
        entries = frozenset((entry["word"], entry["clue"]) for entry in used["entries"])
        lists.setdefault((used["language"], entries), used)
    return {"lists": list(lists.values()), "cursor": following}


def _text_of(body: WrittenList, language: Language) -> str:
    if body.file is None:
        require_size((text := body.text or "").encode(), LIST_LIMIT_BYTES)
        return text
    # Imported late, as its libraries would slow every cold start.
    from wordduel_words.list_files import text_of

    try:
        data = b64decode(body.file, validate=True)
    except ValueError:
        raise Refusal("invalid", "file: this is not base64.") from None
    require_size(data, LIST_LIMIT_BYTES)
    return text_of(data, language)


def _wish(body: WrittenList) -> Reading:
    given = body.model_dump(include={"layout", "word_column", "clue_column"}, exclude_unset=True)
    return cast(Reading, {k: v for k, v in given.items() if v is not None or k == "clue_column"})


def _view(found: WordList, text: str, language: Language) -> ReadList:
    table, words = found.table, found.words
    tiles = {word: language.fold(word) or "" for word in words}
    return {
        "words": words,
        "entries": [{"word": e.word, "clue": e.clue} for e in found.entries if not e.reason],
        "rows": [_row_view(cells, entries) for cells, entries in found.rows],
        "layout": table.layout if table else "columns",
        "word_column": table.word_column
        if table and table.layout not in ("grid", "spaces")
        else None,
        "clue_column": table.clue_column if table and table.width > 1 else None,
        "doubts": [
            {
                "code": code,
                "message": _DOUBTS[code],
                "instead": cast(list[OtherReading], own.instead),
                "rows": own.rows,
            }
            for code, own in found.doubts.items()
        ],
        "skipped": [
            {"entry": own.written, "reason": own.reason, "message": own.message}
            for own in found.skipped
            if own.reason
        ],
        "unlisted": [
            w for w in words if len(tiles[w]) == WORD_LENGTH and not language.accepts(tiles[w])
        ],
        "ignored_columns": found.has_other_columns,
        "text": text,
    }


def _row_view(cells: list[str], entries: list[Entry]) -> ListRow:
    words = [entry.word for entry in entries if not entry.reason]
    return {
        "cells": [cut(cell, _LONGEST_CELL) for cell in cells],
        "words": words,
        "reason": None if words else entries[0].reason,
        "entries": [{"word": e.word, "clue": e.clue, "reason": e.reason} for e in entries],
    }


ENUMS = (
    NamedEnum("DoubtCode", get_args(DoubtCode), "What a list's reader was unsure of."),
    NamedEnum(
        "ListLayout",
        get_args(Layout),
        "How a list is laid out: a word and its clue in `columns`, a word in each cell of a "
        "`grid`, words and clues by turns in `pairs`, each line's `first_word` and then its "
        "clue, or words parted by `spaces`.",
    ),
    NamedEnum("SkipReason", get_args(SkipReason), "Why an entry of a word list was left out."),
)
