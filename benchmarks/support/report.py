"""Printing figures."""

import math
import statistics
from collections.abc import Iterable, Sequence


def print_table(heading: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """As Markdown, ready for docs/performance.md."""
    cells = [list(heading), *([str(cell) for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    print()
    for row in cells:
        print(f"| {' | '.join(map(str.ljust, row, widths))} |")


def spread(times_ms: list[float]) -> str:
    median, p99, worst = statistics.median(times_ms), percentile(times_ms, 99), max(times_ms)
    return f"median {median:.1f}, p99 {p99:.1f}, worst {worst:.0f}"


def percentile(values: Sequence[float], percent: float) -> float:
    """By nearest rank, so always a value that was measured."""
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]
