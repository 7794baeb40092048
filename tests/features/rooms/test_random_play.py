"""Random commands at random times: no stuck room, no wrong total, no leak."""

import json

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from pydantic import TypeAdapter

from tests.support.world import World
from wordduel.features.rooms.rules.timeline import next_deadline
from wordduel.platform.venues.frames import Frame

FRAME = TypeAdapter(Frame)
BONUS = {1: 15, 2: 10, 3: 5}

people = st.integers(0, 3)
pauses_ms = st.sampled_from([1, 999, 2_600, 6_500, 10_000, 20_000, 45_000, 90_000, 130_000])
options = st.sampled_from(
    [{"mode": "race"}, {"mode": "duel"}, {"rounds": 1}, {"seats": 3}, {"language": "ko"}]
)


def values_in(value):
    """Every string in a frame, but not its field names: some of those are five-letter words."""
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from values_in(part)
    elif isinstance(value, str):
        yield value


class RandomPlay(RuleBasedStateMachine):
    @initialize(
        seed=st.integers(0, 99), mode=st.sampled_from(["race", "duel"]), quick=st.booleans()
    )
    def begin(self, seed, mode, quick):
        self.world = World(seed)
        self.clients = [self.world.guest(f"Player {number}") for number in range(4)]
        first = self.clients[0]
        self.code = first.quick_match(mode=mode) if quick else first.open_room(mode=mode)
        for client in self.clients:
            client.code, client.last_message = self.code, None
        for client in self.clients[:3]:
            client.join()
        first.send("start")
        self.world.wait(12_600 if quick else 2_600)
        self.frames_checked = {}

    @property
    def room(self):
        return self.world.room(self.code)

    @rule(moves=st.lists(st.tuples(people, st.integers(0, 4)), min_size=1, max_size=10))
    @precondition(lambda self: self.room.match)
    def guess(self, moves):
        for who, choice in moves:
            match = self.room.match
            if match is None:
                return
            guesses = self.world.ports.lexicons(match.options.language).guesses
            word = self.world.ports.rng.choice(guesses) if choice else match.round.letters
            self.clients[who].send("guess", word=word, round_id=match.round.id)

    @rule(who=people, action=st.sampled_from(["start", "rematch", "addbot", "sync", "leave"]))
    def act(self, who, action):
        self.clients[who].send(action)

    @rule(who=people, seat=people, options=options, what=st.integers(0, 4))
    def manage(self, who, seat, options, what):
        client, match = self.clients[who], self.room.match
        if what == 0:
            client.send("kick", player_id=self.clients[seat].player_id, ban=who % 2 == 0)
        elif what == 3:
            client.send("kick", seat=seat)
        elif what == 4:
            client.send("configure", locked=not self.room.locked)
        elif what == 1:
            client.send("configure", options=options)
        else:
            client.send("resign", round_id=match.round.id if match else "")

    @rule(who=people, what=st.sampled_from(["join", "new tab", "watch", "ask", "hang up", "die"]))
    def connect(self, who, what):
        client = self.clients[who]
        if what == "hang up":
            client.hang_up()
        elif what == "die":
            self.world.ports.sockets.dead.add(client.socket)
        if what in ("new tab", "hang up", "die"):
            client.new_socket()
        if what in ("join", "new tab"):
            client.join()
        elif what in ("watch", "ask"):
            client.watch(self.code, wants_seat=what == "ask")

    @rule(who=people)
    def resend(self, who):
        if self.clients[who].last_message:
            self.clients[who].resend()

    @rule(pause_ms=pauses_ms, punctual=st.booleans())
    def pass_time(self, pause_ms, punctual):
        (self.world.wait if punctual else self.world.stall)(pause_ms)

    @invariant()
    def the_next_deadline_has_a_timer(self):
        assert self.world.ports.meter.values["Faults"] == []
        assert next_deadline(self.room) in {
            None,
            *(t.due_ms for t in self.world.ports.timers.pending),
        }
        assert next_deadline(self.room) or not self.room.running_match

    @invariant()
    def every_new_frame_is_right(self):
        for socket, frames in self.world.ports.sockets.received.items():
            for frame in frames[self.frames_checked.get(socket, 0) :]:
                FRAME.validate_python(frame, extra="forbid")
                assert not any(client.token in json.dumps(frame) for client in self.clients)
                if frame["type"] == "state":
                    self.check_secrets(frame["room"])
                    self.check_totals(frame["room"])
            self.frames_checked[socket] = len(frames)

    def check_secrets(self, view):
        own_rows = []
        for seat in view["seats"]:
            letters = [row["letters"] for row in seat.get("rows", [])]
            if seat["seat"] == view["you"]:
                own_rows = letters
            else:
                assert not any(letters)
        match = self.room.match
        if view["phase"] in ("card", "playing", "closing") and match:
            for round_ in (r for r in match.rounds if r.id == view["round_id"]):
                # The protocol's own words, such as "lobby", can be answers too.
                shown = list(values_in({**view, "phase": None}))
                assert shown.count(round_.letters) == own_rows.count(round_.letters)
                assert round_.salt not in shown
                assert self.room.seed not in shown

    def check_totals(self, view):
        if view["options"]["mode"] != "race" or view["phase"] in ("lobby", "finished"):
            return
        places = sorted(s["solve_order"] for s in view["seats"] if s["solve_order"])
        assert places == list(range(1, len(places) + 1))
        for seat in view["seats"]:
            scores = [
                s for r in view["past_rounds"] for s in r["seats"] if s["seat"] == seat["seat"]
            ]
            assert seat["total"] == sum(score["points"] for score in scores)
            assert len(seat["rows"]) <= 6
            if view["phase"] == "reveal":
                order = seat["solve_order"]
                earned = 70 - 10 * len(seat["rows"]) + BONUS.get(order, 0) if order else 0
                assert seat["points"] == earned

    def teardown(self):
        if hasattr(self, "world"):
            self.world.wait(3_600_000)
            assert self.room.running_match is None
            assert self.world.ports.timers.pending == []
            self.every_new_frame_is_right()


TestRandomPlay = RandomPlay.TestCase
TestRandomPlay.settings = settings(max_examples=60, stateful_step_count=50)
