"""A finished board, reviewed as a race of one round and one seat. Nothing is stored."""

from wordduel.protocol.replies import AnalysedMove, Analysis
from wordduel.protocol.tries import TriedWord
from wordduel.rules.lexicon import Lexicons
from wordduel.rules.marks import Row
from wordduel.rules.match import Options
from wordduel.rules.puzzle import Puzzle
from wordduel.rules.refusal import Refusal
from wordduel.service.matches import analyses, reviews
from wordduel.service.matches.reviews import Analyst
from wordduel.service.ports import Storage
from wordduel.service.puzzles import boards, puzzles

_SEAT = 0


def analysis(storage: Storage, player_id: str, puzzle_id: str, analyst: Analyst | None) -> Analysis:
    puzzle, options, rows = _finished(storage, player_id, puzzle_id)
    moves = reviews.engage(storage, player_id, analyst)(options, puzzle.letters, rows, 0)
    return {
        "rounds": [{"word": puzzle.word, "moves": moves}],
        "seats": [{"seat": _SEAT, "accuracy": analyses.accuracy([moves], _SEAT)}],
    }


def try_word(
    storage: Storage,
    player_id: str,
    puzzle_id: str,
    tried: TriedWord,
    lexicons: Lexicons,
    analyst: Analyst | None,
) -> AnalysedMove:
    puzzle, options, rows = _finished(storage, player_id, puzzle_id)
    if tried.round > 1:
        raise Refusal("invalid", "round: a puzzle has only 1.")
    rows = analyses.with_tried_word(rows, tried, puzzle.letters, lexicons(puzzle.language))
    analyst = reviews.engage(storage, player_id, analyst)
    return analyst(options, puzzle.letters, rows, len(rows) - 1)[0]


def _finished(
    storage: Storage, player_id: str, puzzle_id: str
) -> tuple[Puzzle, Options, list[Row]]:
    puzzle = puzzles.find(storage, puzzle_id)
    if puzzle is None or not (board := boards.read(storage, player_id, puzzle)[1]).finished:
        raise Refusal("not_found", "You have finished no puzzle with this id.")
    rows = [Row(_SEAT, row.letters, row.marks) for row in board.rows]
    return puzzle, Options("race", puzzle.language, seats=1), rows
