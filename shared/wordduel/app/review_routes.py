"""Routes that need the solver. template.yaml sends them to the analysis function."""

from wordduel.features.matches.models import AnalysedMove, Analysis, MatchId, TriedWord
from wordduel.features.matches.reviews import Analyst, match_analysis, try_match_word
from wordduel.features.parties import reviews
from wordduel.features.puzzles import reviews as puzzle_reviews
from wordduel.features.puzzles.models import PuzzleId
from wordduel.game.lexicon import Lexicons
from wordduel.platform.ports import Storage
from wordduel.platform.routes import Routes, VenueCode
from wordduel.players.guests import Guest

analysis_routes = Routes()


@analysis_routes.add("GET", "/matches/{match_id}/analysis")
def get_analysis(
    storage: Storage, analyst: Analyst | None, guest: Guest, match_id: MatchId
) -> Analysis:
    """Review my moves"""
    return match_analysis(storage, guest.player_id, match_id, analyst)


@analysis_routes.add("POST", "/matches/{match_id}/tries")
def try_word(
    storage: Storage,
    lexicons: Lexicons,
    analyst: Analyst | None,
    guest: Guest,
    match_id: MatchId,
    body: TriedWord,
) -> AnalysedMove:
    """Review another word, as if it had been played"""
    return try_match_word(storage, guest.player_id, match_id, body, lexicons, analyst)


@analysis_routes.add("GET", "/puzzles/{puzzle_id}/analysis")
def get_puzzle_analysis(
    storage: Storage, analyst: Analyst | None, guest: Guest, puzzle_id: PuzzleId
) -> Analysis:
    """Review my rows, once I have finished"""
    return puzzle_reviews.analysis(storage, guest.player_id, puzzle_id, analyst)


@analysis_routes.add("POST", "/puzzles/{puzzle_id}/tries")
def try_puzzle_word(
    storage: Storage,
    lexicons: Lexicons,
    analyst: Analyst | None,
    guest: Guest,
    puzzle_id: PuzzleId,
    body: TriedWord,
) -> AnalysedMove:
    """Review another word in place of one of my rows"""
    return puzzle_reviews.try_word(storage, guest.player_id, puzzle_id, body, lexicons, analyst)


@analysis_routes.add("GET", "/parties/{code}/analysis")
def get_party_analysis(
    storage: Storage, analyst: Analyst | None, guest: Guest, code: VenueCode
) -> Analysis:
    """Review my rows in a party's revealed rounds"""
    return reviews.analysis(storage, guest.player_id, code, analyst)


@analysis_routes.add("POST", "/parties/{code}/tries")
def try_party_word(
    storage: Storage,
    lexicons: Lexicons,
    analyst: Analyst | None,
    guest: Guest,
    code: VenueCode,
    body: TriedWord,
) -> AnalysedMove:
    """Review another word in place of one of my rows in a party"""
    return reviews.try_word(storage, guest.player_id, code, body, lexicons, analyst)
