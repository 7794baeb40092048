"""A party's rounds: their course, their points, and who is told what."""

import json
from hashlib import sha256

import pytest

import wordduel_words
from tests.support.parties import Attendee, begin_round, gathered, joined, playing, screen_of
from wordduel.features.parties.rules.party import MAX_PLAYERS
from wordduel.platform.store import Conflict

FRAME_LIMIT = 32 * 1024


def test_a_party_runs_from_its_lobby_to_its_end_at_the_hosts_pace(world):
    host, ada, bob = gathered(world, rounds=2)
    assert (host.room["hosting"], host.you, host.room["players"]) == (True, None, 2)
    assert (ada.room["phase"], ada.room["top"], ada.you["rank"]) == ("lobby", [], None)
    host.send("start")
    assert (ada.room["phase"], ada.room["phase_ends_at"]) == ("card", world.now + 2600)
    assert ada.guess("crane")["code"] == "wrong_phase"
    world.wait(2600)
    assert (ada.room["phase"], ada.room["phase_ends_at"]) == ("playing", world.now + 120_000)
    commitment, first = ada.room["commitment"], ada.hidden
    bob.miss(2)
    bob.solve()
    assert (bob.you["solve_order"], bob.you["points"], bob.you["total"]) == (1, None, 0)
    ada.solve()
    reveal = bob.room["reveal"]
    assert sha256(f"{reveal['salt']}:{first}".encode()).hexdigest() == commitment
    assert [(c.you["points"], c.you["rank"]) for c in (ada, bob)] == [(70, 1), (55, 2)]
    world.wait(3_600_000)
    assert (ada.room["phase"], ada.room["phase_ends_at"]) == ("reveal", None)
    begin_round(host)
    assert (ada.you["rows"], ada.you["points"], ada.hidden != first) == ([], None, True)
    bob.solve()
    world.wait(120_000)
    assert (ada.room["phase"], ada.room["phase_ends_at"]) == ("reveal", world.now + 6500)
    assert host.send("start")["code"] == "wrong_phase"
    world.wait(6500)
    assert ada.room["phase"] == "finished"
    top = [(own["rank"], own["name"], own["total"]) for own in host.room["top"]]
    assert top == [(1, "Player 1", 130), (2, "Player 0", 70)]
    assert world.ports.timers.pending == []


def test_only_the_first_three_get_a_bonus_and_equal_totals_share_a_rank(world):
    host, *players = playing(world, 12)
    for player in players[:-1]:
        player.solve()
    players[-1].miss(6)
    assert [p.you["points"] for p in players] == [75, 70, 65, *[60] * 8, 0]
    assert [p.you["solve_order"] for p in players] == [*range(1, 12), None]
    assert [p.you["rank"] for p in players] == [1, 2, 3, *[4] * 8, 12]
    assert len(host.room["top"]) == 10


@pytest.mark.parametrize("seconds", [60, 90, 120, 180, 240])
def test_at_its_own_pace_it_ends_on_timers_alone_that_never_wait_over_two_minutes(world, seconds):
    host, ada, _ = gathered(world, rounds=2, pace="auto", round_seconds=seconds)
    started_ms = world.now
    host.send("start")
    while timers := world.ports.timers.pending:
        [timer] = timers
        assert timer.due_ms - world.now <= 120_000
        world.wait(timer.due_ms - world.now)
    assert (ada.room["phase"], world.now - started_ms) == ("finished", 2 * (seconds * 1000 + 9100))


def test_the_closing_window_opens_only_if_it_was_chosen(world):
    _, ada, bob = playing(world)
    ada.solve()
    assert bob.room["phase"] == "playing"
    _, ada, bob, eve = playing(world, 3, closing_window=True)
    ada.solve()
    ends_ms = world.now + 20_000
    world.wait(5000)
    eve.solve()
    assert (bob.room["phase"], bob.room["phase_ends_at"]) == ("closing", ends_ms)


def test_a_host_who_is_gone_for_two_minutes_holds_nobody_up_and_takes_over_again(world):
    host, ada = playing(world, 1, rounds=4)
    host.hang_up()
    ada.solve()
    assert ada.room["phase_ends_at"] == world.now + 120_000
    world.wait(122_600)
    assert (ada.room["round"], ada.room["phase"]) == (2, "playing")
    ada.solve()
    world.wait(9100)
    assert (ada.room["round"], ada.room["phase"]) == (3, "playing")
    host.come_back()
    ada.solve()
    assert (ada.room["phase"], ada.room["phase_ends_at"]) == ("reveal", None)


def test_with_everyone_gone_neither_a_lobby_nor_a_reveal_uses_up_the_words(world):
    host, ada = gathered(world, 1)
    host.hang_up()
    world.wait(3_600_000)
    assert ada.room["phase"] == "lobby"
    host.come_back()
    begin_round(host)
    host.hang_up()
    ada.hang_up()
    world.wait(3_600_000)
    assert (host.come_back()["party"]["round"], host.room["phase"]) == (1, "reveal")


@pytest.mark.parametrize("drops_first", [True, False])
def test_a_round_waits_15_seconds_for_a_player_who_dropped_before_finishing(world, drops_first):
    _, ada, bob = playing(world)
    for step in (bob.hang_up, ada.solve)[:: 1 if drops_first else -1]:
        step()
    world.wait(14_900)
    bob.come_back()
    world.wait(20_000)
    assert bob.miss()["party"]["phase"] == "playing"
    bob.hang_up()
    world.wait(15_000)
    assert ada.room["phase"] == "reveal"


def test_it_waits_for_nobody_who_has_finished_left_or_been_away_for_longer(world):
    _, ada, bob, eve, joe = playing(world, 4)
    bob.hang_up()
    world.wait(15_000)
    eve.solve()
    eve.hang_up()
    joe.send("leave")
    assert ada.solve()["party"]["phase"] == "reveal"


@pytest.mark.parametrize("ending", ["end_round", "finish", "last solve", "removal"])
def test_a_solver_who_is_removed_before_the_reveal_passes_each_bonus_on(world, ending):
    host, cheat, *pupils, last = playing(world, 6)
    for player in (cheat, *pupils):
        player.solve()
    host.send("kick", player_id=cheat.player_id)
    if ending in ("end_round", "finish"):
        host.send(ending)
    elif ending == "removal":
        host.send("kick", player_id=last.player_id)
    else:
        last.solve()
    assert [(own.you["points"], own.you["total"]) for own in pupils] == [
        (points, points) for points in (75, 70, 65, 60)
    ]
    host.send("readmit", player_id=cheat.player_id)
    results = host.results()
    points = {board["player_id"]: board["points"] for board in results["rounds"][0]["boards"]}
    assert points == {own["player_id"]: own["total"] for own in results["standings"]}
    assert (points[cheat.player_id], points[pupils[0].player_id]) == (60, 75)


def test_at_the_hosts_pace_the_screens_keep_the_last_reveal_until_the_host_goes_on(world):
    host, ada = playing(world, 1, rounds=1)
    screen = screen_of(host)
    ada.solve()
    world.wait(3_600_000)
    assert (screen.room["phase"], screen.room["keeps_reveal_up"]) == ("finished", True)
    host.send("finish")
    assert not screen.room["keeps_reveal_up"]
    host, ada = playing(world, 1, rounds=1, pace="auto")
    ada.solve()
    world.wait(6500)
    assert (host.room["phase"], host.room["keeps_reveal_up"]) == ("finished", False)


def test_a_latecomer_whose_name_is_the_word_has_it_back_after_the_reveal(world):
    host, _ = playing(world, 1, words=["grace"])
    grace, renamed, gone = (joined(host, name) for name in ("Grace", "Disgrace", "Graceful"))
    host.send("rename", player_id=renamed.player_id, name="Tom")
    gone.http("DELETE", "/players/me")
    assert "grace" not in str(host.frames).lower()
    host.send("end_round")
    assert (grace.you["name"], list(host.boards)) == ("Grace", ["Player 0", "Grace", "Tom"])
    assert host.stored.withheld_names == {}


def test_a_withheld_name_does_not_come_back_to_one_who_was_removed_and_chose_another(world):
    host, _ = playing(world, 1, words=["grace"])
    late = joined(host, "Grace Smells")
    host.send("kick", player_id=late.player_id, ban=False)
    late.http("PATCH", "/players/me", {"name": "Tom"})
    late.join()
    host.send("end_round")
    assert late.you["name"] == "Tom"


def test_after_an_outage_the_first_one_back_does_not_end_the_round(world):
    _, ada, bob = playing(world)
    ada.solve()
    ada.hang_up()
    bob.hang_up()
    world.wait(30_000)
    ada.come_back()
    world.wait(14_000)
    bob.come_back()
    assert bob.solve()["party"]["you"]["points"] == 70


def test_nor_does_a_solve_that_waited_out_the_outage(world):
    _, ada, bob, eve = playing(world, 3)
    for player in (ada, bob, eve):
        player.hang_up()
    ada.come_back()
    assert ada.solve()["party"]["phase"] == "playing"
    world.wait(14_000)
    bob.come_back()
    assert bob.solve()["party"]["you"]["solve_order"] == 2
    world.wait(1000)
    assert ada.room["phase"] == "reveal"


def test_nor_does_one_who_has_finished_and_is_spared_by_it(world):
    _, ada, *others = playing(world, 4)
    ada.solve()
    for player in others:
        player.hang_up()
    world.wait(14_900)
    assert ada.room["phase"] == "playing"
    world.wait(100)
    assert ada.room["phase"] == "reveal"


@pytest.mark.parametrize(("away_ms", "round_"), [(599_000, 2), (600_000, 1)])
def test_a_party_that_everyone_left_for_ten_minutes_waits_for_its_host(world, away_ms, round_):
    host, ada = playing(world, 1)
    ada.solve()
    ada.hang_up()
    host.hang_up()
    world.wait(away_ms)
    ada.come_back()
    world.wait(2000)
    assert ada.room["round"] == round_


def test_no_name_can_put_the_word_on_the_screen(world):
    host, ada, _ = playing(world)
    ada.http("PATCH", "/players/me", {"name": f"its {ada.hidden}"})
    ada.come_back()
    late = joined(host, ".".join(ada.hidden.upper()))
    assert late.you["name"] in wordduel_words.load("en").made_up_names
    assert list(host.boards) == ["Player 0", "Player 1", late.you["name"]]


def test_someone_who_comes_late_plays_the_round_in_progress(world):
    host, ada = playing(world, 1)
    ada.solve()
    begin_round(host)
    late = joined(host, "Late")
    assert (late.you["total"], late.you["rank"], late.room["round"]) == (0, 2, 2)
    assert late.solve()["party"]["you"]["solve_order"] == 1
    assert ada.room["phase"] == "playing"


def test_refused_guesses_cost_nothing_and_a_resent_one_is_played_once(world):
    host, ada, _ = playing(world)
    word = ada.miss()["party"]["you"]["rows"][0]["letters"]
    assert len(ada.resend()["party"]["you"]["rows"]) == 1
    refusals = [ada.guess(text)["code"] for text in (word, "zzzzz", "cat", "12345")]
    assert refusals == ["already_played", "not_a_word", "wrong_length", "bad_letters"]
    assert ada.guess("crane", round_id="old")["code"] == "stale_round"
    assert host.guess("crane")["code"] == screen_of(host).guess("crane")["code"] == "not_joined"
    ada.solve()
    solve = ada.last_message
    assert ada.guess("crane")["code"] == "seat_finished"
    host.send("end_round")
    ada.come_back()
    assert ada.resend(solve)["party"]["you"]["total"] == 65


def test_a_solve_in_flight_as_the_round_closes_is_refused(world, monkeypatch):
    host, ada, _ = playing(world)
    world.once_before_write(monkeypatch, lambda writes: host.send("end_round"), sort="room")
    assert ada.solve()["code"] == "wrong_phase"
    assert (ada.you["rows"], host.results()["standings"][0]["total"]) == ([], 0)


def test_a_solve_that_lands_as_the_round_is_being_closed_counts(world, monkeypatch):
    host, ada, _ = playing(world)
    world.once_before_write(monkeypatch, lambda writes: ada.solve(), sort="room")
    assert host.send("end_round")["party"]["top"][0]["total"] == 75


def test_a_row_that_a_push_to_all_missed_still_shows(world, monkeypatch):
    host, ada, bob = playing(world, closing_window=True)
    world.once_before_write(monkeypatch, lambda writes: bob.solve(), sort=host.code)
    ada.miss()
    assert (ada.room["phase"], len(ada.you["rows"])) == ("closing", 1)
    assert len(host.boards["Player 0"]["marks"]) == 1


def test_a_hosts_own_words_are_hidden_in_some_order_and_can_all_be_guessed(world):
    words = ["Zorbs", "glorp", "élève", "blerg"]
    host, ada = playing(world, 1, words=words, rounds=3)
    unhidden = {"zorbs", "glorp", "eleve", "blerg"} - {tiles for tiles, _ in host.stored.words}
    assert "party" in ada.guess(unhidden.pop())
    assert ada.guess("zzzzz")["code"] == "not_a_word"
    assert ada.solve()["party"]["reveal"]["word"] in ("zorbs", "glorp", "élève", "blerg")
    firsts = {gathered(world, 0, words=words)[0].stored.words[0] for _ in range(60)}
    assert len(firsts) == 4


def test_a_guess_goes_only_to_its_player_and_as_marks_to_the_host_and_screens(world):
    host, ada, bob = playing(world, rounds=3)
    screen = screen_of(host)
    told = len(bob.frames)
    [row] = ada.miss()["party"]["you"]["rows"]
    assert len(bob.frames) == told
    assert screen.boards["Player 0"]["marks"] == host.boards["Player 0"]["marks"] == [row["marks"]]
    hidden = [tiles for tiles, _ in host.stored.words]
    assert not any(word in json.dumps(host.frames + screen.frames + bob.frames) for word in hidden)
    host.send("end_round")
    seen = json.dumps(host.frames + screen.frames + bob.frames + [host.results()["standings"]])
    assert [word in seen for word in (row["letters"], *hidden)] == [False, True, False, False]


def test_two_hundred_fit_in_frames_of_32_kb_and_the_next_is_refused(world, monkeypatch):
    sizes, send = [], world.ports.sockets.send

    def measured(frames):
        sizes.extend(map(len, frames.values()))
        return send(frames)

    monkeypatch.setattr(world.ports.sockets, "send", measured)
    words = [{"word": "ㅂㅅ" * 6, "clue": "𠀀" * 120}]
    [host] = gathered(world, 0, language="ko", words=words, title="𠀀" * 60)
    longest = ["ก้้" * 16 + f"{number:03}" for number in range(MAX_PLAYERS)]
    players = [joined(host, name) for name in longest]
    refusal = Attendee.new(world).join(host.code)
    assert (refusal["code"], "200 players" in refusal["message"]) == ("room_full", True)
    begin_round(host)
    for player in players:
        player.miss(5)
    host.send("end_round")
    assert list(screen_of(host).boards) == longest
    assert 24_000 < max(sizes) < FRAME_LIMIT
    players[1].send("leave")
    assert joined(host).room["players"] == MAX_PLAYERS


def test_a_guess_makes_the_same_calls_in_a_large_party_as_in_a_small_one(world, monkeypatch):
    def calls_of_two_guesses(size):
        host, ada, *_ = playing(world, size)
        hidden, calls = host.hidden, []
        with monkeypatch.context() as patch:
            for name in ("read", "read_many", "read_range", "write"):
                real = getattr(world.ports.store, name)
                patch.setattr(
                    world.ports.store, name, lambda *a, f=real, n=name: calls.append(n) or f(*a)
                )
            told = sum(map(len, world.ports.sockets.received.values()))
            ada.guess("xylyl" if hidden == "crane" else "crane")
            ada.guess(hidden)
        return calls, sum(map(len, world.ports.sockets.received.values())) - told

    calls = ["read", "read", "write", "read", "read", "read", "write"]
    assert calls_of_two_guesses(3) == calls_of_two_guesses(40) == (calls, 4)


def test_a_host_who_vanishes_in_a_reveal_without_a_notice_is_found_out(world):
    host, ada = playing(world, 1)
    ada.solve()
    world.wait(130_000)
    assert (ada.room["phase"], ada.room["phase_ends_at"]) == ("reveal", None)
    world.ports.sockets.dead.add(host.socket)
    world.wait(240_000)
    assert (ada.room["round"], ada.room["phase"]) == (2, "playing")


def test_a_reveal_that_is_left_up_costs_timers_for_only_an_hour(world):
    _, ada = playing(world, 1)
    ada.solve()
    told = len(ada.frames)
    world.wait(3_599_999)
    assert world.ports.timers.pending
    world.wait(1)
    assert (world.ports.timers.pending, len(ada.frames)) == ([], told)


def test_a_row_that_lands_as_another_tab_takes_over_reaches_that_tab_and_the_host(
    world, monkeypatch
):
    host, ada, _ = playing(world)
    tab = ada.other_tab()
    world.once_before_write(monkeypatch, lambda writes: tab.join(), sort=host.code)
    ada.miss()
    assert (len(tab.you["rows"]), len(host.boards["Player 0"]["marks"])) == (1, 1)


def test_sending_a_guess_over_and_over_is_passed_on_to_the_host_only_once(world):
    host, ada, _ = playing(world)
    ada.miss()
    told = len(host.frames)
    for _ in range(5):
        assert len(ada.resend()["party"]["you"]["rows"]) == 1
    assert len(host.frames) == told + 1


def test_a_guess_in_flight_does_not_bring_back_a_forgotten_players_scorecard(world, monkeypatch):
    _, ada, _ = playing(world)
    store, read = world.ports.store, world.ports.store.read

    def forgotten_first(key):
        if key.partition.startswith("scorecards#"):
            monkeypatch.undo()
            ada.http("DELETE", "/players/me")
            world.ports.sockets.dead.clear()  # to hear the reply
        return read(key)

    monkeypatch.setattr(store, "read", forgotten_first)
    assert ada.miss().get("code") == "not_joined"
    assert ada.lasting_items() == []


def test_a_player_gets_a_scorecard_even_if_its_first_write_conflicts(world, monkeypatch):
    def conflict(writes):
        raise Conflict

    [host] = playing(world, 0)
    world.once_before_write(monkeypatch, conflict, sort=f"-{host.code}")
    assert joined(host).http("GET", f"/parties/{host.code}/record").status == 200


@pytest.mark.parametrize(("pause_ms", "reads"), [(0, 1), (400, 2)])
def test_after_a_long_pause_a_lost_race_reads_the_party_again(world, monkeypatch, pause_ms, reads):
    host, ada, _ = playing(world)
    keys, read = [], world.ports.store.read
    world.ports.store.read = lambda key: keys.append(key.prefix) or read(key)
    world.ports.clock.sleep = lambda duration_ms: world.stall(pause_ms)

    def overtake(writes):
        ada.solve()
        keys[:] = ["room"]

    world.once_before_write(monkeypatch, overtake, prefix="room")
    assert host.send("configure", locked=True)["party"]["locked"]
    assert keys.count("room") == reads
