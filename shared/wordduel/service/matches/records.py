"""Records of finished matches, which outlive their rooms."""

import re
from collections.abc import Iterator

from wordduel.protocol.records import summary_view
from wordduel.protocol.replies import MatchPage, MatchSummary
from wordduel.rules.match import Match
from wordduel.rules.modes import mode_of
from wordduel.rules.refusal import Refusal
from wordduel.service.players import guests
from wordduel.service.ports import DAY_MS, Storage
from wordduel.service.storage.repository import Repository
from wordduel.service.storage.store import Delete, Write

RECORD_LIFE_MS = 30 * DAY_MS
PAGE_SIZE = 20

RECORDS = Repository(Match, "match", "record")
LISTS = Repository(MatchSummary, "matches", "")

_MATCH_ID = "[0-9a-f]{24}"
_CURSOR = f"[0-9]{{13}}-{_MATCH_ID}"


def expires_ms(match: Match) -> int:
    return match.phase_ends_ms + RECORD_LIFE_MS


def record_writes(storage: Storage, match: Match, *, quick: bool) -> Iterator[Write]:
    """What goes in one transaction with the room whose match has just finished."""
    yield RECORDS.empty(match.id).put(match, expires_ms(match))
    quick_options, language = mode_of(match).quick_options, match.options.language
    # Only the kind of quick match that is shortened for newcomers ends their being one.
    initiates = quick and quick_options(language, True) != quick_options(language, False)
    for player in match.players:
        if player.player_id is None:
            continue
        initiated = initiates and player.seat not in match.retired
        guest = guests.after_match(
            storage, player.player_id, match.phase_ends_ms, initiated=initiated
        )
        if guest:
            yield guest
            entry = LISTS.empty(player.player_id, f"{match.phase_ends_ms:013}-{match.id}")
            yield entry.put(summary_view(match, player.seat), expires_ms(match))


def find(storage: Storage, player_id: str, match_id: str) -> tuple[Match, int]:
    """A finished match, and the seat that this player had in it."""
    if re.fullmatch(_MATCH_ID, match_id) and (match := RECORDS.read(storage, match_id).value):
        for player in match.players:
            if player.player_id == player_id:
                return match, player.seat
    raise Refusal("not_found", "You have no finished match with this id.")


def page(storage: Storage, player_id: str, cursor: str | None) -> MatchPage:
    if cursor and not re.fullmatch(_CURSOR, cursor):
        raise Refusal("invalid", "cursor: pass back the one that the last page gave.")
    items = storage.store.read_range(
        LISTS.key(player_id).partition, PAGE_SIZE + 1, after=cursor or None, descending=True
    )
    live = [summary for item in items if (summary := LISTS.open(storage, item).value)]
    more = len(live) > PAGE_SIZE
    return {"matches": live[:PAGE_SIZE], "cursor": items[PAGE_SIZE - 1].key.sort if more else None}


def forget(storage: Storage, player_id: str) -> None:
    """Delete a player's list. The records themselves also belong to the others who played."""
    while items := storage.store.read_range(LISTS.key(player_id).partition, limit=100):
        storage.store.write(*(Delete(item.key, item.version) for item in items))
