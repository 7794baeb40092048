"""A player's picture of a puzzle, and of those that they have played. Each is built by naming
what goes in."""

from itertools import chain

from wordduel.features.puzzles import items, news, outcomes
from wordduel.features.puzzles.items import BOARDS, DAILIES
from wordduel.features.puzzles.models import (
    ChallengeNews,
    DailyStanding,
    DailyStatistics,
    OtherBoard,
    PuzzlePage,
    PuzzleSummary,
    PuzzleView,
)
from wordduel.features.puzzles.outcomes import OTHERS_SHOWN, Outcomes
from wordduel.features.puzzles.rules import (
    DailyTally,
    Puzzle,
    day_ends_ms,
    is_in_time,
    replayed_pace,
)
from wordduel.game.board import Board
from wordduel.game.names import FORGOTTEN_NAME
from wordduel.game.programs import is_program
from wordduel.platform.models import commitment, date_of, own_rows, reveal_view
from wordduel.platform.ports import Storage
from wordduel.players import guests
from wordduel.players.guests import Guest
from wordduel_words.own_words import blanked

PAGE_SIZE = 31  # a month of daily words


def puzzle_summary(puzzle: Puzzle, player_id: str, board: Board, site_url: str) -> PuzzleSummary:
    is_started = puzzle.is_challenge or bool(board.rows)
    return {
        "puzzle_id": puzzle.id,
        "kind": puzzle.kind,
        "language": puzzle.language,
        "date": None if puzzle.day is None else date_of(puzzle.day),
        "url": f"{site_url}/?puzzle={puzzle.id}",
        "expires_at": puzzle.expires_ms,
        "commitment": commitment(puzzle),
        "word_length": len(puzzle.letters),
        "clue": _clue(puzzle, board),
        "made": puzzle.maker == player_id,
        "started_at": board.started_ms if is_started else None,
        "rows": own_rows(board),
        "pace": [row.after_ms for row in board.rows],
        "knew": board.closed,
        "finished": board.finished,
        "solved": board.solved_in is not None,
        "reveal": reveal_view(puzzle) if board.finished else None,
    }


def other_board(player_id: str, name: str, board: Board, *, maker: bool) -> OtherBoard:
    paced = zip(board.rows, replayed_pace(board), strict=True)
    return {
        "name": name,
        "program": is_program(player_id),
        "maker": maker,
        "solved": board.solved_in is not None,
        "rows": [{"marks": row.marks, "after_ms": after_ms} for row, after_ms in paced],
    }


def puzzle_view(
    storage: Storage, guest: Guest, puzzle: Puzzle, board: Board, site_url: str
) -> PuzzleView:
    player_id, is_daily = guest.player_id, puzzle.kind == "daily"
    everyone = Outcomes()
    has_counts = board.finished and not puzzle.assigned
    if has_counts or puzzle.is_challenge:
        everyone = outcomes.outcomes_seen_by(storage, puzzle, player_id, board)
    standing = _standing(storage, guest, puzzle.language) if is_daily and board.finished else None
    return {
        **puzzle_summary(puzzle, player_id, board, site_url),
        "others": _others(storage, puzzle, player_id, everyone),
        "solved_in": list(everyone.solved_in) if has_counts else None,
        "streak": standing["streak"] if standing else None,
        "standing": standing,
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
    if not daily:
        names = guests.names_of(storage, [puzzle.maker for puzzle, _ in found if puzzle.maker])
        everyone = outcomes.outcomes_of(storage, [puzzle.id for puzzle, _ in found])
        for summary, (puzzle, board) in zip(summaries, found, strict=True):
            summary["maker_name"] = names.get(puzzle.maker or "", FORGOTTEN_NAME)
            summary["maker_program"] = is_program(puzzle.maker)
            summary["others_finished"] = everyone[puzzle.id].count_others(player_id, board)
    return {"puzzles": summaries, "cursor": following}


def challenge_news(storage: Storage, guest: Guest) -> list[ChallengeNews]:
    """A player who has since been forgotten is no news."""
    everyone = outcomes.outcomes_of(storage, news.unseen(storage, guest))
    takers = {id_: own.latest_others(guest.player_id)[:1] for id_, own in everyone.items()}
    names = guests.names_of(storage, chain.from_iterable(takers.values()))
    return [
        {"puzzle_id": id_, "name": names[taker], "program": is_program(taker)}
        for id_, latest in reversed(takers.items())
        for taker in latest
        if taker in names
    ]


def daily_statistics(guest: Guest, now_ms: int) -> dict[str, DailyStatistics]:
    tallies = DAILIES.of(guest).dailies
    return {language: _daily_view(tally, now_ms) for language, tally in tallies.items()}


def daily_standings(storage: Storage, guest: Guest) -> dict[str, DailyStanding]:
    languages = {*items.daily_languages(storage, guest.player_id), *DAILIES.of(guest).dailies}
    return {language: _standing(storage, guest, language) for language in sorted(languages)}


def _clue(puzzle: Puzzle, board: Board) -> str | None:
    assigned = puzzle.assigned
    if assigned is None or assigned.clue is None:
        return None
    if board.finished:
        return assigned.clue
    return None if assigned.holds_clue else blanked(assigned.clue, puzzle.letters, puzzle.language)


def _standing(storage: Storage, guest: Guest, language: str) -> DailyStanding:
    boards = items.latest_daily_boards(storage, guest.player_id, language)
    unfinished = [day for day, b in boards.items() if not b.finished and is_in_time(day, b)]
    streak = items.daily_tally(guest, language).explained(storage.clock.now_ms(), unfinished)
    standing: DailyStanding = {
        "streak": len(streak.days),
        "first": date_of(streak.days[0]) if streak.days else None,
        "last": date_of(streak.days[-1]) if streak.days else None,
        "due": [
            {
                "date": date_of(day),
                "by": None if day in unfinished else day_ends_ms(day),
                "keeps": len(run),
                "first": date_of(run[0]),
                "last": date_of(run[-1]),
            }
            for day, run in streak.due.items()
        ],
        "ended": None,
        "boards": [
            {
                "date": date_of(day),
                "guesses": len(board.rows),
                "finished": board.finished,
                "solved": board.solved_in is not None,
            }
            for day, board in boards.items()
        ],
    }
    if streak.ended_on is not None:
        standing["ended"] = {"date": date_of(streak.ended_on), "failed": streak.has_failed}
    return standing


def _others(storage: Storage, puzzle: Puzzle, reader: str, everyone: Outcomes) -> list[OtherBoard]:
    """Names and boards are read afresh, so a new name shows, and a forgotten player is gone."""
    takers = [id_ for id_ in everyone.latest_others(reader) if id_ != puzzle.maker]
    makers = [puzzle.maker] if puzzle.maker and puzzle.maker != reader else []
    keys = {id_: BOARDS.key(id_, puzzle.id) for id_ in makers + takers[:OTHERS_SHOWN]}
    found = {stored.key: board for stored, board in BOARDS.find_many(storage, keys.values())}
    names = guests.names_of(storage, keys)
    return [
        other_board(id_, names[id_], found[key], maker=id_ == puzzle.maker)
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
