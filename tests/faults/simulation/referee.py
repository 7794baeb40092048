"""The referee of rooms."""

import json

from tests.faults.simulation import expected
from tests.faults.simulation.accountant import Accountant
from tests.faults.simulation.auditor import Auditor
from tests.faults.simulation.doorman import Doorman
from tests.faults.simulation.witness import Witness
from wordduel.features.rooms.items import ROOMS
from wordduel.features.rooms.rules.timeline import next_deadline
from wordduel.players.guests import GUESTS


class Referee(Witness):
    def __init__(self, storage):
        super().__init__(storage)
        self._rooms = {}  # the latest, by code
        self._history = {}  # every stored room and its outline, by code and version
        self._rounds = {}  # the latest, with the match it belongs to, by id
        self.auditor = Auditor(storage, self.tally, self._find)
        self.accountant = Accountant(storage, self.tally, self._find)
        self._doorman = Doorman(self.tally, self._find)

    def on_message(self, player_id, message):
        super().on_message(player_id, message)
        self._doorman.on_message(player_id, message)

    def hidden_word(self, round_id):
        return self._rounds[round_id][1].letters

    def on_write(self, items):
        if items and items[0].key.partition.startswith("room#"):
            room = ROOMS.open(self._storage, items[0]).value
            if items[1:] and items[1].key.sort != "RatedMatchAbandoned":
                self._on_match(self.auditor.on_decision(room, items), room.code)
            self._on_room(room)
        for item in items:
            if item.key.partition.startswith("matches#"):
                self.auditor.on_list_entry(item.key)
            elif item.key.prefix == "ratings":
                self.accountant.on_step(item)
            self.tally["crowds seated"] += item.key.prefix == "seating"

    def on_timer_done(self, timer):
        super().on_timer_done(timer)
        self._check_timer(self._rooms[timer.room])

    def on_record_read(self, player_id, match_id, text):
        self.tally["records read"] += 1
        match = self.auditor.records.get(match_id)
        if match is None:
            self._find("leak", f"match {match_id} was served before it was decided")
            return
        self._check_secrets(
            "a record", text, expected.visible_words(match, player_id, match.rounds)
        )
        self._check_result(match, json.loads(text)["result"])

    def close(self, at_rest):
        for room in self._rooms.values():
            if room.running_match or room.starts_ms:
                self._find("frozen", f"{room.code} never left the {room.phase} phase")
        guests = {id_: GUESTS.read(self._storage, id_).value for id_ in self.player_ids}
        self.auditor.close(guests)
        self.accountant.close(guests, self.auditor.records)
        begun = {match.id for match, _ in self._rounds.values()}
        self.tally["matches abandoned"] += len(begun - self.auditor.records.keys())
        self._close(at_rest, salts={round_.salt for _, round_ in self._rounds.values()})

    def _on_room(self, room):
        self.tally["room writes"] += 1
        self.secrets.add(room.seed)
        if (earlier := self._rooms.get(room.code)) and earlier.match and not room.match:
            self.accountant.on_closing(earlier, room.changed_ms)
        self._doorman.on_room(earlier, room)
        self._rooms[room.code] = room
        self._history[room.code, room.version] = room, expected.outline_of_room(room)
        self._check_timer(room)
        self.auditor.on_room(room)
        if room.match:
            self._on_match(room.match, room.code)

    def _on_match(self, match, code):
        self.accountant.on_match(match, code)
        for round_ in match.rounds:
            before = _moves(self._rounds[round_.id][1]) if round_.id in self._rounds else []
            self._rounds[round_.id] = match, round_
            if _moves(round_)[: len(before)] != before:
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

    def _check_frame(self, socket, frame, text):
        player_id, view = self.owners[socket], frame["room"]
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

    def _check_result(self, match, view):
        self.auditor.check_result(match, expected.outline_of_result_view(view))

    def _copies(self, player_id, round_id, word):
        match, round_ = self._rounds[round_id]
        seats = [player.seat for player in match.players if player.player_id == player_id]
        return sum(move.seat in seats and move.letters == word for move in round_.moves)


def _moves(round_):
    return [(move.seat, move.letters, move.after_ms) for move in round_.moves]
