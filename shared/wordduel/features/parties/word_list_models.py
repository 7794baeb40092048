"""The REST API's bodies about a host's own words."""

from typing import Self

from pydantic import model_validator
from typing_extensions import TypedDict

from wordduel.features.rooms.models import Int64
from wordduel.platform.incoming import Incoming
from wordduel.platform.options import LanguageCode
from wordduel_words.written_lists import SkipReason

LIST_LIMIT_BYTES = 64 * 1024


class WrittenList(Incoming):
    """A list as someone wrote it: either `text` or `file`, of up to 64 KB."""

    language: LanguageCode
    text: str | None = None
    file: str | None = None

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if (self.text is None) == (self.file is None):
            raise ValueError("text: give either text or file")
        return self


class SkippedEntry(TypedDict):
    """Something in a list that was not taken."""

    entry: str
    reason: SkipReason
    message: str


class ReadList(TypedDict):
    """What a list holds, for the host to look over."""

    words: list[str]
    skipped: list[SkippedEntry]
    unlisted: list[str]
    ignored_columns: bool
    text: str


class UsedList(TypedDict):
    """The words that the caller gave to a party."""

    language: LanguageCode
    words: list[str]
    used_at: Int64


class UsedLists(TypedDict):
    """A page has no repeats, though two pages can share one. `cursor` is null on the last."""

    lists: list[UsedList]
    cursor: str | None
