"""Who was in a match, and what it counts for: their history, their ratings, or nothing."""

from typing import Literal

from wordduel.features.matches.rules.match import Match
from wordduel.features.matches.rules.record import Record
from wordduel.features.ratings.rules.meetings import pair_of
from wordduel.features.ratings.rules.outcome import Outcome

GUESSES_TO_COUNT = 2

WhyUnrated = Literal[
    "by_code", "one_round", "interrupted", "absence", "same_rivals", "forfeit", "slow"
]


def participants(match: Match | Record) -> dict[str, int]:
    """The seats of the people in whose history it is, by their ids. They came to it, and so did
    at least one rival."""
    came = [player for player in match.players if player.seat not in match.absent]
    is_played = len(came) >= 2 or not match.absent
    return {player.player_id: player.seat for player in came if player.player_id and is_played}


def forfeiters(match: Match | Record) -> list[str]:
    """Those who lost before their second guess by resigning, leaving or letting the clock run."""
    gave_up, result = set(match.retired), match.result
    if result and result.reason in ("skips", "points"):
        gave_up |= {standing.player.seat for standing in result.standings if not standing.total}
    people = {id_: seat for id_, seat in participants(match).items() if seat in gave_up}
    movers = [move.seat for round_ in match.rounds for move in round_.moves] if people else []
    return [id_ for id_, seat in people.items() if movers.count(seat) < GUESSES_TO_COUNT]


def same_rivals(match: Match | Record, player_id: str | None) -> list[int]:
    """The seats of those whom this player had met too often."""
    people = participants(match).items() if player_id and match.unrated_pairs else ()
    return [seat for id_, seat in people if pair_of(player_id or "", id_) in match.unrated_pairs]


def is_rated(match: Match | Record) -> bool:
    """For anyone."""
    return why_unrated(match, None) is None


def why_unrated(match: Match | Record, player_id: str | None) -> WhyUnrated | None:
    """For this player, or with None for everyone. It holds for a match at any stage."""
    if match.options.turn_hours:
        return "slow"  # Nothing could tell whether a solver chose the moves.
    if not match.ticketed:
        return "by_code"  # They could be one person's guests.
    if match.options.rounds == 1:
        return "one_round"  # It is mostly luck.
    if match.interrupted:
        return "interrupted"
    people = participants(match)
    asked = [id_ for id_ in people if player_id in (id_, None)]
    if not asked:
        return "absence"
    has_bots = len(people) + len(match.absent) < match.options.seats  # or will have
    if has_bots or any(map(outcome_of(match, 0).is_rated_for, asked)):
        return None
    is_too_often = all(len(same_rivals(match, id_)) >= len(people) - 1 for id_ in asked)
    return "same_rivals" if is_too_often else "forfeit"


def outcome_of(match: Match | Record, at_ms: int) -> Outcome:
    """Until it is decided, all who are still in it share first place."""
    standings = match.result.standings if match.result else ()
    ranks, gone = {s.player.seat: s.rank for s in standings}, forfeiters(match)
    return Outcome(
        match.id,
        match.options.mode,
        at_ms,
        ranks={
            id_: None if seat in match.retired or id_ in gone else ranks.get(seat, 1)
            for id_, seat in participants(match).items()
        },
        bots=[(player.bot, ranks.get(player.seat, 1)) for player in match.players if player.bot],
        began_ms=match.rounds[0].starts_ms if match.rounds else at_ms,
        forfeiters=gone,
        unrated_pairs=match.unrated_pairs,
    )
