"""What is kept for a player about each party, newest last: their scorecard, or their hosting."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import TypeVar

from wordduel.protocol.cursors import require_cursor
from wordduel.rules.parties.party import Party
from wordduel.rules.parties.scorecard import Scorecard
from wordduel.service.events import kinds
from wordduel.service.ports import Storage
from wordduel.service.storage.repository import Repository, Stored
from wordduel.service.storage.writing import Contended, attempts, try_write

T = TypeVar("T")

_SORT_KEY = "[0-9]{13}-[0-9A-Z]{6}"


@dataclass(frozen=True, slots=True)
class Hosted:
    code: str


SCORECARDS = Repository(Scorecard, "scorecards")
HOSTED = Repository(Hosted, "hosted")


def sort_key(party: Party) -> str:
    return f"{party.opened_ms:013}-{party.code}"


def code_in(sort: str) -> str:
    return sort.partition("-")[2]


def read_scorecard(storage: Storage, party: Party, player_id: str) -> Stored[Scorecard]:
    return SCORECARDS.read(storage, player_id, sort_key(party))


def provide_scorecard(storage: Storage, party: Party, player_id: str) -> None:
    for _ in attempts(storage):
        stored = read_scorecard(storage, party, player_id)
        joined = kinds.party_joined(player_id, storage.clock.now_ms())
        if stored.value or try_write(storage, stored.put(Scorecard(), party.expires_ms), joined):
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
    found = repository.find_all(storage, player_id, after=cursor or None, descending=True)
    values = {stored.key.sort: value for stored, value in islice(found, count)}
    return values, min(values) if next(found, None) else None
