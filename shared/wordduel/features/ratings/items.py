"""What is stored for ratings: a player's own in their guest, its history, who has met whom, and
the leaderboards."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal

from wordduel.features.ratings.rules.meetings import Meeting, Pair
from wordduel.features.ratings.rules.progress import (
    AGAINST_PEOPLE_NEEDED,
    IDLE_LIMIT_MS,
    MATCHES_NEEDED,
    Progress,
)
from wordduel.features.ratings.rules.scale import Rating
from wordduel.game.durations import DAY_MS
from wordduel.game.modes import ModeName
from wordduel.platform.codes import in_time_order
from wordduel.platform.ports import Storage
from wordduel.platform.repository import Repository, Stored
from wordduel.platform.store import ItemKey, Put
from wordduel.players import tokens
from wordduel.players.guests import ESTABLISHED_LIFE_MS, Copy, Guest, GuestPart

_MEETINGS_KEPT = 30  # more than a day's, for events that are run late and out of order


@dataclass(frozen=True, slots=True)
class Ratings:
    ratings: Mapping[ModeName, Rating] = field(default_factory=dict)
    # Release 1.1 kept none: see `matches.old_data.with_progress`.
    progress: Mapping[ModeName, Progress] = field(default_factory=dict)
    # The steps that a rating's `matches` leaves out: refunds, resets, and all before a reset.
    other_steps: Mapping[ModeName, int] = field(default_factory=dict)
    voided_ms: int = 0

    def next_step(self, mode: ModeName) -> int:
        rating = self.ratings.get(mode)
        return (rating.matches if rating else 0) + self.other_steps.get(mode, 0) + 1


RATINGS = GuestPart(Ratings)


@dataclass(frozen=True, slots=True)
class Listing:
    listed: bool = True
    unlisted: bool = False  # by the operator, whatever `listed` says
    held_off: bool = False  # for their speed, until an operator looks

    @property
    def is_shown(self) -> bool:
        return self.listed and not self.unlisted and not self.held_off


LISTING = GuestPart(Listing)


@dataclass(frozen=True, slots=True)
class Leader:
    """A leaderboard is one partition, with a row for each listed player, sorted by rating."""

    player_id: str
    name: str
    rating: int
    matches: int
    has_progress: bool = False  # If not, they are listed by release 1.1's rules.
    banned_until_ms: int = 0  # The row waits unseen, since nothing is written when a ban ends.


LEADERS = Repository(Leader, "leaderboard")


def leaderboard_rows(guest: Guest) -> Iterator[Copy]:
    if (guest.banned and not guest.banned_until_ms) or not LISTING.of(guest).is_shown:
        return
    own = RATINGS.of(guest)
    for mode, rating in own.ratings.items():
        progress = own.progress.get(mode)
        if progress.is_enough if progress else _was_enough(rating):
            key = LEADERS.key(mode, f"{max(0, rating.value):05}#{guest.player_id}")
            who, until_ms = (guest.player_id, guest.name), guest.banned_until_ms
            leader = Leader(*who, rating.value, rating.matches, bool(progress), until_ms)
            yield Copy(LEADERS, key, leader, (progress or rating).latest_ms + IDLE_LIMIT_MS)


def _was_enough(rating: Rating) -> bool:
    """For release 1.1, whose row must be known in order to be moved or taken away."""
    return rating.matches >= MATCHES_NEEDED and rating.against_people >= AGAINST_PEOPLE_NEEDED


StepCause = Literal["match", "refund", "reset"]


@dataclass(frozen=True, slots=True)
class Step:
    """What one rated match did to a player's rating, or what an operator's `void` did."""

    match_id: str  # or an id of its own
    mode: ModeName
    at_ms: int
    number: int  # in the order applied, which a late event makes differ from the order played
    before: int
    after: int
    # The points that each person gave them or took, less any refund. Release 1.1 did not note it.
    by_rival: Mapping[str, float] | None = None
    cause: StepCause = "match"


STEPS = Repository(Step, "ratings")


def steps_id(player_id: str, mode: ModeName) -> str:
    return f"{player_id}#{mode}"


def step_key(player_id: str, mode: ModeName, at_ms: int, match_id: str) -> ItemKey:
    return STEPS.key(steps_id(player_id, mode), in_time_order(at_ms, match_id))


def step_put(player_id: str, step: Step) -> Put:
    place = Stored(STEPS, step_key(player_id, step.mode, step.at_ms, step.match_id))
    return place.put(step, step.at_ms + ESTABLISHED_LIFE_MS)


@dataclass(frozen=True, slots=True)
class PairsMeetings:
    began_ms: tuple[int, ...]


MEETINGS = Repository(PairsMeetings, "meetings", "pair")


class Met:
    """When some pairs have lately met. Each pair's item is under a hash, so it names nobody."""

    def __init__(self, storage: Storage, pairs: Collection[Pair]) -> None:
        ids = {pair: tokens.digest(" ".join(pair))[:32] for pair in pairs}
        found = MEETINGS.read_many(storage, ids.values())
        self._stored = {pair: found[id_] for pair, id_ in ids.items()}
        self._now_ms = storage.clock.now_ms()

    @property
    def meetings(self) -> list[Meeting]:
        return [Meeting(pair, at_ms) for pair in self._stored for at_ms in self._times(pair)]

    def adding(self, meeting: Meeting) -> Put:
        times = tuple(sorted([*self._times(meeting.pair), meeting.began_ms]))[-_MEETINGS_KEPT:]
        return self._stored[meeting.pair].put(PairsMeetings(times), self._now_ms + 2 * DAY_MS)

    def _times(self, pair: Pair) -> tuple[int, ...]:
        found = self._stored[pair].value
        return found.began_ms if found else ()
