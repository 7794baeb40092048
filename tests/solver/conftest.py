import pytest

import wordduel_words
from wordduel_words.own_lists import with_own_lists


@pytest.fixture
def english():
    return wordduel_words.load("en")


@pytest.fixture
def lists(tmp_path, english):
    """Makes a language of these few English words."""

    def make(answers, guesses=""):
        (tmp_path / "answers.txt").write_text("\n".join(answers.split()))
        (tmp_path / "guesses.txt").write_text("\n".join(f"{answers} {guesses}".split()))
        return with_own_lists(english, tmp_path / "answers.txt", tmp_path / "guesses.txt")

    return make
