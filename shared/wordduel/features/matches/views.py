"""Matches as one of their players may see them, and what those add up to."""

from collections.abc import Sequence

from wordduel.features.matches import old_data
from wordduel.features.matches.items import TALLIES, ListEntry
from wordduel.features.matches.models import (
    DuelStatistics,
    MatchRecord,
    MatchSummary,
    OptionsView,
    RaceStatistics,
    RecordedRound,
    ResultView,
    ScoreView,
    StandingView,
    TimedRow,
)
from wordduel.features.matches.rules.match import Options, Result, Score
from wordduel.features.matches.rules.modes import mode_of
from wordduel.features.matches.rules.record import FrozenRound, Record, Tally, is_rated
from wordduel.features.ratings.models import RatingChange
from wordduel.features.ratings.views import changes_in, rating_view
from wordduel.game.modes import ModeName
from wordduel.platform.ports import Storage
from wordduel.players.guests import Guest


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


def entry_view(storage: Storage, entry: ListEntry) -> MatchSummary:
    words = old_data.words_of(storage, entry)
    return _summary(
        entry.match_id, entry.finished_ms, entry.options, entry.result, words, entry.seat
    )


def record_views(storage: Storage, player_id: str, records: Sequence[Record]) -> list[MatchRecord]:
    rated = [(r.id, r.options.mode, r.finished_ms) for r in records if is_rated(r)]
    changes = changes_in(storage, player_id, rated)
    return [_record(r, r.seats[player_id], changes.get(r.id)) for r in records]


def statistics(storage: Storage, guest: Guest) -> tuple[RaceStatistics, DuelStatistics]:
    guest = old_data.brought_up_to_date(storage, guest)
    tallies = TALLIES.of(guest).tallies
    races, duels = tallies.get("race", Tally()), tallies.get("duel", Tally())
    race: RaceStatistics = {
        "played": races.played,
        "won": races.won,
        "rounds": races.rounds,
        "solved_in": list(races.solved_in),
        "rating": rating_view(guest, "race"),
    }
    return race, {"played": duels.played, "won": duels.won, "rating": rating_view(guest, "duel")}


def _summary(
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


def _record(record: Record, you: int, change: RatingChange | None) -> MatchRecord:
    return {
        **_summary(record.id, record.finished_ms, record.options, record.result, record.words, you),
        "rounds": [_round(record, round_, you) for round_ in record.rounds],
        "rated": is_rated(record),
        "rating": change,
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
