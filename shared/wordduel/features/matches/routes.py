"""Routes for decided matches."""

from wordduel.features.matches import items
from wordduel.features.matches.items import RECORDS, ListEntry, list_entries
from wordduel.features.matches.models import MatchId, MatchPage, MatchRecord, MatchSummary
from wordduel.features.matches.views import record_view, summary_view
from wordduel.features.ratings.views import change_in_match
from wordduel.platform.ports import Storage
from wordduel.platform.routes import PageQuery, Routes
from wordduel.players.guests import Guest

routes = Routes()


@routes.add("GET", "/players/me/matches")
def list_matches(storage: Storage, guest: Guest, query: PageQuery) -> MatchPage:
    """My matches, newest first"""
    return list_page(storage, guest.player_id, query.cursor or None)


@routes.add("GET", "/matches/{match_id}")
def get_match(storage: Storage, guest: Guest, match_id: MatchId) -> MatchRecord:
    """A match, from its last reveal on"""
    record, you = items.find_record(storage, guest.player_id, match_id)
    return record_view(record, you, change_in_match(storage, guest.player_id, record))


PAGE_SIZE = 20


def list_page(storage: Storage, player_id: str, cursor: str | None) -> MatchPage:
    found, cursor = list_entries(storage, player_id, cursor, PAGE_SIZE)
    return {"matches": [_entry_summary(storage, entry) for entry in found], "cursor": cursor}


def _entry_summary(storage: Storage, entry: ListEntry) -> MatchSummary:
    words = entry.words
    # Release 1.0 kept the words only in the record.
    if not words and (record := RECORDS.read(storage, entry.match_id).value):
        words = record.words
    return summary_view(
        entry.match_id, entry.finished_ms, entry.options, entry.result, words, entry.seat
    )
