"""Routes for a host's own words, and their wire models."""

from base64 import b64decode
from functools import partial
from math import ceil
from typing import Self, get_args

from pydantic import model_validator
from typing_extensions import TypedDict

import wordduel_words
from wordduel.features.parties.items import WORD_LIST_ALLOWANCE
from wordduel.features.parties.models import LIST_LIMIT_BYTES, UsedList
from wordduel.features.parties.records import used_lists
from wordduel.game.refusal import Refusal
from wordduel.platform import restrictions
from wordduel.platform.incoming import Incoming, LanguageCode, require_size
from wordduel.platform.models import NamedEnum
from wordduel.platform.ports import Storage
from wordduel.platform.routes import PageQuery, Routes, fitting
from wordduel.players.guests import Guest
from wordduel_words import Language, WordFileError
from wordduel_words.written_lists import SkipReason, read_list

# JSON can spell any byte with six.
_ESCAPED_LIMIT_BYTES = 6 * LIST_LIMIT_BYTES + 1024

routes = Routes()

USES_AT_ONCE = 200  # One list may have been used many times.


class WrittenList(Incoming):
    """A list as someone wrote it: either `text` or `file`, of up to 64 KB."""

    language: LanguageCode
    """The language of the words."""
    text: str | None = None
    r"""The list, as text.

    Example: "1. crane\n2. slate"
    """
    file: str | None = None
    """A text or CSV file's bytes, in base64."""

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if (self.text is None) == (self.file is None):
            raise ValueError("text: give either text or file")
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


class ReadList(TypedDict):
    """What a list holds, for the host to look over."""

    words: list[str]
    """Those taken, in lower case and in order."""
    skipped: list[SkippedEntry]
    """What was left out, in order. An exact repeat is not listed."""
    unlisted: list[str]
    """Those of `words` that the dictionary lacks. A party takes them all the same."""
    ignored_columns: bool
    """Whether the list had other columns, such as meanings, that were not read."""
    text: str
    """The list, as text."""


class UsedLists(TypedDict):
    """A page has no repeats, though two pages can share one. `cursor` is null on the last."""

    lists: list[UsedList]
    """Their own words for parties, newest first."""
    cursor: str | None
    """Pass it back for the next page. Null on the last."""


@routes.add("POST", "/word-lists/read", body_limit_bytes=_ESCAPED_LIMIT_BYTES, is_slow=True)
def read_word_list(storage: Storage, guest: Guest, body: WrittenList) -> ReadList:
    """Find the words in a list as someone wrote it

    Nothing is stored. Titles, numbering, articles, meanings, Russian stress marks, repeats and `#`
    comments are dropped. Bracketed letters within a word are kept, and the language's word for
    "and" separates words in a run.
    """
    WORD_LIST_ALLOWANCE.spend(storage, guest.player_id)
    language = wordduel_words.load(body.language)
    if body.file is None:
        require_size((text := body.text or "").encode(), LIST_LIMIT_BYTES)
    else:
        text = _text_of(body.file, language)
    found = read_list(text, language, restrictions.read(storage).words_in(language.code))
    return {
        "words": found.words,
        "skipped": [
            {"entry": own.entry, "reason": own.reason, "message": own.message}
            for own in found.skipped
        ],
        "unlisted": [
            word for word in found.words if not language.accepts(language.fold(word) or "")
        ],
        "ignored_columns": found.ignored_columns,
        "text": text,
    }


@routes.add("GET", "/players/me/word-lists")
def list_word_lists(storage: Storage, guest: Guest, query: PageQuery) -> UsedLists:
    """The lists that I have given to parties, to use again

    A list is kept for a year from its party's opening. Each page covers 200 parties.
    """
    WORD_LIST_ALLOWANCE.spend(storage, guest.player_id)
    return fitting(partial(distinct_lists, storage, guest.player_id, query.cursor))


def distinct_lists(storage: Storage, player_id: str, cursor: str, share: float) -> UsedLists:
    """`share` is how much of a full page to give."""
    found, following = used_lists(storage, player_id, cursor, ceil(USES_AT_ONCE * share))
    lists: dict[tuple[str, frozenset[str]], UsedList] = {}
    for used in found:
        lists.setdefault((used["language"], frozenset(used["words"])), used)
    return {"lists": list(lists.values()), "cursor": following}


def _text_of(file: str, language: Language) -> str:
    # Imported late, as its library would slow every cold start.
    from wordduel_words.own_lists import decode

    try:
        data = b64decode(file, validate=True)
    except ValueError:
        raise Refusal("invalid", "file: this is not base64.") from None
    require_size(data, LIST_LIMIT_BYTES)
    try:
        return decode(data, language)
    except WordFileError as error:
        raise Refusal("invalid", f"file: {error}.") from None


ENUMS = (
    NamedEnum("SkipReason", get_args(SkipReason), "Why an entry of a word list was left out."),
)
