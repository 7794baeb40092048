"""The wire models of ratings."""

from typing import get_args

from typing_extensions import TypedDict

from wordduel.features.ratings.items import StepCause
from wordduel.game.modes import ModeName
from wordduel.platform.models import Int64, NamedEnum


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
    """A rated match, or an operator's correction."""

    match_id: str
    """The match's id. A correction, and a match that everyone left, have no record."""
    cause: StepCause
    """A `refund` gives back what was lost to a cheat, whose own rating is `reset`."""
    mode: ModeName
    """Which game."""
    at: Int64
    """When it happened, in Unix milliseconds."""


class RatingHistory(TypedDict):
    """The latest 100 steps of the last year."""

    steps: list[RatingStep]
    """In the order in which they were applied."""


class LeaderboardNeeds(TypedDict):
    """What a player still needs for a mode's leaderboard. A forfeit counts towards none of it."""

    matches: int
    """How many more rated matches, of 30."""
    against_people: int
    """How many more against people, of 10."""
    days: int
    """How many more days with a rated match, of 5. Days go by UTC."""
    rivals: int
    """How many more different rivals who are not provisional, of 5."""
    recent_match: bool
    """Whether they need a rated match, having played none in the last 30 days."""


class NeedsByMode(TypedDict):
    """What a player still needs, by mode."""

    race: LeaderboardNeeds
    """For the races' leaderboard."""
    duel: LeaderboardNeeds
    """For the duels' leaderboard."""


class LeaderView(TypedDict):
    """A row of a leaderboard."""

    player_id: str
    """The player's public id."""
    name: str
    """1 to 20 characters as a reader counts them. It is a stranger's text, never markup."""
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


ENUMS = (NamedEnum("StepCause", get_args(StepCause), "What moved a rating."),)
