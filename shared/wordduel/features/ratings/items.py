"""A leaderboard is one partition, with a row for each listed player, sorted by rating."""

from dataclasses import dataclass

from wordduel.features.ratings.rules.scale import Outcome, Rating
from wordduel.game.durations import DAY_MS
from wordduel.game.modes import ModeName
from wordduel.platform.codes import in_time_order
from wordduel.platform.ports import Storage
from wordduel.platform.repository import Repository, Stored
from wordduel.platform.store import Delete, ItemKey, Put, Write
from wordduel.players.guests import ESTABLISHED_LIFE_MS, Guest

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


def saving(storage: Storage, stored: Stored[Guest], guest: Guest | None) -> list[Write]:
    """The writes that store a guest, or with None delete them, and bring their rows into line."""
    before, after = _leader_rows(stored.value), _leader_rows(guest)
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
    return [Stored(LEADERS, key).put(*row) for key, row in _leader_rows(guest).items()]


@dataclass(frozen=True, slots=True)
class Step:
    match_id: str
    mode: ModeName
    at_ms: int
    number: int  # in the order applied, which a late event makes differ from the order played
    before: int
    after: int


STEPS = Repository(Step, "ratings")


def steps_partition(player_id: str, mode: ModeName) -> str:
    return STEPS.key(steps_id(player_id, mode)).partition


def noting_step(player_id: str, outcome: Outcome, before: Rating, after: Rating) -> Put:
    match_id, mode, at_ms = outcome.match_id, outcome.mode, outcome.at_ms
    step = Step(match_id, mode, at_ms, after.matches, before.value, after.value)
    place = STEPS.empty(steps_id(player_id, mode), in_time_order(at_ms, match_id))
    return place.put(step, at_ms + ESTABLISHED_LIFE_MS)


def steps_id(player_id: str, mode: ModeName) -> str:
    return f"{player_id}#{mode}"


def _leader_rows(guest: Guest | None) -> dict[ItemKey, tuple[Leader, int]]:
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
