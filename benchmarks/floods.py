"""What one guest who floods the socket would cost on AWS, and a day of as many as it admits."""

import json
import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple
from unittest.mock import patch

from benchmarks.support import pace, prices
from benchmarks.support.classes import assign, words
from benchmarks.support.deployment import Deployment
from benchmarks.support.flooder import FLOODS, Flood, Flooder, full_party
from benchmarks.support.groups import gather, play_for_a_year, solve_today
from benchmarks.support.names import incompressible_name
from benchmarks.support.prices import FUNCTIONS, MILLION, Usage
from benchmarks.support.report import print_table
from benchmarks.support.slow_duels import Duellist, Habit, play
from benchmarks.support.webhooks import message_usage
from wordduel.app.review_routes import REVIEW_ROUTES
from wordduel.features.classes.views import LATEST_AT_HOME
from wordduel.features.groups.rules.roster import MOST_GROUPS, MOST_MEMBERS
from wordduel.features.parties import roster
from wordduel.features.parties.records import PAGE_SIZE
from wordduel.features.slow_duels.actions import ENDED_KEPT
from wordduel.features.slow_duels.rules import MOST_DUELS, MOST_OFFERS_RECEIVED
from wordduel.game.board import ROWS
from wordduel.game.clock import CARD_MS
from wordduel.platform import bounds
from wordduel.platform.bounds import Bound
from wordduel.platform.http_transport import TIME_OUT_S
from wordduel.platform.routes import REPLY_LIMIT_BYTES

PACE_MS = 100
# The first minutes use up the burst, which cannot be kept up. They are billed all the same.
MESSAGES = 30 * 60 * 1000 // PACE_MS
# At the bounds, one guest at a pace that is never limited stands for any number.
UNLIMITED_PACE_MS, MESSAGES_AT_THE_BOUNDS = 2_000, 100
DAY_S = 86_400
WINDOWS_A_DAY = DAY_S * 1000 // bounds.WINDOW_MS
BILLING_UNIT_BYTES = 32 * 1024
# In transactions: a board, an event and any homework's work, and for each of two consumers a marker
# and a count.
# A 2 KB guest is written twice. The third consumer has a marker, and reads the scores in 20 groups.
# It writes those only for a word since their joining, which the bound on changes has paid for.
# The fourth has a marker, and looks for webhooks.
FINISHING = {"write units": 24, "read units": 27}
LONGEST_CONNECTION_MINUTES = 120
# AWS's default quotas, each a second but for Lambda's.
GATEWAY_REQUESTS, EXPRESS_STARTS, LAMBDA_CONCURRENCY = 10_000, 6_000, 1_000


class Outcome(NamedTuple):
    admitted: int
    usage: Counter[str]
    refusals: Counter[str]  # their part of the usage

    @property
    def each_admitted(self) -> Usage:
        return each(self.usage - self.refusals, self.admitted)


def main() -> None:
    deployment = Deployment()
    with counting_bounds(deployment):
        outcomes = {name: run(deployment, flood) for name, flood in FLOODS.items()}
        requests = dearest_requests(deployment)
        beyond = {name: run_at_the_bounds(deployment, flood) for name, flood in FLOODS.items()}
        guess, round_ = play_in_a_full_party(deployment)
        slow_duel = dearest_slow_duel(deployment)
        unanswered = message_usage(deployment, is_answered=False)
        with patch.object(Bound, "allows_one", return_value=False):
            first_try = message_usage(deployment, is_answered=False)
    retry = each(unanswered - first_try, unanswered["posts"] - 1)
    requests["The same, with a webhook that never answers"] = each(
        Counter(requests["Finishing a puzzle"]) + first_try, 1
    )
    # A cleverer flood would not waste a message on a refusal.
    filler = max(dollars(o.each_admitted) for o in outcomes.values() if o.admitted == MESSAGES)
    print_table(
        [
            f"One guest, {MESSAGES:,} messages at 10 a second",
            "Admitted",
            "Dollars a million",
            "With the dearest filler",
            "A day, by any number: with no bounds",
            "Up to the bounds",
            "Beyond them",
        ],
        (
            [
                name,
                f"{o.admitted:,}",
                f"{MILLION * dollars(o.usage) / MESSAGES:.1f}",
                f"{MILLION * with_filler(o, filler):.1f}",
                f"{day_of(o.each_admitted):,.0f}",
                f"{bounded_day_of(o.each_admitted, beyond[name])[1]:,.0f}",
                f"{day_of(beyond[name]):,.0f}",
            ]
            for name, o in outcomes.items()
        ),
    )
    print_table(
        ["REST requests that no bound stops", "Dollars a million"],
        ([name, f"{MILLION * dollars(usage):.1f}"] for name, usage in requests.items()),
    )
    bounded = [bounded_day_of(o.each_admitted, beyond[name]) for name, o in outcomes.items()]
    bounded.append((bounds.ROUNDS, WINDOWS_A_DAY * bounds.ROUNDS.most * dollars(round_)))
    bounded.append((bounds.SLOW_DUELS, WINDOWS_A_DAY * bounds.SLOW_DUELS.most * dollars(slow_duel)))
    lines = {
        "The dearest messages that go on at the bounds": max(
            map(day_of, [guess, *beyond.values()])
        ),
        **{
            f"The dearest up to the bound on {bound.name}": max(n for b, n in bounded if b == bound)
            for bound in (bounds.ROUNDS, bounds.CHANGES, bounds.SLOW_DUELS)
        },
        "Retries of webhooks": WINDOWS_A_DAY * bounds.RETRIES.most * dollars(retry),
        **other_floods(max(requests.values(), key=dollars)),
    }
    lines["Total"] = sum(lines.values())
    print_table(["The worst day", "Dollars"], ([name, f"{n:,.0f}"] for name, n in lines.items()))


@contextmanager
def counting_bounds(deployment: Deployment) -> Iterator[None]:
    """What is taken from each is added to the usage, and none is reached by that."""

    def count(bound: Bound, storage: object, amount: int) -> None:
        deployment.usage[bound.name] += amount

    with patch.object(Bound, "count", count):
        yield


def run(deployment: Deployment, flood: Flood) -> Outcome:
    flooder = Flooder(deployment)
    messages = flood(flooder)
    message, admitted, refusals = next(messages), 0, Counter[str]()
    deployment.usage.clear()
    for _ in range(MESSAGES):
        deployment.pause(PACE_MS)
        before = deployment.usage.copy()
        code = send(flooder, message)
        if code == "rate_limited":
            refusals += deployment.usage - before
        else:
            assert code in (None, "too_large"), code
            message, admitted = next(messages), admitted + 1
    deployment.run()  # What it has set going runs on.
    return Outcome(admitted, deployment.usage.copy(), refusals)


def run_at_the_bounds(deployment: Deployment, flood: Flood) -> Usage:
    """Of one message, whether or not it is refused. What runs by itself meanwhile is left out,
    since it was counted as it began."""
    flooder = Flooder(deployment)
    messages, usage = flood(flooder), Counter[str]()
    send(flooder, next(messages))
    with patch.object(bounds, "STEPS", 0):
        for _ in range(MESSAGES_AT_THE_BOUNDS):
            deployment.pause(UNLIMITED_PACE_MS)
            before = deployment.usage.copy()
            assert send(flooder, next(messages)) not in ("rate_limited", "try_again")
            usage += deployment.usage - before
    deployment.run()
    return each(usage, MESSAGES_AT_THE_BOUNDS)


def send(flooder: Flooder, message: dict[str, object]) -> str | None:
    """The reply's error code."""
    units = math.ceil(len(json.dumps(message)) / BILLING_UNIT_BYTES)
    flooder.stack.usage["messages in"] += units - 1
    return flooder.send(message).get("code")


def play_in_a_full_party(deployment: Deployment) -> tuple[Usage, Usage]:
    """The mean of one player's six guesses, and the rest of a round that runs to its end."""
    host, player = Flooder(deployment), Flooder(deployment)
    code = full_party(host, (player, "join"), round_seconds=240)["code"]
    deployment.usage.clear()
    round_id = host.send(host.message("start", code))["party"]["round_id"]
    deployment.pause(CARD_MS)
    before, hidden, played = deployment.usage.copy(), deployment.hidden_word(code), list[str]()
    for _ in range(ROWS):
        played.append(pace.choose_word(deployment.rng, "en", hidden, played, ROWS))
        assert not send(player, player.message("guess", code, word=played[-1], round_id=round_id))
    guesses = deployment.usage - before
    deployment.pause(240_000)
    deployment.abandon()
    return each(guesses, ROWS), each(deployment.usage - guesses, 1)


def dearest_slow_duel(deployment: Deployment) -> Usage:
    """Abandoned, so that it has every reminder and skip, and their service never answers."""
    players = Duellist(deployment), Duellist(deployment)
    for player in players:
        player.subscribe_every_device()
    deployment.receivers.status, deployment.receivers.takes_ms = None, int(1000 * TIME_OUT_S)
    deployment.usage.clear()
    play(deployment, *players, Habit(stays_ms=0, moves=0))
    return each(deployment.usage, 1)


def dearest_requests(deployment: Deployment) -> dict[str, Usage]:
    """Those that read parties find a page of full ones, none of which the function remembers."""
    guest = Flooder(deployment)
    full_group = join_busy_groups(guest)
    for _ in range(PAGE_SIZE):
        full_party(Flooder(deployment), (guest, "join"))
    deployment.abandon()
    usages = {}
    own = ("/players/me", "/players/me/joined-parties", f"/groups/{full_group}/page")
    for path in (*own, "/openapi.json", "/languages/ko/words", "/config"):
        roster._remembered.cache_clear()
        deployment.usage.clear()
        deployment.http("GET", path, token=guest.token)
        usages[f"GET {path.replace(full_group, 'ID')}"] = each(deployment.usage, 1)
    pupil = attend_busy_classes(Flooder(deployment))
    deployment.abandon()
    roster._remembered.cache_clear()
    deployment.usage.clear()
    deployment.http("GET", "/players/me", token=pupil.token)
    usages[f"GET /players/me, in {MOST_GROUPS} classes"] = each(deployment.usage, 1)
    take_on_rivals(pupil)
    roster._remembered.cache_clear()
    deployment.usage.clear()
    deployment.http("GET", "/players/me", token=pupil.token)
    usages["The same, with every slow duel"] = each(deployment.usage, 1)
    deployment.usage.clear()
    deployment.http("GET", "/config")
    finishing = Counter(FINISHING, **{"consumers calls": 1})
    return usages | {"Finishing a puzzle": each(deployment.usage + finishing, 1)}


def join_busy_groups(guest: Flooder) -> str:
    """As many as are allowed, each with news and a room on offer. It gives the full one's id."""
    stack = guest.stack
    sizes = [MOST_MEMBERS - 1, *[1] * (MOST_GROUPS - 1)]
    circles = [gather(stack, size, 1, incompressible_name) for size in sizes]
    for [group_id], tokens in circles:
        code = stack.http("GET", f"/groups/{group_id}", token=tokens[0])["invite_code"]
        stack.http("POST", "/groups/join", {"code": code}, guest.token)
        play_for_a_year(stack, [group_id])
    solve_today(stack, guest.token)
    for [group_id], tokens in circles:
        stack.pause(1)
        for token in tokens:
            solve_today(stack, token)
        room = stack.http("POST", "/rooms", token=tokens[0])
        stack.http("POST", f"/groups/{group_id}/invitations", room, tokens[0])
    stack.pause(1)
    return circles[0][0][0]


def attend_busy_classes(pupil: Flooder) -> Flooder:
    """Each has homework and a party on offer, and they also have a place in many full parties."""
    stack = pupil.stack
    for _ in range(MOST_GROUPS):
        teacher = partial(stack.http, token=Flooder(stack).token)
        group = teacher("POST", "/groups", {"name": "Class", "kind": "class"})
        stack.http("POST", "/groups/join", {"code": group["invite_code"]}, pupil.token)
        for _ in range(LATEST_AT_HOME):
            assign(teacher, group["group_id"], words(1))
        teacher("POST", "/parties", {"group_id": group["group_id"]})
    for _ in range(PAGE_SIZE):
        full_party(Flooder(stack), (pupil, "join"))
    return pupil


def take_on_rivals(guest: Flooder) -> None:
    """As many slow duels as one list can hold, each with another rival whose item is large."""
    stack, player = guest.stack, Duellist(guest.stack, guest.token)
    own_id = player.http("GET", "/players/me")["player_id"]
    for number in range(MOST_OFFERS_RECEIVED + ENDED_KEPT + MOST_DUELS):
        stack.pause(60_000)
        rival = Duellist(stack)
        rival.subscribe_every_device()
        path = "/slow-duels/" + player.http("POST", "/slow-duels")["duel_id"]
        rival.http("POST", f"{path}/accept")
        if number < MOST_OFFERS_RECEIVED + ENDED_KEPT:
            rival.http("POST", f"{path}/resign")
        if number < MOST_OFFERS_RECEIVED:
            rival.http("POST", "/slow-duels", {"rival_id": own_id})
    stack.abandon()


def each(usage: Usage, count: int) -> Usage:
    return defaultdict(float, {name: total / count for name, total in usage.items()})


def dollars(usage: Usage) -> float:
    bill = prices.bill(usage, prices.deployed_memory_mb())
    return sum(bill.values()) + prices.delivery(usage)["Data out"]


def with_filler(outcome: Outcome, filler: float) -> float:
    share = outcome.admitted / MESSAGES
    return share * dollars(outcome.each_admitted) + (1 - share) * filler


def day_of(message: Usage) -> float:
    """With a new guest whenever one is limited, until a throttle or a quota binds."""
    busy_s = sum(message[f"{function} ms"] for function in FUNCTIONS) / 1000
    limits = [
        (prices.default("SocketMessagesPerSecond"), 1),
        (prices.scaled("NewSocketsPerSecond"), message["connections"]),
        (GATEWAY_REQUESTS, 1 + message["messages out"]),
        (EXPRESS_STARTS, message["timers"]),
        (LAMBDA_CONCURRENCY, busy_s),
    ]
    return DAY_S * dollars(message) * min(limit / used for limit, used in limits if used)


def bounded_day_of(message: Usage, beyond: Usage) -> tuple[Bound | None, float]:
    """The bound that it reaches first, if it takes from any, and what the messages as far as that
    add to a day of those beyond it."""
    taken = [bound for bound in (bounds.ROUNDS, bounds.CHANGES) if message[bound.name]]
    if not taken:
        return None, 0
    bound = min(taken, key=lambda bound: bound.most / message[bound.name])
    messages = WINDOWS_A_DAY * bound.most / message[bound.name]
    return bound, min(day_of(message), messages * dollars(message)) * (
        1 - dollars(beyond) / dollars(message)
    )


def other_floods(request: Usage) -> dict[str, float]:
    """Each at its own limit, though they would compete for the same quotas."""
    resources = prices.template()["Resources"]
    review_ms = 1000 * int(resources["AnalysisFunction"]["Properties"]["Timeout"])
    request_ms = 1000 * int(prices.template()["Globals"]["Function"]["Timeout"])
    reading = math.ceil(REPLY_LIMIT_BYTES / 4096)
    floods: dict[str, tuple[float, Usage]] = {
        "The dearest REST request": (DAY_S * prices.default("RestRequestsPerSecond"), request),
        "Sockets opened and held": (
            DAY_S * prices.scaled("NewSocketsPerSecond"),
            {"connection minutes": LONGEST_CONNECTION_MINUTES, "socket calls": 2, "socket ms": 200},
        ),
        "Large requests that each take until their time-out, and send 6 MB": (
            WINDOWS_A_DAY * bounds.LARGE_REQUESTS.most,
            {"rest ms": request_ms, "read units": reading, "bytes sent": REPLY_LIMIT_BYTES},
        ),
        "Reviews that each take until their time-out": (
            WINDOWS_A_DAY * bounds.REVIEWS.most,
            {"analysis ms": review_ms},
        ),
        "Requests for reviews beyond that": (
            DAY_S * prices.scaled("ReviewRequestsPerSecond") * len(REVIEW_ROUTES),
            {"HTTP requests": 1, "analysis calls": 1, "analysis ms": 100, "read units": 25},
        ),
    }
    return {name: count * dollars(each(usage, 1)) for name, (count, usage) in floods.items()}
