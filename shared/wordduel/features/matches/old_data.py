"""Keeping a guest's tallies, which outlive the records that they count."""

from dataclasses import replace
from functools import partial, reduce

from wordduel.features.matches import items
from wordduel.features.matches.items import LISTS, counting
from wordduel.platform.ports import Storage
from wordduel.platform.writes import if_writable
from wordduel.players import guests
from wordduel.players.guests import Guest


def with_old_matches(storage: Storage, guest: Guest) -> Guest:
    """Those of an earlier release had no event, so they are counted when the guest comes back."""
    if not guest.has_uncounted_matches:
        return guest
    old = [e.match_id for _, e in LISTS.find_all(storage, guest.player_id) if not e.counted]
    guest = reduce(counting, items.find_records(storage, old), guest)
    return replace(guest, has_uncounted_matches=False)


def brought_up_to_date(storage: Storage, guest: Guest) -> Guest:
    if not guest.has_uncounted_matches:
        return guest
    with if_writable():
        return guests.change(storage, guest.player_id, partial(with_old_matches, storage))
    return with_old_matches(storage, guest)
