"""The best first guesses."""

from typing import Any

from wordduel.game.modes import ModeName
from wordduel.solver import race
from wordduel.solver.duel import DuelPosition
from wordduel.solver.progress import Track
from wordduel.solver.word_arrays import word_arrays
from wordduel_words import Language


def rank_openers(
    language: Language, mode: ModeName, count: int, track: Track = iter
) -> list[dict[str, Any]]:
    """The top of all presentable words: by expected bits for a race, by `perfect` for a duel."""
    arrays = word_arrays(language)

    def entry(move: race.RaceMove) -> dict[str, Any]:
        word = language.spelling(move.letters)
        return {"word": word, "letters": move.letters, "expected_bits": move.expected_bits}

    if mode == "race":
        return list(map(entry, race.strongest_moves(arrays.presentable, arrays.answers, count)))
    return [
        entry(race.value_move(move.letters, arrays.answers)) | {"perfect": move.perfect}
        for move in DuelPosition(arrays.answers).strongest_moves(
            arrays.presentable, count, track=track
        )
    ]
