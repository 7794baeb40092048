"""How a match moves its players' ratings."""

from collections.abc import Collection, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from wordduel.features.ratings.rules.outcome import Outcome
from wordduel.features.ratings.rules.scale import BOT_RATINGS, UNRATED, Rating

# For a match against bots alone, and for a result against someone provisional. If that were only
# for a win, everyone would sink who plays newcomers: by 200 points, where all are new.
HALF = 0.5

# With this beta, a lead of 400 points is about ten to one, as in chess. Tau keeps a rating moving.
BETA = 125
_MODEL = BradleyTerryFull(beta=BETA, tau=2)

# A leaver loses to other leavers too, so that leaving together is no draw.
_RANK_OF_OTHER_LEAVERS, _OWN_RANK_AS_A_LEAVER = 98, 99


class Change(NamedTuple):
    rating: Rating
    by_rival: Mapping[str, float]  # the points that each person gave them, or took


class _Rival(NamedTuple):
    player_id: str | None
    rating: Rating
    rank: int
    weight: float


def rate(
    outcome: Outcome, ratings: Mapping[str, Rating], voided: Collection[str] = ()
) -> dict[str, Change]:
    """For each person whose rating it moves. Whoever is missing from `ratings` counts as unrated.
    Those who have been `voided` since are not moved, and nobody loses to them."""
    before = {player_id: ratings.get(player_id, UNRATED) for player_id in outcome.ranks}
    moved = (id_ for id_ in before if outcome.is_rated_for(id_) and id_ not in voided)
    return {player_id: _change(player_id, outcome, before, voided) for player_id in moved}


def _change(
    player_id: str, outcome: Outcome, before: Mapping[str, Rating], voided: Collection[str]
) -> Change:
    """The model's change is a sum over the rivals, so each one's share can be weighed and noted."""
    own, own_rank = before[player_id], outcome.ranks[player_id] or _OWN_RANK_AS_A_LEAVER
    people, bots = _people(player_id, outcome, before), BOT_RATINGS[outcome.mode]
    rivals = people + [
        _Rival(None, Rating(bots[level], 0), rank, weight=1 if people else HALF)
        for level, rank in outcome.bots
    ]
    points, by_rival = 0.0, {}
    for rival in rivals:
        share = rival.weight * (_rated(own, own_rank, [rival]).mu - own.mu)
        share = max(0, share) if rival.player_id in voided else share
        points += share
        if rival.player_id:
            by_rival[rival.player_id] = round(share, 2)
    surer_by = own.sigma - _rated(own, own_rank, rivals).sigma
    rating = Rating(
        mu=round(own.mu + points, 2),
        sigma=round(own.sigma - fmean(rival.weight for rival in rivals) * surer_by, 2),
        matches=own.matches + 1,
        against_people=own.against_people + bool(people),
        latest_ms=max(own.latest_ms, outcome.at_ms),
    )
    return Change(rating, by_rival)


def _people(player_id: str, outcome: Outcome, before: Mapping[str, Rating]) -> list[_Rival]:
    has_left = outcome.ranks[player_id] is None
    return [
        _Rival(
            other,
            before[other],
            outcome.ranks[other] or _RANK_OF_OTHER_LEAVERS,
            weight=HALF if before[other].provisional and not has_left else 1,
        )
        for other in outcome.rivals_of(player_id)
    ]


def _rated(own: Rating, own_rank: int, rivals: Sequence[_Rival]) -> Rating:
    teams = [[_MODEL.rating(r.mu, r.sigma)] for r in (own, *(rival.rating for rival in rivals))]
    ranks = [own_rank, *(rival.rank for rival in rivals)]
    [rated], *_ = _MODEL.rate(teams, ranks=[float(rank) for rank in ranks])
    return Rating(rated.mu, rated.sigma)
