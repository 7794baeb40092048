"""The wire models of matches: results, records, reviews and statistics."""

from typing import Annotated, Literal, NotRequired, get_args

from pydantic import PositiveInt
from typing_extensions import TypedDict

from wordduel.features.matches.rules.match import Reason
from wordduel.features.matches.rules.stakes import WhyUnrated
from wordduel.features.ratings.models import RatingChange, RatingView
from wordduel.game.modes import Level, ModeName
from wordduel.platform.incoming import Incoming, LanguageCode
from wordduel.platform.models import Int64, NamedEnum

MatchId = Annotated[str, "The match's id."]


class OptionsView(TypedDict):
    """What is played. A duel has no `rounds` or `round_seconds`."""

    mode: ModeName
    """Which game."""
    language: LanguageCode
    """The language of the words."""
    seats: int
    """How many can play."""
    rounds: NotRequired[int]
    """How many rounds a race has."""
    round_seconds: NotRequired[int]
    """The clock for each round."""
    turn_hours: NotRequired[int]
    """Only a slow duel has it: the time for each move."""


class RowView(TypedDict):
    """`letters` is null where the viewer may not see them."""

    letters: str | None
    """The word as its five tiles, or null where the viewer may not see them."""
    marks: str
    """One for each tile: `G` in place, `A` elsewhere, `-` absent."""


class BoardRowView(RowView):
    """A row, and who played it."""

    seat: int
    """A seat's number, from 0."""


class ScoreView(TypedDict):
    """How one seat did in one round."""

    seat: int
    """A seat's number, from 0."""
    guesses: int
    """How many rows the seat played."""
    points: int | None
    """The round's points. A duel has none."""


class StandingView(TypedDict):
    """`rank` counts from 1, and equal totals share one."""

    seat: int
    """A seat's number, from 0."""
    player_id: str | None
    """The player's public id. A bot has none."""
    name: str
    """1 to 20 characters as a reader counts them. It is a stranger's text, never markup."""
    program: bool
    """Whether the player has declared that it is a program. Always show that."""
    bot: Level | None
    """Its level, or null for a person."""
    total: int
    """The match's points. In a duel, 1 for the winner."""
    rank: int
    """From 1. Equal totals share one."""


class ResultView(TypedDict):
    """How a match ended. It does not change when people come and go."""

    mode: ModeName
    """Which game."""
    winners: list[int]
    """Their seats."""
    draw: bool
    """Whether nobody won."""
    reason: Reason
    """What decided the match."""
    standings: list[StandingView]
    """Every player, best first. A seat can pass to someone else, so find yourself by your
    `player_id`."""


class Stakes(TypedDict):
    """What a match counts for, to the viewer."""

    why_unrated: WhyUnrated | None
    """Why it does not move their rating, or null if it does. To a watcher, anybody's rating."""
    same_rivals: list[int]
    """The seats of those who do not move their rating, after three rated matches in 24 hours."""
    absent: list[int]
    """The seats whose players never came to the match. It is not in their history."""
    forfeited: list[int]
    """The seats of those who gave up before their second guess. They lose, but beating them moves
    no rating, and is no step towards a leaderboard for either side."""
    in_history: bool
    """Whether it is in their history and statistics. It needs them, and one other seat, to play."""


class MatchSummary(TypedDict):
    """A match that the caller played."""

    match_id: str
    """The match's id."""
    finished_at: Int64
    """When the last reveal ended, in Unix milliseconds."""
    options: OptionsView
    """What was played."""
    you: int
    """The caller's seat."""
    result: ResultView
    """How the match ended."""
    words: list[str]
    """The hidden words, by round, in their ordinary spelling."""
    rating: RatingChange | None
    """Null if it is not rated, and for a moment after it is decided."""


class MatchPage(TypedDict):
    """`cursor` fetches the next page, and is null on the last."""

    matches: list[MatchSummary]
    """Up to 20, newest first."""
    cursor: str | None
    """Pass it back for the next page. Null on the last."""


class TimedRow(BoardRowView):
    """A row, with who played it and when."""

    at: Int64
    """When it happened, in Unix milliseconds."""


class TimedSkip(TypedDict):
    """A turn of a duel that ran out."""

    seat: int
    """A seat's number, from 0."""
    at: Int64
    """When it happened, in Unix milliseconds."""


class TimedRetirement(TypedDict):
    """A player's resigning or leaving."""

    seat: int
    """A seat's number, from 0."""
    at: Int64
    """When it happened, in Unix milliseconds."""
    left: bool
    """Whether they left. If not, they resigned and kept their seat."""


class RecordedRound(TypedDict):
    """A round, as the caller could see it."""

    word: str
    """The word in its ordinary spelling."""
    letters: str
    """The word as its five tiles."""
    started_at: Int64
    """When the clock started, in Unix milliseconds."""
    rows: list[TimedRow]
    """The round's guesses, in the order played."""
    skips: list[TimedSkip]
    """The turns that ran out."""
    retirements: list[TimedRetirement]
    """Who resigned or left, from this round's card to the next's."""
    seats: list[ScoreView]
    """By seat number."""


class MatchRecord(MatchSummary):
    """A match, with every row."""

    rounds: list[RecordedRound]
    """In the order played."""
    rated: bool
    """Whether the match moves anybody's rating."""
    stakes: Stakes
    """What it counts for, to the caller."""


# In a duel: a candidate, another word that leaves the candidates whole, or one that splits them.
MoveKind = Literal["guess", "pass", "probe"]


class WordGroup(TypedDict):
    """Some of the candidates."""

    count: int
    """How many."""
    words: list[str]
    """Up to 100 of them, in their ordinary spelling. The hidden word is never left out."""


class Consequences(TypedDict):
    """The candidates, by what a duel's move would have led to if each had been the hidden word."""

    wins: WordGroup
    """It would have won at once."""
    hands_over: WordGroup
    """It would have left the rival only that word."""
    goes_on: WordGroup
    """It would have left the rival several."""


class BestMove(TypedDict):
    """The strongest word that could have been played."""

    word: str
    """The word in its ordinary spelling."""
    letters: str
    """The word as its five tiles."""
    expected_bits: float
    """What the word gains on average. One bit halves the candidates."""
    kind: NotRequired[MoveKind]
    """What sort of move it is, in a duel."""
    perfect: NotRequired[float]
    """The chance to win a duel, if both play perfectly from here."""
    simple: NotRequired[float | None]
    """The chance to win a duel if both guess only candidates; null above 100 of them."""
    consequences: NotRequired[Consequences]
    """What it could have led to in a duel, on any row but the 30th."""


class AnalysedMove(TypedDict):
    """`skill` and `luck` are a race's; the other optional fields are a duel's."""

    seat: int
    """A seat's number, from 0."""
    word: str
    """The word in its ordinary spelling."""
    letters: str
    """The word as its five tiles."""
    marks: str
    """One for each tile: `G` in place, `A` elsewhere, `-` absent."""
    fits: bool
    """Whether the word fitted all earlier marks, be it an answer or not."""
    candidate: bool
    """Whether it could have been the hidden word: it fits, and is an answer."""
    candidates_before: int
    """How many answers fitted the marks before the move."""
    candidates_after: int
    """How many answers fitted the marks after the move."""
    remaining: list[str] | None
    """The candidates left, if there are at most 12."""
    expected_bits: float
    """What the word gains on average. One bit halves the candidates."""
    bits: float
    """What the move gained. One bit halves the candidates."""
    best: BestMove
    """The word played, if none beats it."""
    best_common: BestMove
    """The same, among the answers: the best everyday word."""
    skill: NotRequired[int]
    """From 0 to 99: how near the move came to the best."""
    luck: NotRequired[int]
    """From 0 to 99: how well the marks turned out."""
    kind: NotRequired[MoveKind]
    """What sort of move it is, in a duel."""
    perfect: NotRequired[float]
    """The chance to win a duel, if both play perfectly from here."""
    simple: NotRequired[float | None]
    """The chance to win a duel if both guess only candidates; null above 100 of them."""
    rival_chance: NotRequired[float]
    """The rival's `perfect` chance on the board that was really left."""
    lone_words: NotRequired[int]
    """For how many candidates the word would have left the rival only that one."""
    fewest_lone_words: NotRequired[int]
    """The least `lone_words` that any candidate had."""
    consequences: NotRequired[Consequences]
    """What it could have led to in a duel, on any row but the 30th."""


class AnalysedRound(TypedDict):
    """The moves of one round."""

    word: str
    """The word in its ordinary spelling."""
    moves: list[AnalysedMove]
    """In the order played."""


class SeatAccuracy(TypedDict):
    """How well one player chose their words."""

    seat: int
    """A seat's number, from 0."""
    accuracy: int | None
    """From 0 to 100, or null without a turn. A racing rival's is rounded to fives."""


class Analysis(TypedDict):
    """A review: of the caller's moves in a race, and of both players' in a duel."""

    rounds: list[AnalysedRound]
    """In the order played."""
    seats: list[SeatAccuracy]
    """By seat number."""


class TriedWord(Incoming):
    """A word, in place of one of the review's moves."""

    round: PositiveInt
    """The round's number, from 1.

    Example: 1
    """
    row: PositiveInt
    """Which of the round's reviewed moves, from 1."""
    word: str
    """The word as it was typed."""


class DuelStatistics(TypedDict):
    """All of a player's decided duels, rated or not."""

    played: int
    """How many were decided, whether they stayed or left."""
    won: int
    """How many they won, alone or shared."""
    rating: RatingView | None
    """In this mode; null until their first rated match."""


class RaceStatistics(DuelStatistics):
    """All of a player's decided races, rated or not."""

    rounds: int
    """How many rounds those races had."""
    solved_in: list[int]
    """Six counts: the rounds solved on each row, from the first."""


ENUMS = (
    NamedEnum("MoveKind", get_args(MoveKind), "A candidate, a wait, or a word that splits them."),
    NamedEnum("Reason", get_args(Reason), "What decided a match."),
    NamedEnum(
        "WhyUnrated",
        get_args(WhyUnrated),
        "Someone took a seat by the room's code, as all do in a private room; the race has one "
        "round; the server interrupted it; the viewer or all of their rivals never came; they "
        "have met all of these rivals too often; their rivals gave up before a second guess; or it "
        "is a slow duel.",
    ),
)
