"""A decided match, as one of its players may see it."""

from collections.abc import Sequence

from wordduel.features.matches.models import (
    MatchRecord,
    MatchSummary,
    RatingChange,
    RecordedRound,
    TimedRow,
)
from wordduel.features.matches.rules.match import Options, Result
from wordduel.features.matches.rules.modes import mode_of
from wordduel.features.matches.rules.record import FrozenRound, Record
from wordduel.features.ratings.rules.outcomes import is_rated
from wordduel.features.rooms.views import options_view, result_view, score_view


def summary_view(
    match_id: str,
    finished_ms: int,
    options: Options,
    result: Result,
    words: Sequence[str],
    you: int,
) -> MatchSummary:
    return {
        "match_id": match_id,
        "finished_at": finished_ms,
        "options": options_view(options),
        "you": you,
        "result": result_view(options.mode, result),
        "words": list(words),
    }


def record_view(record: Record, you: int, change: RatingChange | None) -> MatchRecord:
    summary = summary_view(
        record.id, record.finished_ms, record.options, record.result, record.words, you
    )
    return {
        **summary,
        "rounds": [_round(record, round_, you) for round_ in record.rounds],
        "rated": is_rated(record),
        "rating": {"before": change["before"], "after": change["after"]} if change else None,
    }


def _round(record: Record, round_: FrozenRound, you: int) -> RecordedRound:
    started_ms, shows_letters = round_.starts_ms, mode_of(record).shows_letters
    return {
        "word": round_.word,
        "letters": round_.letters,
        "started_at": started_ms,
        "rows": [
            TimedRow(
                seat=move.seat,
                at=started_ms + move.after_ms,
                letters=move.letters if shows_letters(move.seat, you) else None,
                marks=move.marks,
            )
            for move in round_.moves
        ],
        "skips": [{"seat": s.seat, "at": started_ms + s.after_ms} for s in round_.skips],
        "retirements": [
            {"seat": r.seat, "at": started_ms + r.after_ms, "left": r.left}
            for r in round_.retirements
        ],
        "seats": [score_view(score) for score in round_.scores],
    }
