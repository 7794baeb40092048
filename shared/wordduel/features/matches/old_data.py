"""Making up for what earlier releases did not store about a match, from the match's record."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import reduce
from itertools import chain, count, islice
from typing import cast

from wordduel.features.matches import items
from wordduel.features.matches.items import (
    LISTS,
    RECORDS,
    TALLIES,
    ListEntry,
    MovesByRound,
    Review,
    ReviewedMove,
    StoredMove,
    counting,
)
from wordduel.features.matches.rules.record import Record
from wordduel.features.matches.rules.stakes import outcome_of
from wordduel.features.ratings.items import RATINGS, STEPS, Leader, Step, step_key, steps_id
from wordduel.features.ratings.rules.progress import DAYS_NEEDED, RIVALS_NEEDED, Progress
from wordduel.features.ratings.rules.scale import PROVISIONAL_MATCHES, Rating
from wordduel.game.durations import DAY_MS
from wordduel.game.modes import ModeName
from wordduel.platform.ports import Damaged, Storage
from wordduel.platform.writes import if_writable
from wordduel.players import guests
from wordduel.players.guests import GUESTS, Guest

_MOST_RECORDS_EXAMINED, _RECORDS_AT_ONCE = 500, 50
_LEADERS_EXAMINED_AT_ONCE = 20


def with_old_matches(storage: Storage, guest: Guest) -> Guest:
    """Release 1.0's matches had no event, so they are counted when the guest comes back."""
    if not TALLIES.of(guest).has_uncounted_matches:
        return guest
    old = [e.match_id for _, e in LISTS.find_all(storage, guest.player_id) if not e.counted]
    guest = reduce(counting, items.find_records(storage, old), guest)
    return TALLIES.edited(guest, has_uncounted_matches=False)


def with_progress(storage: Storage, guest: Guest) -> Guest:
    """Release 1.1 did not note a player's days and rivals, so they are worked out once."""
    own = RATINGS.of(guest)
    worked_out = {
        mode: _progress(storage, guest.player_id, mode, rating)
        for mode, rating in own.ratings.items()
        if mode not in own.progress
    }
    return RATINGS.edited(guest, progress={**own.progress, **worked_out}) if worked_out else guest


def brought_up_to_date(storage: Storage, guest: Guest) -> Guest:
    def completed(old: Guest) -> Guest:
        return with_progress(storage, with_old_matches(storage, old))

    own = RATINGS.of(guest)
    if not TALLIES.of(guest).has_uncounted_matches and own.ratings.keys() <= own.progress.keys():
        return guest
    with if_writable():
        return guests.change(storage, guest.player_id, completed)
    return completed(guest)


def who_stays_listed(storage: Storage, mode: ModeName) -> Callable[[Leader], bool]:
    """For one reading of a leaderboard. It examines only so many of release 1.1's rows, from the
    top, and leaves the rest to the next."""
    examined = count()

    def stays(leader: Leader) -> bool:
        if leader.has_progress or next(examined) >= _LEADERS_EXAMINED_AT_ONCE:
            return True
        try:
            guest = GUESTS.read(storage, leader.player_id).value
            progress = guest and RATINGS.of(brought_up_to_date(storage, guest)).progress.get(mode)
        except Damaged:
            return True
        return bool(progress and progress.is_enough)

    return stays


def words_of(storage: Storage, entry: ListEntry) -> tuple[str, ...]:
    """Release 1.0 kept the words only in the record."""
    if not entry.words and (record := RECORDS.read(storage, entry.match_id).value):
        return record.words
    return entry.words


def if_complete(review: Review | None) -> MovesByRound | None:
    """Release 1.0's reviews lack three fields, for which they are worked out again."""
    rounds = [round_["moves"] for round_ in review["rounds"]] if review else []
    is_complete = all("fits" in move for moves in rounds for move in moves)
    return cast(MovesByRound, rounds) if review and is_complete else None


def completed_move(old: StoredMove, new: ReviewedMove) -> ReviewedMove:
    """A figure that a player has seen stays, whatever the lists have become."""
    return {
        **old,
        "fits": new["fits"],
        "candidate": new["candidate"],
        "best_common": new["best_common"],
    }


def _progress(storage: Storage, player_id: str, mode: ModeName, rating: Rating) -> Progress:
    """Their counts of matches stand. Days and rivals come from their records, by today's rules.
    A match whose record has gone gets the benefit of the doubt: it was no forfeit, and any person
    in it was a new rival who counts. If its step has gone too, it was on a day of its own."""
    steps = (s for _, s in STEPS.find_all(storage, steps_id(player_id, mode), descending=True))
    latest = list(islice(steps, _MOST_RECORDS_EXAMINED))
    known, records = _judged(storage, player_id, latest)
    examined, days, undated = {record.id for record in records}, set(known.days), rating.matches
    for step in chain(latest, steps):
        undated -= 1
        if step.match_id not in examined:
            days.add(step.at_ms // DAY_MS)
        if len(days) >= DAYS_NEEDED:
            break
    unnamed = rating.against_people - sum(len(record.seats) > 1 for record in records)
    if len(latest) == _MOST_RECORDS_EXAMINED and latest[-1].match_id in examined:
        unnamed = 0  # So many matches leave no doubt.
    return Progress(
        rating.matches,
        rating.against_people,
        days=tuple(islice(chain(sorted(days), range(undated)), DAYS_NEEDED)),
        rivals=tuple(islice(chain(known.rivals, map(str, range(unnamed))), RIVALS_NEEDED)),
        latest_ms=rating.latest_ms,
    )


def _judged(
    storage: Storage, player_id: str, steps: Sequence[Step]
) -> tuple[Progress, list[Record]]:
    """What these steps' records add up to, and the records that it took to find out."""
    known, examined = Progress(), []
    for start in range(0, len(steps), _RECORDS_AT_ONCE):
        some = steps[start : start + _RECORDS_AT_ONCE]
        records = items.find_records(storage, (step.match_id for step in some))
        provisional = set(_provisional_in(storage, records))
        for record in records:
            rivals = [id_ for id_ in record.seats if (id_, record.id) in provisional]
            known = known.after(outcome_of(record, record.finished_ms), player_id, rivals)
        examined += records
        if len(known.rivals) == RIVALS_NEEDED:
            break
    return known, examined


def _provisional_in(storage: Storage, records: Iterable[Record]) -> Iterator[tuple[str, str]]:
    """Each player and match in which they were provisional, as their own step shows."""
    players = {
        step_key(player_id, record.options.mode, record.finished_ms, record.id): player_id
        for record in records
        for player_id in record.seats
    }
    for stored, step in STEPS.find_many(storage, players):
        if step.number <= PROVISIONAL_MATCHES:
            yield players[stored.key], step.match_id
