"""Making up for what release 1.0 did not store about a match, from the match's record."""

from functools import partial, reduce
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
from wordduel.platform.ports import Storage
from wordduel.platform.writes import if_writable
from wordduel.players import guests
from wordduel.players.guests import Guest


def with_old_matches(storage: Storage, guest: Guest) -> Guest:
    """Release 1.0's matches had no event, so they are counted when the guest comes back."""
    if not TALLIES.of(guest).has_uncounted_matches:
        return guest
    old = [e.match_id for _, e in LISTS.find_all(storage, guest.player_id) if not e.counted]
    guest = reduce(counting, items.find_records(storage, old), guest)
    return TALLIES.edited(guest, has_uncounted_matches=False)


def brought_up_to_date(storage: Storage, guest: Guest) -> Guest:
    if not TALLIES.of(guest).has_uncounted_matches:
        return guest
    with if_writable():
        return guests.change(storage, guest.player_id, partial(with_old_matches, storage))
    return with_old_matches(storage, guest)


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
