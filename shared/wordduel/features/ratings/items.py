"""What is stored for ratings: a player's own in their guest, its history, and the leaderboards."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from wordduel.features.ratings.rules.scale import Outcome, Rating
from wordduel.game.durations import DAY_MS
from wordduel.game.modes import ModeName
from wordduel.platform.codes import in_time_order
from wordduel.platform.repository import Repository
from wordduel.platform.store import Put
from wordduel.players.guests import ESTABLISHED_LIFE_MS, Copy, Guest, GuestPart

MATCHES_NEEDED = 30
AGAINST_PEOPLE_NEEDED = 10
IDLE_LIMIT_MS = 30 * DAY_MS


@dataclass(frozen=True, slots=True)
class Ratings:
    ratings: Mapping[ModeName, Rating] = field(default_factory=dict)


RATINGS = GuestPart(Ratings)


@dataclass(frozen=True, slots=True)
class Listing:
    listed: bool = True
    unlisted: bool = False  # by the operator, whatever `listed` says

    @property
    def is_shown(self) -> bool:
        return self.listed and not self.unlisted


LISTING = GuestPart(Listing)


@dataclass(frozen=True, slots=True)
class Leader:
    """A leaderboard is one partition, with a row for each listed player, sorted by rating."""

    player_id: str
    name: str
    rating: int
    matches: int


LEADERS = Repository(Leader, "leaderboard")


def leaderboard_rows(guest: Guest) -> Iterator[Copy]:
    if guest.banned or not LISTING.of(guest).is_shown:
        return
    for mode, rating in RATINGS.of(guest).ratings.items():
        if rating.matches >= MATCHES_NEEDED and rating.against_people >= AGAINST_PEOPLE_NEEDED:
            key = LEADERS.key(mode, f"{max(0, rating.value):05}#{guest.player_id}")
            leader = Leader(guest.player_id, guest.name, rating.value, rating.matches)
            yield Copy(LEADERS, key, leader, expires_ms=rating.latest_ms + IDLE_LIMIT_MS)


@dataclass(frozen=True, slots=True)
class Step:
    """What one rated match did to a player's rating."""

    match_id: str
    mode: ModeName
    at_ms: int
    number: int  # in the order applied, which a late event makes differ from the order played
    before: int
    after: int


STEPS = Repository(Step, "ratings")


def noting_step(player_id: str, outcome: Outcome, before: Rating, after: Rating) -> Put:
    match_id, mode, at_ms = outcome.match_id, outcome.mode, outcome.at_ms
    step = Step(match_id, mode, at_ms, after.matches, before.value, after.value)
    place = STEPS.empty(steps_id(player_id, mode), in_time_order(at_ms, match_id))
    return place.put(step, at_ms + ESTABLISHED_LIFE_MS)


def steps_id(player_id: str, mode: ModeName) -> str:
    return f"{player_id}#{mode}"
