"""Which matches are rated, what they do to a rating, and the bots that follow from it."""

import pytest

from wordduel.features.ratings.rules.formula import rate
from wordduel.features.ratings.rules.outcome import Outcome
from wordduel.features.ratings.rules.scale import UNRATED, Rating
from wordduel.game.durations import DAY_MS


def rated_at(value, matches=20):
    return Rating(value, 50, matches)


def change_of(client):
    change = client.record()["rating"]
    return change and change["after"] - change["before"]


def steps_of(client, mode):
    return client.http("GET", f"/players/me/ratings/{mode}").body["steps"]


def finish(world, client):
    world.wait_for(client, "finished")


def test_a_quick_duel_moves_both_ratings_and_says_so(world):
    ada, bo = world.quick(world.guest(), world.guest(), mode="duel")
    assert ada.room["rated"]
    bo.lose_to(ada)
    assert (ada.record()["rated"], ada.record()["rating"]) == (True, None)
    finish(world, ada)
    assert ada.record()["rating"] == {"before": 1500, "after": 1516}
    assert bo.record()["rating"] == {"before": 1500, "after": 1469}
    assert [match["rating"] for match in bo.matches()] == [bo.record()["rating"]]
    assert ada.stats("duel")["rating"] == {
        "value": 1516,
        "provisional": True,
        "matches": 1,
        "against_people": 1,
        "latest_at": world.now,
    }
    assert ada.stats("race")["rating"] is None


def test_a_rematch_is_rated_and_the_history_outlives_the_records(world):
    ada, bo = world.quick(world.guest(), world.guest(), mode="duel")
    for loser in (bo, ada):
        loser.lose_to(ada if loser is bo else bo)
        finish(world, ada)
        ada.send("rematch")
        bo.send("rematch") if loser is bo else ada.send("rematch", wanted=False)
    world.wait(40 * DAY_MS)
    first, second = steps_of(ada, "duel")
    assert first["before"] == 1500 < first["after"] == second["before"] > second["after"]
    assert (ada.matches(), ada.stats("duel")["rating"]["value"]) == ([], second["after"])


def test_a_rematch_shows_the_ratings_that_the_last_match_left(world):
    ada, bo = world.quick(world.guest(), world.guest(), mode="duel")
    bo.lose_to(ada)
    finish(world, ada)
    seats = ada.send("rematch")["room"]["seats"]
    assert [seat["rating"]["value"] for seat in seats] == [1516, 1469]


def test_a_private_match_and_a_newcomers_single_round_are_not_rated(world):
    host, _ = world.playing(mode="duel")
    host.resign()
    (newcomer,) = world.quick(world.guest())
    for player in (host, newcomer):
        finish(world, player)
        assert (player.room["rated"], player.record()["rated"]) == (False, False)
        assert player.stats(player.room["options"]["mode"])["rating"] is None
    newcomer.send("rematch")
    assert (newcomer.room["options"]["rounds"], newcomer.room["rated"]) == (3, True)


@pytest.mark.parametrize("way_in", ["join", "watch", "join, then take a ticket"])
def test_a_quick_match_that_anyone_entered_by_its_code_is_not_rated(world, way_in):
    ada, own_guest = world.veteran(), world.veteran()
    assert ada.join(ada.quick_match())["room"]["rated"]
    own_guest.watch(ada.code, wants_seat=True) if way_in == "watch" else own_guest.join(ada.code)
    if "ticket" in way_in:
        own_guest.join(own_guest.quick_match())
    assert (len(ada.room["seats"]), ada.room["rated"]) == (2, False)
    world.wait_for(ada, "playing")
    own_guest.send("leave")
    finish(world, ada)
    assert [player.stats("race")["rating"] for player in (ada, own_guest)] == [None, None]
    assert ada.stats("race")["played"] == 1


def test_a_watcher_and_a_change_of_device_leave_a_match_rated(world):
    ada = world.guest()
    code, phone = ada.quick_match(mode="duel"), ada.other_device()
    world.guest().watch(code)
    phone.join(code)
    assert phone.send("start")["room"]["rated"]


@pytest.mark.parametrize("mode", ["race", "duel"])
@pytest.mark.parametrize("when", ["card", "playing"])
def test_leaving_a_match_against_bots_alone_is_a_loss(world, mode, when):
    ada = world.veteran()
    ada.join(ada.quick_match(mode=mode))
    world.wait_for(ada, when)
    ada.send("leave")
    world.wait(1)
    [step] = steps_of(ada, mode)
    assert ada.stats(mode)["rating"]["value"] == step["after"] < step["before"]
    assert (ada.matches(), ada.stats(mode)["played"]) == ([], 0)


def test_closing_the_tab_is_a_loss_too(world):
    (ada,) = world.quick(world.veteran())
    ada.hang_up()
    world.wait(400_000)
    assert ada.stats("race")["rating"]["value"] < 1500


def test_leaving_a_lobby_or_a_last_reveal_costs_nothing_more(world):
    ada = world.guest()
    ada.join(ada.quick_match(mode="duel"))
    ada.send("leave")
    world.quick(ada, world.guest(), mode="duel")[1].lose_to(ada)
    ada.send("leave")
    world.wait(10_000)
    assert [step["after"] for step in steps_of(ada, "duel")] == [1516]


def test_a_leaver_is_last_even_with_the_most_points(world):
    ada, *others = world.quick(*(world.veteran() for _ in range(4)))
    for player in (ada, *others):
        player.miss(2)
    ada.solve()
    world.wait_for(ada, "reveal")
    ada.send("leave")
    finish(world, others[0])
    assert ada.record()["result"]["winners"] == [0]
    assert [change_of(player) for player in (ada, *others)] == [-94, 16, 16, 16]


def test_all_who_abandon_a_race_together_lose(world):
    players = world.quick(*(world.veteran(race=rated_at(v)) for v in (1200, 1500, 1500, 1800)))
    for player in players:
        player.send("leave")
    world.wait(1)
    assert all(s["after"] < s["before"] for player in players for s in steps_of(player, "race"))
    assert [player.stats("race")["rating"]["matches"] for player in players] == [21] * 4


@pytest.mark.parametrize(("late_ms", "rated"), [(30_000, True), (30_001, False)])
@pytest.mark.parametrize("ending", ["resign", "leave"])
def test_a_match_with_a_deadline_over_30_s_late_is_not_rated(world, late_ms, rated, ending):
    ada, bo = world.quick(world.guest(), world.guest(), mode="duel")
    world.stall(ada.room["phase_ends_at"] + late_ms - world.now)
    assert ada.send("sync")["room"]["rated"] == rated
    ada.send(ending, round_id=ada.room["round_id"])
    finish(world, bo)
    assert bool(ada.stats("duel")["rating"]) == rated


def test_bots_that_an_outage_kept_from_moving_are_not_beaten(world):
    (ada,) = world.quick(world.veteran())
    world.stall(60_000)
    assert not ada.solve()["room"]["rated"]


def test_a_change_against_bots_alone_is_half():
    def gain(rivals, bots):
        outcome = Outcome("", "duel", 0, {"ada": 1, **rivals}, bots)
        return rate(outcome, {"bo": Rating(1500, 0, 15)})["ada"].rating.mu - UNRATED.mu

    assert gain({}, [("medium", 2)]) == pytest.approx(gain({"bo": 2}, []) / 2, abs=0.01)
    assert 0 < gain({}, [("easy", 2)]) < gain({}, [("medium", 2)]) < gain({}, [("hard", 2)])
    assert gain({"bo": 1}, []) == 0


def test_a_draw_moves_each_rating_towards_the_other():
    """By the model's formula. How ties are treated is up to the version of openskill."""
    outcome = Outcome("", "duel", 0, {"ada": 1, "bo": 1}, [])
    after = rate(outcome, {"ada": UNRATED, "bo": Rating(1900, 50, 20)})
    assert (after["ada"].rating.value, after["bo"].rating.value) == (1525, 1898)


def test_the_first_15_matches_are_provisional(world):
    ada, bo = (world.veteran(duel=rated_at(1500, matches)) for matches in (13, 14))
    world.quick(ada, bo, mode="duel")[0].lose_to(bo)
    finish(world, ada)
    assert [p.stats("duel")["rating"]["provisional"] for p in (ada, bo)] == [True, False]


@pytest.mark.parametrize(
    ("mode", "values", "levels"),
    [
        ("race", [1300], ["easy"] * 3),
        ("race", [1640], ["medium"] * 3),
        ("race", [1660], ["hard"] * 3),
        ("race", [1000, 2000], ["hard", "easy"]),
        ("race", [2000, 1500, 1000], ["medium"]),
        ("duel", [1560], ["hard"]),
    ],
)
def test_quick_match_picks_the_bots_nearest_the_players(world, mode, values, levels):
    ada, *_ = world.quick(*(world.veteran(**{mode: rated_at(v)}) for v in values), mode=mode)
    assert [level for level in ada.column("bot") if level] == levels


def test_a_lobby_shows_each_players_rating_in_its_mode(world):
    ada = world.veteran(race=rated_at(1612.4), duel=rated_at(1450, matches=3))
    ada.join(ada.open_room())
    world.veteran(duel=rated_at(1700)).watch(ada.code, wants_seat=True)
    assert ada.column("rating") == [{"value": 1612, "provisional": False}, None]
    ada.send("configure", options={"mode": "duel"})
    assert [tuple(rating.values()) for rating in ada.column("rating")] == [
        (1450, True),
        (1700, False),
    ]


def test_two_matches_that_end_at_once_each_move_the_rating_once(world, monkeypatch):
    ada = world.guest()
    tabs = [world.quick(ada.other_tab(), world.guest(), mode="duel")[0] for _ in range(2)]
    for tab in tabs:
        tab.resign()
    first, second = world.take_events()
    world.once_before_write(monkeypatch, lambda writes: world.deliver(second), "#ratings")
    assert world.deliver(first, second, first) == []
    earlier, later = steps_of(ada, "duel")
    assert [step["match_id"] for step in (later, earlier)] == [t.room["match_id"] for t in tabs]
    assert 1500 == earlier["before"] > earlier["after"] == later["before"] > later["after"]
    assert (ada.stats("duel")["played"], ada.stats("duel")["rating"]["matches"]) == (2, 2)
