"""What the referees of rooms and of parties share. A referee sees every write, frame, timer and
log line of a schedule, and notes each broken promise. It never raises, because the handlers would
catch that and answer `try_again`."""

from abc import ABC, abstractmethod
from collections import Counter, defaultdict

from pydantic_core import from_json

from tests.faults.simulation.words import words_in

FRAME_LIMIT_BYTES = 32 * 1024  # the gateway's


class Witness(ABC):
    def __init__(self, storage):
        self.findings = []
        self.tally = Counter()
        self.player_ids = []
        self.owners = {}  # of sockets
        self.secrets = set()  # that no frame may ever hold
        self._storage = storage
        self._timers = Counter()  # still to finish, by room and due time
        self._sent = defaultdict(Counter)  # words, by player and round id
        self._acknowledged = set()
        self._log = []

    def on_sign_in(self, sign_in):
        self.secrets |= {sign_in.token.partition(".")[2], sign_in.device.token_hash}
        self.player_ids.append(sign_in.guest.player_id)

    def on_timer_started(self, timer):
        self._timers[timer.room, timer.due_ms] += 1

    def on_timer_done(self, timer):
        self._timers[timer.room, timer.due_ms] -= 1

    def on_message(self, player_id, message):
        if message["action"] == "guess":
            self._sent[player_id, message["round_id"]][message["word"]] += 1

    def is_stored(self, player_id, message):
        """Whether this very message has been played, rather than another with its word."""
        if message["action"] != "guess":
            return False
        guess = _guess(player_id, message)
        return self._sent[guess[:2]][message["word"]] == 1 and self._copies(*guess) > 0

    def on_reply(self, player_id, message, reply, was_stored):
        """`was_stored`: before this copy of the message was sent."""
        if message["action"] == "guess" and reply["type"] != "error":
            self._acknowledged.add(_guess(player_id, message))
        elif was_stored and reply["code"] not in ("not_joined", "no_such_room"):
            self._find("refused resend", f"{message} was played, yet answered {reply['code']}")

    def on_frame(self, socket, raw):
        self.tally["frames"] += 1
        text, frame, player_id = raw.decode(), from_json(raw), self.owners[socket]
        if len(raw) >= FRAME_LIMIT_BYTES:
            self._find("too large", f"a {frame['type']} frame of {len(raw)} bytes")
        if frame["type"] == "error":
            own = [words for (sender, _), words in self._sent.items() if sender == player_id]
            self._check_secrets("an error", text, set().union(*own))
        else:
            self._check_frame(socket, frame, text)
        return frame

    def info(self, message, extra):
        """With `error`, stands in for the logger."""
        self._log.append(extra)

    def error(self, message, extra):
        self._log.append(extra)
        if "stack" in extra:
            self._find("crash", f"{extra['cause']} at {extra['stack'][-1]}")

    @abstractmethod
    def _check_frame(self, socket, frame, text): ...

    @abstractmethod
    def _copies(self, player_id, round_id, word):
        """How many times this guess is stored."""

    def _close(self, at_rest, salts):
        if not at_rest:
            self._find("restless", "timers go on starting timers")
        for guess in sorted(self._acknowledged):
            if (copies := self._copies(*guess)) != 1:
                self._find("lost guess" if copies == 0 else "doubled guess", str(guess))
        self._check_secrets("the log", repr(self._log), set(), salts)
        self.tally.update({"acknowledged guesses": len(self._acknowledged), "runs": len(self._log)})

    def _check_secrets(self, where, text, visible_words, salts=()):
        leaked = [*(words_in(text) - visible_words)]
        leaked += [secret for secret in (*self.secrets, *salts) if secret in text]
        if leaked:
            self._find("leak", f"{where} holds {sorted(leaked)}")

    def _find(self, kind, detail):
        self.findings.append(f"{kind}: {detail}")


def _guess(player_id, message):
    return player_id, message["round_id"], message["word"]
