"""Routes for the daily word, practice, challenges and an assignment's words."""

from wordduel.features.puzzles import actions, news, views
from wordduel.features.puzzles.actions import Assigner
from wordduel.features.puzzles.challenges import Maker
from wordduel.features.puzzles.models import (
    NewPuzzle,
    PuzzleGuess,
    PuzzleId,
    PuzzlePage,
    PuzzleView,
)
from wordduel.platform.incoming import LanguageCode
from wordduel.platform.ports import Ports, Storage
from wordduel.platform.restrictions import Limits
from wordduel.platform.routes import Addresses, PageQuery, Request, Routes
from wordduel.players import guests
from wordduel.players.guests import Guest

routes = Routes()


class PuzzlesQuery(PageQuery):
    daily: LanguageCode | None = None
    """A language, to list its daily words in place of challenges."""


@routes.add("POST", "/puzzles", status=201, also=[404], throttle="puzzles", for_cards=True)
def create_puzzle(
    ports: Ports,
    limits: Limits,
    addresses: Addresses,
    request: Request,
    guest: Guest,
    body: NewPuzzle,
) -> PuzzleView:
    """A word to practise on, or to challenge others with

    Asking for the same round of a race again gives the same puzzle. A word of your own is `invalid`
    if it is unpresentable or the operator has blocked it. A pupil with a card gets only a random
    word, which nobody else can open.
    """
    if guest.card and (body.word is not None or body.match_id is not None):
        raise guests.class_only()
    maker = Maker(ports, guest, limits.rooms_per_guest_per_hour)
    language = body.language or request.language
    if body.match_id is not None and body.round:
        puzzle = maker.of_round(body.match_id, body.round)
    elif body.word is not None:
        puzzle = maker.of_own_word(language, body.word)
    else:
        puzzle = maker.of_random_word(language)
    board = actions.open_board(ports, guest, puzzle)
    return views.puzzle_view(ports, guest, puzzle, board, addresses.site_url)


@routes.add("GET", "/puzzles/{puzzle_id}", for_cards=True)
def get_puzzle(
    ports: Ports, assigner: Assigner, addresses: Addresses, guest: Guest, puzzle_id: PuzzleId
) -> PuzzleView:
    """Open a puzzle

    A daily word opens when its date begins at UTC+14. The message of a 404 says whether the id is
    bad, the date has not begun, the puzzle has expired or its word was withdrawn. Fetching an empty
    board again after 2 minutes restarts its `started_at`. Other players' results appear after a
    moment. Opening a challenge takes it out of the caller's `challenge_news`.
    """
    puzzle = actions.find(ports, assigner, guest, puzzle_id)
    board = actions.open_board(ports, guest, puzzle)
    news.note_seen(ports, guest, puzzle.id)
    return views.puzzle_view(ports, guest, puzzle, board, addresses.site_url)


@routes.add("POST", "/puzzles/{puzzle_id}/guesses", also=[409], is_guess=True, for_cards=True)
def guess_puzzle(
    ports: Ports,
    assigner: Assigner,
    addresses: Addresses,
    guest: Guest,
    puzzle_id: PuzzleId,
    body: PuzzleGuess,
) -> PuzzleView:
    """Play a row

    A guess after the end is `seat_finished`. Any `row` but the next is `stale_round`, unless it
    repeats the word that was played there.
    """
    puzzle = actions.find(ports, assigner, guest, puzzle_id)
    guest, board = actions.guess(ports, assigner, guest, puzzle, body.word, body.row)
    return views.puzzle_view(ports, guest, puzzle, board, addresses.site_url)


@routes.add("GET", "/players/me/puzzles", for_cards=True)
def list_puzzles(
    storage: Storage, addresses: Addresses, guest: Guest, query: PuzzlesQuery
) -> PuzzlePage:
    """My challenges, or my daily words in one language, newest first

    Any puzzle's id can serve as a `cursor`.
    """
    return views.puzzle_page(
        storage, guest.player_id, query.daily, query.cursor, addresses.site_url
    )
