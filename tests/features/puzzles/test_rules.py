"""Puzzles, days and streaks, with no store around them."""

import pytest

from tests.support.lexicon import WORDS, refused
from wordduel.features.puzzles import rules
from wordduel.features.puzzles.rules import DailyTally, Puzzle
from wordduel.game.board import Board, Row
from wordduel.game.durations import DAY_MS, HOUR_MS

PUZZLE = Puzzle("id", "random", "en", "abbey", "abbey", "salt", expires_ms=30 * DAY_MS)
SOLVED, FAILED = (Row("abbey", "GGGGG", 0),), (Row("dough", "-----", 0),) * 6


def tally_of(days):
    tally = DailyTally()
    for day, rows in days.items():
        tally = tally.counting(day, Board(day * DAY_MS, rows))
    return tally


def test_a_row_can_be_sent_again_but_not_changed_or_skipped():
    board = rules.guess(PUZZLE, Board(0), "crane", 1, WORDS, 0)
    assert rules.guess(PUZZLE, board, "CRANE", 1, WORDS, 9_000) == board
    for row in (1, 3):
        with refused("stale_round"):
            rules.guess(PUZZLE, board, "hotel", row, WORDS, 0)


def test_only_an_empty_board_that_was_put_off_starts_again():
    assert [rules.reopened(Board(0), at).started_ms for at in (120_000, 120_001)] == [0, 120_001]
    assert rules.reopened(Board(0, FAILED[:1]), DAY_MS).started_ms == 0


def test_a_word_that_is_unfit_to_show_cannot_be_hidden():
    assert rules.read_own_word(WORDS, "Fjord") == "fjord"
    with refused("invalid"):
        rules.read_own_word(WORDS, "nymph")


def test_a_day_lasts_for_as_long_as_it_is_that_date_anywhere():
    assert rules.day_begins_ms(10) == 10 * DAY_MS - 14 * HOUR_MS
    assert rules.day_ends_ms(10) == 11 * DAY_MS + 12 * HOUR_MS


@pytest.mark.parametrize("days", [(1, 2, 3, 4, 5), (5, 1, 4, 2, 3)])
def test_days_drawn_in_any_order_use_every_word_before_one_repeats(days):
    drawn = {}
    for day in days:
        drawn[day] = rules.draw_daily_word("secret", day, drawn, WORDS.answers)
    assert sorted(drawn.values()) == list(WORDS.answers)


@pytest.mark.parametrize(
    ("days", "streak", "best"),
    [
        ({8: SOLVED, 9: SOLVED, 10: SOLVED}, 3, 3),
        ({10: SOLVED, 8: SOLVED, 9: SOLVED}, 3, 3),
        ({7: SOLVED, 8: SOLVED, 10: SOLVED}, 1, 2),
        ({8: SOLVED, 9: SOLVED, 10: FAILED}, 0, 2),
    ],
)
def test_a_streak_is_the_run_of_solved_dates_up_to_the_latest(days, streak, best):
    tally = tally_of(days)
    assert (tally.streak(10 * DAY_MS), tally.best_streak) == (streak, best)


def test_a_streak_stands_until_the_next_day_has_ended_everywhere():
    ends_ms = rules.day_ends_ms(11)
    assert [tally_of({10: SOLVED}).streak(at) for at in (ends_ms - 1, ends_ms)] == [1, 0]


def test_a_day_begun_late_counts_as_played_but_not_for_a_streak():
    tally = DailyTally().counting(10, Board(rules.day_ends_ms(10), SOLVED))
    assert (tally.played, tally.streak_days) == (1, [])
