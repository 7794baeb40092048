"""What a player is shown of a match's review, and of other words that they try in it."""

from statistics import fmean

from wordduel.features.matches import items, reviews
from wordduel.features.matches.models import AnalysedMove, Analysis, SeatAccuracy
from wordduel.features.matches.reviews import Analyst, MovesByRound, ReviewedMove
from wordduel.features.matches.rules.duel import BOARD_ROWS
from wordduel.features.matches.rules.record import Record
from wordduel.features.matches.tries import TriedWord
from wordduel.game.lexicon import Lexicon, Lexicons, read_guess, require_unplayed
from wordduel.game.marks import Row, mark
from wordduel.game.refusal import Refusal
from wordduel.platform.ports import Storage

_TOP_SKILL = 99
# With the marks, an exact figure would help to work out a racing rival's letters.
_RIVALS_ACCURACY_STEP = 5


def analysis(storage: Storage, player_id: str, match_id: str, analyst: Analyst | None) -> Analysis:
    record, you = items.find(storage, player_id, match_id)
    by_side = reviews.review(storage, player_id, record, analyst)
    own_side = reviews.side_of(record, you)
    no_moves: MovesByRound = [[] for _ in record.rounds]

    def seat_accuracy(seat: int) -> SeatAccuracy:
        side = reviews.side_of(record, seat)
        step = 1 if side == own_side else _RIVALS_ACCURACY_STEP
        moves = by_side.get(side, no_moves)
        return {"seat": seat, "accuracy": accuracy(moves, seat, _skips(record, seat), step)}

    return {
        "rounds": [
            {"word": round_.word, "moves": moves}
            for round_, moves in zip(record.rounds, by_side.get(own_side, no_moves), strict=True)
        ],
        "seats": [seat_accuracy(player.seat) for player in record.players],
    }


def own_accuracy(storage: Storage, record: Record, seat: int, analyst: Analyst) -> int | None:
    """As that seat's own review shows it."""
    side = reviews.side_of(record, seat)
    moves = reviews.review_of_side(storage, record, side, analyst) if side else []
    return accuracy(moves, seat, _skips(record, seat))


def try_word(
    storage: Storage,
    player_id: str,
    match_id: str,
    tried: TriedWord,
    lexicons: Lexicons,
    analyst: Analyst | None,
) -> AnalysedMove:
    """A match has no record until its last word is revealed, so no live word is ever marked."""
    record, you = items.find(storage, player_id, match_id)
    round_, lexicon = items.round_of(record, tried.round), lexicons(record.options.language)
    played = reviews.rows_on(reviews.side_of(record, you), round_)
    rows = with_tried_word(played, tried, round_.letters, lexicon)
    analyst = reviews.engage(storage, player_id, analyst)
    return analyst(record.options, round_.letters, rows, len(rows) - 1)[0]


def with_tried_word(
    played: list[Row], tried: TriedWord, hidden: str, lexicon: Lexicon
) -> list[Row]:
    """The rows as far as the one that it replaces."""
    if tried.row > len(played):
        raise Refusal("invalid", f"row: your review of this round has only {len(played)}.")
    *earlier, replaced = played[: tried.row]
    tiles = read_guess(lexicon, tried.word, hidden)
    require_unplayed(lexicon, tiles, [row.letters for row in earlier])
    return [*earlier, Row(replaced.seat, tiles, mark(tiles, hidden))]


def accuracy(rounds: MovesByRound, seat: int, skips: int = 0, step: int = 1) -> int | None:
    """How near the seat's turns came to the best moves. A skip is worth nothing."""
    shares = [0.0] * skips + [
        _share_of_best(move, row)
        for moves in rounds
        for row, move in enumerate(moves, 1)
        if move["seat"] == seat
    ]
    return step * round(100 * fmean(shares) / step) if shares else None


def _skips(record: Record, seat: int) -> int:
    return sum(skip.seat == seat for round_ in record.rounds for skip in round_.skips)


def _share_of_best(move: ReviewedMove, row: int) -> float:
    if "skill" in move:
        return move["skill"] / _TOP_SKILL
    if row == BOARD_ROWS:
        return float(move["candidate"])
    return move["perfect"] / move["best"]["perfect"]
