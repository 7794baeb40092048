"""Undoing a cheat's ratings, however often it is run and wherever it is stopped."""

from dataclasses import replace
from itertools import count, pairwise

import pytest

from tests.features.ratings.test_ratings import change_of, steps_of
from tests.support.world import World
from wordduel.features.fair_play import voiding
from wordduel.features.fair_play.voiding import void
from wordduel.features.ratings.items import STEPS
from wordduel.game.durations import DAY_MS


class Killed(BaseException):
    pass


def value(player, mode="duel"):
    rating = player.stats(mode)["rating"]
    return rating and rating["value"]


def cheated(world):
    """The cheat, and three rivals: one who lost twice, one who forfeited, and one who won."""
    cheat, *rivals = (world.regular() for _ in range(4))
    for _ in range(2):
        world.quick_duel(cheat, rivals[0])
    world.quick_duel(cheat, rivals[1], forfeit=True)
    world.quick_duel(rivals[2], cheat)
    return cheat, rivals


def test_losses_come_back_wins_stay_and_the_cheat_begins_again(world):
    cheat, rivals = cheated(world)
    assert list(map(value, rivals)) == [1487, 1494, 1507]
    assert sorted(void(world.ports, cheat.player_id).values()) == [6, 13]
    assert (list(map(value, rivals)), value(cheat)) == ([1500, 1500, 1507], None)
    listed = world.http("GET", "/leaderboards/duel").body["players"]
    assert [row["rating"] for row in listed] == [1507, 1500, 1500]
    world.quick_duel(cheat, rivals[0])
    for player, cause in ((rivals[0], "refund"), (cheat, "reset")):
        steps = steps_of(player, "duel")
        assert [step["cause"] for step in steps][-3:] == ["match", cause, "match"]
        assert all(one["after"] == next_["before"] for one, next_ in pairwise(steps))
    assert cheat.stats("duel")["rating"]["matches"] == 1


@pytest.mark.parametrize("has_landed", [False, True])
def test_it_can_be_killed_at_any_write_and_repeated(monkeypatch, has_landed):
    monkeypatch.setattr(voiding, "_STEPS_AT_ONCE", 1)
    for fatal in range(4):
        world, writes = World(), count()
        cheat, rivals = cheated(world)

        class Dying:
            def __getattr__(self, name, store=world.ports.store):
                return getattr(store, name)

            def write(self, *some, store=world.ports.store, writes=writes, fatal=fatal):
                is_fatal = next(writes) == fatal
                if has_landed or not is_fatal:
                    store.write(*some)
                if is_fatal:
                    raise Killed

        with pytest.raises(Killed):
            void(replace(world.ports, store=Dying()), cheat.player_id)
        void(world.ports, cheat.player_id)
        assert void(world.ports, cheat.player_id) == {}
        assert (list(map(value, rivals)), value(cheat)) == ([1500, 1500, 1507], None)
        assert [step["cause"] for step in steps_of(cheat, "duel")].count("reset") == 1


def test_in_a_race_only_what_was_lost_to_the_cheat_comes_back(world):
    cheat, second, *last = world.quick(*(world.regular(mode="race") for _ in range(4)))
    for player in (cheat, second, *last):
        player.miss(2)
    cheat.solve()
    second.solve()
    world.wait_for(cheat, "finished")
    assert [value(player, "race") for player in (second, *last)] == [1507, 1487, 1487]
    void(world.ports, cheat.player_id)
    assert [value(player, "race") for player in (second, *last)] == [1513, 1493, 1493]


def test_only_the_last_30_days_come_back(world):
    cheat, ada = world.regular(), world.regular()
    world.quick_duel(cheat, ada)
    world.wait(30 * DAY_MS + 1_000)
    world.quick_duel(cheat, ada)
    void(world.ports, cheat.player_id)
    assert value(ada) == 1493


def test_nobody_loses_to_them_in_a_match_that_had_begun(world):
    cheat, ada = world.quick(world.regular(), world.regular(), mode="duel")
    world.wait(1_000)
    void(world.ports, cheat.player_id)
    ada.lose_to(cheat)
    world.wait_for(ada, "finished")
    assert (change_of(ada), value(cheat)) == (0, None)


def test_a_rival_who_has_been_voided_or_forgotten_gets_nothing(world):
    cheat, (voided, forgotten, _) = cheated(world)
    world.wait(10_000)
    void(world.ports, voided.player_id)
    world.quick_duel(voided, world.regular())
    forgotten.http("DELETE", "/players/me")
    assert void(world.ports, cheat.player_id) == {}


def test_a_loss_that_release_1_1_rated_comes_back_once(world):
    cheat, rivals = cheated(world)
    for item in list(filter(STEPS.holds, world.ports.store.items.values())):
        stored = STEPS.open(world.ports, item)
        world.ports.store.write(stored.put(replace(stored.value, by_rival=None), stored.expires_ms))
    for _ in range(2):
        void(world.ports, cheat.player_id)
        assert list(map(value, rivals)) == [1500, 1500, 1507]
