"""What a guest is told about themselves, and what they can change."""

from dataclasses import replace
from typing import Any

from wordduel.protocol.players import (
    DailyStatistics,
    DeviceView,
    Profile,
    RatingView,
    Statistics,
    Welcome,
)
from wordduel.protocol.puzzle_ids import date_of
from wordduel.ratings.scale import Rating
from wordduel.rules.durations import DAY_MS
from wordduel.rules.streaks import DailyTally
from wordduel.service.players import guests, statistics
from wordduel.service.players.guests import Guest, SignIn
from wordduel.service.players.tally import Tally
from wordduel.service.players.tokens import Device
from wordduel.service.ports import Ports, Storage
from wordduel.service.ratings import leaderboards
from wordduel.service.storage.writing import Contended, attempts, try_write
from wordduel.service.venues import whereabouts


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
    guest = statistics.brought_up_to_date(storage, guest)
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
