"""A party that release 1.1 stored was kept for 30 days from its opening, and so were its players'
items. Any use gives it the longer life."""

from wordduel.features.parties.rules import attendance
from wordduel.features.parties.rules.party import Party


def has_short_life(party: Party) -> bool:
    return not party.kept_until_ms


def with_longer_life(party: Party, now_ms: int) -> Party:
    return attendance.noting_adjournment(party, now_ms).kept_from(now_ms)
