"""Routes for decided matches."""

from wordduel.features.matches import items, views
from wordduel.features.matches.models import MatchId, MatchPage, MatchRecord
from wordduel.platform.ports import Storage
from wordduel.platform.routes import PageQuery, Routes
from wordduel.players.guests import Guest

routes = Routes()

PAGE_SIZE = 20


@routes.add("GET", "/players/me/matches")
def list_matches(storage: Storage, guest: Guest, query: PageQuery) -> MatchPage:
    """My matches, newest first"""
    entries, cursor = items.list_entries(storage, guest.player_id, query.cursor, PAGE_SIZE)
    return {"matches": [views.entry_view(storage, entry) for entry in entries], "cursor": cursor}


@routes.add("GET", "/matches/{match_id}")
def get_match(storage: Storage, guest: Guest, match_id: MatchId) -> MatchRecord:
    """A match, from its last reveal on"""
    record, _ = items.find_record(storage, guest.player_id, match_id)
    return views.record_views(storage, guest.player_id, [record])[0]
