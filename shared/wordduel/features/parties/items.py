"""What is stored for parties. Beside each party, its host has an entry and their own words, and
each player a scorecard. Those lie under their player's id, newest last."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import TypeVar

from wordduel.features.parties.rules.party import Party, Scorecard
from wordduel.game.durations import end_of_day
from wordduel.platform.allowances import Rate, ReadingAllowance
from wordduel.platform.bounds import LARGE_REQUESTS
from wordduel.platform.events import EVENT_LIFE_MS
from wordduel.platform.incoming import require_cursor
from wordduel.platform.ports import Storage
from wordduel.platform.repository import Repository, Stored
from wordduel.platform.store import Put
from wordduel.platform.writes import Contended, attempts, try_write

T = TypeVar("T")

_SORT_KEY = "[0-9]{13}-[0-9A-Z]{6}"

# Each reads a whole party's boards, or a whole list of words.
RESULTS_ALLOWANCE = ReadingAllowance("results", Rate(burst=30, refill_ms=5_000), LARGE_REQUESTS)
WORD_LIST_ALLOWANCE = ReadingAllowance(
    "word lists", Rate(burst=60, refill_ms=1_000), LARGE_REQUESTS
)


@dataclass(frozen=True, slots=True)
class Hosted:
    code: str
    # Those of its rounds, by their words' tiles.
    clues: Mapping[str, str] = field(default_factory=dict, repr=False)


# They last as long as their party, which can grow longer a moment before they do.
SCORECARDS = Repository(Scorecard, "scorecards", lapses=False, lasting=False)
HOSTED = Repository(Hosted, "hosted", lapses=False)
CLASS_PARTIES = Repository(Hosted, "class-parties", lapses=False)  # under the class's id; no clues


@dataclass(frozen=True, slots=True)
class WordList:
    """A guess may have to read it, so it has only the words of five tiles, and no clues."""

    language: str
    used_ms: int
    words: Mapping[str, str] = field(repr=False)  # spellings, by their tiles
    title: str | None = None
    whole_bytes: int = 0  # roughly, of its `WholeList`; 0 if it needs none


@dataclass(frozen=True, slots=True)
class WholeList:
    entries: tuple[tuple[str, str | None], ...] = field(repr=False)  # each word, and its clue


WORD_LISTS = Repository(WordList, "word-lists")
WHOLE_LISTS = Repository(WholeList, "whole-lists")


def sort_key(party: Party) -> str:
    return dated(party.opened_ms, party.code)


def dated(at_ms: int, code: str) -> str:
    return f"{at_ms:013}-{code}"


def code_in(sort: str) -> str:
    return sort.partition("-")[2]


def items_expire_ms(party: Party) -> int:
    """Ahead of the party's own time, so that playing it on the same day need prolong nothing."""
    return end_of_day(max(party.expires_ms, party.changed_ms + party.results_life_ms))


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
        joined = party_joined(storage.rng, player_id, storage.clock.now_ms())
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


@dataclass(frozen=True, slots=True)
class PartyFinished:
    """By its last round, or by its host or the operator."""

    code: str
    opened_ms: int  # since a code is used again
    finished_ms: int


PARTIES_FINISHED = Repository(PartyFinished, "event", "PartyFinished")


def party_begun(rng: Random, now_ms: int) -> Put:
    return PARTIES_BEGUN.empty(_new_id(rng)).put(PartyBegun(now_ms), now_ms + EVENT_LIFE_MS)


def party_joined(rng: Random, player_id: str, now_ms: int) -> Put:
    event = PartyJoined(player_id, now_ms)
    return PARTIES_JOINED.empty(_new_id(rng)).put(event, now_ms + EVENT_LIFE_MS)


def party_finished(rng: Random, party: Party, now_ms: int) -> Put:
    event = PartyFinished(party.code, party.opened_ms, now_ms)
    return PARTIES_FINISHED.empty(_new_id(rng)).put(event, now_ms + EVENT_LIFE_MS)


def party_prolonged(rng: Random, code: str, now_ms: int) -> Put:
    return PARTIES_PROLONGED.empty(_new_id(rng)).put(PartyProlonged(code), now_ms + EVENT_LIFE_MS)


def clues(storage: Storage, parties: Collection[Party]) -> dict[str, dict[int, str]]:
    """By each party's code, and its rounds' numbers."""
    keys = [HOSTED.key(own.host, sort_key(own)) for own in parties if own.options.list_size]
    found = {own.code: own.clues for _, own in HOSTED.find_many(storage, keys)} if keys else {}
    return {
        party.code: {
            number: clue
            for number, (tiles, _) in enumerate(party.words, 1)
            if (clue := found.get(party.code, {}).get(tiles))
        }
        for party in parties
    }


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


def _new_id(rng: Random) -> str:
    return rng.randbytes(12).hex()
