"""A match, as data. Marks, points, turns and the result are all worked out from its moves."""

from dataclasses import dataclass, field, replace
from typing import Literal

from wordduel.rules.marks import Row, mark
from wordduel.rules.refusal import Refusal

CARD_MS = 2_600
REVEAL_MS = 6_500

ModeName = Literal["race", "duel"]
Level = Literal["easy", "medium", "hard"]
MatchPhase = Literal["card", "playing", "closing", "reveal", "finished"]
Reason = Literal["points", "solved", "skips", "resigned", "board_full"]


@dataclass(frozen=True, slots=True)
class Options:
    mode: ModeName
    language: str
    seats: int
    rounds: int | None = None
    round_seconds: int | None = None


@dataclass(frozen=True, slots=True)
class Player:
    """Who sat in a seat when the match began."""

    seat: int
    name: str
    player_id: str | None = None
    bot: Level | None = None


@dataclass(frozen=True, slots=True)
class Move:
    seat: int
    letters: str = field(repr=False)
    after_ms: int  # since the round's clock started


@dataclass(frozen=True, slots=True)
class Skip:
    seat: int
    after_ms: int


@dataclass(frozen=True, slots=True)
class Round:
    id: str
    word: str = field(repr=False)
    letters: str = field(repr=False)
    salt: str = field(repr=False)
    starts_ms: int
    moves: tuple[Move, ...] = ()
    skips: tuple[Skip, ...] = ()

    def moves_of(self, seat: int) -> list[Move]:
        return [move for move in self.moves if move.seat == seat]

    def row(self, move: Move) -> Row:
        return Row(move.seat, move.letters, mark(move.letters, self.letters))

    @property
    def solvers(self) -> list[int]:
        """The seats that found the word, in the order their guesses were stored."""
        return [move.seat for move in self.moves if move.letters == self.letters]


@dataclass(frozen=True, slots=True)
class Score:
    seat: int
    guesses: int
    points: int | None


@dataclass(frozen=True, slots=True)
class Standing:
    player: Player
    total: int


@dataclass(frozen=True, slots=True)
class Result:
    winners: tuple[int, ...]  # none in a draw
    reason: Reason
    standings: tuple[Standing, ...]

    @classmethod
    def by_totals(cls, standings: list[Standing], reason: Reason) -> "Result":
        """Everyone on the highest total wins, unless that is all of them."""
        ranked = sorted(standings, key=lambda standing: -standing.total)
        leaders = tuple(s.player.seat for s in ranked if s.total == ranked[0].total)
        return cls(leaders if len(leaders) < len(ranked) else (), reason, tuple(ranked))


@dataclass(frozen=True, slots=True)
class Match:
    id: str
    number: int  # within its room
    options: Options
    players: tuple[Player, ...]
    first_mover: int  # an index into players, for modes that take turns
    phase: MatchPhase
    phase_ends_ms: int  # once finished, when it finished
    rounds: tuple[Round, ...]
    retired: tuple[int, ...] = ()  # the seats that left or resigned

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def clock_running(self) -> bool:
        return self.phase in ("playing", "closing")

    @property
    def revealed(self) -> bool:
        return self.phase in ("reveal", "finished")

    @property
    def revealed_rounds(self) -> tuple[Round, ...]:
        return self.rounds if self.revealed else self.rounds[:-1]

    @property
    def decided(self) -> bool:
        """Whether its last round is over."""
        return self.revealed and len(self.rounds) == (self.options.rounds or 1)

    def require_clock(self) -> None:
        if not self.clock_running:
            raise Refusal("wrong_phase", "Nobody can guess until the clock is running.")

    def with_round(self, latest: Round) -> "Match":
        return replace(self, rounds=(*self.rounds[:-1], latest))

    def entering(self, phase: MatchPhase, ends_ms: int) -> "Match":
        return replace(self, phase=phase, phase_ends_ms=ends_ms)

    def revealing(self, now_ms: int) -> "Match":
        return self.entering("reveal", now_ms + REVEAL_MS)
