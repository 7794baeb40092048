"""`status` shows what is being played now, on both hosts."""

from tests.support import parties
from tests.support.slow_duels import Slow
from wordduel.game.durations import DAY_MS


def totals(host):
    playing = host.admin("status")["playing"]
    return {name: count for name, count in playing.items() if count and name != "venues"}


def test_it_counts_each_kind_of_play_and_lists_the_largest_first(host, world):
    assert "Being played: 0 races, 0 duels, 0 parties and 0 slow duels." in host.text("status")
    Slow.between(world.guest(), world.guest())
    Slow.between(world.guest(), world.guest()).solve()
    Slow(world.guest())
    world.guest().open_room()  # to which nobody has come
    [waiting] = world.lobby(1)
    teacher, *_ = parties.playing(world, 4, language="es")
    ada, _, away = world.playing(3)
    away.hang_up()
    duellist, _ = world.playing(mode="duel")
    counts = {"races": 1, "duels": 1, "parties": 1, "slow_duels": 1, "waiting": 1, "connected": 9}
    assert totals(host) == counts
    assert [list(own.values()) for own in host.admin("status")["playing"]["venues"]] == [
        [teacher.code, "party", "es", "playing", 4, 4],
        [ada.code, "race", "en", "playing", 3, 2],
        [duellist.code, "duel", "en", "playing", 2, 2],
        [waiting.code, "race", "en", "lobby", 1, 1],
    ]
    shown = host.text("status", "--limit", 2)
    assert "1 race, 1 duel, 1 party and 1 slow duel." in shown
    assert (ada.code in shown, duellist.code in shown, "2 more" in shown) == (True, False, True)
    assert ada.hidden not in shown.split()


def test_what_has_run_out_or_been_left_is_not_being_played_though_no_timer_fired(host, world):
    racers, (teacher, pupil) = world.playing(rounds=1), parties.playing(world, 1)
    world.lobby(1)  # whose socket closes unnoticed
    Slow.between(world.guest(), world.guest())
    for client in (*racers, teacher, pupil):
        client.hang_up()
    assert totals(host) == {"races": 1, "parties": 1, "slow_duels": 1, "waiting": 1, "connected": 1}
    world.stall(600_000)
    assert totals(host) == {"slow_duels": 1, "waiting": 1, "connected": 1}
    world.stall(8 * DAY_MS)
    assert totals(host) == {}
