"""Sockets that closed without a notice, as after `kill -9`, do not keep a room full."""

from wordduel.game.durations import HOUR_MS


def crash(world, clients):
    world.ports.sockets.dead.update(client.socket for client in clients)


def test_hours_later_a_newcomer_gets_a_seat_and_the_creator_keeps_theirs(world):
    ada, *_ = clients = world.lobby(6)
    crash(world, clients)
    world.wait(3 * HOUR_MS)
    room = world.guest().join(ada.code)["room"]
    assert (room["you"], [seat["connected"] for seat in room["seats"]]) == (1, [False, True])
    assert ada.come_back()["room"]["hosting"]


def test_hours_later_a_newcomer_can_watch(world):
    [ada] = world.lobby(1)
    watchers = [world.guest() for _ in range(20)]
    for watcher in watchers:
        watcher.watch(ada.code)
    crash(world, watchers)
    world.wait(3 * HOUR_MS)
    assert world.guest().watch(ada.code)["room"]["watchers"] == 1


def test_a_seat_still_has_its_two_minutes(world):
    _, bo = clients = world.lobby(mode="duel")
    crash(world, clients)
    world.wait(119_000)
    assert world.guest().join(bo.code)["code"] == "room_full"
    assert bo.come_back()["room"]["you"] == 1


def test_a_room_that_is_really_full_stays_so_and_is_not_pestered(world):
    ada, _ = world.lobby(mode="duel")
    world.wait(HOUR_MS)
    late, heard = world.guest(), len(ada.frames)
    assert {late.join(ada.code)["code"] for _ in range(25)} == {"room_full"}
    assert (len(ada.frames), ada.column("connected")) == (heard + 1, [True, True])
