"""The wire models of ratings."""

from typing_extensions import TypedDict

from wordduel.game.modes import ModeName
from wordduel.platform.models import Int64
from wordduel.players.models import Identity


class RatingChange(TypedDict):
    """What a match did to the caller's rating."""

    before: int
    """The rating before the match."""
    after: int
    """The rating after the match."""


class RatingView(TypedDict):
    """A player's rating in one mode."""

    value: int
    """In points. Everyone begins at 1,500."""
    provisional: bool
    """True until 15 matches are rated."""
    matches: int
    """How many of their matches were rated."""
    against_people: int
    """How many of the rated matches had another person in them."""
    latest_at: Int64
    """When the last rated match ended, in Unix milliseconds."""


class RatingStep(RatingChange):
    """A rated match. One that everyone left has no record."""

    match_id: str
    """The match's id."""
    mode: ModeName
    """Which game."""
    at: Int64
    """When it happened, in Unix milliseconds."""


class RatingHistory(TypedDict):
    """The latest 100 rated matches of the last year."""

    steps: list[RatingStep]
    """In the order in which they were applied."""


class LeaderView(Identity):
    """A row of a leaderboard."""

    rank: int
    """From 1. Equal ratings share one."""
    rating: int
    """In points."""
    matches: int
    """How many of their matches were rated."""


class Leaderboard(TypedDict):
    """The best of those who qualify."""

    players: list[LeaderView]
    """The first 100, best first."""
