"""What is stored for slow duels. None of it holds a name.

A guest lists their duels in their own item, so that making one, reaching the limit and being
forgotten cannot overtake each other unnoticed.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from wordduel.features.matches.items import RECORD_LIFE_MS
from wordduel.features.slow_duels.rules import Score, SlowDuel
from wordduel.game.durations import DAY_MS
from wordduel.platform.codes import MATCH_ID
from wordduel.platform.ports import Storage
from wordduel.platform.repository import Repository, Stored
from wordduel.platform.store import Put
from wordduel.players.guests import GuestPart

SCORE_LIFE_MS = 365 * DAY_MS

DUELS = Repository(SlowDuel, "duel", "duel")
SCORES = Repository(Score, "rivals")  # under a player's id, by their rival's


@dataclass(frozen=True, slots=True)
class OwnDuels:
    slow_duels: tuple[str, ...] = ()  # ids: those that are live, and the latest that have ended
    refused_makers: tuple[str, ...] = ()  # whose offers they do not take; the latest last


OWN_DUELS = GuestPart(OwnDuels)


def read(storage: Storage, duel_id: str) -> Stored[SlowDuel]:
    is_id = re.fullmatch(MATCH_ID, duel_id)
    return DUELS.read(storage, duel_id) if is_id else DUELS.empty(duel_id)


def read_all(storage: Storage, duel_ids: Iterable[str]) -> list[SlowDuel]:
    return [duel for _, duel in DUELS.find_many(storage, list(map(DUELS.key, duel_ids)))]


def duel_put(stored: Stored[SlowDuel], duel: SlowDuel) -> Put:
    """It lasts as long as its record will."""
    return stored.put(duel, duel.latest_end_ms + RECORD_LIFE_MS)


def score_puts(storage: Storage, duel: SlowDuel, times: int = 1) -> list[Put]:
    """For a finished duel. With -1, they take it out again."""
    puts = []
    for player_id in duel.player_ids:
        stored = SCORES.read(storage, player_id, duel.rival_of(player_id))
        outcome = duel.outcome_for(player_id)
        assert outcome is not None
        score = (stored.value or Score()).counting(outcome, times)
        puts.append(stored.put(score, storage.clock.now_ms() + SCORE_LIFE_MS))
    return puts
