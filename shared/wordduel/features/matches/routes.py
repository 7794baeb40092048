"""Routes for decided matches, and for the leaderboards, whose oldest rows are judged by those."""

from wordduel.features.matches import items, old_data, views
from wordduel.features.matches.models import MatchId, MatchPage, MatchRecord
from wordduel.features.ratings.models import Leaderboard
from wordduel.features.ratings.routes import Mode, known_mode
from wordduel.features.ratings.views import top_leaders
from wordduel.platform.ports import Storage
from wordduel.platform.routes import PageQuery, Routes
from wordduel.players.guests import Guest

routes = Routes()

PAGE_SIZE = 20


@routes.add("GET", "/players/me/matches", for_cards=True)
def list_matches(storage: Storage, guest: Guest, query: PageQuery) -> MatchPage:
    """My matches, newest first

    A match appears here, and in statistics and ratings, a moment after its last reveal begins. That
    is ordinarily before `finished`, but can be later if the server is behind. A match is left out
    if the caller never connected to it, or if nobody else did and it had no bot.
    """
    entries, cursor = items.list_entries(storage, guest.player_id, query.cursor, PAGE_SIZE)
    return {"matches": views.entry_views(storage, guest, entries), "cursor": cursor}


@routes.add("GET", "/matches/{match_id}", for_cards=True)
def get_match(storage: Storage, guest: Guest, match_id: MatchId) -> MatchRecord:
    """A match, from its last reveal on

    This is 404 until the last reveal begins, and for anyone who did not play. So are its analysis
    and tries. A match that release 1.0 recorded has no `retirements`.
    """
    record, _ = items.find_record(storage, guest.player_id, match_id)
    return views.record_views(storage, guest.player_id, [record])[0]


@routes.add("GET", "/leaderboards/{mode}", public=True)
def get_leaderboard(storage: Storage, mode: Mode) -> Leaderboard:
    """The best players"""
    known = known_mode(mode)
    return {"players": top_leaders(storage, known, old_data.who_stays_listed(storage, known))}
