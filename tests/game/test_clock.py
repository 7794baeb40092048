from dataclasses import dataclass

import pytest

from tests.support.lexicon import refused
from wordduel.game.clock import RoundClock
from wordduel.game.points import solve_points


@dataclass(frozen=True)
class Play(RoundClock):
    phase: str = "lobby"
    phase_ends_ms: int = 0


PLAYING = Play().playing_for(90_000, now_ms=1_000)


def test_a_round_is_a_card_then_the_clock_then_a_reveal():
    assert Play().showing_card(1_000) == Play("card", 3_600)
    assert Play("playing", 91_000) == PLAYING
    assert PLAYING.revealing(50_000) == Play("reveal", 56_500)


@pytest.mark.parametrize(("solved_ms", "ends_ms"), [(5_000, 25_000), (80_000, 91_000)])
def test_a_first_solve_leaves_twenty_seconds_at_most(solved_ms, ends_ms):
    assert PLAYING.closing(solved_ms) == Play("closing", ends_ms)


def test_a_later_solve_does_not_move_the_closing_window():
    assert PLAYING.closing(5_000).closing(1_000) == PLAYING.closing(5_000)


@pytest.mark.parametrize("phase", ["lobby", "card", "reveal", "finished"])
def test_nobody_guesses_unless_the_clock_runs(phase):
    PLAYING.require_clock()
    PLAYING.closing(5_000).require_clock()
    with refused("wrong_phase"):
        Play(phase).require_clock()


@pytest.mark.parametrize(
    ("guesses", "order", "points"), [(1, 1, 75), (3, 2, 50), (4, 3, 35), (6, 4, 10)]
)
def test_a_solve_pays_for_spare_rows_and_for_the_first_three_places(guesses, order, points):
    assert solve_points(guesses, order) == points
