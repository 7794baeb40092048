"""What a guest is told about themselves, and what they can change."""

from dataclasses import replace
from typing import Any, Literal

from typing_extensions import TypedDict

from wordduel.features.matches import old_data
from wordduel.features.matches.models import DuelStatistics, MatchRecord, RaceStatistics
from wordduel.features.matches.rules.record import Tally
from wordduel.features.parties.models import PartyRecord, PartySummary
from wordduel.features.parties.word_lists import UsedList
from wordduel.features.puzzles.models import DailyStatistics, PuzzleSummary
from wordduel.features.puzzles.views import _daily_view
from wordduel.features.ratings import items
from wordduel.features.ratings.models import RatingStep
from wordduel.features.ratings.views import rating_view
from wordduel.platform.models import Int64
from wordduel.platform.ports import Ports, Storage
from wordduel.platform.writes import Contended, attempts, try_write
from wordduel.players import guests, presence
from wordduel.players.guests import Guest
from wordduel.players.models import DeviceView, Identity


class Statistics(TypedDict):
    """They last as long as the guest."""

    race: RaceStatistics
    duel: DuelStatistics
    daily: dict[str, DailyStatistics]


class Profile(Identity):
    """The caller."""

    newcomer: bool
    room: str | None
    listed: bool
    has_recovery_code: bool
    expires_at: Int64
    stats: Statistics


Holding = Literal[
    "matches",
    "daily_words",
    "unfinished_words",
    "challenges",
    "joined_parties",
    "hosted_parties",
    "word_lists",
    "seat",
    "recovery_code",
    "other_devices",
]


class Holdings(Identity):
    """What the caller has. Asking does not make them the browser's latest guest."""

    created_at: Int64 | None
    stats: Statistics
    holds: list[Holding]


class Export(TypedDict):
    """All that is stored about the caller. Only the last six lists differ between pages."""

    profile: Profile
    devices: list[DeviceView]
    rooms: list[str]
    steps: list[RatingStep]
    streak_dates: dict[str, list[str]]
    active_dates: list[str]
    matches: list[MatchRecord]
    puzzles: list[PuzzleSummary]
    parties: list[PartyRecord]
    hosted: list[PartySummary]
    lists: list[UsedList]
    older_steps: list[RatingStep]
    cursor: str | None


def edit(storage: Storage, player_id: str, changes: dict[str, Any]) -> Guest:
    for _ in attempts(storage):
        stored, before = guests.require(storage, player_id)
        guest = replace(before, **changes)
        if guest == before or try_write(storage, *items.saving(storage, stored, guest)):
            return guest
    raise Contended


def profile(ports: Ports, guest: Guest) -> Profile:
    return {
        "player_id": guest.player_id,
        "name": guest.name,
        "newcomer": guest.newcomer,
        "room": presence.current_venue(ports, guest),
        "listed": guest.listed and not guest.unlisted,
        "has_recovery_code": bool(guest.recovery_hash),
        "expires_at": guest.expires_ms,
        "stats": stats(ports, guest),
    }


def stats(storage: Storage, guest: Guest) -> Statistics:
    guest = old_data.brought_up_to_date(storage, guest)
    races, duels = guest.tallies.get("race", Tally()), guest.tallies.get("duel", Tally())
    return {
        "race": {
            "played": races.played,
            "won": races.won,
            "rounds": races.rounds,
            "solved_in": list(races.solved_in),
            "rating": rating_view(guest.ratings.get("race")),
        },
        "duel": {
            "played": duels.played,
            "won": duels.won,
            "rating": rating_view(guest.ratings.get("duel")),
        },
        "daily": {
            language: _daily_view(tally, storage.clock.now_ms())
            for language, tally in guest.dailies.items()
        },
    }
