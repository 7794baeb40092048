"""The referee's checks of results: each decided match's record, and all that follows from it."""

from collections import defaultdict
from itertools import chain

from tests.faults.simulation import expected
from tests.faults.simulation.counting import COUNTS
from wordduel.features.matches.items import LISTS, MATCHES_DECIDED, RECORDS
from wordduel.features.ratings.items import STEPS, steps_id
from wordduel.features.rooms.items import EXPERIENCE

DAY_MS = 24 * 3_600_000
YEAR_MS = 365 * DAY_MS


class Auditor:
    def __init__(self, storage, tally, find):
        self.records = {}  # by match id
        self.veterans = set()  # who were no newcomers to begin with
        self._storage = storage
        self._tally = tally
        self._find = find
        self._quick = set()  # of match ids
        self._latest_listed = defaultdict(str)  # by player

    def on_decision(self, room, items):
        """A transaction that begins with a room, and has more in it. Returns its record."""
        if [item.key.sort for item in items] != ["room", "record", "MatchDecided"]:
            self._find("record", f"a decision wrote {[item.key for item in items]}")
        record = RECORDS.open(self._storage, items[1]).value
        if record.id in self.records:
            self._find("record", f"{record.id} was recorded twice")
        self.records[record.id] = record
        if room.quick:
            self._quick.add(record.id)
        self.check_result(record, expected.outline_of_result(record.result))
        return record

    def on_room(self, room):
        match = room.match
        if match and expected.is_decided(match) != (match.id in self.records):
            self._find("record", f"{match.id}, in round {len(match.rounds)}'s {match.phase} phase")

    def on_list_entry(self, key):
        self._tally["events out of order"] += key.sort < self._latest_listed[key.partition]
        self._latest_listed[key.partition] = max(key.sort, self._latest_listed[key.partition])

    def check_result(self, match, shown):
        """`shown` is the winners, and each seat's total and rank."""
        winners, standings = shown
        if match.options.mode == "race":
            if shown != (right := expected.race_result(match)):
                self._find("totals", f"{shown} should have been {right}")
        elif (solvers := list(expected.places(match.rounds[-1]))) and winners != solvers:
            self._find("totals", f"{standings} is not a win for {solvers}")

    def close(self, guests):
        for record in self.records.values():
            if MATCHES_DECIDED.read(self._storage, record.id).value is None:
                self._find("record", f"{record.id} has no event")
            self._tally[f"{record.options.mode}s finished"] += 1
            self._tally[f"ended by {record.result.reason}"] += 1
            self._tally["quick matches finished"] += record.id in self._quick
            self._tally["rematches finished"] += record.number > 1
            self._tally["matches with bots finished"] += len(record.seats) < len(record.players)
        for player_id, guest in guests.items():
            played = [record for record in self.records.values() if player_id in record.seats]
            self._check_player(player_id, guest, played)

    def _check_player(self, player_id, guest, played):
        count = COUNTS.read(self._storage, player_id).value
        if (count.matches if count else 0) != len(played):
            self._find("miscounted", f"{player_id} played {len(played)}, but has {count}")
        played = [record for record in played if player_id in expected.people(record)]
        entries = self._storage.store.read_range(LISTS.key(player_id).partition, 100)
        listed = sorted(LISTS.open(self._storage, item).value.match_id for item in entries)
        self._tally["guests forgotten"] += guest is None
        if listed != sorted(record.id for record in played if guest):
            self._find("list", f"{player_id}, who is {guest}, has {listed}")
        if guest and played:
            initiated = any(
                r.id in self._quick
                and r.options.mode == "race"
                and r.seats[player_id] not in r.retired
                for r in played
            )
            steps = (
                STEPS.find_all(self._storage, steps_id(player_id, m)) for m in ("race", "duel")
            )
            rated_ms = [step.at_ms for _, step in chain(*steps) if step.cause == "match"]
            played_ms = max(*rated_ms, 0, *(record.finished_ms for record in played))
            used_ms = max(played_ms, *guest.used_ms.values(), 0)
            expires_ms = (used_ms // DAY_MS + 1) * DAY_MS + YEAR_MS
            newcomer = not initiated and guest.player_id not in self.veterans
            if (EXPERIENCE.of(guest).newcomer, guest.expires_ms) != (newcomer, expires_ms):
                self._find("guest", f"{guest} should last until {expires_ms}; {initiated=}")
