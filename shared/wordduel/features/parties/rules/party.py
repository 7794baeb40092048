"""A party, as data: its words, where it stands, who is there, and each player's scorecard."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from wordduel.game.board import Board
from wordduel.game.clock import Phase, RoundClock
from wordduel.game.connections import Connection, with_receipt
from wordduel.game.durations import DAY_MS
from wordduel.game.points import bonus
from wordduel.game.seeded import pick, pick_hex

MAX_PLAYERS = 200
MAX_SCREENS = 5
MAX_ROUNDS = 20
MAX_WORDS = 500
TITLE_LIMIT = 60  # code points
SCREEN_KEY_DIGITS = 9
WAITING_LIFE_MS = 30 * DAY_MS
RESULTS_LIFE_MS = 90 * DAY_MS
CLASS_RESULTS_LIFE_MS = 365 * DAY_MS

Pace = Literal["host", "auto"]
Naming = Literal["chosen", "generated"]
ClueTiming = Literal["shown", "at_reveal"]


@dataclass(frozen=True, slots=True)
class Options:
    language: str
    rounds: int
    round_seconds: int
    pace: Pace
    closing_window: bool
    names: Naming
    list_size: int  # how many words of their own the host gave


@dataclass(frozen=True, slots=True)
class PartyRound:
    id: str
    word: str = field(repr=False)
    letters: str = field(repr=False)
    salt: str = field(repr=False)


@dataclass(frozen=True, slots=True)
class Member:
    """A player, as far as the others need to know."""

    player_id: str
    name: str
    connection: Connection | None = None
    total: int = 0  # of the rounds revealed
    earned: int | None = None  # in the round being played, once they have finished it
    left: bool = False
    solved: int = 0  # of the rounds revealed; counted only for a class's gradebook


@dataclass(frozen=True, slots=True)
class Screen:
    player_id: str
    connection: Connection


@dataclass(frozen=True)
class Party(RoundClock):
    code: str
    version: int
    changed_ms: int
    opened_ms: int
    seed: str = field(repr=False)
    options: Options
    host: str
    words: tuple[tuple[str, str], ...] = field(repr=False)  # each round's tiles and spelling
    phase: Phase = "lobby"
    phase_ends_ms: int = 0  # of a reveal, its earliest end
    round: int = 0  # from 1
    clock_starts_ms: int = 0
    solves: int = 0  # in this round, by those since removed too
    dropped_ms: int = 0  # when a player who had yet to finish last lost their connection
    outage_ms: int = 0  # when someone was last the first back, after all had lost theirs
    members: tuple[Member, ...] = ()
    host_connection: Connection | None = None
    host_away_since_ms: int | None = None
    host_receipts: tuple[str, ...] = ()
    screens: tuple[Screen, ...] = ()
    watched_by: tuple[str, ...] = ()  # lately: a lock does not keep their screens out
    locked: bool = False
    banned: tuple[str, ...] = ()
    given_names: Mapping[str, str] = field(default_factory=dict)  # by the host, and kept if they go
    removed: tuple[Member, ...] = ()  # lately, so that the host can put them back
    begun_ms: int = 0  # when its first round was dealt
    kept_until_ms: int = 0
    title: str | None = None
    clue_timing: ClueTiming = "shown"
    clue: str | None = field(default=None, repr=False)  # only this round's: every guess reads it
    first_solvers: tuple[str | None, ...] = ()  # of this round; None for one who was expelled
    forfeits: Mapping[int, tuple[int, ...]] = field(default_factory=dict)  # solve orders, by round
    withheld_names: Mapping[str, str] = field(default_factory=dict, repr=False)  # until the reveal
    keeps_reveal_up: bool = False  # on the screens, although it has finished
    batched_ms: int = 0  # A pending change that is no later than this has had its chance.
    class_id: str | None = None  # if it admits only that class

    @property
    def results_life_ms(self) -> int:
        return CLASS_RESULTS_LIFE_MS if self.class_id else RESULTS_LIFE_MS

    @property
    def expires_ms(self) -> int:
        return self.kept_until_ms or self.opened_ms + WAITING_LIFE_MS  # as in release 1.1

    @property
    def played_ms(self) -> int | None:
        """Release 1.1 noted the time of only the latest round."""
        return (self.begun_ms or self.clock_starts_ms) if self.round else None

    @property
    def revealed_rounds(self) -> int:
        return self.round if self.phase in ("lobby", "reveal", "finished") else self.round - 1

    @property
    def has_hidden_word(self) -> bool:
        """From a round's card until its reveal."""
        return self.round > self.revealed_rounds

    @property
    def player_count(self) -> int:
        return sum(not member.left for member in self.members)

    @property
    def anyone_connected(self) -> bool:
        """Of the players."""
        return any(member.connection for member in self.members)

    @property
    def overseers(self) -> list[str]:
        """The sockets that follow every board: the host's and the screens'."""
        connections = (self.host_connection, *(screen.connection for screen in self.screens))
        return [connection.socket for connection in connections if connection]

    @cached_property
    def viewers(self) -> Mapping[str, Member | None]:
        """Everyone who is sent the party's state, by socket. An overseer is no member."""
        playing = {member.connection.socket: member for member in self.members if member.connection}
        return {**dict.fromkeys(self.overseers), **playing}

    @cached_property
    def standings(self) -> list[Member]:
        return sorted(self.members, key=lambda member: -member.total)

    @cached_property
    def latest_round(self) -> PartyRound | None:
        return self.numbered_round(self.round) if self.round else None

    @property
    def screen_key(self) -> str:
        return "".join(
            pick(self.seed, f"screen key {n}", "0123456789") for n in range(SCREEN_KEY_DIGITS)
        )

    def bonus_change(self, number: int, solve_order: int | None) -> int:
        """A solver who was removed before a round's reveal leaves their bonus to the next."""
        if solve_order is None or not (forfeits := self.forfeits.get(number)):
            return 0
        ahead = sum(order < solve_order for order in forfeits)
        return (0 if solve_order in forfeits else bonus(solve_order - ahead)) - bonus(solve_order)

    def rank_of(self, member: Member) -> int | None:
        """From 1, once a round has been revealed. Equal totals share one."""
        return self._ranks[member.total] if self.revealed_rounds else None

    def numbered_round(self, number: int) -> PartyRound:
        letters, word = self.words[number - 1]
        id_ = pick_hex(self.seed, f"round {number}", bits=48)
        return PartyRound(id_, word, letters, pick_hex(self.seed, f"salt {number}", bits=128))

    def member(self, player_id: str) -> Member | None:
        return next((member for member in self.members if member.player_id == player_id), None)

    def removed_member(self, player_id: str) -> Member | None:
        return next((member for member in self.removed if member.player_id == player_id), None)

    def expects(self, player_id: str) -> bool:
        """Whether they host it, or have joined and not left."""
        member = self.member(player_id)
        return player_id == self.host or (member is not None and not member.left)

    def knows(self, player_id: str) -> bool:
        """Whether they host it, are in its standings, or have lately shown it on a screen."""
        return player_id in (self.host, *self.watched_by) or self.member(player_id) is not None

    def may_have_had(self, player_id: str) -> bool:
        """Whether they could have points to come back to, which only their scorecard shows."""
        return self.round > 0 and self.member(player_id) is None

    def is_hosts(self, socket: str) -> bool:
        return self.host_connection is not None and self.host_connection.socket == socket

    def owner_of(self, socket: str) -> str | None:
        return next((id_ for id_, own in self._connections() if own.socket == socket), None)

    def connections_of(self, player_id: str) -> list[Connection]:
        return [connection for id_, connection in self._connections() if id_ == player_id]

    def with_member(self, member: Member) -> "Party":
        """A new one goes last, and any other keeps their place."""
        members = {other.player_id: other for other in self.members} | {member.player_id: member}
        return replace(self, members=tuple(members.values()))

    def without(self, player_id: str) -> "Party":
        return replace(
            self,
            members=tuple(member for member in self.members if member.player_id != player_id),
            screens=tuple(screen for screen in self.screens if screen.player_id != player_id),
            watched_by=tuple(other for other in self.watched_by if other != player_id),
        ).not_removed(player_id)

    def not_removed(self, player_id: str) -> "Party":
        return replace(self, removed=tuple(m for m in self.removed if m.player_id != player_id))

    def kept_from(self, now_ms: int) -> "Party":
        """As each change leaves it. One that is not over has a day at least, to be finished in."""
        if self.round:
            ends_ms = self.clock_starts_ms + self.options.round_seconds * 1000
            until_ms = ends_ms + self.results_life_ms
        else:
            until_ms = self.opened_ms + WAITING_LIFE_MS
        if self.phase != "finished":
            until_ms = max(until_ms, now_ms + (DAY_MS if self.round else WAITING_LIFE_MS))
        return replace(self, kept_until_ms=max(self.expires_ms, until_ms))

    @cached_property
    def _ranks(self) -> Mapping[int, int]:
        places = list(enumerate(self.standings, 1))
        return {member.total: place for place, member in reversed(places)}

    def _connections(self) -> list[tuple[str, Connection]]:
        host = [(self.host, self.host_connection)] if self.host_connection else []
        others: list[Member | Screen] = [*self.screens, *self.members]
        return host + [(other.player_id, other.connection) for other in others if other.connection]


@dataclass(frozen=True, slots=True)
class ScoredBoard:
    board: Board
    solve_order: int | None = None
    points: int = 0  # as they stood at the solve


_UNPLAYED = ScoredBoard(Board(started_ms=0))


@dataclass(frozen=True, slots=True)
class Scorecard:
    rounds: Mapping[int, ScoredBoard] = field(default_factory=dict)  # those with a row, by number
    receipts: tuple[str, ...] = ()

    def of_round(self, number: int) -> ScoredBoard:
        return self.rounds.get(number, _UNPLAYED)

    def points(self, party: Party, number: int) -> int:
        own = self.of_round(number)
        return own.points + party.bonus_change(number, own.solve_order)

    def total(self, party: Party) -> int:
        return sum(self.points(party, number) for number in range(1, party.revealed_rounds + 1))

    def solved(self, party: Party) -> int:
        revealed = range(1, party.revealed_rounds + 1)
        return sum(bool(self.of_round(number).solve_order) for number in revealed)

    def rounds_to_show(self, party: Party, player_id: str) -> int:
        """Someone who is no longer in the party is not told the words that came after."""
        if party.member(player_id):
            return party.revealed_rounds
        return min(party.revealed_rounds, max(self.rounds, default=0))

    def with_receipt(self, message_id: str) -> "Scorecard":
        return replace(self, receipts=with_receipt(self.receipts, message_id))

    def with_round(self, number: int, scored: ScoredBoard) -> "Scorecard":
        return replace(self, rounds={**self.rounds, number: scored})
