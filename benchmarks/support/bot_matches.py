"""Quick matches between the real bots, by the real rules and at their real pace."""

from random import Random
from typing import NamedTuple

import wordduel_words
from wordduel.features.matches.rules.modes import MODES
from wordduel.features.rooms.actions import move_bots
from wordduel.features.rooms.rules import bots, play
from wordduel.features.rooms.rules.room import Room, Seat
from wordduel.features.rooms.rules.timeline import advance, next_deadline, settle
from wordduel.game.modes import Level, ModeName
from wordduel.solver.bots import choose_word


class Lineup(NamedTuple):
    mode: ModeName
    language: str
    levels: tuple[Level, ...]
    seed: int


def ranks_in(lineup: Lineup) -> list[int]:
    """By seat."""
    rng, lexicons = Random(lineup.seed), wordduel_words.load
    options = MODES[lineup.mode].quick_options(lineup.language, newcomer=False)
    room = Room("BENCH2", 0, 0, rng.randbytes(16).hex(), options, seats=())
    for level in lineup.levels:
        room = bots.add(room, level, lexicons)
    # A room without a person closes, so one sits down once the players are fixed.
    room = play.begin(room, 0, lexicons).with_seat(Seat(len(room.seats), "Usher", "usher"))
    room = settle(room, 0, lexicons)
    while room.match and not room.match.result and (now_ms := next_deadline(room)):
        room = advance(room, now_ms, lexicons)
        room = move_bots(room, lambda view, level: choose_word(view, level, rng), now_ms, lexicons)
    assert room.match is not None
    assert room.match.result is not None
    return [s.rank for s in sorted(room.match.result.standings, key=lambda s: s.player.seat)]


def seats(mode: ModeName) -> int:
    return MODES[mode].quick_options("en", newcomer=False).seats
