"""What is stored of a decided match: its record and review, and its players' lists and tallies."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from wordduel.features.matches.rules.match import Match, Options, Result
from wordduel.features.matches.rules.record import FrozenRound, Record, Tally, freeze
from wordduel.features.matches.rules.stakes import is_rated, outcome_of
from wordduel.features.ratings.rules.meetings import Pair
from wordduel.features.ratings.rules.outcome import Outcome
from wordduel.game.durations import DAY_MS
from wordduel.game.modes import Level, ModeName
from wordduel.game.refusal import Refusal
from wordduel.platform import bounds, old_data
from wordduel.platform.allowances import Rate, ReadingAllowance
from wordduel.platform.codes import MATCH_ID, TIME_ORDER, in_time_order
from wordduel.platform.incoming import require_cursor
from wordduel.platform.ports import Storage, Unavailable
from wordduel.platform.repository import Repository, Stored
from wordduel.platform.store import ItemKey, Put
from wordduel.players.guests import Guest, GuestPart

RECORD_LIFE_MS = 30 * DAY_MS

# Those that have to be worked out, and words tried in them.
REVIEW_ALLOWANCE = ReadingAllowance("reviews", Rate(burst=20, refill_ms=5_000), bounds.REVIEWS)


@dataclass(frozen=True, slots=True)
class MatchDecided:
    """Its last reveal has begun, and its record says the rest."""

    match_id: str
    quick: bool


MATCHES_DECIDED = Repository(MatchDecided, "event", "MatchDecided")


@dataclass(frozen=True, slots=True)
class RatedMatchAbandoned:
    """Everyone left before it was decided, so it has no record."""

    match_id: str
    mode: ModeName
    abandoned_ms: int
    player_ids: tuple[str, ...]
    bots: tuple[Level, ...]
    began_ms: int = 0  # Release 1.1 did not say.
    forfeiters: tuple[str, ...] = ()
    unrated_pairs: tuple[Pair, ...] = ()

    @property
    def outcome(self) -> Outcome:
        return Outcome(
            self.match_id,
            self.mode,
            self.abandoned_ms,
            ranks=dict.fromkeys(self.player_ids),
            bots=[(level, 1) for level in self.bots],
            began_ms=self.began_ms or self.abandoned_ms,
            forfeiters=self.forfeiters,
            unrated_pairs=self.unrated_pairs,
        )


RATED_MATCHES_ABANDONED = Repository(RatedMatchAbandoned, "event", "RatedMatchAbandoned")

RECORDS = Repository(Record, "match", "record", converters=[old_data.record])


def record_expires_ms(record: Record) -> int:
    return record.finished_ms + RECORD_LIFE_MS


def decision_writes(match: Match, *, quick: bool) -> list[Put]:
    """What goes in one transaction with the room. All else follows from the event.

    It is written as the last reveal begins. Any earlier, the record would expose a live word; when
    the reveal ends, it would be lost if everyone had left first.
    """
    record, event = freeze(match), MatchDecided(match.id, quick)
    return [
        RECORDS.empty(match.id).put(record, record_expires_ms(record)),
        MATCHES_DECIDED.empty(match.id).put(event, record_expires_ms(record)),
    ]


def abandonment_writes(match: Match, now_ms: int) -> list[Put]:
    """The same, for a match that everyone left. Only a rated one has consequences."""
    match = replace(match, retired=tuple(player.seat for player in match.players))
    if not is_rated(match):
        return []
    outcome = outcome_of(match, now_ms)
    event = RatedMatchAbandoned(
        match.id,
        outcome.mode,
        now_ms,
        tuple(outcome.ranks),
        tuple(level for level, _ in outcome.bots),
        outcome.began_ms,
        tuple(outcome.forfeiters),
        match.unrated_pairs,
    )
    return [RATED_MATCHES_ABANDONED.empty(match.id).put(event, now_ms + RECORD_LIFE_MS)]


def record_of(storage: Storage, event: MatchDecided) -> tuple[Stored[Record], Record]:
    stored = RECORDS.read(storage, event.match_id)
    if stored.value is None:
        raise Unavailable(f"Match {event.match_id} has no record.")
    return stored, stored.value


def find_record(storage: Storage, player_id: str, match_id: str) -> tuple[Record, int]:
    """A decided match, and the seat that this player had in it."""
    record = RECORDS.read(storage, match_id).value if re.fullmatch(MATCH_ID, match_id) else None
    if record is None or player_id not in record.seats:
        raise Refusal("not_found", "You have no decided match with this id.")
    return record, record.seats[player_id]


def round_of(record: Record, number: int) -> FrozenRound:
    if number > len(record.rounds):
        raise Refusal("invalid", f"round: the last of this match is {len(record.rounds)}.")
    return record.rounds[number - 1]


def find_records(storage: Storage, match_ids: Iterable[str]) -> list[Record]:
    """Those that are still there, newest first."""
    found = RECORDS.find_many(storage, [RECORDS.key(match_id) for match_id in match_ids])
    return sorted((record for _, record in found), key=lambda r: r.finished_ms, reverse=True)


@dataclass(frozen=True, slots=True)
class ListEntry:
    match_id: str
    finished_ms: int
    options: Options
    result: Result
    seat: int
    words: tuple[str, ...] = ()
    counted: bool = False  # its player's tally grew in the write that stored it


LISTS = Repository(ListEntry, "matches", converters=[old_data.list_entry])


def entry_key(player_id: str, record: Record) -> ItemKey:
    return LISTS.key(player_id, in_time_order(record.finished_ms, record.id))


def entry_of(record: Record, seat: int) -> ListEntry:
    return ListEntry(
        record.id, record.finished_ms, record.options, record.result, seat, record.words, True
    )


def entry_put(player_id: str, record: Record) -> Put:
    entry = entry_of(record, record.seats[player_id])
    place = LISTS.empty(player_id, entry_key(player_id, record).sort)
    return place.put(entry, record_expires_ms(record))


@dataclass(frozen=True, slots=True)
class Mention:
    """In place of an entry, for a match that names a player but is not in their history. It is
    how the record is found when they are renamed or forgotten."""

    match_id: str


MENTIONS = Repository(Mention, "mentions")


def mention_put(player_id: str, record: Record) -> Put:
    place = MENTIONS.empty(player_id, in_time_order(record.finished_ms, record.id))
    return place.put(Mention(record.id), record_expires_ms(record))


def list_entries(
    storage: Storage, player_id: str, cursor: str | None, count: int
) -> tuple[list[ListEntry], str | None]:
    """Newest first, and the cursor of any that follow."""
    require_cursor(cursor, TIME_ORDER)
    partition = LISTS.key(player_id).partition
    items = storage.store.read_range(partition, count + 1, after=cursor or None, descending=True)
    live = [entry for item in items if (entry := LISTS.open(storage, item).value)]
    return live[:count], items[count - 1].key.sort if len(live) > count else None


# A review, as it is stored. The reply adds a duel's consequences.
class ValuedWord(TypedDict):
    word: str
    letters: str
    expected_bits: float
    kind: NotRequired[Literal["guess", "pass", "probe"]]
    perfect: NotRequired[float]
    simple: NotRequired[float | None]


class _Move(ValuedWord):
    seat: int
    marks: str
    candidates_before: int
    candidates_after: int
    remaining: list[str] | None
    bits: float
    best: ValuedWord
    skill: NotRequired[int]
    luck: NotRequired[int]
    rival_chance: NotRequired[float]
    lone_words: NotRequired[int]
    fewest_lone_words: NotRequired[int]


class ReviewedMove(_Move):
    fits: bool
    candidate: bool
    best_common: ValuedWord


MovesByRound = list[list[ReviewedMove]]


class StoredMove(_Move):
    """Release 1.0 stored none of these."""

    fits: NotRequired[bool]
    candidate: NotRequired[bool]
    best_common: NotRequired[ValuedWord]


class StoredRound(TypedDict):
    word: str
    moves: list[StoredMove]


class Review(TypedDict):
    rounds: list[StoredRound]


REVIEWS = Repository(Review, "match", "analysis")


@dataclass(frozen=True, slots=True)
class Tallies:
    """They outlive the records that they count."""

    tallies: Mapping[ModeName, Tally] = field(default_factory=dict)
    has_uncounted_matches: bool = False  # perhaps, from before there were tallies


TALLIES = GuestPart(Tallies)


def counting(guest: Guest, record: Record, times: int = 1) -> Guest:
    tallies, mode = TALLIES.of(guest).tallies, record.options.mode
    tally = tallies.get(mode, Tally()).counting(record, record.seats[guest.player_id], times)
    return TALLIES.edited(guest, tallies={**tallies, mode: tally})
