from collections import Counter
from dataclasses import replace

import pytest

from wordduel.features.ratings.items import LEADERS, Leader
from wordduel.game.durations import DAY_MS


def board(world, mode="duel"):
    return world.http("GET", f"/leaderboards/{mode}").body["players"]


def names(world):
    return [row["name"] for row in board(world)]


def test_the_best_come_first_and_equals_share_a_rank(world):
    for name, value in [("Cy", 999), ("Ada", 1700.2), ("Bo", 1699.8), ("Di", -5)]:
        world.regular(name, value)
    assert [(row["rank"], row["rating"]) for row in board(world)] == [
        (1, 1700),
        (1, 1700),
        (3, 999),
        (4, -5),
    ]
    assert board(world, "race") == []
    assert world.http("GET", "/leaderboards/chess").status == 404


def needs(player, mode="duel"):
    return player.http("GET", "/players/me").body["leaderboard_needs"][mode]


@pytest.mark.parametrize(
    ("what", "enough"), [("matches", 30), ("against_people", 10), ("days", 5), ("rivals", 5)]
)
@pytest.mark.parametrize("short_by", [1, 2])
def test_a_place_takes_four_things_and_the_profile_says_what_is_lacking(
    world, what, enough, short_by
):
    ada = world.regular("Ada", **{what: enough - short_by})
    assert (names(world), {k: v for k, v in needs(ada).items() if v}) == ([], {what: short_by})
    world.quick_duel(ada, world.regular("Bo", 1400))
    assert ("Ada" in names(world), needs(ada)[what]) == (short_by == 1, short_by - 1)


def test_a_day_and_a_rival_count_once_and_a_provisional_rival_not_at_all(world):
    ada, bo = world.guest(), world.regular()
    for rival in (bo, bo, world.regular(matches=14)):
        world.quick_duel(ada, rival)
    lacking = {"matches": 27, "against_people": 7, "days": 4, "rivals": 4, "recent_match": False}
    assert (needs(ada), needs(ada, "race")["matches"]) == (lacking, 30)
    world.wait(DAY_MS)
    world.quick_duel(bo, ada)
    assert (needs(ada)["days"], needs(ada)["rivals"]) == (3, 4)


def test_a_forfeit_is_no_step_for_either_side(world):
    ada, bo = (world.regular(name, matches=29) for name in ("Ada", "Bo"))
    world.quick_duel(ada, bo, forfeit=True)
    assert (names(world), needs(ada)["matches"], needs(bo)["matches"]) == ([], 1, 1)


def lose_to_a_bot(world, player):
    [tab] = world.quick(player.other_tab(), mode="duel")
    while tab.room["phase"] != "finished":
        tab.miss() if tab.room["turn"] == tab.room["you"] else world.wait(1_000)


def test_a_match_moves_a_row_and_leaves_no_old_one(world):
    ada, bo = world.regular("Ada", 1502), world.regular("Bo", 1500)
    world.quick_duel(bo, ada)
    assert board(world) == [
        {"rank": 1, "player_id": bo.player_id, "name": "Bo", "rating": 1507, "matches": 31},
        {"rank": 2, "player_id": ada.player_id, "name": "Ada", "rating": 1495, "matches": 31},
    ]


@pytest.mark.parametrize("swept", [False, True])
def test_a_player_drops_off_after_30_idle_days_and_one_match_brings_them_back(world, swept):
    ada = world.regular("Ada", 1500)
    lose_to_a_bot(world, ada)
    world.wait(30 * DAY_MS - 1)
    assert names(world) == ["Ada"]
    world.wait(1000)
    if swept:
        items = world.ports.store.items
        del items[next(key for key in items if key.partition == "leaderboard#duel")]
    assert ada.http("PATCH", "/players/me", {"name": "Ada L"}).status == 200
    assert names(world) == []
    assert needs(ada)["recent_match"]
    lose_to_a_bot(world, ada)
    assert names(world) == ["Ada L"]


def test_a_player_can_stay_off_come_back_and_be_renamed(world):
    ada = world.regular("Ada", 1500)
    assert ada.http("PATCH", "/players/me", {"listed": False}).body["name"] == "Ada"
    lose_to_a_bot(world, ada)
    assert not ada.http("PATCH", "/players/me", {"name": "Ada L"}).body["listed"]
    assert names(world) == []
    ada.http("PATCH", "/players/me", {"listed": True})
    assert [(row["name"], row["matches"]) for row in board(world)] == [("Ada L", 31)]
    ada.http("PATCH", "/players/me", {"name": "Lady A"})
    assert names(world) == ["Lady A"]


@pytest.mark.parametrize("body", [{}, {"listed": "no"}, {"listed": 0}, {"name": None}])
def test_a_change_that_says_nothing_or_nonsense_is_refused(world, body):
    assert world.guest().http("PATCH", "/players/me", body).body["code"] == "invalid"


def fill(world, count, expires_ms):
    template = LEADERS.empty("duel").put(Leader("0" * 20, "Ada", 1500, 30, True), expires_ms).item
    for number in range(count):
        key = LEADERS.key("duel", f"01500#{expires_ms}{number}")
        world.ports.store.items[key] = replace(template, key=key)


def test_rows_that_have_expired_but_are_still_stored_take_no_place(world):
    fill(world, 300, world.now - 1000)
    world.regular("Bo", 1400)
    assert names(world) == ["Bo"]


def test_a_leaderboard_and_a_profile_cost_the_same_calls_among_100_000_as_among_100(
    world, monkeypatch
):
    ada, store, calls = world.regular("Bo", 1400), world.ports.store, Counter()

    def counted(name, call):
        def counting(asked, *more, **options):
            calls.update([name] if asked else [])  # Asking for no keys makes no request.
            return call(asked, *more, **options)

        monkeypatch.setattr(store, name, counting)

    for name in ("read", "read_many", "read_range", "write"):
        counted(name, getattr(store, name))
    for players in (100, 100_000):
        fill(world, players - 1, world.now + DAY_MS)
        calls.clear()
        assert len(board(world)) == 100
        for path in ("", "/stats", "/ratings/duel", "/devices"):
            assert ada.http("GET", f"/players/me{path}").status == 200
        assert calls == {"read": 9, "read_range": 4}
