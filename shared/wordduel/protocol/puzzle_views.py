"""A player's picture of a puzzle, built by naming what goes in."""

from wordduel.protocol.puzzle_ids import date_of
from wordduel.protocol.puzzles import OtherBoard, PuzzleSummary
from wordduel.protocol.views import commitment, own_rows, reveal_view
from wordduel.rules.board import Board
from wordduel.rules.puzzle import Puzzle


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
