"""What a player is told about a puzzle, and about those that they have played."""

from wordduel.features.puzzles import items, outcomes
from wordduel.features.puzzles.items import BOARDS
from wordduel.features.puzzles.models import OtherBoard, PuzzlePage, PuzzleView
from wordduel.features.puzzles.outcomes import OTHERS_SHOWN, Outcomes
from wordduel.features.puzzles.rules import Puzzle
from wordduel.features.puzzles.views import other_board, puzzle_summary
from wordduel.game.board import Board
from wordduel.platform.ports import Storage
from wordduel.players.guests import GUESTS, Guest

PAGE_SIZE = 31  # a month of daily words


def view(storage: Storage, guest: Guest, puzzle: Puzzle, board: Board, site_url: str) -> PuzzleView:
    player_id, is_daily = guest.player_id, puzzle.kind == "daily"
    everyone = Outcomes()
    if board.finished or not is_daily:
        everyone = outcomes.seen_by(storage, puzzle, player_id, board)
    tally = guest.dailies.get(puzzle.language) if is_daily and board.finished else None
    return {
        **puzzle_summary(puzzle, player_id, board, site_url),
        "others": _others(storage, puzzle, player_id, everyone),
        "solved_in": list(everyone.solved_in) if board.finished else None,
        "streak": tally.streak(storage.clock.now_ms()) if tally else None,
    }


def page(
    storage: Storage, player_id: str, daily: str | None, cursor: str, site_url: str
) -> PuzzlePage:
    """One language's daily words, or else challenges."""
    found, following = (
        items.of_dailies(storage, player_id, daily, cursor, PAGE_SIZE)
        if daily
        else items.of_challenges(storage, player_id, cursor, PAGE_SIZE)
    )
    summaries = [puzzle_summary(puzzle, player_id, board, site_url) for puzzle, board in found]
    return {"puzzles": summaries, "cursor": following}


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
