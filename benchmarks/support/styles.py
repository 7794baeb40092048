"""Made-up players of many styles, honest or not, in quick matches by the real rules.

No people were measured. The honest styles are chosen to look as much like a script as a person can:
each knows every answer, and the quickest send a word as fast as it can be typed.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import NamedTuple

import wordduel_words
from wordduel.features.matches.rules.match import Match
from wordduel.features.matches.rules.modes import MODES, mode_of
from wordduel.features.matches.rules.record import Record, freeze
from wordduel.features.rooms.rules import bots, play
from wordduel.features.rooms.rules.room import Room, Seat
from wordduel.features.rooms.rules.timeline import advance
from wordduel.game.connections import Connection
from wordduel.game.marks import mark
from wordduel.game.modes import BotView, ModeName
from wordduel.solver.bots import choose_word

LANGUAGE = "en"
OPENERS = 40  # the words from which players choose their own


class Style(NamedTuple):
    thinking_ms: tuple[int, int]  # over a guess for which they read the marks
    fixed_words: int = 1  # sent one after another, unread
    runs_through: int = 0  # With so few words left, they send them all, unread.
    has_word_ready: bool = False  # in a duel, chosen before the rival's move and sent unread
    is_script: bool = False  # It plays the hard bot's words.


READING_MS = 500  # the least in which any of them can use a row's marks
UNREAD_MS = 50, 480
HONEST = {
    "Ordinary": Style((3_000, 20_000)),
    "Quick typist": Style((600, 2_500)),
    "Two fixed openers, and quick": Style((600, 2_500), fixed_words=2),
    "Four fixed openers, and quick": Style((600, 2_500), fixed_words=4),
    "Sends the last few words unread": Style((600, 2_500), fixed_words=2, runs_through=4),
    "Always has a duel's word ready": Style((600, 2_500), has_word_ready=True),
    "Never reads a mark": Style(UNREAD_MS, fixed_words=6, has_word_ready=True),
}
SCRIPT = Style((40, 330), is_script=True)

Rows = tuple[tuple[str, str], ...]  # letters and marks


@dataclass(frozen=True)
class Person:
    player_id: str
    style: Style
    openers: Sequence[str]

    @classmethod
    def drawn(cls, player_id: str, style: Style, rng: Random) -> "Person":
        pool = Random(0).sample(candidates(()), OPENERS)
        return cls(player_id, style, rng.sample(pool, style.fixed_words))

    def move(self, view: BotView, after_ms: int, rng: Random) -> tuple[str, int]:
        """A word, and how long it takes them from `after_ms` into the round."""
        style, rows = self.style, tuple((row.letters, row.marks) for row in view.rows)
        played, thinking_ms = {letters for letters, _ in rows}, rng.randint(*style.thinking_ms)
        if style.is_script:
            return choose_word(view, "hard", rng), thinking_ms
        if not rows:
            return self.openers[0], thinking_ms
        if view.mode == "race" and len(rows) < style.fixed_words:
            return self.openers[len(rows)], rng.randint(*UNREAD_MS)
        unread_ms = rng.randint(*UNREAD_MS)
        read = sum(row.after_ms <= after_ms + unread_ms - READING_MS for row in view.rows)
        earlier = candidates(rows[:read])
        if style.has_word_ready if view.mode == "duel" else len(earlier) <= style.runs_through:
            return rng.choice([w for w in earlier if w not in played]), unread_ms
        return rng.choice(candidates(rows)), thinking_ms


@lru_cache(maxsize=50_000)
def candidates(rows: Rows) -> Sequence[str]:
    if not rows:
        return wordduel_words.load(LANGUAGE).answers
    letters, marks = rows[-1]
    return [word for word in candidates(rows[:-1]) if mark(letters, word) == marks]


def played(
    people: Sequence[Person], mode: ModeName, rounds: int, at_ms: int, rng: Random
) -> Record:
    lexicons = wordduel_words.load
    options = MODES[mode].quick_options(LANGUAGE, newcomer=rounds == 1)
    seats = tuple(
        Seat(number, "", person.player_id, connection=Connection("", 0), ticketed=True)
        for number, person in enumerate(people)
    )
    room = Room("BENCH2", 0, at_ms, rng.randbytes(16).hex(), options, seats, queue="bench")
    room, now_ms = play.begin(room, at_ms, lexicons), at_ms
    plans: dict[int, tuple[int, str]] = {}  # by seat: when, and which word
    while (match := room.match) and not match.decided:
        movers = mode_of(match).movers(match) if match.clock_running else []
        plans = {
            seat: plans.get(seat) or _plan(people[seat], match, seat, now_ms, rng)
            for seat in movers
        }
        seat = min(plans, key=plans.__getitem__, default=None)
        if seat is None or plans[seat][0] >= match.phase_ends_ms:
            now_ms, plans = match.phase_ends_ms, {}
            room = advance(room, now_ms, lexicons)
        else:
            now_ms, word = plans.pop(seat)
            room = play.guess(room, seat, word, now_ms, lexicons, round_id=match.round.id)
    assert match is not None
    return freeze(match)


def _plan(person: Person, match: Match, seat: int, now_ms: int, rng: Random) -> tuple[int, str]:
    word, delay_ms = person.move(bots.view(match, seat), now_ms - match.round.starts_ms, rng)
    return now_ms + delay_ms, word
