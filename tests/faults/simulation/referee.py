"""Sees every write, frame, timer and log line of a schedule, and notes each broken promise.
It never raises, because the handlers would catch that and answer `try_again`."""

import json
from collections import Counter, defaultdict

from pydantic_core import from_json

from tests.faults.simulation import expected
from tests.faults.simulation.words import words_in
from wordduel.rules.modes import mode_of
from wordduel.rules.timeline import next_deadline
from wordduel.service.matches.records import RECORDS
from wordduel.service.rooms.updates import ROOMS


class Referee:
    def __init__(self, storage):
        self.findings = []
        self.tally = Counter()
        self.owners = {}  # of sockets
        self.secrets = set()  # that no frame may ever hold
        self._storage = storage
        self._rooms = {}  # the latest, by code
        self._history = {}  # every stored room and its outline, by code and version
        self._rounds = {}  # the latest, with the match it belongs to, by id
        self._records = defaultdict(list)  # by match id
        self._listed = Counter()  # by player and match id
        self._timers = Counter()  # still to finish, by room and due time
        self._sent = defaultdict(Counter)  # words, by player and round id
        self._acknowledged = set()
        self._log = []

    def hidden_word(self, round_id):
        return self._rounds[round_id][1].letters

    def on_write(self, items):
        for item in items:
            kind, _, name = item.key.partition.partition("#")
            if kind == "room":
                self._on_room(ROOMS.open(self._storage, item).value)
            elif kind == "match":
                self._on_record(RECORDS.open(self._storage, item).value)
            elif kind == "matches":
                self._listed[name, item.key.sort.partition("-")[2]] += 1

    def on_timer_started(self, timer):
        self._timers[timer.room, timer.due_ms] += 1

    def on_timer_done(self, timer):
        self._timers[timer.room, timer.due_ms] -= 1
        self._check_timer(self._rooms[timer.room])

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
        if message["action"] == "guess" and reply["type"] == "state":
            self._acknowledged.add(_guess(player_id, message))
        elif was_stored and reply["code"] not in ("not_joined", "no_such_room"):
            self._find("refused resend", f"{message} was played, yet answered {reply['code']}")

    def on_frame(self, socket, raw):
        self.tally["frames"] += 1
        text, frame, player_id = raw.decode(), from_json(raw), self.owners[socket]
        if frame["type"] == "state":
            self._check_state(player_id, frame, text)
        else:
            own = [words for (sender, _), words in self._sent.items() if sender == player_id]
            self._check_secrets("an error", text, set().union(*own))
        return frame

    def on_record_read(self, player_id, match_id, text):
        self.tally["records read"] += 1
        if not self._records[match_id]:
            self._find("leak", f"match {match_id} was served before it had finished")
            return
        match = self._records[match_id][0]
        self._check_secrets(
            "a record", text, expected.visible_words(match, player_id, match.rounds)
        )
        self._check_result(match, json.loads(text)["result"])

    def info(self, message, extra):
        """With `error`, stands in for the logger."""
        self._log.append(extra)

    def error(self, message, extra):
        self._log.append(extra)
        if "stack" in extra:
            self._find("crash", f"{extra['cause']} at {extra['stack'][-1]}")

    def close(self, at_rest):
        if not at_rest:
            self._find("restless", "timers go on starting timers")
        for room in self._rooms.values():
            if room.running_match or room.starts_ms:
                self._find("frozen", f"{room.code} never left the {room.phase} phase")
        for guess in sorted(self._acknowledged):
            if (copies := self._copies(*guess)) != 1:
                self._find("lost guess" if copies == 0 else "doubled guess", str(guess))
        self._check_records()
        salts = {round_.salt for _, round_ in self._rounds.values()}
        self._check_secrets("the log", repr(self._log), set(), salts)
        self.tally.update({"acknowledged guesses": len(self._acknowledged), "runs": len(self._log)})

    def _on_room(self, room):
        self.tally["room writes"] += 1
        self.secrets.add(room.seed)
        self._rooms[room.code] = room
        self._history[room.code, room.version] = room, expected.outline_of_room(room)
        self._check_timer(room)
        if room.match:
            self._on_match(room.match)

    def _on_record(self, match):
        self._records[match.id].append(match)
        self._on_match(match)
        if match.phase != "finished":
            self._find("record", f"{match.id} was recorded in the {match.phase} phase")

    def _on_match(self, match):
        for round_ in match.rounds:
            before = self._rounds[round_.id][1].moves if round_.id in self._rounds else ()
            self._rounds[round_.id] = match, round_
            if round_.moves[: len(before)] != before:
                self._find("rewritten", f"round {round_.id} lost or reordered its stored moves")
            for index in range(len(before), len(round_.moves)):
                self._check_move(match, round_, index)

    def _check_move(self, match, round_, index):
        move = round_.moves[index]
        earlier = [m.letters for m in round_.moves[:index] if m.seat == move.seat]
        if move.letters in earlier:
            self._find("doubled guess", f"seat {move.seat} in round {round_.id}")
        if round_.letters in earlier:
            self._find("solve order", f"seat {move.seat} played on after solving {round_.id}")
        player_id = next(p.player_id for p in match.players if p.seat == move.seat)
        if player_id and move.letters not in self._sent[player_id, round_.id]:
            self._find("invented guess", f"seat {move.seat} in round {round_.id}")

    def _check_timer(self, room):
        """A client's next message would hide a freeze, so it is caught the moment it begins."""
        due_ms = next_deadline(room)
        if due_ms is not None and not self._timers[room.code, due_ms]:
            self._find("no timer", f"{room.code}, at version {room.version}, for {due_ms}")

    def _check_state(self, player_id, frame, text):
        view = frame["room"]
        room, outline = self._history.get((view["code"], frame["version"]), (None, None))
        if (shown := expected.outline_of_view(view)) != outline:
            self._find("wrong state", f"sent {shown}, but stored {outline}")
        if room is None:
            return
        match = room.match
        visible = expected.visible_words(match, player_id, [match.round]) if match else set()
        salts = [match.round.salt] if match and match.phase not in ("reveal", "finished") else []
        self._check_secrets("a state", text, visible, salts)
        if view["result"]:
            self._check_result(match, view["result"])

    def _check_result(self, match, result):
        if match.options.mode == "race":
            totals = expected.totals(match)
            leaders = [seat for seat, total in totals.items() if total == max(totals.values())]
            winners = leaders if len(leaders) < len(totals) else []
            shown = {standing["seat"]: standing["total"] for standing in result["standings"]}
            if (shown, sorted(result["winners"])) != (totals, winners):
                self._find("totals", f"{result} should have been {totals}")
        elif (solvers := list(expected.places(match.round))) and result["winners"] != solvers:
            self._find("totals", f"{result} is not a win for {solvers}")

    def _check_secrets(self, where, text, visible_words, salts=()):
        leaked = [*(words_in(text) - visible_words)]
        leaked += [secret for secret in (*self.secrets, *salts) if secret in text]
        if leaked:
            self._find("leak", f"{where} holds {sorted(leaked)}")

    def _check_records(self):
        played = {r.match.id: (r.code, r.match) for r, _ in self._history.values() if r.match}
        for match_id, (code, match) in played.items():
            room, records = self._rooms[code], self._records[match_id]
            latest = max(other.number for at, other in played.values() if at == code)
            if match.number == latest and room.phase != "finished":
                self.tally["matches abandoned"] += 1
                continue
            humans = [player.player_id for player in match.players if player.player_id]
            counts = [len(records), *(self._listed[human, match_id] for human in humans)]
            if set(counts) != {1} or (match.phase == "finished" and records != [match]):
                self._find("record", f"{match_id} and its list entries were stored {counts} times")
                continue
            self.tally[f"{match.options.mode}s finished"] += 1
            self.tally[f"ended by {mode_of(match).result(records[0]).reason}"] += 1
            self.tally["quick matches finished"] += room.quick
            self.tally["rematches finished"] += match.number > 1
            self.tally["matches with bots finished"] += len(humans) < len(match.players)

    def _copies(self, player_id, round_id, word):
        match, round_ = self._rounds[round_id]
        seats = [player.seat for player in match.players if player.player_id == player_id]
        return sum(move.seat in seats and move.letters == word for move in round_.moves)

    def _find(self, kind, detail):
        self.findings.append(f"{kind}: {detail}")


def _guess(player_id, message):
    return player_id, message["round_id"], message["word"]
