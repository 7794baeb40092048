"""Giving a guest what it would take many matches to earn."""

from dataclasses import replace

from wordduel.app.personal_data import PERSONAL_DATA
from wordduel.players import guests

PARTS = {name: each.part for each in PERSONAL_DATA.parts for name in each.part.field_names}


def edit_guest(storage, player_id, changes):
    """`changes` can name the guest's own fields, and those of any feature's part."""

    def edited(guest):
        for name, value in changes.items():
            edit = PARTS[name].edited if name in PARTS else replace
            guest = edit(guest, **{name: value})
        return guest

    return guests.change(storage, player_id, edited)
