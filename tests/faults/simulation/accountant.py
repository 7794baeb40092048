"""The referee's recount of what each player has to show: statistics, ratings and their name."""

from dataclasses import replace
from itertools import pairwise

from tests.faults.simulation import expected
from wordduel.app import profile
from wordduel.features.matches.items import LISTS, RECORDS
from wordduel.features.matches.rules.match import Match, Options, Player
from wordduel.features.ratings import views
from wordduel.features.ratings.items import RATINGS
from wordduel.features.ratings.views import CHARTED


class Accountant:
    def __init__(self, storage, tally, find):
        self.tickets = set()  # of players and the rooms that quick match gave them
        self._storage = storage
        self._tally = tally
        self._find = find
        self._matches = {}  # as last stored, by id
        self._rooms = {}  # of matches

    def on_match(self, match, code):
        self._matches[match.id], self._rooms[match.id] = match, code

    def on_abandonment(self, event):
        """A late start and the leaving can share a write, so that the match was never stored."""
        if event.match_id not in self._matches:
            players = [Player(seat, "", id_) for seat, id_ in enumerate(event.player_ids)]
            options = Options(event.mode, "en", len(players))
            unseen = Match(event.match_id, 1, options, players, 0, "card", 0, (), ticketed=True)
            self.on_match(unseen, None)

    def on_closing(self, room, now_ms):
        """So can an outage and the leaving, so that the match was never stored as interrupted."""
        due = [room.match.phase_ends_ms, *(s.move_due_ms for s in room.seats if s.move_due_ms)]
        if now_ms - min(due) > 30_000:
            self.on_match(replace(room.match, interrupted=True), room.code)

    def close(self, guests, records):
        """`guests` by id, with None for those who were forgotten."""
        rated = [match for match in self._matches.values() if _is_rated(match)]
        for match in rated:
            self._tally[f"rated {'matches' if match.id in records else 'matches abandoned'}"] += 1
            code = self._rooms[match.id]
            if code and {(player_id, code) for player_id in _people(match)} - self.tickets:
                self._find("rated", f"{match.id} had a player without a ticket")
        self._tally["matches interrupted"] += sum(m.interrupted for m in self._matches.values())
        for player_id, guest in guests.items():
            played = [record for record in records.values() if player_id in record.seats]
            self._check_ratings(player_id, guest, [m for m in rated if player_id in _people(m)])
            if guest:
                self._check_statistics(guest, played)
            else:
                self._check_name_has_gone(player_id, played)

    def _check_statistics(self, guest, played):
        shown = profile.stats(self._storage, guest)
        for mode in ("race", "duel"):
            counts = shown[mode]
            right = expected.statistics([r for r in played if r.options.mode == mode], guest)
            if any(counts[name] != right[name] for name in counts.keys() - {"rating"}):
                self._find("statistics", f"{guest.player_id} has {counts}, not {right}")

    def _check_ratings(self, player_id, guest, rated):
        for mode in ("race", "duel"):
            history, _ = views.history(self._storage, player_id, mode, CHARTED)
            due = {m.id: m for m in rated if m.options.mode == mode and guest}
            rating = guest and RATINGS.of(guest).ratings.get(mode)
            if sorted(step["match_id"] for step in history) != sorted(due):
                self._find("rating", f"{player_id} has {history}, for {list(due)}")
            elif (rating.matches if rating else 0) != len(due):
                self._find("rating", f"{player_id} has {rating}, for {list(due)}")
            elif rating:
                chain = [{"after": 1500}, *history, {"before": rating.value}]
                if any(earlier["after"] != later["before"] for earlier, later in pairwise(chain)):
                    self._find("rating", f"{player_id} lost a change: {chain}")
                for step in history:
                    if _left(due[step["match_id"]], player_id) and step["after"] >= step["before"]:
                        self._find("rating", f"{player_id} left, and lost nothing: {step}")

    def _check_name_has_gone(self, player_id, played):
        results = [RECORDS.read(self._storage, record.id).value.result for record in played]
        for other in {other for record in played for other in record.seats}:
            results += [entry.result for _, entry in LISTS.find_all(self._storage, other)]
        for player in (standing.player for result in results for standing in result.standings):
            if player.player_id == player_id and player.name != "Former player":
                self._find("name", f"{player} was forgotten")


def _is_rated(match):
    return match.ticketed and match.options.rounds != 1 and not match.interrupted


def _people(match):
    return [player.player_id for player in match.players if player.player_id]


def _left(match, player_id):
    seats = [player.seat for player in match.players if player.player_id == player_id]
    return match.result is None or seats[0] in match.retired
