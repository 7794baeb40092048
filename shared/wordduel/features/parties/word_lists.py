"""Routes for a host's own words."""

from base64 import b64decode
from functools import partial

import wordduel_words
from wordduel.features.parties import own_words
from wordduel.features.parties.word_list_models import (
    LIST_LIMIT_BYTES,
    ReadList,
    UsedLists,
    WrittenList,
)
from wordduel.game.refusal import Refusal
from wordduel.platform import restrictions
from wordduel.platform.allowances import WORD_LISTS
from wordduel.platform.incoming import require_size
from wordduel.platform.pages import PageQuery, fitting
from wordduel.platform.ports import Storage
from wordduel.platform.routes import Routes
from wordduel.players.guests import Guest
from wordduel_words import Language, WordFileError
from wordduel_words.written_lists import read_list

# JSON can spell any byte with six.
_ESCAPED_LIMIT_BYTES = 6 * LIST_LIMIT_BYTES + 1024

routes = Routes()


@routes.add("POST", "/word-lists/read", body_limit_bytes=_ESCAPED_LIMIT_BYTES)
def read_word_list(storage: Storage, guest: Guest, body: WrittenList) -> ReadList:
    """Find the words in a list as someone wrote it"""
    WORD_LISTS.spend(storage, guest.player_id)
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
    """The lists that I have given to parties, to use again"""
    WORD_LISTS.spend(storage, guest.player_id)
    return fitting(partial(own_words.distinct, storage, guest.player_id, query.cursor))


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
