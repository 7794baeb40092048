"""A decided match, as one of its players may see it."""

from collections.abc import Sequence

from wordduel.features.matches.models import (
    MatchRecord,
    MatchSummary,
    OptionsView,
    RecordedRound,
    ResultView,
    ScoreView,
    StandingView,
    TimedRow,
)
from wordduel.features.matches.rules.match import Options, Result, Score
from wordduel.features.matches.rules.modes import mode_of
from wordduel.features.matches.rules.record import FrozenRound, Record, is_rated
from wordduel.features.ratings.models import RatingChange
from wordduel.game.modes import ModeName


def options_view(options: Options) -> OptionsView:
    view: OptionsView = {"mode": options.mode, "language": options.language, "seats": options.seats}
    if options.rounds is not None:
        view["rounds"] = options.rounds
    if options.round_seconds is not None:
        view["round_seconds"] = options.round_seconds
    return view


def score_view(score: Score) -> ScoreView:
    return {"seat": score.seat, "guesses": score.guesses, "points": score.points}


def result_view(mode: ModeName, result: Result) -> ResultView:
    return {
        "mode": mode,
        "winners": list(result.winners),
        "draw": not result.winners,
        "reason": result.reason,
        "standings": [
            StandingView(
                seat=standing.player.seat,
                player_id=standing.player.player_id,
                name=standing.player.name,
                bot=standing.player.bot,
                total=standing.total,
                rank=standing.rank,
            )
            for standing in result.standings
        ],
    }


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
