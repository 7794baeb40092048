import pytest

from tests.support.lexicon import WORDS, refused
from wordduel.game.board import Board, Row


def played(*words):
    board = Board(started_ms=1_000)
    for word in words:
        board = board.guess(word, "abbey", WORDS, 3_000)
    return board


def test_a_guess_is_folded_marked_and_timed():
    assert played("AHEAD").rows == (Row("ahead", "G-A--", after_ms=2_000),)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("ab1ey", "bad_letters"),
        ("abbeys", "wrong_length"),
        ("zzzzz", "not_a_word"),
        ("Ahead", "already_played"),
    ],
)
def test_a_guess_that_cannot_be_played_says_why(text, code):
    with refused(code):
        played("ahead", text)


@pytest.mark.parametrize(
    ("words", "solved_in"), [(("crane", "abbey"), 2), (WORDS.others[:6], None)]
)
def test_a_board_ends_with_the_word_or_its_sixth_row(words, solved_in):
    assert not played(*words[:-1]).finished
    assert (played(*words).finished, played(*words).solved_in) == (True, solved_in)
    with refused("seat_finished"):
        played(*words, "hotel")


def test_a_word_of_the_hosts_own_is_accepted_though_the_dictionary_lacks_it():
    assert played().guess("zzzzz", "abbey", WORDS, 3_000, also={"zzzzz"}).rows[0].marks == "-----"


def test_a_row_is_never_timed_before_the_one_above_it():
    assert played("ahead").guess("crane", "abbey", WORDS, 2_000).rows[1].after_ms == 2_000
