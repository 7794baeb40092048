"""What a duel's move could have led to, for each word that could have been hidden.

It needs no search, so it is worked out for each reply, and a review of any release gets it.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import cast

from wordduel.features.matches.items import ReviewedMove
from wordduel.features.matches.models import AnalysedMove, Consequences, WordGroup
from wordduel.game.board import Row
from wordduel.game.lexicon import Lexicon
from wordduel.game.marks import SOLVED, mark
from wordduel.game.modes import DUEL_ROWS

MOST_WORDS_LISTED = 100

Candidates = tuple[str, ...]


def with_consequences(
    lexicon: Lexicon, hidden: str, rows: Sequence[Row], moves: Sequence[ReviewedMove]
) -> list[AnalysedMove]:
    """`moves` are the reviews of the last so many of the rows."""
    positions = list(_positions(lexicon, hidden, rows))
    replies = []
    for index, move in enumerate(moves, len(rows) - len(moves)):
        best, common = move["best"].copy(), move["best_common"].copy()
        reply = cast(AnalysedMove, {**move, "best": best, "best_common": common})
        if index + 1 < DUEL_ROWS:  # After the last row, nobody has a turn.
            for word in (reply, reply["best"], reply["best_common"]):
                word["consequences"] = _of(word["letters"], positions[index], hidden, lexicon)
        replies.append(reply)
    return replies


def _positions(lexicon: Lexicon, hidden: str, rows: Sequence[Row]) -> Iterator[Candidates]:
    """The candidates before each row."""
    # The lists may have changed since the match, but its word was an answer all the same.
    candidates = tuple(sorted({*lexicon.answers, hidden}))
    for row in rows:
        yield candidates
        candidates = _classes(row.letters, candidates)[row.marks]


def _of(letters: str, candidates: Candidates, hidden: str, lexicon: Lexicon) -> Consequences:
    def group(words: Sequence[str]) -> WordGroup:
        listed = sorted(words, key=lambda word: (word != hidden, word))[:MOST_WORDS_LISTED]
        return {"count": len(words), "words": [lexicon.spelling(word) for word in sorted(listed)]}

    classes = _classes(letters, candidates)
    missed = [words for marks, words in classes.items() if marks != SOLVED]
    return {
        "wins": group(classes.get(SOLVED, ())),
        "hands_over": group([words[0] for words in missed if len(words) == 1]),
        "goes_on": group([word for words in missed if len(words) > 1 for word in words]),
    }


# Every duel starts from the same candidates, and a review is often read more than once.
@lru_cache(maxsize=256)
def _classes(letters: str, candidates: Candidates) -> dict[str, Candidates]:
    """The candidates, by the marks that they would give the word."""
    classes = defaultdict(list)
    for word in candidates:
        classes[mark(letters, word)].append(word)
    return {marks: tuple(words) for marks, words in classes.items()}
