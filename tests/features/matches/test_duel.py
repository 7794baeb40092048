import pytest

import wordduel_words


@pytest.fixture
def duellists(world):
    """The one to move, and the other."""
    return in_turn(world.playing(mode="duel"))


def in_turn(clients):
    return sorted(clients, key=lambda client: client.room["turn"] != client.room["you"])


def ending(world, client):
    assert client.room["phase"] == "reveal"
    told_at_the_reveal = client.room["ending"]
    world.wait(6_500)
    reason, winners = client.room["result"]["reason"], client.room["result"]["winners"]
    assert told_at_the_reveal == {"reason": reason, "winner": next(iter(winners), None)}
    return reason, winners


def test_a_duel_has_a_board_in_place_of_rows(world, duellists):
    first, second = duellists
    first.guess("about")
    watcher = world.guest()
    watcher.watch(first.code)
    assert second.room["options"] == {"mode": "duel", "language": "en", "seats": 2}
    for viewer in (first, second, watcher):
        [row] = viewer.room["board"]
        assert (row["seat"], row["letters"]) == (first.room["you"], "about")
    assert second.seat["skips"] == 0
    assert second.room["ending"] is None
    assert not {"rows", "total", "solve_order", "points"} & second.seat.keys()


def test_players_take_turns_of_45_seconds(world, duellists):
    first, second = duellists
    assert second.guess("zzzzz")["code"] == "not_your_turn"
    world.wait(30_000)
    first.miss()
    assert second.room["turn"] == second.room["you"]
    assert second.room["phase_ends_at"] == world.now + 45_000


def test_a_word_that_anyone_has_played_costs_no_turn(world, duellists):
    first, second = duellists
    first.guess("about")
    assert second.guess("about")["code"] == "already_played"
    assert second.miss()["type"] == "state"


def test_whoever_plays_the_word_wins(world, duellists):
    first, second = duellists
    first.miss()
    second.solve()
    assert (first.room["turn"], first.room["turn_id"]) == (None, None)
    assert ending(world, first) == ("solved", [second.room["you"]])


def test_a_turn_that_runs_out_is_a_skip_with_no_row(world, duellists):
    first, second = duellists
    world.wait(44_999)
    assert first.seat["skips"] == 0
    world.wait(1)
    assert (first.seat["skips"], first.room["board"]) == (1, [])
    assert first.room["turn"] == second.room["you"]


def test_the_fourth_skip_loses_whether_or_not_in_a_row(world, duellists):
    first, second = duellists
    for _ in range(3):
        world.wait(45_000)
        second.miss()
        first.miss()
        second.miss()
    assert first.room["phase"] == "playing"
    world.wait(45_000)
    assert ending(world, first) == ("skips", [second.room["you"]])


def test_a_delayed_guess_stays_off_a_later_turn(world, duellists):
    first, second = duellists
    turn_id = first.room["turn_id"]
    world.wait(45_000)
    second.miss()
    assert first.guess("about", turn_id=turn_id)["code"] == "stale_round"
    assert first.guess("about", turn_id=first.room["turn_id"])["type"] == "state"


@pytest.mark.parametrize("solves_last_row", [False, True])
def test_a_full_board_is_a_draw_unless_its_last_row_is_the_word(world, duellists, solves_last_row):
    first, second = duellists
    for row in range(29):
        duellists[row % 2].miss()
    if solves_last_row:
        second.solve()
        assert ending(world, first) == ("solved", [second.room["you"]])
    else:
        second.miss()
        assert ending(world, first) == ("board_full", [])
        assert first.room["result"]["draw"]


@pytest.mark.parametrize("wait_ms", [0, 2_600])
def test_leaving_resigns_even_on_the_round_card(world, wait_ms):
    ada, bo = world.lobby(mode="duel")
    ada.send("start")
    world.wait(wait_ms)
    ada.send("leave")
    assert ending(world, bo) == ("resigned", [1])


def test_a_winner_who_leaves_during_the_reveal_has_still_won(world, duellists):
    first, second = duellists
    winner = first.room["you"]
    first.solve()
    assert first.send("resign", round_id=first.room["round_id"])["code"] == "wrong_phase"
    first.send("leave")
    assert ending(world, second) == ("solved", [winner])


def test_resigning_keeps_the_seat_and_the_rematch_swaps_the_first_move(world, duellists):
    first, second = duellists
    for _ in range(2):
        first.send("resign", round_id=first.room["round_id"])
        assert ending(world, first) == ("resigned", [second.room["you"]])
        first.send("rematch")
        second.send("rematch")
        world.wait(2_600)
        assert in_turn(duellists) == [second, first]
        first, second = second, first


@pytest.mark.parametrize("code", ["en", "tr", "fr", "es", "ru", "ko", "pl"])
def test_a_duel_with_a_bot_is_played_to_its_end_in_each_language(world, code):
    [ada] = world.lobby(1, mode="duel", language=code)
    ada.send("addbot")
    ada.send("start")
    while ada.room["phase"] != "finished":
        if ada.room["turn"] == 0:
            ada.miss()
        world.wait(1_000)
    assert (ada.room["result"]["reason"], ada.room["result"]["winners"]) == ("solved", [1])
    assert all(wordduel_words.load(code).accepts(row["letters"]) for row in ada.room["board"])
