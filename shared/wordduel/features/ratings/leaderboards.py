"""A leaderboard is one partition, with a row for each listed player, sorted by rating."""

from dataclasses import dataclass
from itertools import islice

from wordduel.features.matches.rules.match import ModeName
from wordduel.game.durations import DAY_MS
from wordduel.platform.ports import Storage
from wordduel.platform.repository import Repository, Stored
from wordduel.platform.store import Delete, ItemKey, Put, Write
from wordduel.players.guests import Guest
from wordduel.players.models import LeaderView

SHOWN = 100
MATCHES_NEEDED = 30
AGAINST_PEOPLE_NEEDED = 10
IDLE_LIMIT_MS = 30 * DAY_MS


@dataclass(frozen=True, slots=True)
class Leader:
    player_id: str
    name: str
    rating: int
    matches: int


LEADERS = Repository(Leader, "leaderboard")


def top(storage: Storage, mode: ModeName) -> list[LeaderView]:
    leaders = [row for _, row in islice(LEADERS.find_all(storage, mode, descending=True), SHOWN)]
    ratings = [leader.rating for leader in leaders]
    return [
        {
            "rank": 1 + ratings.index(leader.rating),
            "player_id": leader.player_id,
            "name": leader.name,
            "rating": leader.rating,
            "matches": leader.matches,
        }
        for leader in leaders
    ]


def saving(storage: Storage, stored: Stored[Guest], guest: Guest | None) -> list[Write]:
    """The writes that store a guest, or with None delete them, and bring their rows into line."""
    before, after = _rows(stored.value), _rows(guest)
    changed = [key for key in before | after if before.get(key) != after.get(key)]
    # An idle player's row expires by itself, so it may or may not be there.
    versions = {key: item.version for key, item in storage.store.read_many(changed).items()}
    writes: list[Write] = [stored.put(guest, guest.expires_ms) if guest else stored.delete()]
    for key in changed:
        if key in after:
            writes.append(Stored(LEADERS, key, version=versions.get(key)).put(*after[key]))
        elif key in versions:
            writes.append(Delete(key, versions[key]))
    return writes


def rows_of(guest: Guest) -> list[Put]:
    return [Stored(LEADERS, key).put(*row) for key, row in _rows(guest).items()]


def _rows(guest: Guest | None) -> dict[ItemKey, tuple[Leader, int]]:
    """With the times at which they expire."""
    if guest is None or not guest.may_be_on_leaderboards:
        return {}
    return {
        LEADERS.key(mode, f"{max(0, rating.value):05}#{guest.player_id}"): (
            Leader(guest.player_id, guest.name, rating.value, rating.matches),
            rating.latest_ms + IDLE_LIMIT_MS,
        )
        for mode, rating in guest.ratings.items()
        if rating.matches >= MATCHES_NEEDED and rating.against_people >= AGAINST_PEOPLE_NEEDED
    }
