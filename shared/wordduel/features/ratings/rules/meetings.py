"""How often the same two people may move each other's ratings."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations

from wordduel.game.durations import DAY_MS

MOST_MEETINGS = 3  # in 24 hours, whatever the modes

Pair = tuple[str, str]  # two players' ids, in order


@dataclass(frozen=True, slots=True, order=True)
class Meeting:
    """A match that was rated between two people."""

    pair: Pair
    began_ms: int


def pair_of(one: str, other: str) -> Pair:
    return min(one, other), max(one, other)


def pairs_among(player_ids: Iterable[str]) -> list[Pair]:
    return list(combinations(sorted(player_ids), 2))


def within_a_day(meetings: Iterable[Meeting], at_ms: int) -> tuple[Meeting, ...]:
    """Each once. On either side of that time, since matches are rated in no certain order."""
    return tuple(sorted({each for each in meetings if abs(at_ms - each.began_ms) < DAY_MS}))


def met_too_often(meetings: Iterable[Meeting], at_ms: int) -> tuple[Pair, ...]:
    """The pairs for whom a match that begins then is one too many."""
    counts = Counter(meeting.pair for meeting in within_a_day(meetings, at_ms))
    return tuple(pair for pair, count in counts.items() if count >= MOST_MEETINGS)
