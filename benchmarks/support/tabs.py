"""A browser's tab on the simulated deployment: what it does alike in a room and in a party."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from benchmarks.support import first_visit, pace
from benchmarks.support.deployment import Deployment
from benchmarks.support.stand_in import Json
from wordduel_client.watchdog import PING_AFTER_MS, PING_IN_ROUND_MS

MISTYPED_SHARE = 0.1  # of guesses, which a refused word comes before
VIEWS = {"state": "room", "party": "party"}  # the field of each frame that has the state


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


class Tab(ABC):
    screen: str  # of the web client

    def __init__(self, deployment: Deployment, scenario: Scenario) -> None:
        self._stack, self._scenario, self._rng = deployment, scenario, deployment.rng
        reviews = [first_visit.MATCH_REVIEW] if scenario.reviews else []
        deployment.usage.update(first_visit.usage(self.screen, *reviews))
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
        self._frames_heard = 0
        self._begun: set[object] = set()

    def message(self, action: str, **fields: object) -> Json:
        return {"action": action, "id": self._rng.randbytes(10).hex(), "room": self.code, **fields}

    def send(self, action: str, **fields: object) -> None:
        self._stack.send(self.socket, self.message(action, **fields))

    def miss(self) -> Json:
        hidden = self._stack.hidden_word(self.code)
        word = pace.choose_word(self._rng, "en", hidden, [], pace.GUESSES)
        return self.message("guess", word=word, round_id=self.room["round_id"])

    def solve(self) -> Json:
        hidden = self._stack.hidden_word(self.code)
        return self.message("guess", word=hidden, round_id=self.room["round_id"])

    @abstractmethod
    def _react(self, room: Json) -> None: ...

    @abstractmethod
    def _played(self) -> list[str]: ...

    def _join(self, code: str, action: str = "join") -> None:
        self.code, self.socket = code, self._stack.connect(self._receive)
        self.send(action, token=self.token, client=self.client)

    def _receive(self, frame: Json) -> None:
        self._frames_heard += 1
        if frame["type"] == "error":
            assert frame["code"] == "not_a_word", frame
        elif frame["type"] in VIEWS:
            self.room = frame[VIEWS[frame["type"]]]
            self._react(self.room)
        is_in_round = self.room.get("phase") in ("playing", "closing")
        self._after_silence(PING_IN_ROUND_MS if is_in_round else PING_AFTER_MS, "ping")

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

    def _close_tab(self) -> None:
        """Dearer than `leave`: a room starts timers to pass on the host and free the seat."""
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
