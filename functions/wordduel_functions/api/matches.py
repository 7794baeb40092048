"""Routes for decided matches."""

from wordduel.protocol.records import record_view
from wordduel.protocol.replies import MatchPage, MatchRecord
from wordduel.service.matches import records
from wordduel.service.players import match_lists
from wordduel.service.players.guests import Guest
from wordduel.service.ports import Storage
from wordduel.service.ratings import steps
from wordduel_functions.api.pages import PageQuery
from wordduel_functions.api.routes import Routes

routes = Routes()


@routes.add("GET", "/players/me/matches")
def list_matches(storage: Storage, guest: Guest, query: PageQuery) -> MatchPage:
    """My matches, newest first"""
    return match_lists.page(storage, guest.player_id, query.cursor or None)


@routes.add("GET", "/matches/{match_id}")
def get_match(storage: Storage, guest: Guest, match_id: str) -> MatchRecord:
    """A match, from its last reveal on"""
    record, you = records.find(storage, guest.player_id, match_id)
    return record_view(record, you, steps.of_match(storage, guest.player_id, record))
