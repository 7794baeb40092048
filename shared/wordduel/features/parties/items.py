"""What is stored for parties. Beside each party, its host has an entry and their own words, and
each player a scorecard. Those lie under their player's id, newest last."""

import secrets
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from wordduel.features.parties.rules.party import RESULTS_LIFE_MS, Party, Scorecard
from wordduel.game.durations import end_of_day
from wordduel.platform.allowances import Rate, ReadingAllowance
from wordduel.platform.events import EVENT_LIFE_MS
from wordduel.platform.incoming import require_cursor
from wordduel.platform.ports import Storage
from wordduel.platform.repository import Repository, Stored
from wordduel.platform.store import Put
from wordduel.platform.venues.items import VenueRepository
from wordduel.platform.writes import Contended, attempts, try_write
from wordduel.players.guests import ESTABLISHED_LIFE_MS

T = TypeVar("T")

_SORT_KEY = "[0-9]{13}-[0-9A-Z]{6}"

# Each reads a whole party's boards, or a whole list of words.
RESULTS_ALLOWANCE = ReadingAllowance("results", Rate(burst=30, refill_ms=5_000))
WORD_LIST_ALLOWANCE = ReadingAllowance("word lists", Rate(burst=60, refill_ms=1_000))


PARTIES = VenueRepository(Party, first_format=101)


@dataclass(frozen=True, slots=True)
class Hosted:
    code: str


# They last as long as their party, which can grow longer a moment before they do.
SCORECARDS = Repository(Scorecard, "scorecards", lapses=False, lasting=False)
HOSTED = Repository(Hosted, "hosted", lapses=False)


@dataclass(frozen=True, slots=True)
class WordList:
    language: str
    used_ms: int
    words: Mapping[str, str] = field(repr=False)  # spellings, by their tiles


WORD_LISTS = Repository(WordList, "word-lists")


def sort_key(party: Party) -> str:
    return f"{party.opened_ms:013}-{party.code}"


def code_in(sort: str) -> str:
    return sort.partition("-")[2]


def items_expire_ms(party: Party) -> int:
    """Ahead of the party's own time, so that playing it on the same day need prolong nothing."""
    return end_of_day(max(party.expires_ms, party.changed_ms + RESULTS_LIFE_MS))


def item_put(stored: Stored[T], value: T, party: Party) -> Put:
    return stored.put(value, max(stored.expires_ms, items_expire_ms(party)))


def read_scorecard(storage: Storage, party: Party, player_id: str) -> Stored[Scorecard]:
    return SCORECARDS.read(storage, player_id, sort_key(party))


def provide_scorecard(storage: Storage, party: Party, player_id: str) -> None:
    for _ in attempts(storage):
        stored = read_scorecard(storage, party, player_id)
        if stored.value:  # They may have been away while the party was prolonged.
            if stored.expires_ms < party.expires_ms:
                SCORECARDS.prolong(storage, [stored.key], items_expire_ms(party))
            return
        joined = party_joined(player_id, storage.clock.now_ms())
        if try_write(storage, item_put(stored, Scorecard(), party), joined):
            return
    raise Contended


def scorecards(storage: Storage, party: Party, player_ids: Iterable[str]) -> dict[str, Scorecard]:
    keys = {id_: SCORECARDS.key(id_, sort_key(party)) for id_ in player_ids}
    found = {stored.key: card for stored, card in SCORECARDS.find_many(storage, keys.values())}
    return {id_: found.get(key, Scorecard()) for id_, key in keys.items()}


def page(
    storage: Storage, repository: Repository[T], player_id: str, cursor: str, count: int
) -> tuple[dict[str, T], str | None]:
    """Newest first and by their sort keys, with the cursor of any that follow."""
    require_cursor(cursor, _SORT_KEY)
    return repository.page(storage, player_id, cursor, count)


@dataclass(frozen=True, slots=True)
class PartyBegun:
    """Its first round has been dealt."""

    begun_ms: int


PARTIES_BEGUN = Repository(PartyBegun, "event", "PartyBegun")


@dataclass(frozen=True, slots=True)
class PartyJoined:
    """One for each player, since a consumer's transaction could not hold a whole party."""

    player_id: str
    joined_ms: int


PARTIES_JOINED = Repository(PartyJoined, "event", "PartyJoined")


@dataclass(frozen=True, slots=True)
class PartyProlonged:
    """It now outlasts what is kept for its players about it."""

    code: str


PARTIES_PROLONGED = Repository(PartyProlonged, "event", "PartyProlonged")


def party_begun(now_ms: int) -> Put:
    return PARTIES_BEGUN.empty(_new_id()).put(PartyBegun(now_ms), now_ms + EVENT_LIFE_MS)


def party_joined(player_id: str, now_ms: int) -> Put:
    event = PartyJoined(player_id, now_ms)
    return PARTIES_JOINED.empty(_new_id()).put(event, now_ms + EVENT_LIFE_MS)


def party_prolonged(code: str, now_ms: int) -> Put:
    return PARTIES_PROLONGED.empty(_new_id()).put(PartyProlonged(code), now_ms + EVENT_LIFE_MS)


def keeping_words(party: Party, words: Mapping[str, str]) -> Put:
    """Apart from the party, which every guess reads."""
    stored = WORD_LISTS.empty(party.host, sort_key(party))
    word_list = WordList(party.options.language, party.opened_ms, words)
    return stored.put(word_list, party.opened_ms + ESTABLISHED_LIFE_MS)


class OwnWords:
    """The tiles of a party's own words, read only for a guess that the dictionary lacks."""

    def __init__(self, storage: Storage, party: Party) -> None:
        self._storage = storage
        self._party = party

    def __contains__(self, tiles: object) -> bool:
        party = self._party
        if not party.options.list_size:
            return False
        found = WORD_LISTS.read(self._storage, party.host, sort_key(party)).value
        return found is not None and tiles in found.words


def _new_id() -> str:
    return secrets.token_hex(12)
