"""How a match moves its players' ratings."""

from collections.abc import Mapping

from openskill.models import BradleyTerryFull

from wordduel.features.ratings.rules.scale import BOT_RATINGS, UNRATED, Outcome, Rating

BOTS_ALONE_WEIGHT = 0.5

# With this beta, a lead of 400 points is about ten to one, as in chess. Tau keeps a rating moving.
BETA = 125
_MODEL = BradleyTerryFull(beta=BETA, tau=2)


def rate(outcome: Outcome, ratings: Mapping[str, Rating]) -> dict[str, Rating]:
    """Each person's next rating. Whoever is missing from `ratings` counts as unrated."""
    before = {player_id: ratings.get(player_id, UNRATED) for player_id in outcome.ranks}
    return {player_id: _next(player_id, outcome, before) for player_id in before}


def _next(player_id: str, outcome: Outcome, before: Mapping[str, Rating]) -> Rating:
    own, own_rank = before[player_id], outcome.ranks[player_id]
    people = [(before[id_], rank) for id_, rank in outcome.ranks.items() if id_ != player_id]
    bots = [(Rating(BOT_RATINGS[outcome.mode][level], 0), rank) for level, rank in outcome.bots]
    rivals = [*people, *bots]
    behind_all = len(rivals) + 2
    # A leaver loses to other leavers too, so that leaving together is no draw.
    ranks = [own_rank or behind_all + 1, *(rank or behind_all for _, rank in rivals)]
    teams = [[_MODEL.rating(r.mu, r.sigma)] for r in (own, *(rating for rating, _ in rivals))]
    [rated], *_ = _MODEL.rate(teams, ranks=[float(rank) for rank in ranks])
    weight = 1 if people else BOTS_ALONE_WEIGHT
    return Rating(
        mu=round(own.mu + weight * (rated.mu - own.mu), 2),
        sigma=round(own.sigma + weight * (rated.sigma - own.sigma), 2),
        matches=own.matches + 1,
        against_people=own.against_people + bool(people),
        latest_ms=max(own.latest_ms, outcome.at_ms),
    )
