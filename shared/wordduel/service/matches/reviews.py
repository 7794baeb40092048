"""The analysis of a finished match: worked out when first asked for, then kept."""

from collections.abc import Callable, Sequence

from wordduel.protocol.replies import AnalysedMove, Analysis
from wordduel.rules.marks import Row
from wordduel.rules.match import Match, Options
from wordduel.rules.modes import mode_of, rows_seen
from wordduel.service.matches import records
from wordduel.service.ports import Storage
from wordduel.service.storage.repository import Repository
from wordduel.service.storage.writing import try_write

ANALYSES = Repository(Analysis, "match", "")

# Given a round's hidden word, and only the rows whose letters the caller may see.
Analyst = Callable[[Options, str, Sequence[Row]], list[AnalysedMove]]


def analysis(storage: Storage, player_id: str, match_id: str, analyst: Analyst) -> Analysis:
    match, seat = records.find(storage, player_id, match_id)
    stored = ANALYSES.read(storage, match_id, f"analysis{_seats_shown(match, seat)}")
    if stored.value is not None:
        return stored.value
    worked_out: Analysis = {
        "rounds": [
            {"word": r.word, "moves": analyst(match.options, r.letters, rows_seen(match, r, seat))}
            for r in match.rounds
        ]
    }
    try_write(storage, stored.put(worked_out, records.expires_ms(match)))
    return worked_out


def _seats_shown(match: Match, seat: int) -> str:
    """Players who see the same moves, as in a duel, share one analysis."""
    shows_letters = mode_of(match).shows_letters
    moves = (move for round_ in match.rounds for move in round_.moves)
    return "".join(sorted({f"#{move.seat}" for move in moves if shows_letters(move, seat)}))
