"""The REST API's bodies about players: who they are, their devices, and how they have done."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from wordduel.features.matches.models import MatchRecord, RatingChange
from wordduel.features.matches.rules.match import ModeName
from wordduel.features.parties.models import PartyRecord, PartySummary
from wordduel.features.parties.word_list_models import UsedList
from wordduel.features.puzzles.models import PuzzleSummary
from wordduel.features.rooms.models import Int64
from wordduel.platform.incoming import Incoming


class Identity(TypedDict):
    """A player."""

    player_id: str
    name: str


class Welcome(Identity):
    """A player, and this device's token."""

    token: str


class Restored(TypedDict):
    """Whom the browser's cookies stand for."""

    guest: Welcome | None
    others: NotRequired[list[Welcome]]
    unknown: NotRequired[int]


class RatingView(TypedDict):
    """A player's rating in one mode."""

    value: int
    provisional: bool
    matches: int
    against_people: int
    latest_at: Int64


class DuelStatistics(TypedDict):
    """All of a player's decided duels, rated or not."""

    played: int
    won: int
    rating: RatingView | None


class RaceStatistics(DuelStatistics):
    """All of a player's decided races, rated or not."""

    rounds: int
    solved_in: list[int]


class DailyStatistics(TypedDict):
    """All of a player's finished daily words in one language, earlier days included."""

    played: int
    solved: int
    solved_in: list[int]
    streak: int
    best_streak: int
    latest: str | None


class Statistics(TypedDict):
    """They last as long as the guest."""

    race: RaceStatistics
    duel: DuelStatistics
    daily: dict[str, DailyStatistics]


class Profile(Identity):
    """The caller."""

    newcomer: bool
    room: str | None
    listed: bool
    has_recovery_code: bool
    expires_at: Int64
    stats: Statistics


Holding = Literal[
    "matches",
    "daily_words",
    "unfinished_words",
    "challenges",
    "joined_parties",
    "hosted_parties",
    "word_lists",
    "seat",
    "recovery_code",
    "other_devices",
]


class Holdings(Identity):
    """What the caller has. Asking does not make them the browser's latest guest."""

    created_at: Int64 | None
    stats: Statistics
    holds: list[Holding]


class LinkCode(TypedDict):
    """Good once. Whoever has it can become this player."""

    code: str
    link_url: str
    expires_at: Int64
    qr: list[str]


class RecoveryCode(TypedDict):
    """Shown this once, and good until it is replaced."""

    code: str


class DeviceCode(Incoming):
    """A link code or a recovery code."""

    code: str


class DeviceView(TypedDict):
    """One token."""

    device_id: str
    created_at: Int64 | None
    used_at: Int64 | None
    platform: str | None
    current: bool


class Devices(TypedDict):
    """Those that are signed in."""

    devices: list[DeviceView]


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


class Export(TypedDict):
    """All that is stored about the caller. Only the last six lists differ between pages."""

    profile: Profile
    devices: list[DeviceView]
    rooms: list[str]
    steps: list[RatingStep]
    streak_dates: dict[str, list[str]]
    active_dates: list[str]
    matches: list[MatchRecord]
    puzzles: list[PuzzleSummary]
    parties: list[PartyRecord]
    hosted: list[PartySummary]
    lists: list[UsedList]
    older_steps: list[RatingStep]
    cursor: str | None
