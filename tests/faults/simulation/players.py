"""How the simulated people behave. Each has only so much to do, and then falls silent."""

import json

from tests.faults.simulation.words import NOT_A_WORD, WORDS

# People act on a shared beat, so that their messages collide.
BEAT_MS = 2000
PATIENCE_MS = 130_000
REUNION_MS = 600_000  # Old rivals come back at the same time.


class Person:
    def __init__(self, cloud, connection, *, energy, skill, matches):
        self._cloud = cloud
        self._rng = cloud.rng
        self._line = connection
        self._energy = energy  # how many more things they will do
        self._skill = skill  # the chance that a guess is the hidden word
        self._matches = matches  # how many they have come for
        self._finished = set()
        self._untried = {}
        self._bots_to_add = 0

    def host(self, options, bots, invite):
        if text := self._line.call("POST", "/rooms", **options):
            code = json.loads(text)["code"]
            self._bots_to_add = bots
            invite(code)
            self.visit(code, "join")

    def quick_match(self, mode, invite=lambda code: None):
        text = self._line.call("POST", "/quick-match", mode=mode)
        if text:
            code = json.loads(text)["code"]
            self._cloud.referee.accountant.tickets.add((self._line.id, code))
            invite(code)
        if text and self._rng.random() < 0.9:  # Some never come for their seat.
            self.visit(code, "join")
            if self._energy > 0 and self._rng.random() < 0.1:  # on the same socket
                self.quick_match(self._rng.choice(("race", "duel")))

    def play_the_same_rival(self, mode):
        """More often than is rated: by rematch, or by a new quick match in a new room."""
        for _ in range(3):
            self._sleep_until((self._cloud.scheduler.now_ms // REUNION_MS + 1) * REUNION_MS)
            self._energy, self._finished = 10 * self._matches, set()
            self.quick_match(mode)

    def join_in(self, mode, other_tab):
        """Play a second quick match while the first is on."""
        for _ in range(30):
            self._cloud.scheduler.sleep(1000)
            if other_tab.room and other_tab.room["phase"] != "lobby":
                return self.quick_match(mode)
        return None

    def visit(self, code, action):
        wish = {"wants_seat": self._rng.random() < 0.5} if action == "watch" else {}
        if not self._line.enter(code, action, **wish):
            return
        while self._energy > 0 and self._take_a_step():
            pass
        farewell = self._rng.random()
        if farewell < 0.15:
            self._line.send("leave")
        elif farewell < 0.3:
            self._line.hang_up()

    def _take_a_step(self):
        """Returns whether to stay."""
        room = self._line.room
        if self._rng.random() < 0.04:
            return self._act_on_a_whim(room)
        if room["phase"] in ("lobby", "finished"):
            return self._between_matches(room)
        if room["phase"] == "reveal" and self._rng.random() < 0.2:
            return self._hurry_off(room)
        if _may_guess(room):
            return self._guess(room)
        return self._line.wait_for_news(PATIENCE_MS)

    def _between_matches(self, room):
        if room["phase"] == "finished" and room["match_id"] not in self._finished:
            self._finished.add(room["match_id"])
            if self._rng.random() < 0.2:
                self._read_record(room["match_id"])
            if len(self._finished) >= self._matches:
                return False
            return self._do("join" if room["you"] is None else "rematch")
        if not room["hosting"]:
            return self._line.wait_for_news(PATIENCE_MS)
        if self._bots_to_add:
            self._bots_to_add -= 1
            return self._do("addbot")
        if self._line.wait_for_news(BEAT_MS):
            return True
        return self._do("start" if len(room["seats"]) > 1 else "addbot")

    def _guess(self, room):
        round_id = room["round_id"]
        untried = self._untried.setdefault(round_id, WORDS[::-1])
        hidden = self._cloud.referee.hidden_word(round_id)
        played = {row["letters"] for row in room.get("board", ())}
        if self._rng.random() < self._skill:
            word = hidden
        else:
            misses = [word for word in untried if word != hidden and word not in played]
            word = self._rng.choice([*misses, NOT_A_WORD])
        if word in untried:
            untried.remove(word)
        if self._rng.random() < 0.05:  # at the last moment, to race the timer
            self._sleep_until(room["phase_ends_at"] - self._rng.randrange(100))
        return self._do("guess", word=word, round_id=round_id, turn_id=room.get("turn_id"))

    def _hurry_off(self, room):
        """In a reveal, while the match's event may still be on its way."""
        if self._rng.random() < 0.7:
            self._line.be_forgotten()
        else:
            self._read_record(room["match_id"])
            self._line.send("leave")
        return False

    def _act_on_a_whim(self, room):
        line, rng = self._line, self._rng
        self._energy -= 1
        match rng.randrange(9):
            case 0 | 1:
                line.hang_up()
                self._cloud.scheduler.sleep(rng.choice((0, 3000, 31_000, 121_000)))
                line.reconnect()
            case 2:
                line.resend_one()
            case 3:
                line.send("leave")
                return False
            case 4:
                line.send("kick", seat=rng.randrange(3), ban=rng.random() < 0.5)
            case 5:
                line.send("configure", options={"mode": rng.choice(("race", "duel"))})
            case 6 if room["match_id"]:
                self._read_record(room["match_id"])
            case 7 if room["round_id"]:
                line.send("resign", round_id=room["round_id"])
            case 8 if room["quick"]:
                line.send("start")
            case 8:
                line.send("configure", locked=not room["locked"])
        return True

    def _read_record(self, match_id):
        if text := self._line.call("GET", f"/matches/{match_id}"):
            self._cloud.referee.on_record_read(self._line.id, match_id, text)

    def _do(self, action, **fields):
        self._energy -= 1
        self._sleep_until((self._cloud.scheduler.now_ms // BEAT_MS + 1) * BEAT_MS)
        if action == "join":
            return self._line.enter(self._line.code, action)
        self._line.send(action, **fields)
        return True

    def _sleep_until(self, time_ms):
        self._cloud.scheduler.sleep(max(0, time_ms - self._cloud.scheduler.now_ms))


def _may_guess(room):
    if room["phase"] not in ("playing", "closing") or room["you"] is None:
        return False
    if "turn" in room:
        return room["turn"] == room["you"]
    seat = next(seat for seat in room["seats"] if seat["seat"] == room["you"])
    return seat["solve_order"] is None and len(seat["rows"]) < 6
