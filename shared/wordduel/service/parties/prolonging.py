"""Keeping a party's scorecards, its host's entry and its words for as long as the party."""

from collections.abc import Iterable

from wordduel.rules.durations import end_of_day
from wordduel.service.events.consuming import Consumer
from wordduel.service.events.kinds import PARTIES_PROLONGED, PartyProlonged
from wordduel.service.parties import player_items
from wordduel.service.parties.player_items import HOSTED, SCORECARDS
from wordduel.service.parties.word_lists import WORD_LISTS
from wordduel.service.ports import Storage
from wordduel.service.storage.store import Write
from wordduel.service.venues.storing import PARTIES


def _prolong(storage: Storage, event: PartyProlonged) -> Iterable[Write]:
    """It writes for itself: no transaction holds a whole party, and doing it twice is harmless."""
    if party := PARTIES.read(storage, event.code).value:
        sort, until_ms = player_items.sort_key(party), end_of_day(party.expires_ms)
        cards = {SCORECARDS.key(m.player_id, sort) for m in (*party.members, *party.removed)}
        SCORECARDS.prolong(storage, cards, until_ms)
        HOSTED.prolong(storage, [HOSTED.key(party.host, sort)], until_ms)
        WORD_LISTS.prolong(storage, [WORD_LISTS.key(party.host, sort)], until_ms)
    return ()


CONSUMER = Consumer("party-items", PARTIES_PROLONGED, _prolong)
