"""What a player is told about themselves and can change, which draws on every feature.

The list of personal data is imported late: few requests need it, and it would slow every cold
start.
"""

from dataclasses import replace
from typing import Literal, cast, get_args

from typing_extensions import TypedDict

from wordduel.app.venues import VENUES
from wordduel.features.classes import views as classes
from wordduel.features.classes.models import AssignmentSummary, OwnWork
from wordduel.features.groups import views as groups
from wordduel.features.groups.models import GroupInvitation, GroupSummary, Membership
from wordduel.features.matches.models import DuelStatistics, MatchRecord, RaceStatistics
from wordduel.features.matches.old_data import brought_up_to_date
from wordduel.features.matches.views import statistics
from wordduel.features.parties.models import PartyRecord, PartySummary, UsedList
from wordduel.features.puzzles.models import (
    ChallengeNews,
    DailyStanding,
    DailyStatistics,
    PuzzleSummary,
)
from wordduel.features.puzzles.views import challenge_news, daily_standings, daily_statistics
from wordduel.features.ratings.items import LISTING
from wordduel.features.ratings.models import NeedsByMode, RatingStep
from wordduel.features.ratings.views import needs_view
from wordduel.features.rooms.items import EXPERIENCE
from wordduel.features.slow_duels import views as slow_duels
from wordduel.features.slow_duels.models import OwnSlowDuels, SlowDuelBasics
from wordduel.game.refusal import Refusal
from wordduel.platform.allowances import Rate, ReadingAllowance
from wordduel.platform.bounds import LARGE_REQUESTS
from wordduel.platform.incoming import Incoming, LanguageCode
from wordduel.platform.models import Int64, NamedEnum
from wordduel.platform.ports import Ports, Storage
from wordduel.platform.routes import Addresses, PageQuery, Request, Routes, fitting
from wordduel.players import guests, names, presence
from wordduel.players.cookies import Cookies
from wordduel.players.guests import Guest, SignIn
from wordduel.players.models import (
    DeviceView,
    ExportedSubscription,
    Identity,
    PlaceView,
    identity_view,
    place_views,
)
from wordduel.players.names import Name

Holding = Literal[
    "matches",
    "daily_words",
    "unfinished_words",
    "challenges",
    "joined_parties",
    "hosted_parties",
    "word_lists",
    "groups",
    "classes",
    "homework",
    "slow_duels",
    "seat",
    "recovery_code",
    "other_devices",
]

# An export's first page; and those after it, of which one export can have any number.
EXPORTS = ReadingAllowance("exports", Rate(burst=10, refill_ms=60_000), LARGE_REQUESTS)
EXPORT_PAGES = ReadingAllowance("export pages", Rate(burst=200, refill_ms=30_000), LARGE_REQUESTS)

routes = Routes()


ENUMS = (NamedEnum("Holding", get_args(Holding), "A kind of thing that a guest can have."),)


class Renaming(Incoming):
    """What to change about the caller: at least one of these."""

    name: Name | None = None
    """1 to 20 characters as a reader counts them."""
    listed: bool | None = None
    """False keeps them off the leaderboards."""
    language: LanguageCode | None = None
    """The language in which they like their words, for all their devices to offer."""

    def applied_to(self, guest: Guest) -> Guest:
        guest = replace(
            guest, name=self.name or guest.name, language=self.language or guest.language
        )
        return guest if self.listed is None else LISTING.edited(guest, listed=self.listed)


class Statistics(TypedDict):
    """They last as long as the guest."""

    race: RaceStatistics
    """Their races."""
    duel: DuelStatistics
    """Their duels."""
    daily: dict[str, DailyStatistics]
    """By language, for those in which they have finished one."""


class Profile(Identity):
    """The caller."""

    newcomer: bool
    """Whether their next quick race has only one round."""
    room: str | None
    """The code of the latest room or party in which they have a place."""
    rooms: list[PlaceView]
    """Every one in which they have a place, up to 20: running ones first, and then the latest."""
    listed: bool
    """False keeps them off the leaderboards: by their own choice, the operator's, or a hold."""
    held_off: bool
    """Whether they are kept off the leaderboards until an operator looks, because their guesses
    were quicker than a person can read and type."""
    leaderboard_needs: NeedsByMode
    """What they still need for each leaderboard."""
    has_recovery_code: bool
    """Whether they have made one."""
    expires_at: Int64
    """When the guest lapses unless they come back, in Unix milliseconds."""
    stats: Statistics
    """What their matches and daily words add up to."""
    language: LanguageCode | None
    """The word language that they have chosen, or null. No route defaults to it."""
    daily_words: dict[str, DailyStanding]
    """By language, for those in which they have guessed at one."""
    challenge_news: list[ChallengeNews]
    """Up to five, newest first."""
    groups: list[GroupSummary]
    """Up to 20, in the order of joining."""
    group_invitation: GroupInvitation | None
    """For two days after another player of their private match made a group for them all."""
    homework: list[AssignmentSummary]
    """Those of their latest 20 assignments that they have yet to finish, the first due first. One
    leaves this list 30 days after it was due, or was set if it has no due time."""
    slow_duels: list[SlowDuelBasics]
    """Up to 8: those that wait for them, the last three days' results and their own offers that
    were declined or lapsed, and then the others that are open or running."""


class Holdings(Identity):
    """What the caller has. Asking does not make them the browser's latest guest."""

    created_at: Int64 | None
    """When their oldest device was added. Null for a token from release 1.0."""
    stats: Statistics
    """What their matches and daily words add up to."""
    holds: list[Holding]
    """The kinds of thing that they have, if any. Later releases may add others."""


class Export(TypedDict):
    """All that is stored about the caller. Only the last seven lists differ between pages."""

    profile: Profile
    """The player."""
    devices: list[DeviceView]
    """At most 10, oldest first."""
    rooms: list[str]
    """The codes of those that they entered lately."""
    steps: list[RatingStep]
    """The latest 5,000 of each mode, in the order in which they were applied."""
    streak_dates: dict[str, list[str]]
    """By language, every date that they began in time and solved."""
    active_dates: list[str]
    """The dates, in UTC, of their last month of play. They serve to count players."""
    groups: list[Membership]
    """Those that they are in."""
    slow_duels: OwnSlowDuels
    """Those that are open, running or lately ended, and their scores."""
    subscriptions: list[ExportedSubscription]
    """Of their devices, to notifications."""
    matches: list[MatchRecord]
    """Up to 250, newest first."""
    puzzles: list[PuzzleSummary]
    """Up to 500, finished or not."""
    parties: list[PartyRecord]
    """Up to 50 that they joined, newest first."""
    hosted: list[PartySummary]
    """Up to 50 parties that they hosted, newest first."""
    lists: list[UsedList]
    """Their own words for parties, newest first."""
    older_steps: list[RatingStep]
    """Those before `steps`, newest first. The first page has none."""
    homework: list[OwnWork]
    """Up to 200 assignments that they worked at, or made without a class; newest first."""
    cursor: str | None
    """Pass it back for the next page. Null on the last."""


def profile(ports: Ports, guest: Guest) -> Profile:
    guest, now_ms = brought_up_to_date(ports, guest), ports.clock.now_ms()
    places, own_groups = (
        presence.places(ports, VENUES, guest),
        groups.summaries(ports, VENUES, guest),
    )
    return {
        **identity_view(guest),
        "newcomer": EXPERIENCE.of(guest).newcomer,
        "room": places[0].code if places else None,
        "rooms": place_views(places),
        "listed": LISTING.of(guest).is_shown and not (guest.card or guest.is_program),
        "held_off": LISTING.of(guest).held_off,
        "leaderboard_needs": {
            "race": needs_view(guest, "race", now_ms),
            "duel": needs_view(guest, "duel", now_ms),
        },
        "has_recovery_code": bool(guest.recovery_hash),
        "expires_at": guest.expires_ms,
        "stats": stats(ports, guest),
        "language": guest.language,
        "daily_words": daily_standings(ports, guest),
        "challenge_news": challenge_news(ports, guest),
        "groups": own_groups,
        "group_invitation": groups.invitation(ports, guest),
        "homework": classes.at_home(ports, guest.player_id, own_groups),
        "slow_duels": slow_duels.at_home(ports, guest),
    }


def forget(ports: Ports, player_id: str) -> None:
    from wordduel.app.personal_data import PERSONAL_DATA

    PERSONAL_DATA.forget(ports, player_id)


def stats(storage: Storage, guest: Guest) -> Statistics:
    race, duel = statistics(storage, guest)
    return {
        "race": race,
        "duel": duel,
        "daily": daily_statistics(guest, storage.clock.now_ms()),
    }


@routes.add("GET", "/players/me", for_cards=True)
def get_profile(ports: Ports, addresses: Addresses, request: Request, caller: SignIn) -> Profile:
    """Who am I?

    This has all that a home page needs. Any request keeps a guest from expiring.
    """
    Cookies(request, addresses).remember(caller)
    return profile(ports, caller.guest)


@routes.add("PATCH", "/players/me", for_cards=True)
def update_player(ports: Ports, guest: Guest, body: Renaming) -> Profile:
    """Change my name, my word language, or whether I am listed

    Rooms show a new name from the next `join`. `listed: true` is `invalid` if the operator has
    taken the player off the leaderboards, if they are `held_off`, or for a program. A pupil with a
    card can change only `language`.
    """
    if guest.card and (body.name is not None or body.listed is not None):
        raise guests.class_only()
    names.require_unblocked(ports, body.name)
    if body.listed and guest.is_program:
        raise Refusal("invalid", "listed: a program is on no leaderboard.")
    if body.listed and LISTING.of(guest).unlisted:
        raise Refusal("invalid", "listed: the site's operator keeps you off the leaderboards.")
    if body.listed and LISTING.of(guest).held_off:
        raise Refusal(
            "invalid", "listed: you are held off the leaderboards until an operator looks."
        )
    if body.name is None and body.listed is None and body.language is None:
        raise Refusal("invalid", "name: give it, or listed, or language.")
    return profile(ports, guests.change(ports, guest.player_id, body.applied_to))


@routes.add("DELETE", "/players/me", status=204, is_slow=True)
def delete_player(ports: Ports, addresses: Addresses, request: Request, caller: SignIn) -> None:
    """Forget me

    Deletes all that is the player's, closes their sockets and gives up their seats. Other people's
    records keep their id and moves, under the name `Former player`. Rivals' rating histories and
    evidence keep only their id, and puzzles their id and a count. They leave their groups
    and the results of parties, and a party that they host ends. So does an assignment that they
    made without a class, and a class that has no other teacher closes. They resign their slow
    duels. After a 503, repeat the
    request: the token is deleted last.
    """
    forget(ports, caller.guest.player_id)
    Cookies(request, addresses).forget(caller)


@routes.add("GET", "/players/me/holdings", for_cards=True)
def get_holdings(ports: Ports, guest: Guest) -> Holdings:
    """What I would leave behind"""
    from wordduel.app.personal_data import PERSONAL_DATA

    held = PERSONAL_DATA.holdings(ports, guest)
    if presence.places(ports, VENUES, guest):
        held.add("seat")
    return {
        **identity_view(guest),
        "created_at": guest.devices[0].created_ms,
        "stats": stats(ports, guest),
        "holds": [holding for holding in get_args(Holding) if holding in held],
    }


@routes.add("GET", "/players/me/stats", for_cards=True)
def get_stats(storage: Storage, guest: Guest) -> Statistics:
    """My statistics and ratings"""
    return stats(storage, guest)


@routes.add("GET", "/players/me/export", is_slow=True, for_cards=True)
def export_player(ports: Ports, addresses: Addresses, caller: SignIn, query: PageQuery) -> Export:
    """All that is stored about me

    Follow `cursor` until it is null. A page that would pass 6 MB has fewer entries in each list.
    """
    from wordduel.app.personal_data import PERSONAL_DATA
    from wordduel.players.ownership import ExportRequest

    guest, cursor = caller.guest, query.cursor
    (EXPORT_PAGES if cursor else EXPORTS).spend(ports, guest.player_id)

    def page(share: float) -> Export:
        request = ExportRequest(ports, guest, addresses.site_url, caller.device, share)
        exported = PERSONAL_DATA.export(request, cursor)
        return cast(Export, {"profile": profile(ports, guest), **exported})

    return fitting(page)
