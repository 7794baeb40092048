"""What a guest is told about themselves, and what they can change."""

from dataclasses import replace
from typing import Any, Literal, get_args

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
from wordduel.platform.models import Int64, NamedEnum
from wordduel.platform.ports import Ports, Storage
from wordduel.platform.writes import Contended, attempts, try_write
from wordduel.players import guests, presence
from wordduel.players.guests import Guest
from wordduel.players.models import DeviceView, Identity


class Statistics(TypedDict):
    """They last as long as the guest."""

    race: RaceStatistics
    """Their races."""
    duel: DuelStatistics
    """Their duels."""
    daily: dict[str, DailyStatistics]
    """By language, for those in which they have finished one."""


class Profile(Identity):
    """The caller."""

    newcomer: bool
    """Whether their next quick race has only one round."""
    room: str | None
    """The code of the latest room or party in which they have a place."""
    listed: bool
    """False keeps them off the leaderboards."""
    has_recovery_code: bool
    """Whether they have made one."""
    expires_at: Int64
    """When the guest lapses unless they come back, in Unix milliseconds."""
    stats: Statistics
    """What their matches and daily words add up to."""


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
    """When their oldest device was added. Null for a token from release 1.0."""
    stats: Statistics
    """What their matches and daily words add up to."""
    holds: list[Holding]
    """The kinds of thing that they have, if any. Later releases may add others."""


class Export(TypedDict):
    """All that is stored about the caller. Only the last six lists differ between pages."""

    profile: Profile
    """The player."""
    devices: list[DeviceView]
    """At most 10, oldest first."""
    rooms: list[str]
    """The codes of those that they entered lately."""
    steps: list[RatingStep]
    """The latest 5,000 of each mode, in the order in which they were applied."""
    streak_dates: dict[str, list[str]]
    """By language, every date that they began in time and solved."""
    active_dates: list[str]
    """The dates, in UTC, of their last month of play. They serve to count players."""
    matches: list[MatchRecord]
    """Up to 250, newest first."""
    puzzles: list[PuzzleSummary]
    """Up to 500, finished or not."""
    parties: list[PartyRecord]
    """Up to 50 that they joined, newest first."""
    hosted: list[PartySummary]
    """Up to 50 parties that they hosted, newest first."""
    lists: list[UsedList]
    """Their own words for parties, newest first."""
    older_steps: list[RatingStep]
    """Those before `steps`, newest first. The first page has none."""
    cursor: str | None
    """Pass it back for the next page. Null on the last."""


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


ENUMS = (NamedEnum("Holding", get_args(Holding), "A kind of thing that a guest can have."),)
