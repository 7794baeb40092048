"""Which puzzles a player may review: those that they have finished."""

from wordduel.protocol.replies import AnalysedMove, Analysis
from wordduel.protocol.tries import TriedWord
from wordduel.rules.board import Board
from wordduel.rules.lexicon import Lexicons
from wordduel.rules.puzzle import Puzzle
from wordduel.rules.refusal import Refusal
from wordduel.service.matches import solo_reviews
from wordduel.service.matches.reviews import Analyst
from wordduel.service.ports import Storage
from wordduel.service.puzzles import boards, puzzles


def analysis(storage: Storage, player_id: str, puzzle_id: str, analyst: Analyst | None) -> Analysis:
    puzzle, board = _finished(storage, player_id, puzzle_id)
    return solo_reviews.analysis(storage, player_id, puzzle.language, [(puzzle, board)], analyst)


def try_word(
    storage: Storage,
    player_id: str,
    puzzle_id: str,
    tried: TriedWord,
    lexicons: Lexicons,
    analyst: Analyst | None,
) -> AnalysedMove:
    puzzle, board = _finished(storage, player_id, puzzle_id)
    if tried.round > 1:
        raise Refusal("invalid", "round: a puzzle has only 1.")
    language, round_ = puzzle.language, (puzzle, board)
    return solo_reviews.try_word(storage, player_id, language, round_, tried, lexicons, analyst)


def _finished(storage: Storage, player_id: str, puzzle_id: str) -> tuple[Puzzle, Board]:
    puzzle = puzzles.find(storage, puzzle_id)
    if puzzle is None or not (board := boards.read(storage, player_id, puzzle)[1]).finished:
        raise Refusal("not_found", "You have finished no puzzle with this id.")
    return puzzle, board
