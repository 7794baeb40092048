"""What can happen. Each kind is stored under `event#ID`, with its name as the sort key."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass

from wordduel.features.matches.rules.match import Level, ModeName
from wordduel.features.puzzles.rules import PuzzleKind
from wordduel.game.durations import DAY_MS
from wordduel.platform.repository import Repository
from wordduel.platform.store import ItemKey, Put, Write

# The stream's filter in template.yaml names this too.
EVENT_PREFIX = "event#"
EVENT_LIFE_MS = 30 * DAY_MS


@dataclass(frozen=True, slots=True)
class MatchDecided:
    """Its last reveal has begun, and its record says the rest."""

    match_id: str
    quick: bool


MATCHES_DECIDED = Repository(MatchDecided, "event", "MatchDecided")


@dataclass(frozen=True, slots=True)
class RatedMatchAbandoned:
    """Everyone left before it was decided, so it has no record."""

    match_id: str
    mode: ModeName
    abandoned_ms: int
    player_ids: tuple[str, ...]
    bots: tuple[Level, ...]


RATED_MATCHES_ABANDONED = Repository(RatedMatchAbandoned, "event", "RatedMatchAbandoned")


@dataclass(frozen=True, slots=True)
class PuzzleFinished:
    """A player's guess solved it, or used their last row."""

    puzzle_id: str
    kind: PuzzleKind
    language: str
    player_id: str
    solved_in: int | None
    finished_ms: int
    puzzle_expires_ms: int


PUZZLES_FINISHED = Repository(PuzzleFinished, "event", "PuzzleFinished")


@dataclass(frozen=True, slots=True)
class PartyBegun:
    """Its first round has been dealt."""

    begun_ms: int


PARTIES_BEGUN = Repository(PartyBegun, "event", "PartyBegun")


@dataclass(frozen=True, slots=True)
class PartyJoined:
    """One for each player, since a consumer's transaction could not hold a whole party."""

    player_id: str
    joined_ms: int


PARTIES_JOINED = Repository(PartyJoined, "event", "PartyJoined")


@dataclass(frozen=True, slots=True)
class PartyProlonged:
    """It now outlasts what is kept for its players about it."""

    code: str


PARTIES_PROLONGED = Repository(PartyProlonged, "event", "PartyProlonged")


def party_begun(now_ms: int) -> Put:
    return PARTIES_BEGUN.empty(_new_id()).put(PartyBegun(now_ms), now_ms + EVENT_LIFE_MS)


def party_joined(player_id: str, now_ms: int) -> Put:
    event = PartyJoined(player_id, now_ms)
    return PARTIES_JOINED.empty(_new_id()).put(event, now_ms + EVENT_LIFE_MS)


def party_prolonged(code: str, now_ms: int) -> Put:
    return PARTIES_PROLONGED.empty(_new_id()).put(PartyProlonged(code), now_ms + EVENT_LIFE_MS)


def new_events(writes: Iterable[Write]) -> list[ItemKey]:
    """What the stream's filter lets through of a transaction."""
    created = (write.key for write in writes if write.replaces is None)
    return [key for key in created if key.partition.startswith(EVENT_PREFIX)]


def _new_id() -> str:
    return secrets.token_hex(12)
