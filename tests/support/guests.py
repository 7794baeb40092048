"""Giving a guest what it would take many matches to earn."""

from dataclasses import replace

from wordduel.app.personal_data import PERSONAL_DATA
from wordduel.features.ratings.rules.progress import Progress
from wordduel.features.ratings.rules.scale import Rating
from wordduel.players import guests

PARTS = {name: each.part for each in PERSONAL_DATA.parts for name in each.part.field_names}


def listed_at(mode, value, now_ms, matches=30, against_people=10, days=5, rivals=5):
    """Changes for `edit_guest`. By default they are just enough for the leaderboard."""
    progress = Progress(
        matches, against_people, tuple(range(days)), tuple("abcde")[:rivals], now_ms
    )
    rating = Rating(value, 50, matches, against_people, now_ms)
    return {"newcomer": False, "ratings": {mode: rating}, "progress": {mode: progress}}


def edit_guest(storage, player_id, changes):
    """`changes` can name the guest's own fields, and those of any feature's part."""

    def edited(guest):
        for name, value in changes.items():
            edit = PARTS[name].edited if name in PARTS else replace
            guest = edit(guest, **{name: value})
        return guest

    return guests.change(storage, player_id, edited)
