from itertools import pairwise

import pytest

from wordduel_functions import clock


def against_bots(world, *levels, **options):
    [ada] = world.lobby(1, **options)
    for level in levels:
        ada.send("addbot", level=level)
    ada.send("start")
    world.wait_for(ada, "playing")
    return ada


def test_a_bot_is_always_shown_as_one(world):
    [ada] = world.lobby(1)
    for level in ("easy", None, "hard", "hard", "hard"):
        ada.send("addbot", level=level)
    assert ada.column("bot") == [None, "easy", "medium", "hard", "hard", "hard"]
    assert ada.column("player_id")[1:] == [None] * 5
    assert all(ada.column("connected"))
    assert len(set(ada.column("name"))) == 6
    assert ada.send("addbot")["code"] == "room_full"


def test_a_bots_rows_appear_one_by_one_at_a_human_pace_on_whole_seconds(world):
    ada = against_bots(world, "hard", rounds=1)
    started_ms = world.now
    world.wait_for(ada, "finished")
    first_seen = {}
    for frame in ada.frames[2:]:
        first_seen.setdefault(len(frame["room"]["seats"][1]["rows"]), frame["now"])
    times = [first_seen[count] for count in range(1, len(first_seen))]
    assert len(times) >= 2
    assert all(time % 1000 == 0 for time in times)
    assert all(3_000 <= later - time <= 16_000 for time, later in pairwise([started_ms, *times]))
    assert ada.room["result"]["winners"] == [1]


def test_a_human_can_beat_three_bots_over_a_whole_match(world):
    ada = against_bots(world, "easy", "medium", "hard")
    for _ in range(3):
        world.wait_for(ada, "playing")
        world.wait(15_000)
        ada.solve()
        world.wait_for(ada, "reveal")
    world.wait_for(ada, "finished")
    assert ada.room["result"]["winners"] == [0]


def test_a_humans_message_never_runs_a_bot(world, monkeypatch):
    ada = against_bots(world, "hard")
    monkeypatch.delattr(clock, "choose_word")
    world.stall(30_000)
    assert ada.miss()["type"] == ada.send("sync")["type"] == "state"
    assert (ada.column("rows")[1], world.ports.meter.values["Faults"]) == ([], [])


def test_sync_revives_a_bot_whose_timer_was_lost(world):
    ada = against_bots(world, "medium")
    world.ports.timers.pending.clear()
    world.wait(20_000)
    ada.send("sync")
    world.wait(1_000)
    assert len(ada.column("rows")[1]) == 1


@pytest.mark.parametrize("failure", [lambda *_: 1 / 0, lambda *_: "zzzzz"])
def test_a_bot_that_cannot_move_does_not_stop_the_clock(world, monkeypatch, failure):
    monkeypatch.setattr(clock, "choose_word", failure)
    ada = against_bots(world, "medium", rounds=1)
    world.wait(96_500)
    assert ada.room["result"]["draw"]


def scripted_passes(monkeypatch):
    words = iter(f"{a}{b}" for a in "bcdfhjmprstw" for b in ("ills", "unks", "ocks", "ests"))
    monkeypatch.setattr(clock, "choose_word", lambda *_: next(words))


@pytest.mark.parametrize(
    ("on_turn", "reason", "winners"),
    [
        (lambda ada: ada.solve(), "solved", [0]),
        (lambda ada: None, "skips", [1]),
        (lambda ada: ada.send("resign", round_id=ada.room["round_id"]), "resigned", [1]),
        (lambda ada: ada.miss(), "board_full", []),
    ],
)
def test_a_duel_with_a_bot_reaches_every_ending(world, monkeypatch, on_turn, reason, winners):
    scripted_passes(monkeypatch)
    ada = against_bots(world, "easy", mode="duel")
    while ada.room["phase"] != "finished":
        if ada.room["turn"] == 0:
            on_turn(ada)
        world.wait(3_000)
    assert (ada.room["result"]["reason"], ada.room["result"]["winners"]) == (reason, winners)
