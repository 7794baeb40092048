"""A decided match, frozen. Nothing in it is ever marked or scored again."""

from dataclasses import dataclass, field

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
from wordduel.game.marks import mark


@dataclass(frozen=True, slots=True)
class FrozenMove:
    seat: int
    letters: str = field(repr=False)
    marks: str
    after_ms: int


@dataclass(frozen=True, slots=True)
class FrozenRound:
    id: str
    word: str
    letters: str
    salt: str
    starts_ms: int
    scores: tuple[Score, ...]
    moves: tuple[FrozenMove, ...] = ()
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
    )


def _freeze_round(match: Match, round_: Round) -> FrozenRound:
    return FrozenRound(
        id=round_.id,
        word=round_.word,
        letters=round_.letters,
        salt=round_.salt,
        starts_ms=round_.starts_ms,
        scores=match.scores(round_),
        moves=tuple(
            FrozenMove(move.seat, move.letters, mark(move.letters, round_.letters), move.after_ms)
            for move in round_.moves
        ),
        skips=round_.skips,
        retirements=round_.retirements,
    )
