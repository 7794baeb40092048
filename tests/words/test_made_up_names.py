import pytest

from wordduel_words import codes
from wordduel_words.made_up_names import NUMBERS, read_names
from wordduel_words.offence import is_offensive


@pytest.mark.parametrize("code", codes())
def test_names_are_short_many_and_inoffensive(code):
    names = read_names(code)
    words = names.bots + names.players
    assert len(set(words)) == len(words)
    assert max(map(len, words)) <= (3 if code == "ko" else 7)
    assert len(names.bots) >= 6
    assert len(names.players) * len(NUMBERS) > 4_000
    # Every word, and every number.
    assert [word for word in words if is_offensive(f"{word} 42")] == []
    assert [n for n in NUMBERS if is_offensive(f"{names.players[0]} {n}")] == []


def test_a_language_without_names_has_the_english_ones():
    assert read_names("zz") == read_names("en")
