"""Trying another word in a decided match."""

from pydantic import PositiveInt

from wordduel.platform.incoming import Incoming


class TriedWord(Incoming):
    """A word, in place of one of the review's moves."""

    round: PositiveInt
    row: PositiveInt
    word: str
