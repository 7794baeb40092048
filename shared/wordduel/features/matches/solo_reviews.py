"""Boards that were played alone, in a puzzle or a party, reviewed as a race of one seat.
Nothing is stored."""

from collections.abc import Sequence

from wordduel.features.matches import analyses, reviews
from wordduel.features.matches.models import AnalysedMove, Analysis
from wordduel.features.matches.reviews import Analyst
from wordduel.features.matches.rules.match import Options
from wordduel.features.matches.tries import TriedWord
from wordduel.features.parties.rules.party import PartyRound
from wordduel.features.puzzles.rules import Puzzle
from wordduel.game.board import Board
from wordduel.game.lexicon import Lexicons
from wordduel.game.marks import Row
from wordduel.platform.ports import Storage

_SEAT = 0

SoloRound = tuple[Puzzle | PartyRound, Board]


def analysis(
    storage: Storage,
    player_id: str,
    language: str,
    rounds: Sequence[SoloRound],
    analyst: Analyst | None,
) -> Analysis:
    analyst = reviews.engage(storage, player_id, analyst)
    moves = [analyst(_race(language), hidden.letters, _rows(board), 0) for hidden, board in rounds]
    return {
        "rounds": [
            {"word": hidden.word, "moves": own}
            for (hidden, _), own in zip(rounds, moves, strict=True)
        ],
        "seats": [{"seat": _SEAT, "accuracy": analyses.accuracy(moves, _SEAT)}],
    }


def try_word(
    storage: Storage,
    player_id: str,
    language: str,
    round_: SoloRound,
    tried: TriedWord,
    lexicons: Lexicons,
    analyst: Analyst | None,
) -> AnalysedMove:
    hidden, board = round_
    rows = analyses.with_tried_word(_rows(board), tried, hidden.letters, lexicons(language))
    analyst = reviews.engage(storage, player_id, analyst)
    return analyst(_race(language), hidden.letters, rows, len(rows) - 1)[0]


def _race(language: str) -> Options:
    return Options("race", language, seats=1)


def _rows(board: Board) -> list[Row]:
    return [Row(_SEAT, row.letters, row.marks) for row in board.rows]
