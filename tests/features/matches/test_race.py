from hashlib import sha256

import pytest

import wordduel_words


def solve_in(client, guesses):
    if guesses > 1:
        client.miss(guesses - 1)
    return client.solve()


@pytest.mark.parametrize(
    ("guesses", "points"), [(1, 60), (2, 50), (3, 40), (4, 30), (5, 20), (6, 10)]
)
def test_each_guess_costs_ten_points(world, guesses, points):
    *early, last = world.playing(4)
    for client in early:
        client.solve()
    solve_in(last, guesses)
    assert last.column("points") == [75, 70, 65, points]


def test_the_bonus_goes_by_solve_order_whatever_the_guess_count(world):
    ada, bo, cy = world.playing(3)
    solve_in(bo, 5)
    solve_in(ada, 3)
    cy.miss(6)
    assert ada.column("solve_order") == [2, 1, None]
    assert ada.column("points") == [50, 35, 0]


def test_points_enter_the_total_only_at_the_reveal(world):
    ada, _ = world.playing()
    ada.solve()
    assert (ada.seat["points"], ada.seat["total"], ada.room["past_rounds"]) == (None, 0, [])
    word = ada.hidden
    world.wait(20_000)
    assert (ada.seat["points"], ada.seat["total"]) == (75, 75)
    scores = [{"seat": 0, "guesses": 1, "points": 75}, {"seat": 1, "guesses": 0, "points": 0}]
    assert ada.room["past_rounds"] == [{"word": word, "language": "en", "seats": scores}]
    world.wait(6_500)
    assert (ada.seat["points"], ada.seat["total"], ada.seat["rows"]) == (None, 75, [])


def test_later_solves_do_not_move_the_closing_window(world):
    ada, bo, _ = world.playing(3)
    ends_at = ada.solve()["now"] + 20_000
    world.wait(5_000)
    bo.solve()
    assert (bo.room["phase"], bo.room["phase_ends_at"]) == ("closing", ends_at)


def test_the_round_ends_at_once_when_nobody_has_anything_left_to_play(world):
    ada, bo = world.playing()
    ada.miss(6)
    assert ada.miss()["code"] == "seat_finished"
    bo.miss(6)
    assert (ada.room["phase"], ada.room["phase_ends_at"]) == ("reveal", world.now + 6_500)


@pytest.mark.parametrize(
    ("word", "code"),
    [
        ("cran3", "bad_letters"),
        ("ab!", "bad_letters"),
        ("cranes", "wrong_length"),
        ("", "wrong_length"),
        ("zzzzz", "not_a_word"),
        (" ａｂｏｕｔ ", "already_played"),
        ("ABOUT", "already_played"),
    ],
)
def test_a_refused_guess_costs_nothing_and_tells_nobody_else(world, word, code):
    ada, bo = world.playing()
    ada.guess("about")
    stored, heard = world.room(ada.code), len(bo.frames)
    assert ada.guess(word)["code"] == code
    assert (world.room(ada.code), len(bo.frames)) == (stored, heard)


def test_a_rival_may_play_the_same_word(world):
    ada, bo = world.playing()
    ada.guess("about")
    assert bo.guess("about")["type"] == "state"


def test_nobody_can_guess_on_a_card_or_after_solving(world):
    ada, bo = world.lobby()
    assert ada.guess("about", round_id="none")["code"] == "stale_round"
    ada.send("start")
    assert ada.guess("zzzzz")["code"] == "wrong_phase"
    world.wait(2_600)
    ada.solve()
    assert ada.guess("zzzzz")["code"] == "seat_finished"
    bo.solve()
    assert ada.guess("zzzzz")["code"] == "wrong_phase"


def test_a_guess_for_round_one_uses_no_row_in_round_two(world):
    ada, _ = world.playing()
    old_round = ada.room["round_id"]
    world.wait(99_100)
    assert ada.guess("about", round_id=old_round)["code"] == "stale_round"
    assert (ada.room["round"], ada.room["phase"], ada.seat["rows"]) == (2, "playing", [])


@pytest.mark.parametrize(("after_ms", "outcome"), [(89_999, None), (90_000, "wrong_phase")])
def test_the_round_clock_binds_even_when_its_timer_is_late(world, after_ms, outcome):
    ada, _ = world.playing()
    world.stall(after_ms)
    assert ada.miss().get("code") == outcome


@pytest.mark.parametrize("rounds", [1, 3, 5])
def test_a_match_has_the_rounds_that_the_host_chose(world, rounds):
    ada, _ = world.playing(rounds=rounds)
    world.wait_for(ada, "finished")
    assert len({past["word"] for past in ada.room["past_rounds"]}) == rounds


def test_a_match_that_nobody_scores_in_is_a_draw(world):
    ada, _ = world.playing()
    world.wait_for(ada, "finished")
    result = ada.room["result"]
    assert (result["draw"], result["winners"], result["reason"]) == (True, [], "points")


@pytest.mark.parametrize(("players", "winners"), [(3, [0, 1]), (2, [])])
def test_the_highest_total_is_shared_unless_everyone_has_it(world, players, winners):
    ada, bo, *_ = world.playing(players)
    for first, second in ((ada, bo), (bo, ada)):
        world.wait_for(ada, "playing")
        first.solve()
        second.solve()
        world.wait_for(ada, "card")
    world.wait_for(ada, "finished")
    assert ada.column("total")[:2] == [145, 145]
    assert (ada.room["result"]["winners"], ada.room["result"]["draw"]) == (winners, not winners)


def test_the_commitment_on_the_round_card_matches_the_reveal(world):
    ada, _ = world.lobby()
    commitment = ada.send("start")["room"]["commitment"]
    world.wait_for(ada, "reveal")
    reveal = ada.room["reveal"]
    assert len(bytes.fromhex(reveal["salt"])) == 16
    assert sha256(f"{reveal['salt']}:{reveal['letters']}".encode()).hexdigest() == commitment


def test_rivals_and_watchers_see_marks_only_even_after_the_match(world):
    ada, bo = world.finished()
    watcher = world.guest()
    watcher.watch(ada.code)
    assert ada.column("rows")[0] == [{"letters": ada.hidden, "marks": "GGGGG"}]
    for viewer in (bo, watcher):
        assert viewer.column("rows")[0] == [{"letters": None, "marks": "GGGGG"}]


def test_someone_who_leaves_keeps_their_total_and_holds_nobody_up(world):
    ada, bo = world.playing()
    bo.solve()
    assert bo.send("leave")["room"]["you"] is None
    assert bo.join()["code"] == "match_in_progress"
    assert bo.join(resume=True)["code"] == "not_joined"
    world.wait_for(ada, "card")
    world.wait_for(ada, "playing")
    assert ada.miss(6)["room"]["phase"] == "reveal"
    assert (ada.column("left"), ada.column("total")) == ([False, True], [0, 75])
    world.wait_for(ada, "finished")
    assert (ada.room["result"]["winners"], ada.column("seat")) == ([1], [0])
    assert bo.join()["room"]["you"] == 1


def test_the_round_ends_when_the_last_one_still_playing_leaves(world):
    ada, bo = world.playing()
    ada.solve()
    bo.send("leave")
    assert ada.room["phase"] == "reveal"


def test_a_race_cannot_be_resigned(world):
    ada, _ = world.playing()
    assert ada.send("resign", round_id=ada.room["round_id"])["code"] == "invalid"


@pytest.mark.parametrize("code", ["en", "tr", "fr", "es", "ru", "ko", "pl"])
def test_a_match_is_played_to_its_end_in_each_language(world, code):
    language = wordduel_words.load(code)
    ada, _ = world.lobby(language=code)
    ada.send("addbot", level="hard")
    ada.send("start")
    for _round in range(3):
        world.wait_for(ada, "playing")
        ada.miss()
        hidden = ada.hidden
        ada.guess(language.upper(language.spelling(hidden)))
        assert ada.seat["rows"][-1] == {"letters": hidden, "marks": "GGGGG"}
        world.wait_for(ada, "reveal")
        assert ada.room["reveal"]["word"] == language.spelling(hidden)
        assert ada.column("rows")[2] != []
    world.wait_for(ada, "finished")
    assert ada.seat["total"] == 3 * 65
