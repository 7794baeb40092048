"""The race and the duel, with no room around them."""

from dataclasses import replace

import pytest

from tests.support.lexicon import refused
from wordduel.features.matches.rules import duel
from wordduel.features.matches.rules.match import Match, Player, Result, Round
from wordduel.features.matches.rules.modes import change_options, default_options, mode_of
from wordduel.features.matches.rules.record import Tally, freeze, renamed_in_match
from wordduel.features.matches.rules.stakes import is_rated
from wordduel.game.board import Row
from wordduel.game.marks import mark

ADA, BO = Player(0, "Ada", "ada"), Player(1, "Bo", "bo")


def running(**changes):
    options = change_options(default_options("en"), changes)
    round_ = Round("round", "abbey", "abbey", "salt", starts_ms=0)
    return Match("match", 1, options, (ADA, BO), 0, "playing", 90_000, (round_,))


def after(match, *moves):
    for seat, word in moves:
        mode_of(match).check_turn(match, seat, None)
        rows = (*match.round.moves, Row(word, mark(word, "abbey"), 1_000, seat))
        match = match.with_round(replace(match.round, moves=rows))
        match = mode_of(match).after_move(match, 1_000)
    return match


def test_a_race_closes_at_the_first_solve_and_ends_when_nobody_can_move():
    match = after(running(rounds=1), (1, "crane"), (1, "abbey"))
    assert (match.phase, match.phase_ends_ms) == ("closing", 21_000)
    with refused("seat_finished"):
        after(match, (1, "crane"))
    match = after(match, (0, "abbey"))
    assert (match.phase, match.round.points, match.result.winners) == (
        "reveal",
        {0: 70, 1: 65},
        (0,),
    )


def test_a_race_is_decided_only_by_its_last_round():
    assert not after(running(rounds=3), (0, "abbey"), (1, "abbey")).decided


def test_a_duel_takes_turns_and_whoever_plays_the_word_wins():
    match = after(running(mode="duel"), (0, "crane"))
    with refused("not_your_turn"):
        after(match, (0, "hotel"))
    result = after(match, (1, "abbey")).result
    assert (result.winners, result.reason) == ((1,), "solved")


def test_a_fourth_skipped_turn_loses_a_duel():
    match = running(mode="duel")
    for _ in range(3):
        match = after(mode_of(match).time_up(match, 1_000), (1, "crane"))
    assert (match.decided, duel.skips(match, 0)) == (False, 3)
    result = mode_of(match).time_up(match, 1_000).result
    assert (result.winners, result.reason) == ((1,), "skips")


def test_a_duel_is_drawn_at_its_thirtieth_row():
    match = after(running(mode="duel"), *[(row % 2, "crane") for row in range(29)])
    assert not match.decided
    result = after(match, (1, "crane")).result
    assert (result.winners, result.reason) == ((), "board_full")


def test_only_a_duel_can_be_resigned():
    match = running(mode="duel")
    assert mode_of(match).resign(match, 0, 1_000).result.winners == (1,)
    with refused("invalid"):
        mode_of(running()).resign(running(), 0, 1_000)


@pytest.mark.parametrize(
    ("totals", "winners", "ranks"),
    [((5, 9, 9), (1, 2), [1, 1, 3]), ((0, 0, 0), (), [1, 1, 1]), ((3, 2, 1), (0,), [1, 2, 3])],
)
def test_all_on_the_highest_total_win_unless_that_is_everyone(totals, winners, ranks):
    result = Result.by_totals({Player(seat, ""): n for seat, n in enumerate(totals)}, "points")
    assert (result.winners, [standing.rank for standing in result.standings]) == (winners, ranks)


@pytest.mark.parametrize(
    ("rounds", "ticketed", "interrupted", "rated"),
    [
        (3, True, False, True),
        (1, True, False, False),
        (3, False, False, False),
        (3, True, True, False),
    ],
)
def test_only_a_whole_quick_match_of_some_length_is_rated(rounds, ticketed, interrupted, rated):
    match = replace(running(rounds=rounds), ticketed=ticketed, interrupted=interrupted)
    assert is_rated(match) == rated


def test_a_record_is_counted_and_renamed_for_one_player_alone():
    record = freeze(after(running(rounds=1), (0, "crane"), (0, "abbey"), (1, "abbey")))
    assert Tally().counting(record, 0) == Tally(1, 0, 1, (0, 1, 0, 0, 0, 0))
    renamed = renamed_in_match(record, {"ada": "Otter"})
    assert [player.name for player in renamed.players] == ["Otter", "Bo"]
    assert [standing.player.name for standing in renamed.result.standings] == ["Bo", "Otter"]
