"""Players on the simulated deployment. Each does all that the web client would, from opening the
page to closing its tab. Every one is made afresh, and every room is used for one match only."""

from functools import partial

from benchmarks.support import first_visit, pace
from benchmarks.support.deployment import Deployment
from benchmarks.support.stand_in import Json
from benchmarks.support.tabs import Scenario, Tab
from wordduel_client.watchdog import SILENT_RIVAL_MS

ARRIVAL_MS = (20_000, 90_000)  # of each friend, after the host
QUICK_ARRIVAL_MS = (1_000, 8_000)
LAST_WORDS_MS = 10_000  # from a full lobby to the start
DUEL_THINKING_MS = (10_000, 35_000)
RESULTS_MS = (30_000, 90_000)


def visit(deployment: Deployment, scenario: Scenario) -> None:
    host = Visitor(deployment, scenario)
    host.arrive()
    for _ in range(scenario.humans - 1):
        delay_ms = deployment.rng.randint(*QUICK_ARRIVAL_MS if scenario.rated else ARRIVAL_MS)
        deployment.after(delay_ms, lambda: Visitor(deployment, scenario).arrive(host.code))
    deployment.run()
    assert host.room["phase"] == "finished"


def start_race(deployment: Deployment) -> list["Visitor"]:
    """Four humans, and the world held still at the moment that their clock starts."""
    host, *friends = players = [Visitor(deployment, Scenario(humans=4)) for _ in range(4)]
    host.open_room()
    for friend in friends:
        friend.enter(host.code)
    deployment.run(until=lambda: host.room.get("phase") == "playing")
    return players


class Visitor(Tab):
    screen = first_visit.ROOM
    _started_ms = 0

    def arrive(self, code: str | None = None) -> None:
        if self._scenario.rated:
            ticket = self._stack.http("POST", "/quick-match", self._scenario.options, self.token)
            self._join(ticket["code"])
        elif code:
            self.enter(code)
        else:
            self.open_room()

    def open_room(self) -> None:
        self.enter(self._stack.http("POST", "/rooms", self._scenario.options, self.token)["code"])
        for _ in range(self._scenario.bots):
            self.send("addbot", level=self._scenario.bot_level)

    def enter(self, code: str) -> None:
        self._join(code)
        self._stack.http("GET", f"/rooms/{code}/qr.svg")

    def _react(self, room: Json) -> None:
        scenario, phase = self._scenario, room["phase"]
        if phase == "card" and not self._started_ms:
            self._started_ms = self._stack.now_ms
        if (
            phase == "lobby"
            and room["hosting"]
            and len(room["seats"]) == scenario.humans + scenario.bots
        ):
            self._once("start", LAST_WORDS_MS, partial(self.send, "start"))
        elif phase == "finished":
            self._once("finish", 0, self._finish)
        elif room.get("turn") not in (None, room["you"]):
            self._after_silence(SILENT_RIVAL_MS, "sync")
        elif (next_row := self._next_row()) is not None:
            thinking_ms = DUEL_THINKING_MS if "board" in room else pace.THINKING_MS
            self._once(next_row, self._rng.randint(*thinking_ms), partial(self._guess, next_row))
            if scenario.reconnects:
                self._once(room["round_id"], self._rng.randint(1000, 9000), self._reconnect)

    def _played(self) -> list[str]:
        room = self.room
        rows = room["board"] if "board" in room else room["seats"][room["you"]]["rows"]
        return [row["letters"] for row in rows]

    def _reconnect(self) -> None:
        self._stack.disconnect(self.socket)
        self.socket = self._stack.connect(self._receive)
        self.send("join", token=self.token, client=self.client, resume=True)

    def _finish(self) -> None:
        if self.room["you"] == 0:
            self._stack.usage["playing ms"] += self._stack.now_ms - self._started_ms
            self._stack.usage["rounds"] += self.room["options"].get("rounds", 1)
            for round_ in self.room["past_rounds"]:
                self._stack.usage["rows"] += sum(seat["guesses"] for seat in round_["seats"])
        match = f"/matches/{self.room['match_id']}"
        if self._scenario.rated:
            with self._stack.itemised("rating change"):
                assert self._stack.http("GET", match, token=self.token)["rating"]
        if self._scenario.reviews:
            for path in (match, f"{match}/analysis"):
                self._stack.http("GET", path, token=self.token)
        self._stack.after(self._rng.randint(*RESULTS_MS), self._close_tab)
