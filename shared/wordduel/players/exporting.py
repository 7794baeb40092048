"""All that is stored about a guest, as they may see it: no secret's hash, no rival's letters."""

from collections.abc import Callable
from math import ceil
from typing import TypeVar

from wordduel.app import profiles
from wordduel.app.profiles import Export
from wordduel.features.matches import items
from wordduel.features.matches.rules.modes import MODES
from wordduel.features.matches.views import record_view
from wordduel.features.parties import records as party_records
from wordduel.features.parties import word_lists
from wordduel.features.puzzles.items import all_boards
from wordduel.features.puzzles.views import puzzle_summary
from wordduel.features.ratings import views
from wordduel.features.ratings.models import RatingStep
from wordduel.features.ratings.views import change_in_match
from wordduel.platform.models import date_of
from wordduel.platform.ports import Ports, Storage
from wordduel.players import models, presence
from wordduel.players.guests import Guest
from wordduel.players.tokens import Device

# The longest match takes 17 KB, a puzzle 1 KB, and a step of a rating 130 bytes.
MATCHES_AT_ONCE = 250
PUZZLES_AT_ONCE = 500
PARTIES_AT_ONCE = 50
STEPS_AT_ONCE = 5_000

T = TypeVar("T")
Page = Callable[[Storage, str, str, int], tuple[list[T], str | None]]


def export(
    ports: Ports, guest: Guest, current: Device | None, cursor: str, site_url: str, share: float = 1
) -> Export:
    """The cursor joins those of the lists. One that has ended leaves its part empty.

    `share` is how much of a full page to give.
    """
    player_id = guest.player_id
    afters, nexts = iter(cursor.split(".")), []

    def part(page: Page[T], count: int) -> list[T]:
        after = next(afters, "")
        found, following = (
            page(ports, player_id, after, ceil(count * share))
            if after or not cursor
            else ([], None)
        )
        nexts.append(following or "")
        return found

    entries = part(items.list_entries, MATCHES_AT_ONCE)
    played = part(all_boards, PUZZLES_AT_ONCE)
    parties = part(party_records.joined, PARTIES_AT_ONCE)
    hosted = part(party_records.hosted, PARTIES_AT_ONCE)
    lists = part(word_lists.used_lists, PARTIES_AT_ONCE)
    rated: list[RatingStep] = []
    older: list[RatingStep] = []
    for mode in MODES:
        latest, following = views.history(ports, player_id, mode, STEPS_AT_ONCE)
        rated += latest
        if after := next(afters, ""):
            count = ceil(STEPS_AT_ONCE * share)
            found, following = views.history(ports, player_id, mode, count, after)
            older += reversed(found)
        nexts.append(following if following and (after or not cursor) else "")
    by_match = {step["match_id"]: step for step in rated}
    return {
        "profile": profiles.profile(ports, guest),
        "devices": models.device_views(guest, current),
        "rooms": presence.visited(ports, guest),
        "steps": rated,
        "streak_dates": {
            language: list(map(date_of, tally.streak_days))
            for language, tally in guest.dailies.items()
        },
        "active_dates": list(map(date_of, guest.active_days)),
        "matches": [
            record_view(
                record,
                record.seats[player_id],
                by_match.get(record.id) or change_in_match(ports, player_id, record),
            )
            for record in items.find_records(ports, (entry.match_id for entry in entries))
        ],
        "puzzles": [puzzle_summary(puzzle, player_id, board, site_url) for puzzle, board in played],
        "parties": parties,
        "hosted": hosted,
        "lists": lists,
        "older_steps": older,
        "cursor": ".".join(nexts) if any(nexts) else None,
    }
