"""A player's picture of a puzzle, built by naming what goes in."""

from wordduel.features.puzzles.ids import date_of
from wordduel.features.puzzles.models import OtherBoard, PuzzleSummary
from wordduel.features.puzzles.rules import Puzzle
from wordduel.features.rooms.views import commitment, own_rows, reveal_view
from wordduel.game.board import Board


def puzzle_summary(puzzle: Puzzle, player_id: str, board: Board, site_url: str) -> PuzzleSummary:
    is_started = puzzle.day is None or bool(board.rows)
    return {
        "puzzle_id": puzzle.id,
        "kind": puzzle.kind,
        "language": puzzle.language,
        "date": None if puzzle.day is None else date_of(puzzle.day),
        "url": f"{site_url}/?puzzle={puzzle.id}",
        "expires_at": puzzle.expires_ms,
        "commitment": commitment(puzzle),
        "made": puzzle.maker == player_id,
        "started_at": board.started_ms if is_started else None,
        "rows": own_rows(board),
        "pace": [row.after_ms for row in board.rows],
        "knew": board.closed,
        "finished": board.finished,
        "solved": board.solved_in is not None,
        "reveal": reveal_view(puzzle) if board.finished else None,
    }


def other_board(name: str, board: Board, *, maker: bool) -> OtherBoard:
    return {
        "name": name,
        "maker": maker,
        "solved": board.solved_in is not None,
        "rows": [{"marks": row.marks, "after_ms": row.after_ms} for row in board.rows],
    }
