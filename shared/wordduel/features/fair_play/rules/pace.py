"""Whether a player's guesses use marks that they had no time to read.

Speed alone proves nothing. People type openers ahead, and in a duel they have a word ready as their
turn comes. But such a word suits the marks that they have not read only by luck, and that can be
counted: if it would have suited them for one hidden word in 32, it took five bits of luck. A script
has that luck every time.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from math import log2
from statistics import median

from wordduel.features.matches.rules.modes import mode_of
from wordduel.features.matches.rules.record import FrozenRound, Record
from wordduel.game.board import Row
from wordduel.game.marks import mark
from wordduel.game.modes import ModeName

# To read a row, choose a word and press six keys. The network's delay is part of it.
QUICKEST_PERSON_MS = 500
# About how often a script's word suits the marks. Each quick guess is one more try at being lucky,
# and is charged by this, so that someone who reads no marks gathers N bits with a chance of at most
# one in 2 to the N. It is a sequential likelihood-ratio test.
_SHARE_SUITED: Mapping[ModeName, float] = {"race": 0.5, "duel": 0.95}


@dataclass(frozen=True, slots=True)
class Pace:
    """Of one player, in one match."""

    times_ms: tuple[int, ...]  # taken over their informed guesses
    luck_bits: float

    @property
    def is_human(self) -> bool:
        """They have been seen to read their marks."""
        return bool(self.times_ms) and median(self.times_ms) >= QUICKEST_PERSON_MS


def informed_times(record: Record, seat: int) -> tuple[int, ...]:
    """The time since the row before, for each guess of theirs that fitted all the marks so far."""
    return tuple(
        rows[index].after_ms - rows[index - 1].after_ms
        for _, rows in _boards(record, seat)
        for index in _own_turns(rows, seat)
        if _fits(rows[index].letters, rows[:index])
    )


def pace_of(record: Record, seat: int, answers: Callable[[], Sequence[str]]) -> Pace:
    """Luck is worked out only if they do not seem human, so most matches need no word list."""
    pace = Pace(informed_times(record, seat), luck_bits=0)
    if pace.is_human:
        return pace
    mode, boards = record.options.mode, _boards(record, seat)
    bits = sum(_luck_bits(mode, rows, seat, round_.letters, answers) for round_, rows in boards)
    return Pace(pace.times_ms, round(bits, 1))


def _luck_bits(
    mode: ModeName,
    rows: Sequence[Row],
    seat: int,
    hidden: str,
    answers: Callable[[], Sequence[str]],
) -> float:
    @cache
    def left_after(count: int) -> Sequence[str]:
        if count == 0:  # The lists may have changed since, but its word was an answer all the same.
            return list({*answers(), hidden})
        return [word for word in left_after(count - 1) if _fits(word, rows[count - 1 : count])]

    bits, counted = 0.0, 0  # No row's marks are counted as luck twice.
    for index in _own_turns(rows, seat):
        guess, too_late_ms = rows[index].letters, rows[index].after_ms - QUICKEST_PERSON_MS
        read = max(counted, sum(row.after_ms <= too_late_ms for row in rows[:index]))
        if read == index:
            continue
        if mode == "race" and _fits(guess, rows[:index]):
            suited = len(left_after(index))
        elif mode == "duel" and (_fits(guess, rows[:index]) or _is_safe(guess, left_after(index))):
            suited = _suited_in_a_duel(guess, rows[:read], rows[read:index], left_after(read))
        else:
            bits += log2(1 - _SHARE_SUITED[mode])
            continue
        bits += log2(_SHARE_SUITED[mode] * len(left_after(read)) / suited)
        counted = index
    return bits


def _suited_in_a_duel(
    guess: str, read: Sequence[Row], unread: Sequence[Row], possible: Sequence[str]
) -> int:
    """For how many hidden words the guess would have fitted the unread rows' marks, or been safe
    after them."""
    by_marks = defaultdict(list)
    for word in possible:
        by_marks[tuple(mark(row.letters, word) for row in unread)].append(word)
    fitted = tuple(mark(row.letters, guess) for row in unread) if _fits(guess, read) else None
    suited = (
        words for marks, words in by_marks.items() if marks == fitted or _is_safe(guess, words)
    )
    return sum(map(len, suited))


def _is_safe(guess: str, candidates: Sequence[str]) -> bool:
    """It cannot leave the rival only one word."""
    return 1 not in Counter(mark(guess, word) for word in candidates).values()


def _boards(record: Record, seat: int) -> Iterator[tuple[FrozenRound, Sequence[Row]]]:
    """Each round's rows whose letters the seat saw."""
    shows_letters = mode_of(record).shows_letters
    for round_ in record.rounds:
        yield round_, [row for row in round_.moves if shows_letters(row.seat, seat)]


def _own_turns(rows: Sequence[Row], seat: int) -> Iterator[int]:
    """But for an opener, which has no marks to go by."""
    return (index for index, row in enumerate(rows) if index and row.seat == seat)


def _fits(word: str, rows: Sequence[Row]) -> bool:
    return all(mark(row.letters, word) == row.marks for row in rows)
