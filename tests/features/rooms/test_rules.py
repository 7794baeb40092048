"""The pure rules, with no service around them."""

from dataclasses import replace

import pytest

from wordduel.features.matches.rules.modes import change_options, default_options
from wordduel.features.rooms.rules import bots, lobby, play, seating
from wordduel.features.rooms.rules.seating import Person
from wordduel.features.rooms.rules.timeline import advance, next_deadline, settle
from wordduel.game.board import Row
from wordduel.game.connections import Connection
from wordduel.game.modes import BotView


class FiveWords:
    answers = ("abbey", "crane", "hotel", "level", "those")
    fold = spelling = staticmethod(str.lower)
    upper = staticmethod(str.upper)

    def accepts(self, tiles):
        return tiles in (*self.answers, "ahead")


def lexicons(code):
    return FiveWords()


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
    assert sorted(round_.letters for round_ in match.rounds) == list(FiveWords.answers)
    assert len({round_.salt for round_ in match.rounds}) == 5
    assert len({round_.id for round_ in match.rounds}) == 5


def test_the_seed_decides_the_word_and_the_first_mover():
    matches = [started(in_lobby(str(seed), mode="duel")).match for seed in range(60)]
    assert {match.round.letters for match in matches} == set(FiveWords.answers)
    assert {match.first_mover for match in matches} == {0, 1}


def test_a_hidden_word_that_an_upgrade_dropped_from_the_list_can_still_be_played():
    room = started(in_lobby())
    room = replace(room, match=room.match.with_round(replace(room.match.round, letters="fjord")))
    assert guess(room, 0, "fjord", 5_000).phase == "closing"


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
