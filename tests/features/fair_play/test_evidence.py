"""Who is held or suspected, and who is not. benchmarks/evidence.py has the large numbers."""

from random import Random

import pytest

from benchmarks.evidence import matches_until_held, with_match
from benchmarks.support.styles import HONEST, Person, candidates, played
from wordduel.features.fair_play.items import EVIDENCE, findings_of, suspects
from wordduel.features.fair_play.rules.evidence import Evidence
from wordduel.game.durations import DAY_MS, HOUR_MS

OPENERS = ("crane", "sloth", "jumpy")


def found(world):
    return {guest.name: set(findings_of(guest, world.now)) for guest in suspects(world.ports)}


def profile(player):
    return player.http("GET", "/players/me").body


def race(world, player, *, openers=1, opener_ms=50, thinking_ms=50):
    """A quick race against bots, in which they play any word that fits the marks."""
    [tab] = world.quick(player.other_tab())
    for _ in range(tab.room["options"]["rounds"]):
        world.wait_for(tab, "playing")
        while len(rows := tab.seat["rows"]) < 6 and not tab.seat["solve_order"]:
            is_opener = len(rows) < openers
            world.wait(opener_ms if is_opener else thinking_ms)
            fitting = candidates(tuple((row["letters"], row["marks"]) for row in rows))
            tab.guess(OPENERS[len(rows)] if is_opener else fitting[0])
        world.wait_for(tab, "reveal")
    world.wait_for(tab, "finished")


def held_script(world, name="Script"):
    script = world.regular(name, mode="race")
    for _ in range(3):
        assert not profile(script)["held_off"]
        race(world, script)
    return script


def test_a_script_is_held_after_three_matches_is_told_so_and_can_still_play(world):
    script = held_script(world)
    assert (profile(script)["held_off"], profile(script)["listed"]) == (True, False)
    assert world.http("GET", "/leaderboards/race").body["players"] == []
    assert "held" in script.http("PATCH", "/players/me", {"listed": True}).body["message"]
    world.wait(300 * DAY_MS)
    race(world, script, thinking_ms=2_000)
    world.wait(300 * DAY_MS)
    assert found(world) == {"Script": {"speed"}}


@pytest.mark.parametrize(("openers", "thinking_ms"), [(1, 500), (3, 500), (3, 3_000)])
def test_a_quick_typist_and_openers_typed_ahead_are_no_evidence(world, openers, thinking_ms):
    ada = world.regular(mode="race")
    for _ in range(5):
        race(world, ada, openers=openers, opener_ms=10, thinking_ms=thinking_ms)
    assert (found(world), profile(ada)["listed"]) == ({}, True)


def test_the_quick_matches_must_come_one_after_another(world):
    ada = world.regular(mode="race")
    for thinking_ms in (50, 50, 900, 50, 50):
        race(world, ada, thinking_ms=thinking_ms)
    assert found(world) == {}


@pytest.mark.parametrize(("kind", "most"), [("Races", 3), ("One-round races", 5), ("Duels", 12)])
def test_the_solvers_words_played_at_once_are_held(kind, most):
    assert max(matches_until_held(kind, seed) for seed in range(3)) <= most


@pytest.mark.parametrize("style", HONEST)
@pytest.mark.parametrize("mode", ["race", "duel"])
def test_no_honest_style_is_held(style, mode):
    rng, evidence = Random(0), Evidence()
    people = [Person.drawn(str(n), HONEST[style], rng) for n in range(4 if mode == "race" else 2)]
    for number in range(15):
        evidence = with_match(evidence, played(people, mode, 3, number * HOUR_MS, rng), "0")
        assert "speed" not in evidence.findings(0)


def test_an_ordinary_match_between_friends_stores_no_evidence(world):
    host, friend = world.playing(rounds=1)
    for player in (host, friend):
        player.miss(2)
        world.wait(5_000)
        player.solve()
    world.wait_for(host, "finished")
    assert not any(EVIDENCE.holds(item) for item in world.ports.store.items.values())


@pytest.mark.parametrize(("hours_apart", "suspected"), [(5, True), (6, False)])
def test_five_forfeits_to_one_rival_in_a_day_make_both_suspects_unrated_too(
    world, hours_apart, suspected
):
    host, friend = world.lobby(mode="duel")
    for _ in range(5):
        assert found(world) == {}
        host.send("start")
        friend.resign()
        world.wait(hours_apart * HOUR_MS)
    both = {"Player 0": {"forfeits_taken"}, "Player 1": {"forfeits_given"}}
    assert (found(world), profile(host)["held_off"]) == (both if suspected else {}, False)
    world.wait(30 * DAY_MS)
    assert found(world) == {}


def test_forfeits_to_different_rivals_make_no_suspect(world):
    ada = world.guest()
    for _ in range(6):
        world.quick_duel(world.guest(), ada, forfeit=True)
    assert found(world) == {}


@pytest.mark.parametrize(("losses", "suspected"), [(0, True), (3, False)])
def test_beating_the_same_rivals_nearly_every_time_makes_a_suspect(world, losses, suspected):
    ada, others = world.guest("Ada"), [world.guest() for _ in range(8)]
    for number, other in enumerate(others * 3):
        world.quick_duel(*((other, ada) if number < losses else (ada, other)))
    assert found(world) == ({"Ada": {"repeated_rivals"}} if suspected else {})


def test_knowing_the_word_makes_a_suspect_but_no_hold(world):
    ada = world.veteran("Ada")
    for _ in range(4):
        [tab] = world.quick(ada.other_tab())
        for _ in range(3):
            world.wait_for(tab, "playing")
            tab.solve()
            world.wait_for(tab, "reveal")
        world.wait_for(tab, "finished")
    assert (found(world), profile(ada)["held_off"]) == ({"Ada": {"accuracy"}}, False)


def test_many_guests_who_take_turns_to_forfeit_make_their_winner_a_suspect(world):
    ada, feeders = world.guest("Ada"), [world.guest() for _ in range(14)]
    for feeder in feeders * 5:
        world.quick_duel(ada, feeder, forfeit=True)
        world.wait(60_000)
    assert found(world)["Ada"] == {"forfeits_taken"}
