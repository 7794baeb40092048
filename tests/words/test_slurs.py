import subprocess
import sys

import pytest

from wordduel_words import codes, contains_slur, load
from wordduel_words.blocklist import INNOCENT, parse, shipped_lines

SLURS = [e.text.strip("*") for e in parse(shipped_lines("slurs.txt")) if e.role != INNOCENT]


def test_every_listed_slur_is_one_even_if_it_is_also_a_name():
    assert [slur for slur in SLURS if not contains_slur(slur)] == []


@pytest.mark.parametrize("word", ["whore", "merde", "kurwa", "пизда", "fagot", "niger", "spice"])
def test_an_obscenity_or_an_ordinary_word_is_no_slur(word):
    assert not contains_slur(word)


@pytest.mark.parametrize("code", codes())
def test_no_listed_slur_is_an_accepted_guess(code):
    language = load(code)
    assert [slur for slur in SLURS if language.accepts(language.fold(slur) or "")] == []


def test_the_builder_needs_none_of_the_libraries_that_check_names():
    script = """
import sys
sys.modules.update(anyascii=None, confusable_homoglyphs=None, regex=None)
import wordduel_words
assert wordduel_words.contains_slur("gooks")
"""
    subprocess.run([sys.executable, "-c", script], check=True)
