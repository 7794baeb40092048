"""A player's picture of a puzzle, and of those that they have played. Each is built by naming
what goes in."""

from wordduel.features.puzzles import items, outcomes
from wordduel.features.puzzles.items import BOARDS, DAILIES
from wordduel.features.puzzles.models import (
    DailyStatistics,
    OtherBoard,
    PuzzlePage,
    PuzzleSummary,
    PuzzleView,
)
from wordduel.features.puzzles.outcomes import OTHERS_SHOWN, Outcomes
from wordduel.features.puzzles.rules import DailyTally, Puzzle
from wordduel.game.board import Board
from wordduel.platform.models import commitment, date_of, own_rows, reveal_view
from wordduel.platform.ports import Storage
from wordduel.players.guests import GUESTS, Guest

PAGE_SIZE = 31  # a month of daily words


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


def puzzle_view(
    storage: Storage, guest: Guest, puzzle: Puzzle, board: Board, site_url: str
) -> PuzzleView:
    player_id, is_daily = guest.player_id, puzzle.kind == "daily"
    everyone = Outcomes()
    if board.finished or not is_daily:
        everyone = outcomes.outcomes_seen_by(storage, puzzle, player_id, board)
    tally = DAILIES.of(guest).dailies.get(puzzle.language) if is_daily and board.finished else None
    return {
        **puzzle_summary(puzzle, player_id, board, site_url),
        "others": _others(storage, puzzle, player_id, everyone),
        "solved_in": list(everyone.solved_in) if board.finished else None,
        "streak": tally.streak(storage.clock.now_ms()) if tally else None,
    }


def puzzle_page(
    storage: Storage, player_id: str, daily: str | None, cursor: str, site_url: str
) -> PuzzlePage:
    """One language's daily words, or else challenges."""
    found, following = (
        items.daily_boards(storage, player_id, daily, cursor, PAGE_SIZE)
        if daily
        else items.challenge_boards(storage, player_id, cursor, PAGE_SIZE)
    )
    summaries = [puzzle_summary(puzzle, player_id, board, site_url) for puzzle, board in found]
    return {"puzzles": summaries, "cursor": following}


def daily_statistics(guest: Guest, now_ms: int) -> dict[str, DailyStatistics]:
    tallies = DAILIES.of(guest).dailies
    return {language: _daily_view(tally, now_ms) for language, tally in tallies.items()}


def _others(storage: Storage, puzzle: Puzzle, reader: str, everyone: Outcomes) -> list[OtherBoard]:
    """Names and boards are read afresh, so a new name shows, and a forgotten player is gone."""
    takers = [id_ for _, id_ in everyone.latest if id_ not in (reader, puzzle.maker)]
    makers = [puzzle.maker] if puzzle.maker and puzzle.maker != reader else []
    keys = {id_: BOARDS.key(id_, puzzle.id) for id_ in makers + takers[:OTHERS_SHOWN]}
    found = {stored.key: board for stored, board in BOARDS.find_many(storage, keys.values())}
    guests = GUESTS.find_many(storage, list(map(GUESTS.key, keys)))
    names = {guest.player_id: guest.name for _, guest in guests}
    return [
        other_board(names[id_], found[key], maker=id_ == puzzle.maker)
        for id_, key in keys.items()
        if id_ in names and key in found and found[key].finished
    ]


def _daily_view(tally: DailyTally, now_ms: int) -> DailyStatistics:
    latest_day = tally.as_of(now_ms).latest_day
    return {
        "played": tally.played,
        "solved": sum(tally.solved_in),
        "solved_in": list(tally.solved_in),
        "streak": tally.streak(now_ms),
        "best_streak": tally.best_streak,
        "latest": None if latest_day is None else date_of(latest_day),
    }
