"""Routes for decided matches."""

from wordduel.protocol.reading import Incoming
from wordduel.protocol.records import record_view
from wordduel.protocol.replies import AnalysedMove, Analysis, MatchPage, MatchRecord
from wordduel.protocol.tries import TriedWord
from wordduel.rules.lexicon import Lexicons
from wordduel.service.matches import analyses, records
from wordduel.service.matches.reviews import Analyst
from wordduel.service.players import match_lists
from wordduel.service.players.guests import Guest
from wordduel.service.ports import Storage
from wordduel.service.ratings import steps
from wordduel_functions.api.routes import Routes

routes = Routes()
# The analysis function serves these, since it has the solver. template.yaml sends them there.
analysis_routes = Routes()


class PageQuery(Incoming):
    cursor: str = ""


@routes.add("GET", "/players/me/matches")
def list_matches(storage: Storage, guest: Guest, query: PageQuery) -> MatchPage:
    """My matches, newest first"""
    return match_lists.page(storage, guest.player_id, query.cursor or None)


@routes.add("GET", "/matches/{match_id}")
def get_match(storage: Storage, guest: Guest, match_id: str) -> MatchRecord:
    """A match, from its last reveal on"""
    record, you = records.find(storage, guest.player_id, match_id)
    return record_view(record, you, steps.of_match(storage, guest.player_id, record))


@analysis_routes.add("GET", "/matches/{match_id}/analysis")
def get_analysis(
    storage: Storage, analyst: Analyst | None, guest: Guest, match_id: str
) -> Analysis:
    """Review my moves"""
    return analyses.analysis(storage, guest.player_id, match_id, analyst)


@analysis_routes.add("POST", "/matches/{match_id}/tries")
def try_word(
    storage: Storage,
    lexicons: Lexicons,
    analyst: Analyst | None,
    guest: Guest,
    match_id: str,
    body: TriedWord,
) -> AnalysedMove:
    """Review another word, as if it had been played"""
    return analyses.try_word(storage, guest.player_id, match_id, body, lexicons, analyst)
