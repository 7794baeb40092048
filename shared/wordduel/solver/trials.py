"""Whole games, played to measure a strategy or a bot. They have no clock and no row limit."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from wordduel.game.board import ROWS, Row
from wordduel.game.marks import SOLVED, mark
from wordduel.game.modes import BotView, Level, ModeName
from wordduel.solver.bots import choose_from
from wordduel.solver.mark_codes import encode
from wordduel.solver.progress import Track
from wordduel.solver.strategy import Strategy
from wordduel.solver.word_arrays import word_arrays
from wordduel_words import Language

# Given its seat and the rows so far, a player names its next word.
Player: TypeAlias = Callable[[int, tuple[Row, ...]], str]


@dataclass(frozen=True, slots=True)
class RaceRecord:
    guess_counts: Sequence[int]

    @property
    def summary(self) -> dict[str, float]:
        counts = self.guess_counts
        return {
            "games": len(counts),
            "total_guesses": sum(counts),
            "average": sum(counts) / len(counts),
            "worst": max(counts),
            "failed": sum(count > ROWS for count in counts),
        }


def bot(language: Language, mode: ModeName, level: Level, rng: random.Random) -> Player:
    arrays = word_arrays(language)
    return lambda seat, rows: choose_from(
        arrays, BotView(mode, language.code, seat, rows), level, rng
    )


def follower_of(strategy: Strategy) -> Player:
    def player(_seat: int, rows: tuple[Row, ...]) -> str:
        step = strategy
        for row in rows:
            step = step.after[encode(row.marks)]
        return step.letters

    return player


def play(players: Sequence[Player], hidden: str) -> tuple[Row, ...]:
    """The players take turns on one board until the word is found. One player is a race."""
    rows: tuple[Row, ...] = ()
    while not rows or rows[-1].marks != SOLVED:
        seat = len(rows) % len(players)
        letters = players[seat](seat, rows)
        rows += (untimed_row(seat, letters, hidden),)
    return rows


def race_every_answer(language: Language, player: Player, track: Track = iter) -> RaceRecord:
    answers = language.answers
    return RaceRecord([len(play([player], answers[i])) for i in track(range(len(answers)))])


def untimed_row(seat: int, letters: str, hidden: str) -> Row:
    return Row(letters, mark(letters, hidden), after_ms=0, seat=seat)
