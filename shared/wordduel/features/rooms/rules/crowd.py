"""Seating a crowd by rating."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean


@dataclass(frozen=True, slots=True)
class Caller:
    player_id: str
    rating: int


@dataclass(frozen=True, slots=True)
class Table:
    """Those who are sent to one room."""

    room: str
    rating: int  # of its players, on average
    player_ids: tuple[str, ...] = ()


def seat_by_rating(
    callers: Sequence[Caller], seats: int, vacancies: Sequence[Table], codes: Sequence[str]
) -> list[Table]:
    """`callers` are in the order of their coming, and `codes` are for new rooms.

    Each vacancy goes to whoever is nearest in rating, since someone is waiting there. The latest
    callers are left out if they cannot fill a room, and the rest sit with their neighbours.
    """
    waiting, tables = list(callers), []
    for vacancy in vacancies[: len(callers)]:
        nearest = min(waiting, key=lambda caller: abs(caller.rating - vacancy.rating))
        waiting.remove(nearest)
        tables.append(Table(vacancy.room, vacancy.rating, (nearest.player_id,)))
    in_order = sorted(waiting[: len(waiting) // seats * seats], key=lambda caller: caller.rating)
    for code, start in zip(codes, range(0, len(in_order), seats), strict=False):
        group = in_order[start : start + seats]
        rating = round(fmean(caller.rating for caller in group))
        tables.append(Table(code, rating, tuple(caller.player_id for caller in group)))
    return tables
