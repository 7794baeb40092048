"""The review of a finished round: what each move was worth, and what would have been best."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from wordduel.game.board import Row
from wordduel.game.modes import ModeName
from wordduel.solver import duel_verdicts, race, race_verdicts
from wordduel.solver.turns import Turn, turns
from wordduel.solver.word_arrays import word_arrays
from wordduel_words import Language

MOST_WORDS_LISTED = 12

Report = dict[str, Any]

_VERDICTS = {"race": race_verdicts.verdicts, "duel": duel_verdicts.verdicts}


def analyse_round(
    language: Language, mode: ModeName, hidden: str, rows: Sequence[Row], first: int = 0
) -> list[Report]:
    """One report a row, from the index `first` on.

    In a race the rows are one player's; in a duel, the whole board.
    """
    if not rows:
        return []
    # The lists may have changed since the match, but its word was an answer all the same.
    if hidden not in language.answers:
        language = _with_answer(language, hidden)
    arrays = word_arrays(language)
    wanted = list(turns(arrays.answers, rows))[first:]
    return [
        _report(language, turn, verdict)
        for turn, verdict in zip(wanted, _VERDICTS[mode](arrays, wanted), strict=True)
    ]


@lru_cache(maxsize=1)
def _with_answer(language: Language, hidden: str) -> Language:
    spellings = {tiles: language.spelling(tiles) for tiles in (*language.answers, hidden)}
    return language.with_lists(answers=spellings, guesses=None)


def _report(language: Language, turn: Turn, verdict: Report) -> Report:
    def described(letters: str) -> Report:
        bits = race.value_move(letters, turn.before).expected_bits
        return {"word": language.spelling(letters), "letters": letters, "expected_bits": bits}

    remaining = None
    if len(turn.after) <= MOST_WORDS_LISTED:
        remaining = sorted(map(language.spelling, turn.after.tolist()))
    best, common = verdict["best"], verdict["best_common"]
    return {
        "seat": turn.row.seat,
        **described(turn.row.letters),
        "marks": turn.row.marks,
        "fits": turn.fits,
        "candidate": turn.is_candidate,
        "candidates_before": len(turn.before),
        "candidates_after": len(turn.after),
        "bits": math.log2(len(turn.before) / len(turn.after)),
        "remaining": remaining,
        **verdict,
        "best": described(best["letters"]) | best,
        "best_common": described(common["letters"]) | common,
    }
