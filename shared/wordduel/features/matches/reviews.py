"""Reviews: how good each move was, and what another word would have done.

A match's is worked out when it is first asked for, and then kept. A board that was played alone, in
a puzzle or a party, is reviewed as a race of one seat, and nothing is stored.
"""

from collections.abc import Callable, Container, Sequence
from dataclasses import replace
from statistics import fmean
from typing import cast

from wordduel.features.matches import items
from wordduel.features.matches.consequences import with_consequences
from wordduel.features.matches.items import REVIEWS, MovesByRound, Review, ReviewedMove, StoredMove
from wordduel.features.matches.models import (
    AnalysedMove,
    Analysis,
    MatchId,
    SeatAccuracy,
    TriedWord,
)
from wordduel.features.matches.old_data import completed_move, if_complete
from wordduel.features.matches.rules.match import Options
from wordduel.features.matches.rules.modes import mode_of
from wordduel.features.matches.rules.record import FrozenRound, Record
from wordduel.game.board import Board, Hidden, Row
from wordduel.game.lexicon import Lexicon, Lexicons, read_guess, require_unplayed
from wordduel.game.marks import mark
from wordduel.game.modes import DUEL_ROWS
from wordduel.game.refusal import Refusal
from wordduel.platform.ports import Storage
from wordduel.platform.repository import Stored
from wordduel.platform.routes import Routes
from wordduel.platform.writes import if_writable, try_write
from wordduel.players.guests import Guest
from wordduel_words import WORD_LENGTH

# Given a round's hidden word, the rows of one side, and the index of the first to review.
Analyst = Callable[[Options, str, Sequence[Row], int], list[ReviewedMove]]
# The seats that see each other's letters: both of a duel, or one racer.
Side = tuple[int, ...]

_TOP_SKILL = 99
# With the marks, an exact figure would help to work out a racing rival's letters.
_RIVALS_ACCURACY_STEP = 5

_SOLO_SEAT = 0

SoloRound = tuple[Hidden, Board]


routes = Routes()


def reviews_by_side(
    storage: Storage, player_id: str, record: Record, analyst: Analyst | None
) -> dict[Side, MovesByRound]:
    """Every side's, for the caller to show only what they may. Each is worked out once."""
    sides = {side_of(record, player.seat) for player in record.players} - {()}
    stored = {side: _read(storage, record, side) for side in sorted(sides)}
    reviews = {side: moves for side in stored if (moves := if_complete(stored[side].value))}
    if len(reviews) < len(stored):
        analyst = engage(storage, player_id, analyst)
        for side in stored.keys() - reviews.keys():
            reviews[side] = _work_out(storage, record, side, stored[side], analyst)
    return reviews


def review_of_side(storage: Storage, record: Record, side: Side, analyst: Analyst) -> MovesByRound:
    """For the operator, at no player's expense."""
    stored = _read(storage, record, side)
    return if_complete(stored.value) or _work_out(storage, record, side, stored, analyst)


def engage(storage: Storage, player_id: str, analyst: Analyst | None) -> Analyst:
    """Without an analyst, only what is already stored can be had."""
    if analyst is None:
        raise Refusal("try_again", "Too many reviews are waiting. Try again in a moment.")
    items.REVIEW_ALLOWANCE.spend(storage, player_id)
    return analyst


def side_of(record: Record, viewer: int) -> Side:
    movers = {move.seat for round_ in record.rounds for move in round_.moves}
    return tuple(seat for seat in sorted(movers) if mode_of(record).shows_letters(seat, viewer))


def rows_on(side: Side, round_: FrozenRound) -> list[Row]:
    return [move for move in round_.moves if move.seat in side]


def match_analysis(
    storage: Storage, player_id: str, match_id: str, lexicons: Lexicons, analyst: Analyst | None
) -> Analysis:
    record, you = items.find_record(storage, player_id, match_id)
    by_side = reviews_by_side(storage, player_id, record, analyst)
    own_side = side_of(record, you)
    no_moves: MovesByRound = [[] for _ in record.rounds]

    def seat_accuracy(seat: int) -> SeatAccuracy:
        side = side_of(record, seat)
        step = 1 if side == own_side else _RIVALS_ACCURACY_STEP
        moves = by_side.get(side, no_moves)
        return {"seat": seat, "accuracy": accuracy(moves, seat, _skips(record, seat), step)}

    return {
        "rounds": [
            {
                "word": round_.word,
                "moves": _replied(record, round_, rows_on(own_side, round_), moves, lexicons),
            }
            for round_, moves in zip(record.rounds, by_side.get(own_side, no_moves), strict=True)
        ],
        "seats": [seat_accuracy(player.seat) for player in record.players],
    }


def own_accuracy(storage: Storage, record: Record, seat: int, analyst: Analyst) -> int | None:
    """As that seat's own review shows it."""
    side = side_of(record, seat)
    moves = review_of_side(storage, record, side, analyst) if side else []
    return accuracy(moves, seat, _skips(record, seat))


def try_match_word(
    storage: Storage,
    player_id: str,
    match_id: str,
    tried: TriedWord,
    lexicons: Lexicons,
    analyst: Analyst | None,
) -> AnalysedMove:
    """A match has no record until its last word is revealed, so no live word is ever marked."""
    record, you = items.find_record(storage, player_id, match_id)
    round_, lexicon = items.round_of(record, tried.round), lexicons(record.options.language)
    played = rows_on(side_of(record, you), round_)
    rows = with_tried_word(played, tried, round_.letters, lexicon)
    analyst = engage(storage, player_id, analyst)
    moves = analyst(record.options, round_.letters, rows, len(rows) - 1)
    return _replied(record, round_, rows, moves, lexicons)[0]


def with_tried_word(
    played: list[Row], tried: TriedWord, hidden: str, lexicon: Lexicon, also: Container[str] = ()
) -> list[Row]:
    """The rows as far as the one that it replaces."""
    if tried.row > len(played):
        raise Refusal("invalid", f"row: your review of this round has only {len(played)}.")
    *earlier, replaced = played[: tried.row]
    tiles = read_guess(lexicon, tried.word, hidden, also)
    require_unplayed(lexicon, tiles, [row.letters for row in earlier])
    return [*earlier, replace(replaced, letters=tiles, marks=mark(tiles, hidden))]


def accuracy(rounds: MovesByRound, seat: int, skips: int = 0, step: int = 1) -> int | None:
    """How near the seat's turns came to the best moves. A skip is worth nothing."""
    shares = [0.0] * skips + [
        _share_of_best(move, row)
        for moves in rounds
        for row, move in enumerate(moves, 1)
        if move["seat"] == seat
    ]
    return step * round(100 * fmean(shares) / step) if shares else None


def solo_analysis(
    storage: Storage,
    player_id: str,
    language: str,
    rounds: Sequence[SoloRound],
    analyst: Analyst | None,
) -> Analysis:
    """The solver knows only words of five tiles, so any other round has no moves."""
    analyst = engage(storage, player_id, analyst)
    moves = [
        analyst(_solo_race(language), hidden.letters, _solo_rows(board), 0)
        if len(hidden.letters) == WORD_LENGTH
        else []
        for hidden, board in rounds
    ]
    return {
        "rounds": [
            {"word": hidden.word, "moves": cast(list[AnalysedMove], own)}
            for (hidden, _), own in zip(rounds, moves, strict=True)
        ],
        "seats": [{"seat": _SOLO_SEAT, "accuracy": accuracy(moves, _SOLO_SEAT)}],
    }


def try_solo_word(
    storage: Storage,
    player_id: str,
    language: str,
    round_: SoloRound,
    tried: TriedWord,
    lexicons: Lexicons,
    analyst: Analyst | None,
    also: Container[str] = (),
) -> AnalysedMove:
    """`also` holds words that are accepted although the lexicon lacks them."""
    hidden, board = round_
    if len(hidden.letters) != WORD_LENGTH:
        raise Refusal("invalid", f"round: only words of {WORD_LENGTH} tiles are reviewed.")
    rows = with_tried_word(_solo_rows(board), tried, hidden.letters, lexicons(language), also)
    analyst = engage(storage, player_id, analyst)
    return cast(AnalysedMove, analyst(_solo_race(language), hidden.letters, rows, len(rows) - 1)[0])


@routes.add("GET", "/matches/{match_id}/analysis", for_cards=True)
def get_analysis(
    storage: Storage, lexicons: Lexicons, analyst: Analyst | None, guest: Guest, match_id: MatchId
) -> Analysis:
    """Review my moves

    A review is worked out when it is first asked for, and then kept. One that release 1.0 stored
    keeps its figures, and gains `fits`, `candidate` and `best_common`. A duel's `consequences` go
    by today's word lists.
    """
    return match_analysis(storage, guest.player_id, match_id, lexicons, analyst)


@routes.add("POST", "/matches/{match_id}/tries", for_cards=True)
def try_word(
    storage: Storage,
    lexicons: Lexicons,
    analyst: Analyst | None,
    guest: Guest,
    match_id: MatchId,
    body: TriedWord,
) -> AnalysedMove:
    """Review another word, as if it had been played

    The word is valued by today's word lists. Nothing is stored.
    """
    return try_match_word(storage, guest.player_id, match_id, body, lexicons, analyst)


def _replied(
    record: Record,
    round_: FrozenRound,
    rows: Sequence[Row],
    moves: list[ReviewedMove],
    lexicons: Lexicons,
) -> list[AnalysedMove]:
    if record.options.mode == "race":
        return cast(list[AnalysedMove], moves)
    return with_consequences(lexicons(record.options.language), round_.letters, rows, moves)


def _read(storage: Storage, record: Record, side: Side) -> Stored[Review]:
    return REVIEWS.read(storage, record.id, "analysis" + "".join(f"#{seat}" for seat in side))


def _work_out(
    storage: Storage, record: Record, side: Side, stored: Stored[Review], analyst: Analyst
) -> MovesByRound:
    rounds = [analyst(record.options, r.letters, rows_on(side, r), 0) for r in record.rounds]
    if stored.value:
        rounds = [
            list(map(completed_move, old["moves"], moves))
            for old, moves in zip(stored.value["rounds"], rounds, strict=True)
        ]
    review: Review = {
        "rounds": [
            {"word": round_.word, "moves": cast(list[StoredMove], moves)}
            for round_, moves in zip(record.rounds, rounds, strict=True)
        ]
    }
    with if_writable():
        try_write(storage, stored.put(review, items.record_expires_ms(record)))
    return rounds


def _skips(record: Record, seat: int) -> int:
    return sum(skip.seat == seat for round_ in record.rounds for skip in round_.skips)


def _share_of_best(move: ReviewedMove, row: int) -> float:
    if "skill" in move:
        return move["skill"] / _TOP_SKILL
    if row == DUEL_ROWS:
        return float(move["candidate"])
    return move["perfect"] / move["best"]["perfect"]


def _solo_race(language: str) -> Options:
    return Options("race", language, seats=1)


def _solo_rows(board: Board) -> list[Row]:
    return [replace(row, seat=_SOLO_SEAT) for row in board.rows]
