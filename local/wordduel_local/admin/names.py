"""Finding players and groups by name, showing what was found, and giving a new name."""

from collections.abc import Callable, Iterable, Sequence

from rich.table import Table

from wordduel_local.admin.output import table
from wordduel_local.errors import UsageError
from wordduel_words.offence import squeezed

_ROWS_SHOWN = 50


def holds(name: str, text: str) -> bool:
    part = squeezed(text)
    return part in squeezed(name) if part else text in name


def closest_first(name: str, id_: str) -> tuple[int, str, str]:
    """Whatever has just the name that was asked for comes first."""
    return len(name), name.casefold(), id_


def found_table(
    thing: str, headings: Sequence[str], rows: Sequence[Sequence[object]]
) -> list[str | Table]:
    if not rows:
        return [f"No {thing} was found."]
    rest = f"The first {_ROWS_SHOWN} of {len(rows):,} {thing}s. --json gives them all."
    return [table(headings, rows[:_ROWS_SHOWN]), *([rest] if len(rows) > _ROWS_SHOWN else [])]


def with_earlier(name: str, reported_as: Iterable[str]) -> str:
    earlier = dict.fromkeys(other for other in reported_as if other != name)
    return name + (f" (was {', '.join(earlier)})" if earlier else "")


def given(name: str, checked: Callable[[str], str]) -> str:
    try:
        return checked(name)
    except ValueError as error:
        raise UsageError(f"NAME: {error}.") from None
