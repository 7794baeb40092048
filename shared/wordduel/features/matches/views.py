"""Matches as one of their players may see them, and what those add up to."""

from collections.abc import Sequence
from dataclasses import replace

from wordduel.features.matches import old_data
from wordduel.features.matches.items import TALLIES, ListEntry, entry_of
from wordduel.features.matches.models import (
    DuelStatistics,
    MatchRecord,
    MatchSummary,
    OptionsView,
    RaceStatistics,
    RecordedRound,
    ResultView,
    ScoreView,
    Stakes,
    StandingView,
    TimedRow,
)
from wordduel.features.matches.rules.match import Match, Options, Result, Score
from wordduel.features.matches.rules.modes import mode_of
from wordduel.features.matches.rules.record import FrozenRound, Record, Tally
from wordduel.features.matches.rules.stakes import (
    forfeiters,
    is_rated,
    participants,
    same_rivals,
    why_unrated,
)
from wordduel.features.ratings.items import Step
from wordduel.features.ratings.views import change_view, rating_view, steps_in
from wordduel.game.modes import ModeName
from wordduel.game.programs import is_program
from wordduel.platform.ports import Storage
from wordduel.players.guests import Guest


def options_view(options: Options) -> OptionsView:
    view: OptionsView = {"mode": options.mode, "language": options.language, "seats": options.seats}
    if options.rounds is not None:
        view["rounds"] = options.rounds
    if options.round_seconds is not None:
        view["round_seconds"] = options.round_seconds
    if options.turn_hours is not None:
        view["turn_hours"] = options.turn_hours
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
                program=is_program(standing.player.player_id),
                bot=standing.player.bot,
                total=standing.total,
                rank=standing.rank,
            )
            for standing in result.standings
        ],
    }


def stakes_view(match: Match | Record, player_id: str | None) -> Stakes:
    return {
        "why_unrated": why_unrated(match, player_id),
        "same_rivals": same_rivals(match, player_id),
        "absent": list(match.absent),
        "forfeited": [participants(match)[forfeiter] for forfeiter in forfeiters(match)],
        "in_history": player_id in participants(match),
    }


def entry_views(storage: Storage, guest: Guest, entries: Sequence[ListEntry]) -> list[MatchSummary]:
    # An entry does not say whether it was rated.
    perhaps_rated = [e for e in entries if rating_view(guest, e.options.mode)]
    matches = [(e.match_id, e.options.mode, e.finished_ms) for e in perhaps_rated]
    steps = steps_in(storage, guest.player_id, matches)
    whole = (replace(entry, words=old_data.words_of(storage, entry)) for entry in entries)
    return [_summary(entry, steps.get(entry.match_id)) for entry in whole]


def record_views(storage: Storage, player_id: str, records: Sequence[Record]) -> list[MatchRecord]:
    rated = [(r.id, r.options.mode, r.finished_ms) for r in records if is_rated(r)]
    steps = steps_in(storage, player_id, rated)
    return [_record(r, player_id, steps.get(r.id)) for r in records]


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


def _summary(entry: ListEntry, step: Step | None) -> MatchSummary:
    return {
        "match_id": entry.match_id,
        "finished_at": entry.finished_ms,
        "options": options_view(entry.options),
        "you": entry.seat,
        "result": result_view(entry.options.mode, entry.result),
        "words": list(entry.words),
        "rating": change_view(step),
    }


def _record(record: Record, player_id: str, step: Step | None) -> MatchRecord:
    you, stakes = record.seats[player_id], stakes_view(record, player_id)
    if step and step.by_rival is None:  # Release 1.1 rated it, and knew of no forfeits.
        stakes.update({"why_unrated": None, "forfeited": []})
    return {
        **_summary(entry_of(record, you), step),
        "rounds": [_round(record, round_, you) for round_ in record.rounds],
        "rated": is_rated(record),
        "stakes": stakes,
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
