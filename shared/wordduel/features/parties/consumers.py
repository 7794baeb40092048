"""Keeping a party's scorecards, its host's entry and its words for as long as the party."""

from collections.abc import Iterable

from wordduel.features.parties import items
from wordduel.features.parties.items import (
    HOSTED,
    PARTIES,
    PARTIES_PROLONGED,
    SCORECARDS,
    WORD_LISTS,
    PartyProlonged,
)
from wordduel.game.durations import end_of_day
from wordduel.platform.events import Consumer
from wordduel.platform.ports import Storage
from wordduel.platform.store import Write


def _prolong(storage: Storage, event: PartyProlonged) -> Iterable[Write]:
    """It writes for itself: no transaction holds a whole party, and doing it twice is harmless."""
    if party := PARTIES.read(storage, event.code).value:
        sort, until_ms = items.sort_key(party), end_of_day(party.expires_ms)
        cards = {SCORECARDS.key(m.player_id, sort) for m in (*party.members, *party.removed)}
        SCORECARDS.prolong(storage, cards, until_ms)
        HOSTED.prolong(storage, [HOSTED.key(party.host, sort)], until_ms)
        WORD_LISTS.prolong(storage, [WORD_LISTS.key(party.host, sort)], until_ms)
    return ()


CONSUMER = Consumer("party-items", PARTIES_PROLONGED, _prolong)
