"""The review of a finished round: what each move was worth, and what would have been best."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np

from wordduel.rules.marks import SOLVED, Row
from wordduel.rules.match import ModeName
from wordduel.solver import race
from wordduel.solver.duel import DuelMove, DuelPosition
from wordduel.solver.marking import SOLVED_CODE, Words, as_words, encode, mark_one
from wordduel.solver.race import RaceMove
from wordduel.solver.word_arrays import WordArrays, word_arrays
from wordduel_words import Language

MOST_WORDS_LISTED = 12
TOP_SCORE = 99

Report = dict[str, Any]


@dataclass(frozen=True, slots=True)
class _Step:
    row: Row
    before: Words
    after: Words
    information: RaceMove


def analyse_round(
    language: Language, mode: ModeName, hidden: str, rows: Sequence[Row]
) -> list[Report]:
    """One report a row. In a race the rows are one player's; in a duel, the whole board."""
    if not rows:
        return []
    arrays = word_arrays(language)
    # The lists may have changed since the match, but its word was a candidate all the same.
    was_dropped = hidden not in arrays.answers
    start = np.append(arrays.answers, hidden) if was_dropped else arrays.answers
    steps = list(_steps(start, rows))
    review = {"race": _review_race, "duel": _review_duel}[mode]
    return [
        _spelled(language, _facts(language, step) | verdict)
        | {"best": _spelled(language, verdict["best"])}
        for step, verdict in zip(steps, review(arrays, steps), strict=True)
    ]


def _spelled(language: Language, move: Report) -> Report:
    return {"word": language.spelling(move["letters"]), **move}


def _steps(candidates: Words, rows: Sequence[Row]) -> Iterator[_Step]:
    for row in rows:
        after = candidates[mark_one(row.letters, candidates) == encode(row.marks)]
        yield _Step(row, candidates, after, race.value_move(row.letters, candidates))
        candidates = after


def _facts(language: Language, step: _Step) -> Report:
    remaining = None
    if len(step.after) <= MOST_WORDS_LISTED:
        remaining = sorted(map(language.spelling, step.after.tolist()))
    return {
        "seat": step.row.seat,
        "letters": step.row.letters,
        "marks": step.row.marks,
        "candidates_before": len(step.before),
        "candidates_after": len(step.after),
        "expected_bits": step.information.expected_bits,
        "bits": math.log2(len(step.before) / len(step.after)),
        "remaining": remaining,
    }


def _review_race(arrays: WordArrays, steps: Sequence[_Step]) -> Iterator[Report]:
    for step in steps:
        played = step.information
        if step.before is arrays.answers:
            best = _best_race_opener(arrays)
        else:
            [best] = race.strongest_moves(arrays.presentable, step.before)
        if played.strength >= best.strength:
            best = played
        yield {
            "best": {"letters": best.letters, "expected_bits": best.expected_bits},
            "skill": _skill(played, best),
            "luck": _luck(step),
        }


def _skill(played: RaceMove, best: RaceMove) -> int:
    """The share of the best move's worth. Only a move as good as the best gets the top score."""
    if played.strength == best.strength:
        return TOP_SCORE
    return min(TOP_SCORE - 1, round(TOP_SCORE * played.worth / best.worth))


def _luck(step: _Step) -> int:
    """The share of hidden words that would have left more to do; equals count half."""
    codes = mark_one(step.row.letters, step.before)
    words_left = np.bincount(codes, minlength=SOLVED_CODE + 1)
    words_left[SOLVED_CODE] = 0
    possible, actual = words_left[codes], words_left[encode(step.row.marks)]
    return round(TOP_SCORE * float(np.mean(possible > actual) + np.mean(possible == actual) / 2))


def _review_duel(arrays: WordArrays, steps: Sequence[_Step]) -> Iterator[Report]:
    position = DuelPosition(steps[0].before)
    strongest: DuelMove | None = None
    used: list[str] = []
    for step in steps:
        if step.before is arrays.answers:
            strongest = _best_duel_opener(arrays)
        elif strongest is None or strongest.letters in used:
            unused = ~arrays.presentable.are_among(as_words(used))
            strongest = next(
                iter(position.strongest_moves(arrays.presentable, allowed=unused)), None
            )

        played = position.value_move(step.row.letters)
        best = strongest if strongest and strongest.strength > played.strength else played
        used.append(played.letters)
        # A pass changes nothing, except that its word cannot be played again.
        if played.kind != "pass":
            position, strongest = DuelPosition(step.after, earlier=position), None
        yield {
            "best": {
                "letters": best.letters,
                "expected_bits": race.value_move(best.letters, step.before).expected_bits,
                **_chances(best),
            },
            **_chances(played),
            "rival_chance": 0.0 if step.row.marks == SOLVED else position.chance,
        }


def _chances(move: DuelMove) -> Report:
    return {"kind": move.kind, "perfect": move.perfect, "simple": move.simple}


# Every round starts from the same position, and it is by far the largest.
@lru_cache(maxsize=16)
def _best_race_opener(arrays: WordArrays) -> RaceMove:
    return race.strongest_moves(arrays.presentable, arrays.answers)[0]


@lru_cache(maxsize=16)
def _best_duel_opener(arrays: WordArrays) -> DuelMove:
    return DuelPosition(arrays.answers).strongest_moves(arrays.presentable)[0]
