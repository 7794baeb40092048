"""Many people who do the same thing at nearly the same time."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import UTC, datetime

from tests.faults.simulation.physics.tabs import Tab
from tests.faults.simulation.scheduler import Bell
from tests.support.guests import edit_guest, listed_at
from wordduel.features.puzzles.items import PUZZLES

WORD = "crane"
MISSES = ("slate", "point", "humid")


@dataclass
class Burst:
    waits_ms: list = field(default_factory=list)  # each person's, as they see it
    tally: Counter = field(default_factory=Counter)
    billed: Counter = field(default_factory=Counter)
    throttled: Counter = field(default_factory=Counter)
    loads: Counter = field(default_factory=Counter)


def at_once(aws, within_ms, people, deed, then=lambda: None):
    """Each does it at a random moment. A deed may give the waits that count, in place of its
    whole time."""
    burst, done, bell = Burst(), [], Bell(aws.scheduler)
    table = aws.table
    counters = {"tally": aws.tally, "billed": table.billed, "throttled": table.throttled}
    before = {name: counter.copy() for name, counter in counters.items()}
    table.take_loads()

    def act(person):
        began_ms = aws.scheduler.now_ms
        waits_ms = deed(person)
        burst.waits_ms += waits_ms or [aws.scheduler.now_ms - began_ms]
        done.append(person)
        bell.ring()

    for person in people:
        aws.scheduler.spawn(aws.rng.uniform(0, within_ms), act, person)
    assert bell.wait_until(lambda: len(done) == len(people), 1_800_000)
    aws.scheduler.sleep(10_000)  # for the functions that their callers gave up on
    then()
    for name, counter in counters.items():
        setattr(burst, name, counter - before[name])
    burst.loads = table.take_loads()
    return burst


def timed(aws, deed, *arguments, **fields):
    began_ms = aws.scheduler.now_ms
    reply = deed(*arguments, **fields)
    assert "code" not in reply or "message" not in reply, reply
    return aws.scheduler.now_ms - began_ms


def guests(aws, count, make_name=lambda rng: None):
    tabs = [Tab(aws) for _ in range(count)]
    at_once(aws, 20 * count, tabs, lambda tab: tab.sign_up(make_name(aws.rng)))
    return tabs


class PartyBursts:
    """A party of one round, with its host and a screen. A cold burst finds no function warm."""

    def __init__(self, aws, size, make_name=lambda rng: None):
        self._aws = aws
        self.host, screen = guests(aws, 2)
        self.players = guests(aws, size, make_name)
        self.code = self.host.request("POST", "/parties", words=[WORD], round_seconds=240)["code"]
        self.host.enter(self.code)
        screen.enter(self.code, "watch")

    def join(self, within_ms):
        burst = self._burst(within_ms, lambda tab: [timed(self._aws, tab.enter, self.code)])
        assert self.host.send("sync")["party"]["players"] == len(self.players)
        return burst

    def begin(self):
        self.join(200 * len(self.players))
        self.host.send("start")
        at_once(self._aws, 0, self.players, lambda tab: tab.wait_for("playing"))
        return self

    def guess(self, within_ms, word=MISSES[0]):
        return self._burst(within_ms, lambda tab: [timed(self._aws, tab.guess, word)])

    def solve(self, within_ms):
        burst = self.guess(within_ms, WORD)
        [round_] = self.host.request("GET", f"/parties/{self.code}/results")["rounds"]
        places = sorted(board["solve_order"] for board in round_["boards"])
        assert places == list(range(1, len(self.players) + 1))
        return burst

    def reconnect(self, within_ms):
        def reload(tab):
            tab.hang_up()
            return [timed(self._aws, tab.connect)]

        return self._burst(within_ms, reload)

    def _burst(self, within_ms, deed):
        if self._aws.is_cold:
            self._aws.functions.shut_down()
        return at_once(self._aws, within_ms, self.players, deed)


def a_class_plays(aws, size=30):
    """All open the link within three seconds, and then guess four times in step, each time within
    two seconds. The waits are those of the guesses."""
    host, screen = guests(aws, 2)
    code = host.request("POST", "/parties", words=[WORD])["code"]
    host.enter(code)
    screen.enter(code, "watch")
    pupils = [Tab(aws) for _ in range(size)]

    def arrive(tab):
        tab.request("GET", "/config")
        tab.request("POST", "/devices/restore")
        tab.request("GET", f"/parties/{code}")
        tab.sign_up()
        tab.enter(code)

    def play(tab):
        tab.wait_for("playing")
        waits_ms = []
        for word in (*MISSES, WORD):
            aws.scheduler.sleep(-aws.scheduler.now_ms % 10_000 + aws.rng.uniform(0, 2000))
            waits_ms.append(timed(aws, tab.guess, word))
        return waits_ms

    arriving = at_once(aws, 3000, pupils, arrive)
    host.send("start")
    playing = at_once(aws, 0, pupils, play)
    [round_] = host.request("GET", f"/parties/{code}/results")["rounds"]
    assert [len(board["rows"]) for board in round_["boards"]] == [len(MISSES) + 1] * size
    return arriving, playing


def the_daily_word(aws, count, within_ms):
    """Regulars open it, and solve it on the fourth guess."""
    puzzle = f"daily-en-{datetime.fromtimestamp(aws.scheduler.now_ms // 1000, UTC):%Y-%m-%d}"
    players = [Tab(aws) for _ in range(count)]
    at_once(aws, 5 * count, players, Tab.sign_up)

    def play(tab):
        pages = ("/config", "/players/me", f"/puzzles/{puzzle}")
        waits_ms = [timed(aws, tab.request, "GET", path) for path in pages]
        hidden = aws.behind_the_scenes(lambda ports: PUZZLES.read(ports, puzzle).value.letters)
        for row, word in enumerate([*(w for w in MISSES if w != hidden), hidden], 1):
            aws.scheduler.sleep(aws.rng.uniform(10_000, 30_000))
            guess = {"word": word, "row": row}
            waits_ms.append(timed(aws, tab.request, "POST", f"{pages[-1]}/guesses", **guess))
        return waits_ms

    return at_once(aws, within_ms, players, play, then=aws.stream.wait_until_drained)


def regulars(aws, count):
    """They are on the leaderboard of duels."""
    tabs = guests(aws, count)
    for tab in tabs:
        aws.scheduler.sleep(10)
        listed = listed_at("duel", aws.rng.gauss(1500, 150), int(aws.scheduler.now_ms))
        aws.behind_the_scenes(edit_guest, tab.player_id, listed)
    return tabs


def a_leaderboard_is_read(aws, count, within_ms):
    readers = (regulars(aws, 200) * count)[:count]
    return at_once(
        aws, within_ms, readers, lambda tab: [timed(aws, tab.request, "GET", "/leaderboards/duel")]
    )


def quick_duels(aws, count, within_ms):
    """Each asks for a duel, and resigns if it is their turn after four guesses. The waits are from
    asking to being in the room."""
    players = regulars(aws, count)
    misses = ("fjord", "waltz", "nymph", "vixen")

    def play(tab):
        began_ms = aws.scheduler.now_ms
        while (
            tab.enter(tab.request("POST", "/quick-match", mode="duel")["code"])["type"] == "error"
        ):
            tab.hang_up()
        waited_ms = aws.scheduler.now_ms - began_ms
        while tab.wait_for_turn():
            aws.scheduler.sleep(1500)
            rows = len(tab.state["board"])
            if rows < len(misses):
                tab.guess(misses[rows])
            else:
                tab.send("resign", round_id=tab.state["round_id"])
        return [waited_ms]

    return at_once(aws, within_ms, players, play, then=aws.stream.wait_until_drained)


def a_group_is_joined(aws, count, within_ms):
    owner, *others = guests(aws, count)
    code = owner.request("POST", "/groups", name="The office")["invite_code"]

    def join(tab):
        tab.request("POST", "/groups/join", code=code)

    if aws.is_cold:
        aws.functions.shut_down()
    return at_once(aws, within_ms, others, join, then=aws.stream.wait_until_drained)
