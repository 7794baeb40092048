"""A decided match, frozen, and what it adds to a tally. It is never marked or scored again."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TypeVar

from wordduel.features.matches.rules.match import (
    Match,
    Options,
    Player,
    Result,
    Retirement,
    Round,
    Score,
    Skip,
)
from wordduel.features.ratings.rules.meetings import Pair
from wordduel.game.board import ROWS, Row

NewNames = Mapping[str, str]  # by player


@dataclass(frozen=True, slots=True)
class FrozenRound:
    id: str
    word: str
    letters: str
    salt: str
    starts_ms: int
    scores: tuple[Score, ...]
    moves: tuple[Row, ...] = ()
    skips: tuple[Skip, ...] = ()
    retirements: tuple[Retirement, ...] = ()


@dataclass(frozen=True, slots=True)
class Record:
    id: str
    number: int
    options: Options
    players: tuple[Player, ...]
    first_mover: int
    finished_ms: int  # when its last reveal ends
    rounds: tuple[FrozenRound, ...]
    result: Result
    retired: tuple[int, ...] = ()
    ticketed: bool = False
    interrupted: bool = False
    absent: tuple[int, ...] = ()
    unrated_pairs: tuple[Pair, ...] = ()

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(round_.word for round_ in self.rounds)

    @property
    def seats(self) -> dict[str, int]:
        """Each human's seat, by their id."""
        return {player.player_id: player.seat for player in self.players if player.player_id}


def freeze(match: Match) -> Record:
    assert match.result is not None
    return Record(
        id=match.id,
        number=match.number,
        options=match.options,
        players=match.players,
        first_mover=match.first_mover,
        finished_ms=match.phase_ends_ms,
        rounds=tuple(_freeze_round(match, round_) for round_ in match.rounds),
        result=match.result,
        retired=match.retired,
        ticketed=match.ticketed,
        interrupted=match.interrupted,
        absent=match.absent,
        unrated_pairs=match.unrated_pairs,
    )


M = TypeVar("M", Match, Record)


def renamed_in_result(result: Result, names: NewNames) -> Result:
    standings = (replace(s, player=_renamed(s.player, names)) for s in result.standings)
    return replace(result, standings=tuple(standings))


def renamed_in_match(match: M, names: NewNames) -> M:
    match = replace(match, players=tuple(_renamed(player, names) for player in match.players))
    return replace(match, result=renamed_in_result(match.result, names)) if match.result else match


@dataclass(frozen=True, slots=True)
class Tally:
    played: int = 0
    won: int = 0
    rounds: int = 0
    solved_in: tuple[int, ...] = (0,) * ROWS  # by the player's own guesses, from one

    def counting(self, record: Record, seat: int, times: int = 1) -> "Tally":
        """With -1, it is taken out again."""
        scores = [score for round_ in record.rounds for score in round_.scores]
        solves = [score.guesses for score in scores if score.seat == seat and score.solve_order]
        return Tally(
            played=self.played + times,
            won=self.won + times * (seat in record.result.winners),
            rounds=self.rounds + times * len(record.rounds),
            solved_in=tuple(
                n + times * solves.count(row) for row, n in enumerate(self.solved_in, 1)
            ),
        )


def _freeze_round(match: Match, round_: Round) -> FrozenRound:
    return FrozenRound(
        id=round_.id,
        word=round_.word,
        letters=round_.letters,
        salt=round_.salt,
        starts_ms=round_.starts_ms,
        scores=match.scores(round_),
        moves=round_.moves,
        skips=round_.skips,
        retirements=round_.retirements,
    )


def _renamed(player: Player, names: NewNames) -> Player:
    return replace(player, name=names.get(player.player_id or "", player.name))
