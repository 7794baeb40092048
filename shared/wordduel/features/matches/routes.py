"""Routes for decided matches."""

from wordduel.features.matches import items, match_lists
from wordduel.features.matches.models import MatchPage, MatchRecord
from wordduel.features.matches.views import record_view
from wordduel.features.ratings import steps
from wordduel.platform.pages import PageQuery
from wordduel.platform.ports import Storage
from wordduel.platform.routes import Routes
from wordduel.players.guests import Guest

routes = Routes()


@routes.add("GET", "/players/me/matches")
def list_matches(storage: Storage, guest: Guest, query: PageQuery) -> MatchPage:
    """My matches, newest first"""
    return match_lists.page(storage, guest.player_id, query.cursor or None)


@routes.add("GET", "/matches/{match_id}")
def get_match(storage: Storage, guest: Guest, match_id: str) -> MatchRecord:
    """A match, from its last reveal on"""
    record, you = items.find(storage, guest.player_id, match_id)
    return record_view(record, you, steps.of_match(storage, guest.player_id, record))
