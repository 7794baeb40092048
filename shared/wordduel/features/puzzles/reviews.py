"""Which puzzles a player may review: those that they have finished."""

from wordduel.features.matches import reviews
from wordduel.features.matches.models import AnalysedMove, Analysis, TriedWord
from wordduel.features.matches.reviews import Analyst
from wordduel.features.puzzles import items
from wordduel.features.puzzles.rules import Puzzle
from wordduel.game.board import Board
from wordduel.game.lexicon import Lexicons
from wordduel.game.refusal import Refusal
from wordduel.platform.ports import Storage


def analysis(storage: Storage, player_id: str, puzzle_id: str, analyst: Analyst | None) -> Analysis:
    puzzle, board = _finished(storage, player_id, puzzle_id)
    return reviews.solo_analysis(storage, player_id, puzzle.language, [(puzzle, board)], analyst)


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
    return reviews.try_solo_word(storage, player_id, language, round_, tried, lexicons, analyst)


def _finished(storage: Storage, player_id: str, puzzle_id: str) -> tuple[Puzzle, Board]:
    puzzle = items.find_puzzle(storage, puzzle_id)
    if puzzle is None or not (board := items.read_board(storage, player_id, puzzle)[1]).finished:
        raise Refusal("not_found", "You have finished no puzzle with this id.")
    return puzzle, board
