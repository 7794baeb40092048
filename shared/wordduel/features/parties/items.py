"""What is kept for a player about each party, newest last: their scorecard, or their hosting."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import TypeVar

from wordduel.features.parties.rules.party import RESULTS_LIFE_MS, Party
from wordduel.features.parties.rules.scorecard import Scorecard
from wordduel.game.durations import end_of_day
from wordduel.platform import event_kinds
from wordduel.platform.cursors import require_cursor
from wordduel.platform.ports import Storage
from wordduel.platform.repository import Repository, Stored
from wordduel.platform.store import Put
from wordduel.platform.writes import Contended, attempts, try_write

T = TypeVar("T")

_SORT_KEY = "[0-9]{13}-[0-9A-Z]{6}"


@dataclass(frozen=True, slots=True)
class Hosted:
    code: str


# They last as long as their party, which can grow longer a moment before they do.
SCORECARDS = Repository(Scorecard, "scorecards", lapses=False, lasting=False)
HOSTED = Repository(Hosted, "hosted", lapses=False)


def sort_key(party: Party) -> str:
    return f"{party.opened_ms:013}-{party.code}"


def code_in(sort: str) -> str:
    return sort.partition("-")[2]


def expires_ms(party: Party) -> int:
    """Ahead of the party's own time, so that playing it on the same day need prolong nothing."""
    return end_of_day(max(party.expires_ms, party.changed_ms + RESULTS_LIFE_MS))


def saving(stored: Stored[T], value: T, party: Party) -> Put:
    return stored.put(value, max(stored.expires_ms, expires_ms(party)))


def read_scorecard(storage: Storage, party: Party, player_id: str) -> Stored[Scorecard]:
    return SCORECARDS.read(storage, player_id, sort_key(party))


def provide_scorecard(storage: Storage, party: Party, player_id: str) -> None:
    for _ in attempts(storage):
        stored = read_scorecard(storage, party, player_id)
        if stored.value:  # They may have been away while the party was prolonged.
            if stored.expires_ms < party.expires_ms:
                SCORECARDS.prolong(storage, [stored.key], expires_ms(party))
            return
        joined = event_kinds.party_joined(player_id, storage.clock.now_ms())
        if try_write(storage, saving(stored, Scorecard(), party), joined):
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
