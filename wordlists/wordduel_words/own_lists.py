"""A language with a person's own word files, however their editor has saved them."""

import math
from pathlib import Path

from charset_normalizer import from_bytes

from wordduel_words.language import Language
from wordduel_words.word_files import WordFileError, parse_words


def with_own_lists(language: Language, answers: Path | None, guesses: Path | None) -> Language:
    """The files are read now, so that a fault in one shows at once."""
    return language.with_lists(
        answers=_read(answers, language) if answers else None,
        guesses=_read(guesses, language) if guesses else None,
    )


def _read(path: Path, language: Language) -> dict[str, str]:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise WordFileError(f"{path}: {error.strerror}") from error
    # A list is not prose, so the library must not judge it by its looks: it would refuse a row of
    # stars, take a short cp949 file for UTF-16 (whose line ends have a zero), and doubt UTF-8.
    unmarked = ["utf_16_le", "utf_16_be"] if b"\0" in data else ["utf_8", language.windows_encoding]
    readings = from_bytes(data, cp_isolation=["utf_16", "utf_32", *unmarked], threshold=math.inf)
    text = max(readings, key=lambda reading: reading.encoding == "utf_8", default=None)
    if text is None:
        raise WordFileError(f"{path}: this cannot be read as text; save the file as UTF-8")
    return parse_words(str(text), path, language)
