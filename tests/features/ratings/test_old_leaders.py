"""Who stays on a leaderboard, of those whom release 1.1 listed without noting days or rivals."""

from dataclasses import replace

import pytest

from tests.features.ratings.test_leaderboards import names, needs
from tests.support.guests import edit_guest
from wordduel.features.matches import old_data
from wordduel.features.ratings.items import RATINGS
from wordduel.game.durations import DAY_MS
from wordduel.players.guests import GUESTS


def as_1_1_left_them(world, player):
    edit_guest(world.ports, player.player_id, {"progress": {}})


def played(world, days, rivals, matches_of_rivals=30):
    """Thirty duels won, as evenly as can be."""
    ada = world.guest("Ada")
    others = [world.regular(matches=matches_of_rivals, rivals=0) for _ in range(rivals)]
    for number in range(30):
        world.wait(DAY_MS * (number % (30 // days) == 0))
        world.quick_duel(ada, others[number % rivals])
    as_1_1_left_them(world, ada)
    return ada


@pytest.mark.parametrize(
    ("days", "rivals", "matches_of_rivals", "lacking"),
    [(5, 5, 30, {}), (3, 5, 30, {"days": 2}), (5, 3, 30, {"rivals": 2}), (5, 5, 0, {"rivals": 5})],
)
@pytest.mark.parametrize("first", ["leaderboard", "profile"])
def test_days_and_rivals_are_worked_out_and_no_rating_changes(
    world, days, rivals, matches_of_rivals, lacking, first
):
    ada = played(world, days, rivals, matches_of_rivals)
    ratings = RATINGS.of(GUESTS.read(world.ports, ada.player_id).value).ratings
    if first == "profile":
        needs(ada)
    assert names(world) == ["Ada"] * (not lacking)
    assert {what: count for what, count in needs(ada).items() if count} == lacking
    assert RATINGS.of(GUESTS.read(world.ports, ada.player_id).value).ratings == ratings


def test_a_match_whose_record_has_gone_gets_the_benefit_of_the_doubt(world):
    ada = played(world, days=5, rivals=3)
    world.wait(29 * DAY_MS)
    assert (names(world), needs(ada)["rivals"]) == (["Ada"], 0)


def test_a_rated_match_works_them_out_first(world):
    ada = played(world, days=5, rivals=4)
    world.quick_duel(ada, world.regular(rivals=0))
    assert names(world) == ["Ada"]


def test_one_reading_examines_only_twenty_and_the_next_goes_on(world):
    for number in range(25):
        as_1_1_left_them(world, world.regular(value=1500 + number))

    def examined():
        found = (GUESTS.open(world.ports, item).value for item in guests)
        return sum(bool(RATINGS.of(guest).progress) for guest in found)

    for count in (20, 25):
        assert len(names(world)) == 25
        guests = [item for item in world.ports.store.items.values() if GUESTS.holds(item)]
        assert examined() == count


@pytest.mark.parametrize("most_examined", [12, 500])
def test_more_matches_against_the_same_few_do_not_help(world, monkeypatch, most_examined):
    monkeypatch.setattr(old_data, "_RECORDS_AT_ONCE", 4)
    monkeypatch.setattr(old_data, "_MOST_RECORDS_EXAMINED", most_examined)
    ada = played(world, days=5, rivals=3)
    assert (names(world), needs(ada)["rivals"]) == ([], 2)


def test_a_damaged_guest_does_not_take_the_leaderboard_down(world):
    ada, items = world.regular("Ada"), world.ports.store.items
    as_1_1_left_them(world, ada)
    key = GUESTS.key(ada.player_id)
    items[key] = replace(items[key], body=b"damaged")
    assert names(world) == ["Ada"]
