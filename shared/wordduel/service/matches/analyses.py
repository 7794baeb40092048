"""What a player is shown of a match's review, and of other words that they try in it."""

from statistics import fmean

from wordduel.protocol.replies import AnalysedMove, Analysis, SeatAccuracy
from wordduel.protocol.tries import TriedWord
from wordduel.rules.duel import BOARD_ROWS
from wordduel.rules.lexicon import Lexicons, read_guess, require_unplayed
from wordduel.rules.marks import Row, mark
from wordduel.rules.record import Record
from wordduel.rules.refusal import Refusal
from wordduel.service.matches import records, reviews
from wordduel.service.matches.reviews import Analyst, MovesByRound, ReviewedMove
from wordduel.service.ports import Storage

_TOP_SKILL = 99
# With the marks, an exact figure would help to work out a racing rival's letters.
_RIVALS_ACCURACY_STEP = 5


def analysis(storage: Storage, player_id: str, match_id: str, analyst: Analyst | None) -> Analysis:
    record, you = records.find(storage, player_id, match_id)
    by_board = reviews.review(storage, player_id, record, analyst)
    own_board = reviews.board_of(record, you)
    no_moves: MovesByRound = [[] for _ in record.rounds]

    def seat_accuracy(seat: int) -> SeatAccuracy:
        board = reviews.board_of(record, seat)
        step = 1 if board == own_board else _RIVALS_ACCURACY_STEP
        shares = _shares_of_best(record, by_board.get(board, no_moves), seat)
        accuracy = step * round(100 * fmean(shares) / step) if shares else None
        return {"seat": seat, "accuracy": accuracy}

    return {
        "rounds": [
            {"word": round_.word, "moves": moves}
            for round_, moves in zip(record.rounds, by_board.get(own_board, no_moves), strict=True)
        ],
        "seats": [seat_accuracy(player.seat) for player in record.players],
    }


def try_word(
    storage: Storage,
    player_id: str,
    match_id: str,
    tried: TriedWord,
    lexicons: Lexicons,
    analyst: Analyst | None,
) -> AnalysedMove:
    """A match has no record until its last word is revealed, so no live word is ever marked."""
    record, you = records.find(storage, player_id, match_id)
    if tried.round > len(record.rounds):
        raise Refusal("invalid", f"round: the last of this match is {len(record.rounds)}.")
    round_ = record.rounds[tried.round - 1]
    rows = reviews.rows_on(reviews.board_of(record, you), round_)
    if tried.row > len(rows):
        raise Refusal("invalid", f"row: your review of this round has only {len(rows)}.")
    *earlier, replaced = rows[: tried.row]
    lexicon = lexicons(record.options.language)
    tiles = read_guess(lexicon, tried.word, hidden=round_.letters)
    require_unplayed(lexicon, tiles, [row.letters for row in earlier])

    analyst = reviews.engage(storage, player_id, analyst)
    rows = [*earlier, Row(replaced.seat, tiles, mark(tiles, round_.letters))]
    return analyst(record.options, round_.letters, rows, len(earlier))[0]


def _shares_of_best(record: Record, rounds: MovesByRound, seat: int) -> list[float]:
    """For each of the seat's turns, how near it came to the best move. A skip is worth nothing."""
    skipped = [0.0 for round_ in record.rounds for skip in round_.skips if skip.seat == seat]
    return skipped + [
        _share_of_best(move, row)
        for moves in rounds
        for row, move in enumerate(moves, 1)
        if move["seat"] == seat
    ]


def _share_of_best(move: ReviewedMove, row: int) -> float:
    if "skill" in move:
        return move["skill"] / _TOP_SKILL
    if row == BOARD_ROWS:
        return float(move["candidate"])
    return move["perfect"] / move["best"]["perfect"]
