"""Which dictionary words are slurs, and so are kept out of the word lists."""

from functools import cache

from wordduel_words.blocklist import Blocklist, shipped_lines


def contains_slur(word: str) -> bool:
    """By every language's slurs.txt. A mere obscenity is not one, and can be guessed."""
    return _slurs().catches(_slurs().excuse(word))


@cache
def _slurs() -> Blocklist:
    return Blocklist(shipped_lines("slurs.txt"))
