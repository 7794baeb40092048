"""Guests: players with a token on each device, and no account."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from wordduel.features.matches.rules.record import Tally
from wordduel.features.puzzles.rules import DailyTally, Puzzle
from wordduel.features.ratings.rules.scale import Rating
from wordduel.features.rooms.rules.seating import Person
from wordduel.game.board import Board
from wordduel.game.durations import DAY_MS, end_of_day
from wordduel.game.modes import ModeName
from wordduel.game.refusal import Refusal
from wordduel.platform import old_data
from wordduel.platform.ports import Storage
from wordduel.platform.repository import Repository, Stored
from wordduel.platform.writes import Contended, attempts, try_write
from wordduel.players import tokens
from wordduel.players.tokens import Device

NEW_LIFE_MS = 30 * DAY_MS
ESTABLISHED_LIFE_MS = 365 * DAY_MS
REMEMBERED_SIGN_OUTS = 10


@dataclass(frozen=True, slots=True)
class Guest:
    """One item, so that all of it lasts as long as they do, and one read brings it to a room."""

    player_id: str
    name: str
    devices: tuple[Device, ...]  # oldest first
    expires_ms: int
    newcomer: bool = True
    rooms: tuple[str, ...] = ()  # where they last asked for a seat, latest first
    recovery_hash: str = field(default="", repr=False)
    tallies: Mapping[ModeName, Tally] = field(default_factory=dict)
    has_uncounted_matches: bool = False  # perhaps, from before there were tallies
    ratings: Mapping[ModeName, Rating] = field(default_factory=dict)
    listed: bool = True
    dailies: Mapping[str, DailyTally] = field(default_factory=dict)  # by language
    active_days: tuple[int, ...] = ()  # lately, so that usage counts them once on each
    banned: bool = False
    unlisted: bool = False  # by the operator, whatever `listed` says
    established: bool = False  # they have something to lose, and so are kept for longer
    # These two are not in `devices`, where a new field would stop release 1.1 from writing.
    used_ms: Mapping[str, int] = field(default_factory=dict)  # by device id; to the day at least
    signed_out: tuple[str, ...] = field(default=(), repr=False)  # the latest tokens' hashes
    drafted_recovery_hash: str = field(default="", repr=False)

    @property
    def person(self) -> Person:
        strengths = {mode: rating.strength(mode) for mode, rating in self.ratings.items()}
        return Person(self.player_id, self.name, strengths)

    @property
    def may_be_on_leaderboards(self) -> bool:
        return self.listed and not (self.unlisted or self.banned)

    def has_device(self, device_id: str) -> bool:
        return any(device.id == device_id for device in self.devices)

    def without_device(self, device_id: str) -> "Guest":
        gone = [device.token_hash for device in self.devices if device.id == device_id]
        return replace(
            self,
            devices=tuple(device for device in self.devices if device.id != device_id),
            used_ms={id_: at_ms for id_, at_ms in self.used_ms.items() if id_ != device_id},
            signed_out=(*self.signed_out, *gone)[-REMEMBERED_SIGN_OUTS:],
        )

    def kept_from(self, at_ms: int) -> "Guest":
        """From the end of that day, so that one write covers all of the day's use."""
        life_ms = ESTABLISHED_LIFE_MS if self.established else NEW_LIFE_MS
        return replace(self, expires_ms=max(self.expires_ms, end_of_day(at_ms) + life_ms))

    def established_at(self, at_ms: int) -> "Guest":
        return replace(self, established=True).kept_from(at_ms)

    def having_finished(self, puzzle: Puzzle, board: Board, at_ms: int) -> "Guest":
        guest = self.established_at(at_ms)
        if puzzle.day is None:
            return guest
        tally = self.dailies.get(puzzle.language, DailyTally()).counting(puzzle.day, board)
        return replace(guest, dailies={**self.dailies, puzzle.language: tally})


@dataclass(frozen=True, slots=True)
class SignIn:
    """A guest, on one of their devices."""

    guest: Guest
    device: Device
    token: str = field(repr=False)

    @property
    def key(self) -> str:
        """What a cookie holds in place of the token."""
        return self.device.flip(self.token)


GUESTS = Repository(Guest, "player", "guest", converters=[old_data.guest])


def create(storage: Storage, name: str, platform: str | None = None) -> SignIn:
    for _ in attempts(storage):
        player_id, now_ms = storage.rng.randbytes(10).hex(), storage.clock.now_ms()
        device, token = tokens.issue(player_id, platform, now_ms, storage.rng)
        guest = Guest(player_id, name, (device,), 0, used_ms={device.id: now_ms}).kept_from(now_ms)
        if try_write(storage, GUESTS.empty(player_id).put(guest, guest.expires_ms)):
            return SignIn(guest, device, token)
    raise Contended


def find(storage: Storage, player_id: str) -> Guest:
    """Someone other than the caller."""
    guest = GUESTS.read(storage, player_id).value if is_id(player_id) else None
    if guest is None:
        raise Refusal("not_found", "No player has this id.")
    return guest


def is_id(text: str) -> bool:
    return bool(re.fullmatch(tokens.PLAYER_ID, text))


def require_unbanned(guest: Guest) -> None:
    if guest.banned:
        raise banned()


def require(storage: Storage, player_id: str) -> tuple[Stored[Guest], Guest]:
    stored = GUESTS.read(storage, player_id)
    if stored.value is None:
        raise unknown()
    return stored, stored.value


def change(storage: Storage, player_id: str, edit: Callable[[Guest], Guest]) -> Guest:
    """Not for what a leaderboard shows: see `leaderboards.saving`."""

    def edited(guest: Guest | None) -> tuple[Guest, int]:
        if guest is None:
            raise unknown()
        guest = edit(guest)
        return guest, guest.expires_ms

    return GUESTS.update(storage, player_id, edited)


def unknown() -> Refusal:
    return Refusal("unauthorized", "The server does not know this token.")


def banned() -> Refusal:
    return Refusal("banned", "The site's operator has banned this player.")
