import pytest

from wordduel.game.names import characters, name_among


@pytest.mark.parametrize(
    ("present", "name", "shown"),
    [
        (["Bo"], "Sam", "Sam"),
        (["Sam"], "Sam", "Sam 2"),
        (["sam", "SAM 2"], "Sam", "Sam 3"),
        (["Sa\u200bm"], "Sam", "Sam 2"),
        (["x" * 20], "x" * 20, "x" * 18 + " 2"),
    ],
)
def test_a_namesake_gets_the_lowest_free_number(present, name, shown):
    assert name_among(list(enumerate(present, 1)), name, "new", most=26) == shown


def test_whoever_has_a_number_keeps_it_after_their_namesake_has_gone():
    assert name_among([("second", "Sam 2")], "Sam", "second", most=26) == "Sam 2"


def test_a_character_is_what_a_reader_counts_as_one():
    assert characters("e\u0301🇫🇷") == ["e\u0301", "🇫🇷"]
