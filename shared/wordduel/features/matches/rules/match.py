"""A match, as data. Points and the result are set at a reveal, and never worked out again."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from wordduel.features.ratings.rules.meetings import Pair
from wordduel.game.board import Row
from wordduel.game.clock import MatchPhase, RoundClock
from wordduel.game.modes import Level, ModeName

Reason = Literal["points", "solved", "skips", "resigned", "board_full"]


@dataclass(frozen=True, slots=True)
class Options:
    mode: ModeName
    language: str
    seats: int
    rounds: int | None = None
    round_seconds: int | None = None
    turn_hours: int | None = None  # of a slow duel


@dataclass(frozen=True, slots=True)
class Player:
    """Who sat in a seat when the match began."""

    seat: int
    name: str
    player_id: str | None = None
    bot: Level | None = None


@dataclass(frozen=True, slots=True)
class Skip:
    seat: int
    after_ms: int


@dataclass(frozen=True, slots=True)
class Retirement:
    seat: int
    after_ms: int  # negative during the round card
    left: bool  # else they resigned, and kept their seat


@dataclass(frozen=True)
class Round:
    id: str
    word: str = field(repr=False)
    letters: str = field(repr=False)
    salt: str = field(repr=False)
    starts_ms: int
    moves: tuple[Row, ...] = ()
    skips: tuple[Skip, ...] = ()
    retirements: tuple[Retirement, ...] = ()
    points: Mapping[int, int] = field(default_factory=dict)  # by seat, if the mode gives any

    def moves_of(self, seat: int) -> Sequence[Row]:
        return self._moves_by_seat.get(seat, ())

    @cached_property
    def solvers(self) -> Sequence[int]:
        """The seats that found the word, in the order their guesses were stored."""
        return [move.seat for move in self.moves if move.letters == self.letters]

    def solve_order(self, seat: int) -> int | None:
        solvers = self.solvers
        return solvers.index(seat) + 1 if seat in solvers else None

    @cached_property
    def _moves_by_seat(self) -> Mapping[int, Sequence[Row]]:
        by_seat: dict[int, list[Row]] = {}
        for move in self.moves:
            by_seat.setdefault(move.seat, []).append(move)
        return by_seat


@dataclass(frozen=True, slots=True)
class Score:
    seat: int
    guesses: int
    solve_order: int | None
    points: int | None


@dataclass(frozen=True, slots=True)
class Standing:
    player: Player
    total: int
    rank: int  # from 1; equal totals share one


@dataclass(frozen=True, slots=True)
class Result:
    winners: tuple[int, ...]  # none in a draw
    reason: Reason
    standings: tuple[Standing, ...]

    @classmethod
    def by_totals(cls, totals: Mapping[Player, int], reason: Reason) -> "Result":
        """Everyone on the highest total wins, unless that is all of them."""
        standings = [
            Standing(player, total, rank=1 + sum(other > total for other in totals.values()))
            for player, total in totals.items()
        ]
        standings.sort(key=lambda standing: standing.rank)
        leaders = tuple(standing.player.seat for standing in standings if standing.rank == 1)
        return cls(leaders if len(leaders) < len(standings) else (), reason, tuple(standings))


@dataclass(frozen=True, slots=True)
class Match(RoundClock):
    id: str
    number: int  # within its room
    options: Options
    players: tuple[Player, ...]
    first_mover: int  # an index into players, for modes that take turns
    phase: MatchPhase
    phase_ends_ms: int  # once finished, when it finished
    rounds: tuple[Round, ...]
    retired: tuple[int, ...] = ()  # the seats that left or resigned
    result: Result | None = None  # from the last reveal on
    ticketed: bool = False  # quick match gave every person their seat
    interrupted: bool = False  # by an outage of the server's
    absent: tuple[int, ...] = ()  # the seats whose players never came to it
    unrated_pairs: tuple[Pair, ...] = ()  # who had met too often when it began

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def revealed(self) -> bool:
        return self.phase in ("reveal", "finished")

    @property
    def revealed_rounds(self) -> tuple[Round, ...]:
        return self.rounds if self.revealed else self.rounds[:-1]

    @property
    def decided(self) -> bool:
        return self.result is not None

    def scores(self, round_: Round) -> tuple[Score, ...]:
        seats = (player.seat for player in self.players)
        return tuple(
            Score(s, len(round_.moves_of(s)), round_.solve_order(s), round_.points.get(s))
            for s in seats
        )

    def total(self, seat: int) -> int:
        return sum(round_.points.get(seat, 0) for round_ in self.rounds)

    def with_round(self, latest: Round) -> "Match":
        return replace(self, rounds=(*self.rounds[:-1], latest))

    def retiring(self, seat: int, now_ms: int, *, left: bool) -> "Match":
        retirement = Retirement(seat, now_ms - self.round.starts_ms, left)
        round_ = replace(self.round, retirements=(*self.round.retirements, retirement))
        return replace(self.with_round(round_), retired=(*self.retired, seat))
