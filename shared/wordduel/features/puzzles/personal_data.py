"""Whose the stored kinds of puzzles are. Others' names are looked up, and never stored."""

from collections.abc import Mapping
from itertools import islice

from wordduel.features.puzzles import items, news, outcomes
from wordduel.features.puzzles.items import BOARDS, CALENDARS, DAILIES, PUZZLES
from wordduel.features.puzzles.models import PuzzleSummary
from wordduel.features.puzzles.views import puzzle_summary
from wordduel.platform.models import date_of
from wordduel.platform.ports import Storage
from wordduel.players.guests import Guest
from wordduel.players.ownership import ExportRequest, IdsOnly, Nobodys, Own, Part

PUZZLES_AT_ONCE = 500  # in a page of an export: each takes 1 KB
_BOARDS_SEARCHED = 100  # Whoever has more has plenty else.


def _puzzles(request: ExportRequest, cursor: str) -> tuple[list[PuzzleSummary], str | None]:
    player_id, count = request.guest.player_id, request.size(PUZZLES_AT_ONCE)
    played, following = items.all_boards(request.ports, player_id, cursor, count)
    url = request.site_url
    return [puzzle_summary(puzzle, player_id, board, url) for puzzle, board in played], following


def _streak_dates(request: ExportRequest) -> Mapping[str, object]:
    tallies = DAILIES.of(request.guest).dailies
    dates = {language: list(map(date_of, own.streak_days)) for language, own in tallies.items()}
    return {"streak_dates": dates}


def _holdings(storage: Storage, guest: Guest) -> Mapping[str, object]:
    player_id = guest.player_id
    latest = islice(BOARDS.find_all(storage, player_id, descending=True), _BOARDS_SEARCHED)
    challenges, _ = items.challenge_boards(storage, player_id, "", _BOARDS_SEARCHED)
    return {
        "daily_words": DAILIES.of(guest).dailies,
        "unfinished_words": any(board.rows and not board.finished for _, board in latest),
        # A link that was only opened leaves a board too.
        "challenges": any(board.rows or puzzle.maker == player_id for puzzle, board in challenges),
    }


KINDS = (
    Own(BOARDS, pages={"puzzles": _puzzles}, holdings=_holdings),
    Own(items.PUZZLE_ALLOWANCE.recent, goes_last=True),
    IdsOnly(PUZZLES),
    IdsOnly(outcomes.OUTCOMES),
    IdsOnly(outcomes.PUZZLES_FINISHED),
    Nobodys(CALENDARS),
    Part(DAILIES, export=_streak_dates),
    Part(news.NEWS),
)
