"""Which matches are rated, and how each counts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from wordduel.features.matches.rules.match import Level, Match, ModeName, Options
from wordduel.features.matches.rules.record import Record
from wordduel.features.rooms.rules.room import Room


@dataclass(frozen=True)
class Outcome:
    match_id: str
    mode: ModeName
    at_ms: int
    ranks: Mapping[str, int | None]  # by player; None for one who left or resigned
    bots: Sequence[tuple[Level, int]]  # with their ranks

    @classmethod
    def of(cls, record: Record) -> "Outcome":
        standings = record.result.standings
        ranks = {
            s.player.player_id: None if s.player.seat in record.retired else s.rank
            for s in standings
            if s.player.player_id
        }
        bots = [(s.player.bot, s.rank) for s in standings if s.player.bot]
        return cls(record.id, record.options.mode, record.finished_ms, ranks, bots)


def is_rated(match: Match | Record) -> bool:
    return match.ticketed and _is_long_enough(match.options) and not match.interrupted


def is_room_rated(room: Room) -> bool:
    """Of its latest match, or in the lobby of the one that would begin now."""
    return is_rated(room.match) if room.match else room.ticketed and _is_long_enough(room.options)


def _is_long_enough(options: Options) -> bool:
    """One round of a race is mostly luck."""
    return options.rounds != 1
