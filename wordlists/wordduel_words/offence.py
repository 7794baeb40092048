"""Whether a name is obscene or hateful in any of the languages, however it is disguised."""

import unicodedata
from functools import cache

from wordduel_words.blocklist import Blocklist, shipped_lines
from wordduel_words.disguises import readings


def is_offensive(name: str) -> bool:
    blocklist = _blocklist()
    doubtful = blocklist.excuse(unicodedata.normalize("NFC", name))
    return any(map(blocklist.catches, readings(doubtful)))


@cache
def _blocklist() -> Blocklist:
    return Blocklist(shipped_lines("slurs.txt", "offensive.txt"))
