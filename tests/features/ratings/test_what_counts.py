"""Forfeits, the same rivals again, provisional rivals, and what players are told of each."""

import pytest

from tests.features.ratings.test_ratings import change_of, steps_of
from wordduel.game.durations import DAY_MS


def why(player, field="stakes"):
    return player.room[field]["why_unrated"]


def rematch(world, *players):
    for player in players:
        player.send("rematch")
    world.wait_for(players[0], "playing")


@pytest.mark.parametrize("ending", ["resign", "leave", "skips"])
@pytest.mark.parametrize("guesses", [0, 1, 2])
def test_a_duel_given_up_before_two_guesses_is_a_loss_but_wins_nothing(world, ending, guesses):
    ada, bo = world.quick(world.regular(), world.regular(), mode="duel")
    for _ in range(2 * guesses):
        (ada if ada.room["turn"] == ada.room["you"] else bo).miss()
    if ending != "skips":
        bo.send(ending, round_id=bo.room["round_id"])
    while ada.room["phase"] != "finished":
        ada.miss() if ada.room["turn"] == ada.room["you"] else world.wait(1_000)
    is_forfeit = guesses < 2
    assert (change_of(ada), change_of(bo)) == (None if is_forfeit else 7, -7)
    for stakes in (ada.room["stakes"], ada.record()["stakes"]):
        assert stakes["why_unrated"] == ("forfeit" if is_forfeit else None)
        assert stakes["forfeited"] == [1] * is_forfeit
    assert (bo.record()["stakes"]["why_unrated"], ada.stats("duel")["won"]) == (None, 1)


def test_a_lucky_first_guess_is_a_win_like_any_other(world):
    players = world.quick(world.regular(), world.regular(), mode="duel")
    winner, loser = sorted(players, key=lambda player: player.room["turn"] != player.room["you"])
    winner.solve()
    world.wait_for(winner, "finished")
    assert (change_of(winner), change_of(loser)) == (7, -7)


def test_racers_who_leave_at_once_or_never_guess_give_nothing(world):
    ada, bo, leaver, idler = world.quick(*(world.regular(mode="race") for _ in range(4)))
    leaver.send("leave")
    bo.miss(2)
    ada.solve()
    world.wait_for(ada, "finished")
    assert [change_of(player) for player in (ada, bo, leaver, idler)] == [7, -7, -20, -20]
    assert (why(ada), ada.room["stakes"]["forfeited"]) == (None, [2, 3])


def test_the_same_two_are_rated_three_times_in_24_hours_and_told_before_the_fourth(world):
    ada, bo = world.quick(world.regular(), world.regular(), mode="duel")
    told = []
    for _ in range(4):
        before = why(ada)
        bo.lose_to(ada)
        world.wait_for(ada, "finished")
        told.append((before, change_of(ada) is not None, why(bo, "rematch_stakes")))
        rematch(world, ada, bo)
    rated, same = (None, True), "same_rivals"
    assert told == [(*rated, None), (*rated, None), (*rated, same), (same, False, same)]
    assert (ada.room["rated"], ada.room["stakes"]["same_rivals"]) == (False, [1])
    bo.send("leave")
    world.wait(DAY_MS - 60_000)
    assert (len(steps_of(bo, "duel")), why(world.quick_duel(ada, bo)[0])) == (3, same)
    world.wait(60_000)
    assert change_of(world.quick_duel(ada, bo)[0]) > 0


def test_a_rematch_knows_of_matches_whose_events_are_still_on_their_way(world):
    ada, bo = world.quick(world.regular(), world.regular(), mode="duel")
    for _ in range(3):
        bo.resign()
        world.take_events()
        world.wait_for(ada, "finished")
        rematch(world, ada, bo)
    assert why(ada) == "same_rivals"


def test_a_match_that_its_room_took_to_be_rated_is_not_and_its_record_says_so(world):
    ada, bo = world.regular(), world.regular()
    tables = [world.quick(ada.other_tab(), bo.other_tab(), mode="duel") for _ in range(4)]
    for winner, loser in tables:
        assert winner.room["rated"]
        loser.lose_to(winner)
        world.wait(1)
    record = tables[-1][0].record()
    assert (record["rated"], record["stakes"]["why_unrated"]) == (False, "same_rivals")
    assert len(steps_of(ada, "duel")) == len(steps_of(bo, "duel")) == 3


def test_in_a_race_only_the_pair_who_have_met_too_often_are_left_out(world):
    ada, bo, cy, di = (world.regular(mode="race") for _ in range(4))
    for _ in range(3):
        world.quick_duel(ada, bo)
    ada.join(ada.quick_match())
    assert bo.join(bo.quick_match())["room"]["stakes"]["same_rivals"] == [0]
    world.quick(cy, di)
    for player in (ada, bo, cy, di):
        player.miss(2)
    ada.solve()
    world.wait_for(ada, "finished")
    assert [change_of(player) for player in (ada, bo, cy, di)] == [13, 0, -7, -7]
    assert [p.room["stakes"]["same_rivals"] for p in (ada, bo, cy)] == [[1], [0], []]


def test_the_same_two_cannot_leave_more_than_three_rated_races(world):
    ada, bo, cy, di = (world.regular(mode="race") for _ in range(4))
    for _ in range(4):
        for tab in world.quick(*(player.other_tab() for player in (ada, bo, cy, di))):
            tab.send("leave")
        world.wait(1)
    assert len(steps_of(ada, "race")) == 3


@pytest.mark.parametrize(("matches", "points"), [(14, 3), (15, 7)])
@pytest.mark.parametrize("wins", [True, False])
def test_a_result_against_someone_provisional_counts_half(world, matches, points, wins):
    ada, bo = world.quick(world.regular(), world.regular(matches=matches), mode="duel")
    solver = ada if wins else bo
    if solver.room["turn"] != solver.room["you"]:
        (bo if wins else ada).miss()
    solver.solve()
    world.wait_for(ada, "finished")
    assert change_of(ada) == (points if wins else -points)


def test_a_private_room_and_a_newcomers_race_say_why_they_are_not_rated(world):
    host, _ = world.lobby()
    newcomer = world.guest()
    newcomer.join(newcomer.quick_match())
    assert (why(host), why(newcomer)) == ("by_code", "one_round")
    world.wait_for(newcomer, "finished")
    assert (why(newcomer), why(newcomer, "rematch_stakes")) == ("one_round", None)
