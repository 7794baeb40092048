"""What a change to a party means for each socket. Only a new phase or new standings go to all."""

from collections.abc import Collection, Mapping
from functools import cached_property

from wordduel.features.parties import items, views
from wordduel.features.parties.frames import BoardsFrame, PartyFrame, PartyView
from wordduel.features.parties.rules.party import Member, Party
from wordduel.features.parties.rules.scorecard import Scorecard
from wordduel.features.parties.venue import PartyChange
from wordduel.features.rooms.models import ErrorFrame
from wordduel.features.rooms.rules import seating
from wordduel.platform.ports import Storage
from wordduel.platform.venues.frames import error_frame


class News:
    """Scorecards are read after the party, so that a higher version never has fewer rows."""

    def __init__(
        self,
        storage: Storage,
        change: PartyChange,
        *,
        again: bool = False,
        cards: Mapping[str, Scorecard] = {},
    ) -> None:
        self._storage = storage
        self._before, self._party, self._now_ms = change.before, change.after, change.now_ms
        self._cards = dict(cards)
        self._view = views.public_view(self._party)
        self._earlier_view = views.public_view(self._before)
        self.is_for_all = (
            again
            or _headline(self._earlier_view) != _headline(self._view)
            or _scores(self._before) != _scores(self._party)  # which moves ranks below the top
        )

    def listeners(self) -> list[str]:
        """The sockets whose `party` frame has changed."""
        if self.is_for_all:
            return list(self._party.viewers)
        renamed = [
            member.connection.socket
            for member in self._changed_members
            if member.connection and self._earlier.get(member.player_id, member).name != member.name
        ]
        is_news = self._earlier_view != self._view or self._before.removed != self._party.removed
        return renamed + (self._party.overseers if is_news else [])

    def party_frames(self, sockets: Collection[str]) -> dict[str, PartyFrame]:
        party = self._party
        self._read_cards([member for socket in sockets if (member := party.viewers.get(socket))])
        return {s: views.party_frame(self._view_for(s), party, self._now_ms) for s in sockets}

    def all_boards(self) -> list[BoardsFrame]:
        return self._boards(self._party.members, roll=True)

    def changed_boards(self, guesser: Member | None) -> list[BoardsFrame]:
        members = {m.player_id: m for m in (*self._changed_members, guesser) if m}
        roll = self._has_lost_someone
        return self._boards(members.values(), roll=roll) if members or roll else []

    def farewells(self) -> dict[str, ErrorFrame]:
        """Why each socket that was in the party no longer is."""
        left = self._before.viewers.keys() - self._party.viewers.keys()
        return {socket: self._farewell(self._before.owner_of(socket) or "") for socket in left}

    def _farewell(self, player_id: str) -> ErrorFrame:
        is_elsewhere = self._party.connections_of(player_id)
        return error_frame(seating.replaced() if is_elsewhere else seating.kicked())

    def _view_for(self, socket: str) -> PartyView:
        party = self._party
        if member := party.viewers.get(socket):
            card = self._cards[member.player_id]
            return {**self._view, "you": views.own_board(party, member, card)}
        if party.is_hosts(socket):
            return {**self._view, "hosting": True, "removed": views.removed(party)}
        return self._view

    def _boards(self, members: Collection[Member], *, roll: bool) -> list[BoardsFrame]:
        self._read_cards(members)
        boards = (views.marks_board(self._party, m, self._cards[m.player_id]) for m in members)
        return views.boards_frames(self._party, boards, roll=roll)

    def _read_cards(self, members: Collection[Member]) -> None:
        unread = [member.player_id for member in members if member.player_id not in self._cards]
        if self._party.phase in ("lobby", "card"):  # Nobody has a row to show.
            self._cards |= dict.fromkeys(unread, Scorecard())
        elif unread:
            self._cards |= items.scorecards(self._storage, self._party, unread)

    @cached_property
    def _earlier(self) -> Mapping[str, Member]:
        return {member.player_id: member for member in self._before.members}

    @cached_property
    def _changed_members(self) -> list[Member]:
        return [m for m in self._party.members if m is not self._earlier.get(m.player_id)]

    @cached_property
    def _has_lost_someone(self) -> bool:
        return bool(self._earlier.keys() - {member.player_id for member in self._party.members})


def _scores(party: Party) -> list[int]:
    return [member.total for member in party.standings if member.total]


def _headline(view: PartyView) -> object:
    return view["phase"], view["phase_ends_at"], view["round"], view["top"]
