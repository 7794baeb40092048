"""Figures about the classes into which each guess sorts the candidates."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from wordduel.solver.mark_codes import CODE_COUNT, Codes, Indices, MarkMatrix

Floats: TypeAlias = NDArray[np.float64]

# Up to this many candidates, comparing them all with each other beats counting into 243 bins.
_FEW_CANDIDATES = 32
# Work is done in blocks that stay in the processor's cache, which also bounds the memory.
_BLOCK_CELLS = 1 << 16
# Sums of the same terms in another order must still compare as equal.
_DECIMALS = 9


def sum_over_classes(marks: Codes | MarkMatrix, worth: Callable[[Floats], Floats]) -> Floats:
    """For each guess (a row of `marks`), the sum of `worth(size)` over its classes."""
    guesses, candidates = marks.shape
    sizes = np.arange(1.0, candidates + 1)
    by_size = np.concatenate(([0.0], worth(sizes)))
    add_up = _sum_by_comparing if candidates <= _FEW_CANDIDATES else _sum_by_counting
    sums = np.empty(guesses)
    for block in _blocks(marks):
        sums[block] = add_up(marks[block], by_size)
    return sums.round(_DECIMALS)


def are_lone(marks: Codes) -> NDArray[np.bool_]:
    """For each guess and candidate, whether the candidate is alone in its class."""
    lone = np.empty(marks.shape, dtype=np.bool_)
    for block in _blocks(marks):
        if marks.shape[1] <= _FEW_CANDIDATES:
            lone[block] = _sizes_by_comparing(marks[block]).T == 1
        else:
            bins, sizes = _count_into_bins(marks[block])
            lone[block] = (sizes == 1).take(bins)
    return lone


def class_sizes(marks: Codes) -> Indices:
    """For each guess and code, how many candidates get that code."""
    return _count_into_bins(marks)[1].reshape(-1, CODE_COUNT)


def _blocks(marks: Codes | MarkMatrix) -> Iterator[slice]:
    guesses, candidates = marks.shape
    cells = candidates if candidates <= _FEW_CANDIDATES else max(candidates, CODE_COUNT)
    step = max(1, _BLOCK_CELLS // cells)
    return (slice(start, start + step) for start in range(0, guesses, step))


def _sizes_by_comparing(marks: Codes) -> NDArray[np.uint8]:
    """For each candidate, then guess: the size of the candidate's class."""
    columns = np.ascontiguousarray(marks.T)
    same = (columns[:, None] == columns).view(np.uint8)
    sizes: NDArray[np.uint8] = same.sum(axis=0, dtype=np.uint8)
    return sizes


def _count_into_bins(marks: Codes) -> tuple[Indices, Indices]:
    """Each code's bin, of which every guess has its own 243, and the size of every bin."""
    bins = marks + CODE_COUNT * np.arange(len(marks))[:, None]
    return bins, np.bincount(bins.ravel("K"), minlength=len(marks) * CODE_COUNT)


def _sum_by_comparing(marks: Codes, by_size: Floats) -> Floats:
    by_member = by_size / np.maximum(np.arange(len(by_size)), 1)
    sums: Floats = by_member.take(_sizes_by_comparing(marks)).sum(axis=0)
    return sums


def _sum_by_counting(marks: Codes, by_size: Floats) -> Floats:
    _, sizes = _count_into_bins(marks)
    sums: Floats = by_size.take(sizes).reshape(-1, CODE_COUNT).sum(axis=1)
    return sums


def expected_bits(marks: Codes | MarkMatrix) -> Floats:
    """The entropy of each guess's classes."""
    total = marks.shape[1]
    return sum_over_classes(marks, lambda size: size / total * np.log2(total / size))


def lone_words(marks: Codes | MarkMatrix) -> Floats:
    """How many classes of a single word each guess makes, its own included."""
    return sum_over_classes(marks, lambda size: (size == 1).astype(np.float64))


def class_counts(marks: Codes) -> NDArray[np.intp]:
    """How many classes each guess makes. The strategy search spends most of its time here."""
    if marks.shape[1] > 4 * _FEW_CANDIDATES:
        return sum_over_classes(marks, np.ones_like).astype(np.intp)
    columns = np.ascontiguousarray(marks.T)
    counts = np.ones(len(marks), dtype=np.uint8)
    for place in range(1, len(columns)):
        counts += (columns[:place] != columns[place]).all(axis=0)
    return counts.astype(np.intp)
