"""What follows from a party's events."""

from collections.abc import Iterable, Iterator

from wordduel.features.parties import items
from wordduel.features.parties.items import (
    CLASS_PARTIES,
    HOSTED,
    PARTIES_BEGUN,
    PARTIES_JOINED,
    PARTIES_PROLONGED,
    SCORECARDS,
    WHOLE_LISTS,
    WORD_LISTS,
    PartyBegun,
    PartyJoined,
    PartyProlonged,
)
from wordduel.features.parties.roster import PARTIES
from wordduel.features.usage import counts
from wordduel.features.usage.counts import Usage
from wordduel.game.durations import end_of_day
from wordduel.platform.events import Consumer, Measure
from wordduel.platform.ports import Storage
from wordduel.platform.store import Write


def _prolong(storage: Storage, event: PartyProlonged) -> Iterable[Write]:
    """Keeps a party's scorecards, its host's entry and its words for as long as the party.

    It writes for itself: no transaction holds a whole party, and doing it twice is harmless.
    """
    if party := PARTIES.read(storage, event.code).value:
        sort, until_ms = items.sort_key(party), end_of_day(party.expires_ms)
        cards = {SCORECARDS.key(m.player_id, sort) for m in (*party.members, *party.removed)}
        SCORECARDS.prolong(storage, cards, until_ms)
        for kind in (HOSTED, WORD_LISTS, WHOLE_LISTS):
            kind.prolong(storage, [kind.key(party.host, sort)], until_ms)
        if party.class_id:
            CLASS_PARTIES.prolong(storage, [CLASS_PARTIES.key(party.class_id, sort)], until_ms)
    return ()


def _count_party(storage: Storage, event: PartyBegun) -> Iterator[Write | Measure]:
    yield Measure("Parties")
    yield from counts.add(storage, event.begun_ms, Usage(parties=1), [])


def _count_player(storage: Storage, event: PartyJoined) -> Iterator[Write | Measure]:
    return counts.add(storage, event.joined_ms, Usage(), [event.player_id])


CONSUMERS = (
    Consumer("party-items", PARTIES_PROLONGED, _prolong),
    Consumer("usage", PARTIES_BEGUN, _count_party),
    Consumer("usage", PARTIES_JOINED, _count_player),
)
