"""Keeping a guest's tallies, which outlive the records that they count."""

from dataclasses import replace
from functools import partial, reduce

from wordduel.rules.record import Record
from wordduel.service.matches import records
from wordduel.service.players import guests
from wordduel.service.players.guests import Guest
from wordduel.service.players.match_lists import LISTS
from wordduel.service.players.tally import Tally
from wordduel.service.ports import Storage
from wordduel.service.storage.writing import if_writable


def counting(guest: Guest, record: Record) -> Guest:
    mode = record.options.mode
    tally = guest.tallies.get(mode, Tally()).counting(record, record.seats[guest.player_id])
    return replace(guest, tallies={**guest.tallies, mode: tally})


def with_old_matches(storage: Storage, guest: Guest) -> Guest:
    """Those of an earlier release had no event, so they are counted when the guest comes back."""
    if not guest.has_uncounted_matches:
        return guest
    old = [e.match_id for _, e in LISTS.find_all(storage, guest.player_id) if not e.counted]
    guest = reduce(counting, records.find_many(storage, old), guest)
    return replace(guest, has_uncounted_matches=False)


def brought_up_to_date(storage: Storage, guest: Guest) -> Guest:
    if not guest.has_uncounted_matches:
        return guest
    with if_writable():
        return guests.change(storage, guest.player_id, partial(with_old_matches, storage))
    return with_old_matches(storage, guest)
