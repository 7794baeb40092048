"""A tiny language, for testing rules with nothing around them."""

from contextlib import contextmanager

import pytest

from wordduel.game.refusal import Refusal


class FewWords:
    answers = ("abbey", "crane", "hotel", "level", "those")
    others = ("ahead", "brick", "dough", "fjord", "glyph", "jumpy", "nymph")
    bot_names = ("Wren", "Finch", "Robin", "Heron", "Swift")
    made_up_names = tuple(f"Otter {number}" for number in range(10, 99))
    spelling = staticmethod(str.lower)
    upper = staticmethod(str.upper)

    def fold(self, text):
        return text.lower() if text.isascii() and text.isalpha() else None

    def accepts(self, tiles):
        return tiles in self.answers + self.others

    def is_presentable(self, tiles):
        return tiles != "nymph"


WORDS = FewWords()


def lexicons(code):
    return WORDS


@contextmanager
def refused(code):
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.code == code
