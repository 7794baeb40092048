"""Players of slow duels, who make every request that the web client would."""

from dataclasses import dataclass
from itertools import cycle, islice
from typing import Any

from benchmarks.support import pace
from benchmarks.support.deployment import Deployment
from benchmarks.support.stand_in import Json
from benchmarks.support.tabs import MISTYPED_SHARE
from wordduel.features.notifications import encryption
from wordduel.features.notifications.models import encoded
from wordduel.features.notifications.services import LONGEST_ENDPOINT
from wordduel.features.slow_duels.items import DUELS
from wordduel.game.board import ROWS
from wordduel.game.durations import DAY_MS, HOUR_MS
from wordduel.players.devices import MAX_DEVICES

# As in the web client's following.js.
AT_FIRST_EVERY_MS, AT_FIRST_FOR_MS, LATER_EVERY_MS = 4_000, 120_000, 8_000
FOLLOW_FOR_MS = 600_000
ENDPOINT_LENGTH = 190  # about that of Chrome's


@dataclass(frozen=True)
class Habit:
    answers_between_ms: tuple[int, int] = (0, DAY_MS - HOUR_MS // 2)
    stays_ms: int = 20_000  # with the page in view, after their own move
    moves: int = ROWS  # If there are fewer, both then abandon it.


class Duellist:
    def __init__(self, deployment: Deployment, token: str = "") -> None:
        self._deployment = deployment
        self.token = token or deployment.http("POST", "/players")["token"]

    def http(self, method: str, path: str, body: Json | None = None) -> Any:
        return self._deployment.http(method, path, body, self.token)

    def subscribe_every_device(self) -> None:
        """As many as are allowed, with the longest addresses."""
        self.subscribe(self.token, LONGEST_ENDPOINT)
        for _ in range(MAX_DEVICES - 1):
            code = self.http("POST", "/players/me/link-codes")["code"]
            device = self._deployment.http("POST", "/devices", {"code": code})
            self.subscribe(device["token"], LONGEST_ENDPOINT)

    def subscribe(self, token: str = "", endpoint_length: int = ENDPOINT_LENGTH) -> None:
        rng, service = self._deployment.rng, "https://fcm.googleapis.com/fcm/send/"
        endpoint = (service + encoded(rng.randbytes(endpoint_length)))[:endpoint_length]
        keys = {"p256dh": encryption.new_keys().public, "auth": encoded(rng.randbytes(16))}
        wish = {"endpoint": endpoint, "keys": keys}
        self._deployment.http("POST", "/players/me/push-subscriptions", wish, token or self.token)

    def arrive(self) -> None:
        self.http("GET", "/config")
        self.http("GET", "/players/me")

    def open(self, path: str) -> None:
        """By a link, or by a tap on a notification."""
        self.arrive()
        self.http("GET", path)

    def move(self, path: str, played: list[str]) -> None:
        deployment, row = self._deployment, len(played) + 1
        with deployment.behind_the_scenes() as ports:
            duel = DUELS.read(ports, path.rpartition("/")[2]).value
        assert duel is not None
        hidden = duel.match.round.letters
        if deployment.rng.random() < MISTYPED_SHARE:
            typo = {"word": hidden[0] * len(hidden), "row": row}
            deployment.http("POST", f"{path}/guesses", typo, self.token, refused=True)
        played.append(pace.choose_word(deployment.rng, "en", hidden, played, ROWS))
        self.http("POST", f"{path}/guesses", {"word": played[-1], "row": row})
        self.look_for_the_next()

    def look_for_the_next(self) -> None:
        self.http("GET", "/players/me/slow-duels")

    def stay(self, path: str, duration_ms: int) -> None:
        stayed_ms = 0
        while True:
            pause_ms = AT_FIRST_EVERY_MS if stayed_ms < AT_FIRST_FOR_MS else LATER_EVERY_MS
            if (stayed_ms := stayed_ms + pause_ms) > duration_ms:
                return
            self._deployment.pause(pause_ms)
            self.http("GET", path)


def play(deployment: Deployment, maker: Duellist, accepter: Duellist, habit: Habit) -> None:
    """From an offer by link until the last job has run."""
    maker.arrive()
    path = "/slow-duels/" + maker.http("POST", "/slow-duels")["duel_id"]
    maker.stay(path, habit.stays_ms)
    deployment.pause(deployment.rng.randint(*habit.answers_between_ms))
    accepter.open(path)
    accepter.http("POST", f"{path}/accept")
    played = list[str]()
    for mover, rival in islice(cycle([(accepter, maker), (maker, accepter)]), habit.moves):
        mover.move(path, played)
        is_over = len(played) == ROWS
        mover.stay(path, min(habit.stays_ms, AT_FIRST_FOR_MS) if is_over else habit.stays_ms)
        deployment.pause(deployment.rng.randint(*habit.answers_between_ms))
        rival.open(path)
        if is_over:
            rival.look_for_the_next()
    deployment.run()
    with deployment.behind_the_scenes():
        assert maker.http("GET", path)["reason"] == ("solved" if habit.moves == ROWS else "skips")
