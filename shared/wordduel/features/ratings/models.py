"""The wire models of ratings."""

from typing_extensions import TypedDict

from wordduel.game.modes import ModeName
from wordduel.platform.models import Int64
from wordduel.players.models import Identity


class RatingChange(TypedDict):
    """What a match did to the caller's rating."""

    before: int
    after: int


class RatingView(TypedDict):
    """A player's rating in one mode."""

    value: int
    provisional: bool
    matches: int
    against_people: int
    latest_at: Int64


class RatingStep(RatingChange):
    """A rated match. One that everyone left has no record."""

    match_id: str
    mode: ModeName
    at: Int64


class RatingHistory(TypedDict):
    """The latest 100 rated matches of the last year."""

    steps: list[RatingStep]


class LeaderView(Identity):
    """A row of a leaderboard."""

    rank: int
    rating: int
    matches: int


class Leaderboard(TypedDict):
    """The best of those who qualify."""

    players: list[LeaderView]
