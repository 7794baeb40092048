"""What a guest is told about themselves, and what they can change."""

from dataclasses import replace
from typing import Any

from wordduel.features.matches import old_data
from wordduel.features.matches.rules.tally import Tally
from wordduel.features.puzzles.ids import date_of
from wordduel.features.puzzles.streaks import DailyTally
from wordduel.features.ratings import leaderboards
from wordduel.features.ratings.rules.scale import Rating
from wordduel.game.durations import DAY_MS
from wordduel.platform.ports import Ports, Storage
from wordduel.platform.writes import Contended, attempts, try_write
from wordduel.players import guests, whereabouts
from wordduel.players.guests import Guest, SignIn
from wordduel.players.models import (
    DailyStatistics,
    DeviceView,
    Profile,
    RatingView,
    Statistics,
    Welcome,
)
from wordduel.players.tokens import Device


def edit(storage: Storage, player_id: str, changes: dict[str, Any]) -> Guest:
    for _ in attempts(storage):
        stored, before = guests.require(storage, player_id)
        guest = replace(before, **changes)
        if guest == before or try_write(storage, *leaderboards.saving(storage, stored, guest)):
            return guest
    raise Contended


def welcome(sign_in: SignIn) -> Welcome:
    guest = sign_in.guest
    return {"player_id": guest.player_id, "name": guest.name, "token": sign_in.token}


def profile(ports: Ports, guest: Guest) -> Profile:
    return {
        "player_id": guest.player_id,
        "name": guest.name,
        "newcomer": guest.newcomer,
        "room": whereabouts.find(ports, guest),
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
            "rating": _rating_view(guest.ratings.get("race")),
        },
        "duel": {
            "played": duels.played,
            "won": duels.won,
            "rating": _rating_view(guest.ratings.get("duel")),
        },
        "daily": {
            language: _daily_view(tally, storage.clock.now_ms())
            for language, tally in guest.dailies.items()
        },
    }


def devices(guest: Guest, current: Device | None) -> list[DeviceView]:
    return [
        {
            "device_id": device.id,
            "created_at": device.created_ms,
            "used_at": _start_of_day(guest.used_ms.get(device.id)),
            "platform": device.platform,
            "current": device == current,
        }
        for device in guest.devices
    ]


def _start_of_day(at_ms: int | None) -> int | None:
    return None if at_ms is None else at_ms - at_ms % DAY_MS


def _daily_view(tally: DailyTally, now_ms: int) -> DailyStatistics:
    latest_day = tally.as_of(now_ms).latest_day
    return {
        "played": tally.played,
        "solved": sum(tally.solved_in),
        "solved_in": list(tally.solved_in),
        "streak": tally.streak(now_ms),
        "best_streak": tally.best_streak,
        "latest": None if latest_day is None else date_of(latest_day),
    }


def _rating_view(rating: Rating | None) -> RatingView | None:
    if rating is None:
        return None
    return {
        "value": rating.value,
        "provisional": rating.provisional,
        "matches": rating.matches,
        "against_people": rating.against_people,
        "latest_at": rating.latest_ms,
    }
