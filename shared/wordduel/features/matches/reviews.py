"""The review of a decided match: worked out when first asked for, then kept."""

from collections.abc import Callable, Sequence
from typing import Literal, NotRequired, cast

from typing_extensions import TypedDict

from wordduel.features.matches import items
from wordduel.features.matches.rules.match import Options
from wordduel.features.matches.rules.modes import mode_of
from wordduel.features.matches.rules.record import FrozenRound, Record
from wordduel.game.marks import Row
from wordduel.game.refusal import Refusal
from wordduel.platform import allowances
from wordduel.platform.ports import Storage
from wordduel.platform.repository import Repository, Stored
from wordduel.platform.writes import if_writable, try_write


# The stored model. The reply has the same shape today; the type checker says when it no longer has.
class ValuedWord(TypedDict):
    word: str
    letters: str
    expected_bits: float
    kind: NotRequired[Literal["guess", "pass", "probe"]]
    perfect: NotRequired[float]
    simple: NotRequired[float | None]


class _Move(ValuedWord):
    seat: int
    marks: str
    candidates_before: int
    candidates_after: int
    remaining: list[str] | None
    bits: float
    best: ValuedWord
    skill: NotRequired[int]
    luck: NotRequired[int]
    rival_chance: NotRequired[float]
    lone_words: NotRequired[int]
    fewest_lone_words: NotRequired[int]


class ReviewedMove(_Move):
    fits: bool
    candidate: bool
    best_common: ValuedWord


class StoredMove(_Move):
    """Release 1.0 stored none of these."""

    fits: NotRequired[bool]
    candidate: NotRequired[bool]
    best_common: NotRequired[ValuedWord]


class StoredRound(TypedDict):
    word: str
    moves: list[StoredMove]


class Review(TypedDict):
    rounds: list[StoredRound]


REVIEWS = Repository(Review, "match")

# Given a round's hidden word, the rows of one side, and the index of the first to review.
Analyst = Callable[[Options, str, Sequence[Row], int], list[ReviewedMove]]
# The seats that see each other's letters: both of a duel, or one racer.
Side = tuple[int, ...]
MovesByRound = list[list[ReviewedMove]]


def review(
    storage: Storage, player_id: str, record: Record, analyst: Analyst | None
) -> dict[Side, MovesByRound]:
    """Every side's, for the caller to show only what they may. Each is worked out once."""
    sides = {side_of(record, player.seat) for player in record.players} - {()}
    stored = {side: _read(storage, record, side) for side in sorted(sides)}
    reviews = {side: moves for side in stored if (moves := _complete(stored[side].value))}
    if len(reviews) < len(stored):
        analyst = engage(storage, player_id, analyst)
        for side in stored.keys() - reviews.keys():
            reviews[side] = _work_out(storage, record, side, stored[side], analyst)
    return reviews


def review_of_side(storage: Storage, record: Record, side: Side, analyst: Analyst) -> MovesByRound:
    """For the operator, at no player's expense."""
    stored = _read(storage, record, side)
    return _complete(stored.value) or _work_out(storage, record, side, stored, analyst)


def engage(storage: Storage, player_id: str, analyst: Analyst | None) -> Analyst:
    """Without an analyst, only what is already stored can be had."""
    if analyst is None:
        raise Refusal("try_again", "Too many reviews are waiting. Try again in a moment.")
    allowances.REVIEWS.spend(storage, player_id)
    return analyst


def side_of(record: Record, viewer: int) -> Side:
    movers = {move.seat for round_ in record.rounds for move in round_.moves}
    return tuple(seat for seat in sorted(movers) if mode_of(record).shows_letters(seat, viewer))


def rows_on(side: Side, round_: FrozenRound) -> list[Row]:
    return [Row(move.seat, move.letters, move.marks) for move in round_.moves if move.seat in side]


def _read(storage: Storage, record: Record, side: Side) -> Stored[Review]:
    return REVIEWS.read(storage, record.id, "analysis" + "".join(f"#{seat}" for seat in side))


def _complete(review: Review | None) -> MovesByRound | None:
    rounds = [round_["moves"] for round_ in review["rounds"]] if review else []
    is_complete = all("fits" in move for moves in rounds for move in moves)
    return cast(MovesByRound, rounds) if review and is_complete else None


def _work_out(
    storage: Storage, record: Record, side: Side, stored: Stored[Review], analyst: Analyst
) -> MovesByRound:
    rounds = [analyst(record.options, r.letters, rows_on(side, r), 0) for r in record.rounds]
    if stored.value:
        rounds = [
            list(map(_completed, old["moves"], moves))
            for old, moves in zip(stored.value["rounds"], rounds, strict=True)
        ]
    review: Review = {
        "rounds": [
            {"word": round_.word, "moves": cast(list[StoredMove], moves)}
            for round_, moves in zip(record.rounds, rounds, strict=True)
        ]
    }
    with if_writable():
        try_write(storage, stored.put(review, items.expires_ms(record)))
    return rounds


def _completed(old: StoredMove, new: ReviewedMove) -> ReviewedMove:
    """A figure that a player has seen stays, whatever the lists have become."""
    return {
        **old,
        "fits": new["fits"],
        "candidate": new["candidate"],
        "best_common": new["best_common"],
    }
