"""What a command prints. Players choose their names, so no text here may control a terminal."""

import io
import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, TypeVar

from rich import box
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn
from rich.table import Column, Table

T = TypeVar("T")

_LINE_EVERY_STEPS = 50_000
_NEVER_WRAPPED = 1000


@dataclass(frozen=True)
class Answer:
    data: dict[str, Any]  # for scripts
    parts: Sequence[str | Table] = field(default_factory=list)  # for people; if none, the data
    failure: str | None = None


def show(answer: Answer, *, as_json: bool) -> None:
    if as_json or not answer.parts:
        print(json.dumps(answer.data, indent=None if as_json else 2))  # ASCII, with escapes
        return
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    width = None if sys.stdout.isatty() else _NEVER_WRAPPED
    console = Console(markup=False, highlight=False, emoji=False, width=width)
    for part in answer.parts:
        console.print(printable(part) if isinstance(part, str) else part)


def warn(message: str) -> None:
    print(f"wordduel: {printable(message)}", file=sys.stderr)


def printable(text: str) -> str:
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> Table:
    """Put names last: one that is written from right to left can reorder what follows it."""
    columns = (Column(h, overflow="fold", no_wrap=h in ("Id", "Date")) for h in headings)
    drawn = Table(
        *columns,
        box=box.SIMPLE_HEAD,
        show_edge=False,
        padding=(0, 1, 0, 0),
        show_header=any(headings),
    )
    for row in rows:
        drawn.add_row(*(f"{c:,}" if isinstance(c, int) else printable(str(c)) for c in row))
    return drawn


def when(at_ms: int) -> str:
    return datetime.fromtimestamp(at_ms // 1000, UTC).strftime("%Y-%m-%d %H:%M")


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def tracked(doing: str, steps: Iterable[T], total: int | None = None) -> Iterator[T]:
    """Progress on standard error: a bar for a terminal, or else a line now and then."""
    console = Console(stderr=True)
    columns = doing, BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task(doing, total=total)
        for done, step in enumerate(steps, 1):
            yield step
            if console.is_terminal:
                bar.update(task, completed=done)
            elif done % _LINE_EVERY_STEPS == 0:
                print(f"{doing}: {done:,}", file=sys.stderr)
