"""The referee's checks of who is in a match: nobody is in one that they never came to."""

from collections import Counter, defaultdict

from tests.faults.simulation import expected


class Doorman:
    def __init__(self, tally, find):
        self._tally = tally
        self._find = find
        self._came = defaultdict(set)  # by match: who had a connection as it began, or during it
        self._asked = defaultdict(set)  # by room: who has ever asked for a rematch
        self._starts = Counter()  # sent, by room

    def on_message(self, player_id, message):
        self._starts[message["room"]] += message["action"] == "start"
        if message["action"] == "rematch":
            self._asked[message["room"]].add(player_id)

    def on_room(self, earlier, room):
        match, earlier_match = room.match, earlier and earlier.match
        if match is None:
            return
        is_new = earlier_match is None or earlier_match.id != match.id
        if is_new or not expected.is_decided(earlier_match):
            seats = [*room.seats, *(earlier.seats if earlier else ())]
            self._came[match.id] |= {seat.player_id for seat in seats if seat.connection}
        seats = {player.player_id: player.seat for player in match.players if player.player_id}
        never_came = {seats[id_] for id_ in seats.keys() - self._came[match.id]}
        movers = {move.seat for round_ in match.rounds for move in round_.moves}
        if never_came - set(match.absent) or (movers & set(match.absent) and not room.quick):
            self._find("absent", f"{match.id} has {match.absent}, but {never_came} never came")
        if is_new:
            self._check_start(room, seats.keys(), never_came)

    def _check_start(self, room, people, never_came):
        self._tally["seats begun without a connection"] += len(never_came)
        if room.quick and never_came:
            self._find("seated", f"quick match {room.match.id} began without {never_came}")
        # A host's second `start` seats everyone.
        could_be_hosts = not room.quick and self._starts[room.code] > 1
        is_rematch = room.match.number > 1 and not could_be_hosts
        if is_rematch and people - self._asked[room.code]:
            self._find("seated", f"rematch {room.match.id} has someone who did not ask")
