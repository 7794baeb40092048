"""`GET /players/me` names the rooms and parties in which a player still has a place."""

from wordduel.players import guests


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


def places(client):
    return [tuple(place.values()) for place in client.http("GET", "/players/me").body["rooms"]]


def test_every_place_is_listed_and_running_ones_come_first(world):
    ada, _ = world.playing()
    running = ada.code
    party = ada.http("POST", "/parties", {"language": "en"}).body["code"]
    lobby = ada.open_room()
    assert places(ada) == [
        (running, "room", "playing"),
        (lobby, "room", "lobby"),
        (party, "party", "lobby"),
    ]


def test_a_place_outlasts_any_number_of_rooms_that_were_left_since(world):
    ada = world.guest()
    kept = [ada.open_room() for _ in range(5)]
    for _ in range(8):
        (other,) = world.lobby(1)
        ada.join(other.code)
        ada.send("leave")
    assert [code for code, *_ in places(ada)] == kept[::-1]
    assert len(guests.find(world.ports, ada.player_id).rooms) == len(kept) + 3
