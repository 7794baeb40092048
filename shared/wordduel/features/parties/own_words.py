"""A host's own words: kept for their party and for another time."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import ceil

from wordduel.features.parties import items
from wordduel.features.parties.rules.party import Party
from wordduel.features.parties.word_list_models import UsedList, UsedLists
from wordduel.platform.ports import Storage
from wordduel.platform.repository import Repository
from wordduel.platform.store import Put
from wordduel.players.guests import ESTABLISHED_LIFE_MS

USES_AT_ONCE = 200  # One list may have been used many times.


@dataclass(frozen=True, slots=True)
class WordList:
    language: str
    used_ms: int
    words: Mapping[str, str] = field(repr=False)  # spellings, by their tiles


WORD_LISTS = Repository(WordList, "word-lists")


def keeping(party: Party, words: Mapping[str, str]) -> Put:
    """Apart from the party, which every guess reads."""
    stored = WORD_LISTS.empty(party.host, items.sort_key(party))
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
        found = WORD_LISTS.read(self._storage, party.host, items.sort_key(party)).value
        return found is not None and tiles in found.words


def distinct(storage: Storage, player_id: str, cursor: str, share: float) -> UsedLists:
    """`share` is how much of a full page to give."""
    found, following = page(storage, player_id, cursor, ceil(USES_AT_ONCE * share))
    lists: dict[tuple[str, frozenset[str]], UsedList] = {}
    for used in found:
        lists.setdefault((used["language"], frozenset(used["words"])), used)
    return {"lists": list(lists.values()), "cursor": following}


def page(
    storage: Storage, player_id: str, cursor: str, count: int
) -> tuple[list[UsedList], str | None]:
    found, following = items.page(storage, WORD_LISTS, player_id, cursor, count)
    return [
        {"language": own.language, "words": list(own.words.values()), "used_at": own.used_ms}
        for own in found.values()
    ], following
