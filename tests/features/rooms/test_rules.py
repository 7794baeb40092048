"""The pure rules, with no service around them."""

from dataclasses import replace

import pytest

from tests.support.lexicon import FewWords, lexicons, refused
from wordduel.features.matches.rules.modes import change_options, default_options
from wordduel.features.rooms.rules import bots, lobby, play, quick, receipts, seating
from wordduel.features.rooms.rules.seating import Person
from wordduel.features.rooms.rules.timeline import advance, next_deadline, settle
from wordduel.game.board import Row
from wordduel.game.connections import Connection
from wordduel.game.modes import BotView


def in_lobby(seed="seed", **changes):
    options = change_options(default_options("en"), changes)
    room = seating.open_room("K7QF2M", seed, options, Person("ada", "Ada"), 0)
    for name in ("ada", "bo"):
        room = seating.join(room, Person(name, name), Connection(name, 0), 0)
    return room


def started(room):
    return lobby.start(room, room.seats[0], 0, lexicons)


def guess(room, seat, word, now_ms):
    room = advance(room, now_ms, lexicons)
    room = play.guess(room, seat, word, now_ms, lexicons, round_id=room.match.round.id)
    return settle(room, now_ms, lexicons)


def solved_at(now_ms):
    room = started(in_lobby())
    return guess(room, 0, room.match.round.letters, now_ms)


@pytest.mark.parametrize(
    ("room", "due_ms", "before", "after"),
    [
        (started(in_lobby()), 2_600, "card", "playing"),
        (started(in_lobby(round_seconds=60)), 62_600, "playing", "reveal"),
        (started(in_lobby()), 92_600, "playing", "reveal"),
        (started(in_lobby(round_seconds=120)), 122_600, "playing", "reveal"),
        (solved_at(10_000), 30_000, "closing", "reveal"),
        (solved_at(80_000), 92_600, "closing", "reveal"),
        (started(in_lobby()), 99_100, "reveal", "card"),
        (started(in_lobby(rounds=1)), 99_100, "reveal", "finished"),
        (started(in_lobby()), 297_300, "reveal", "finished"),
        (started(in_lobby(mode="duel")), 2_600, "card", "playing"),
        (started(in_lobby(mode="duel")), 2_600 + 7 * 45_000, "playing", "reveal"),
        (started(in_lobby(mode="duel")), 2_600 + 7 * 45_000 + 6_500, "reveal", "finished"),
    ],
)
def test_each_deadline_holds_to_the_millisecond(room, due_ms, before, after):
    phases = [advance(room, due_ms + offset, lexicons).phase for offset in (-1, 0, 1)]
    assert phases == [before, after, after]
    assert next_deadline(advance(room, due_ms - 1, lexicons)) == due_ms


@pytest.mark.parametrize("mode", ["race", "duel"])
def test_one_very_late_timer_gives_the_same_room_as_many_punctual_ones(mode):
    room = punctual = seating.disconnect(started(in_lobby(mode=mode)), "ada", 0)
    while due_ms := next_deadline(punctual):
        punctual = advance(punctual, due_ms, lexicons)
    assert punctual.phase == "finished"
    assert not punctual.match.interrupted
    interrupted = replace(punctual, match=replace(punctual.match, interrupted=True))
    assert advance(room, 10**9, lexicons) == interrupted


@pytest.mark.parametrize("seed", "abcdefgh")
def test_no_word_repeats_even_when_the_list_has_no_word_to_spare(seed):
    match = advance(started(in_lobby(seed, rounds=5)), 10**9, lexicons).match
    assert sorted(round_.letters for round_ in match.rounds) == list(FewWords.answers)
    assert len({round_.salt for round_ in match.rounds}) == 5
    assert len({round_.id for round_ in match.rounds}) == 5


def test_the_seed_decides_the_word_and_the_first_mover():
    matches = [started(in_lobby(str(seed), mode="duel")).match for seed in range(60)]
    assert {match.round.letters for match in matches} == set(FewWords.answers)
    assert {match.first_mover for match in matches} == {0, 1}


def test_a_hidden_word_that_an_upgrade_dropped_from_the_list_can_still_be_played():
    room = started(in_lobby())
    room = replace(room, match=room.match.with_round(replace(room.match.round, letters="quirk")))
    assert guess(room, 0, "quirk", 5_000).phase == "closing"


def test_a_racing_bot_sees_its_own_rows_and_nothing_else():
    room = started(in_lobby())
    room = replace(room, match=room.match.with_round(replace(room.match.round, letters="abbey")))
    room = guess(guess(room, 0, "crane", 5_000), 1, "ahead", 6_000)
    own_row = Row("ahead", "G-A--", after_ms=3_400, seat=1)
    assert bots.view(room.match, 1) == BotView("race", "en", 1, (own_row,), ())


def test_printing_a_room_shows_no_secret():
    room = guess(started(in_lobby("the-seed")), 0, "ahead", 5_000)
    secrets = ["the-seed", "ahead", room.match.round.letters, room.match.round.salt]
    assert [secret for secret in secrets if secret in repr(room)] == []


def finished(**changes):
    return advance(started(in_lobby(rounds=1, **changes)), 200_000, lexicons)


def test_only_the_host_starts_and_not_alone():
    room = in_lobby()
    with refused("not_host"):
        lobby.start(room, room.seats[1], 0, lexicons)
    alone = lobby.kick_seat(room, room.seats[0], 1, ban=False)
    with refused("too_few_players"):
        started(alone)


@pytest.mark.parametrize("ban", [True, False])
def test_only_a_kick_with_a_ban_keeps_a_player_out(ban):
    room = in_lobby()
    room = lobby.kick_player(room, room.seats[0], "bo", ban=ban)
    assert (room.seat_of("bo"), "bo" in room.kicked) == (None, ban)


def test_a_lock_lets_back_only_those_who_were_there():
    room = in_lobby()
    room = seating.leave(lobby.lock(room, room.seats[0], True), "bo", 0)
    assert seating.join(room, Person("bo", "bo"), Connection("again", 1), 1).seat_of("bo")
    with refused("locked"):
        seating.join(room, Person("cy", "cy"), Connection("cy", 1), 1)


def test_a_rematch_begins_when_the_last_connected_player_asks():
    room = finished()
    room = lobby.ask_for_rematch(room, room.seats[0], True, 200_000, lexicons)
    assert room.phase == "finished"
    room = lobby.ask_for_rematch(room, room.seats[1], True, 200_000, lexicons)
    assert (room.phase, room.match.number) == ("card", 2)


def test_a_change_of_options_withdraws_the_others_requests_for_a_rematch():
    room = finished()
    room = lobby.ask_for_rematch(room, room.seats[1], True, 200_000, lexicons)
    room = lobby.configure(room, room.seats[0], {"rounds": 3}, lexicons)
    assert [seat.wants_rematch for seat in room.seats] == [False, False]


def test_a_quick_match_gives_an_absent_callers_seat_to_a_bot_after_the_countdown():
    options = change_options(default_options("en"), {"seats": 3})
    room = quick.open_lobby("K7QF2M", "seed", options, "queue", Person("ada", "Ada"), 1)
    room = quick.hold(room, "queue", Person("bo", "Bo"), 1)
    room = settle(seating.join(room, Person("ada", "Ada"), Connection("ada", 1), 1), 1, lexicons)
    assert next_deadline(room) == 10_001
    room = advance(room, 10_001, lexicons)
    assert [seat.player_id or seat.bot for seat in room.seats] == ["ada", "medium", "easy"]


def test_a_forgotten_player_leaves_and_their_name_goes_from_the_match():
    room = seating.forget("bo", started(in_lobby()), 5_000)
    assert [player.name for player in room.match.players] == ["ada", "Former player"]
    assert (room.seat_of("bo"), room.match.retired) == (None, (1,))


def test_a_player_has_receipts_for_their_last_four_messages():
    room = in_lobby()
    for message_id in "abcde":
        room = receipts.note(room, "ada", "ada", message_id)
    assert [id_ for id_ in "abcde" if receipts.seen(room, "ada", id_)] == list("bcde")
    assert not receipts.seen(room, "bo", "e")
