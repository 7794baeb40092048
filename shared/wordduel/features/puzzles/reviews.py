"""Routes for reviewing a puzzle that one has finished."""

from wordduel.features.matches import reviews
from wordduel.features.matches.models import AnalysedMove, Analysis, TriedWord
from wordduel.features.matches.reviews import Analyst
from wordduel.features.puzzles import items
from wordduel.features.puzzles.models import PuzzleId
from wordduel.features.puzzles.rules import Puzzle
from wordduel.game.board import Board
from wordduel.game.lexicon import Lexicons
from wordduel.game.refusal import Refusal
from wordduel.platform.ports import Storage
from wordduel.platform.routes import Routes
from wordduel.players.guests import Guest

routes = Routes()


@routes.add("GET", "/puzzles/{puzzle_id}/analysis", for_cards=True)
def get_puzzle_analysis(
    storage: Storage, analyst: Analyst | None, guest: Guest, puzzle_id: PuzzleId
) -> Analysis:
    """Review my rows, once I have finished

    The puzzle is reviewed as a race of one round, with the caller in seat 0. This and its tries are
    404 until the caller has finished.
    """
    puzzle, board = _finished(storage, guest.player_id, puzzle_id)
    return reviews.solo_analysis(
        storage, guest.player_id, puzzle.language, [(puzzle, board)], analyst
    )


@routes.add("POST", "/puzzles/{puzzle_id}/tries", for_cards=True)
def try_puzzle_word(
    storage: Storage,
    lexicons: Lexicons,
    analyst: Analyst | None,
    guest: Guest,
    puzzle_id: PuzzleId,
    body: TriedWord,
) -> AnalysedMove:
    """Review another word in place of one of my rows"""
    puzzle, board = _finished(storage, guest.player_id, puzzle_id)
    if body.round > 1:
        raise Refusal("invalid", "round: a puzzle has only 1.")
    language, round_ = puzzle.language, (puzzle, board)
    return reviews.try_solo_word(
        storage, guest.player_id, language, round_, body, lexicons, analyst, puzzle.also
    )


def _finished(storage: Storage, player_id: str, puzzle_id: str) -> tuple[Puzzle, Board]:
    puzzle = items.find_puzzle(storage, puzzle_id)
    if puzzle is None or not (board := items.read_board(storage, player_id, puzzle)[1]).finished:
        raise Refusal("not_found", "You have finished no puzzle with this id.")
    return puzzle, board
