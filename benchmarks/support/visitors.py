"""Players on the simulated deployment. Each does all that the web client would, from opening the
page to closing its tab. Every one is made afresh, and every room is used for one match only."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from random import Random

from benchmarks.support import pace
from benchmarks.support.deployment import Deployment
from benchmarks.support.stand_in import Json

ARRIVAL_MS = (20_000, 90_000)  # of each friend, after the host
QUICK_ARRIVAL_MS = (1_000, 8_000)
LAST_WORDS_MS = 10_000  # from a full lobby to the start
DUEL_THINKING_MS = (10_000, 35_000)
MISTYPED_SHARE = 0.1  # of guesses, which a refused word comes before
RESULTS_MS = (30_000, 90_000)

# The SDK's own habits.
PING_AFTER_MS = 60_000
PING_IN_ROUND_MS = 11_000
SILENT_RIVAL_MS = 10_000


@dataclass(frozen=True)
class Scenario:
    humans: int
    bots: int = 0
    bot_level: str = "medium"
    options: Json = field(default_factory=dict)
    guesses: int = pace.GUESSES  # on a board, the last of which solves
    rated: bool = False  # a quick race of the leaderboard's regulars
    reviews: bool = False
    reconnects: bool = False  # each player, once a round
    make_name: Callable[[Random], str | None] = lambda rng: None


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


class Visitor:
    def __init__(self, deployment: Deployment, scenario: Scenario) -> None:
        self._stack, self._scenario, self._rng = deployment, scenario, deployment.rng
        deployment.usage["page loads"] += 1
        deployment.http("GET", "/config")
        if not scenario.rated:  # A regular's token is in their browser's storage.
            with deployment.itemised("cookie"):
                deployment.http("POST", "/devices/restore")
        guest = deployment.http("POST", "/players", {"name": scenario.make_name(self._rng)})
        if scenario.rated:
            deployment.make_regular(guest["player_id"])
        self.token = guest["token"]
        self.client = self._rng.randbytes(10).hex()
        self.code = self.socket = ""
        self.room: Json = {}
        self._frames_heard = self._started_ms = 0
        self._begun: set[object] = set()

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

    def message(self, action: str, **fields: object) -> Json:
        return {"action": action, "id": self._rng.randbytes(10).hex(), "room": self.code, **fields}

    def send(self, action: str, **fields: object) -> None:
        self._stack.send(self.socket, self.message(action, **fields))

    def miss(self) -> Json:
        hidden = self._stack.hidden_word(self.code)
        word = pace.choose_word(self._rng, "en", hidden, [], pace.GUESSES)
        return self.message("guess", word=word, round_id=self.room["round_id"])

    def _join(self, code: str) -> None:
        self.code, self.socket = code, self._stack.connect(self._receive)
        self.send("join", token=self.token, client=self.client)

    def _receive(self, frame: Json) -> None:
        self._frames_heard += 1
        if frame["type"] == "error":
            assert frame["code"] == "not_a_word", frame
        elif frame["type"] == "state":
            self.room = frame["room"]
            self._react(self.room)
        is_in_round = self.room["phase"] in ("playing", "closing")
        self._after_silence(PING_IN_ROUND_MS if is_in_round else PING_AFTER_MS, "ping")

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

    def _next_row(self) -> tuple[str, int] | None:
        """The round and the row that this player could fill now."""
        rows = len(self._played())
        can_guess = self.room["phase"] in ("playing", "closing") and rows < self._scenario.guesses
        return (self.room["round_id"], rows) if can_guess else None

    def _guess(self, next_row: tuple[str, int]) -> None:
        if next_row != self._next_row() or self._stack.now_ms >= self.room["phase_ends_at"]:
            return  # The round ended while they thought.
        language, round_id = self.room["options"]["language"], self.room["round_id"]
        hidden = self._stack.hidden_word(self.code)
        if self._rng.random() < MISTYPED_SHARE:
            self.send("guess", word=hidden[0] * len(hidden), round_id=round_id)
        word = pace.choose_word(self._rng, language, hidden, self._played(), self._scenario.guesses)
        self.send("guess", word=word, round_id=round_id)

    def _reconnect(self) -> None:
        self._stack.disconnect(self.socket)
        self.socket = self._stack.connect(self._receive)
        self.send("join", token=self.token, client=self.client, resume=True)

    def _finish(self) -> None:
        if self.room["you"] == 0:
            self._stack.usage["playing ms"] += self._stack.now_ms - self._started_ms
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

    def _close_tab(self) -> None:
        """Dearer than `leave`: the room starts timers to pass on the host and free the seat."""
        self._stack.disconnect(self.socket)
        self.socket = ""

    def _once(self, deed: object, delay_ms: int, action: Callable[[], None]) -> None:
        if deed not in self._begun:
            self._begun.add(deed)
            self._stack.after(delay_ms, action)

    def _after_silence(self, silence_ms: int, action: str) -> None:
        heard = self._frames_heard

        def speak() -> None:
            if self.socket and self._frames_heard == heard:
                self.send(action)

        self._stack.after(silence_ms, speak)
