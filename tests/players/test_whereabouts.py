"""`GET /players/me` names the room in which a player still has a seat."""


def whereabouts(client):
    return client.http("GET", "/players/me").body["room"]


def test_a_seat_is_found_from_any_device_until_it_is_given_up(world):
    ada, bo = world.playing()
    bo.hang_up()
    assert whereabouts(ada) == whereabouts(bo) == ada.code
    ada.send("leave")
    assert (whereabouts(ada), whereabouts(bo)) == (None, ada.code)


def test_opening_a_room_or_a_quick_match_counts_and_watching_does_not(world):
    ada, bo, cy = world.guest(), world.guest(), world.guest()
    codes = [ada.open_room(), bo.quick_match()]
    cy.watch(ada.code)
    assert [whereabouts(client) for client in (ada, bo, cy)] == [*codes, None]


def test_a_watcher_who_is_seated_by_the_clock_is_found(world):
    ada, _ = world.playing(rounds=1)
    wanda = world.guest()
    wanda.watch(ada.code, wants_seat=True)
    assert whereabouts(wanda) is None
    world.wait_for(ada, "finished")
    assert whereabouts(wanda) == ada.code


def test_a_glance_into_another_room_does_not_hide_a_running_match(world):
    ada, _ = world.playing()
    running, (other,) = ada.code, world.lobby(1)
    ada.join(other.code)
    assert whereabouts(ada) == other.code
    ada.send("leave")
    assert whereabouts(ada) == running


def test_a_seat_that_has_lapsed_is_not_offered_though_no_timer_has_freed_it(world):
    ada, bo = world.lobby()
    ada.hang_up()
    bo.hang_up()
    world.stall(120_000)
    assert (whereabouts(ada), whereabouts(bo)) == (ada.code, None)
    world.stall(24 * 3_600_000)
    assert whereabouts(ada) is None
