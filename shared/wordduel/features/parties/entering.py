"""A socket's way into a party, by `join` or `watch`."""

from dataclasses import replace

from wordduel.features.parties import items, pushes
from wordduel.features.parties.rules import attendance
from wordduel.features.parties.rules.party import Party
from wordduel.features.parties.rules.scorecard import Scorecard
from wordduel.features.parties.venue import PartyChange, PartyUpdate
from wordduel.features.rooms.rules.room import Connection
from wordduel.game.refusal import Refusal
from wordduel.platform.allowances import REPEATS
from wordduel.platform.ports import Ports
from wordduel.platform.store import Item
from wordduel.platform.venues.messages import Entry, Watch
from wordduel.players import presence, whereabouts
from wordduel.players.guests import Guest


def answer(
    ports: Ports, code: str, item: Item | None, guest: Guest, connection: Connection, message: Entry
) -> None:
    """Reply with the party, or raise the refusal to reply with."""
    change = _try_to_enter(ports, PartyUpdate(ports, code, item), guest, connection, message)
    is_full = change.refusal is not None and change.refusal.code == "room_full"
    may_ask = is_full and isinstance(message, Watch) and REPEATS.allows(ports, guest.player_id)
    if may_ask and pushes.call_roll(ports, change):
        change = _try_to_enter(ports, PartyUpdate(ports, code), guest, connection, message)
    pushes.raise_if_refused(ports, change)
    pushes.reply(ports, change, connection.socket, message.id, catches_up=True)


def _try_to_enter(
    ports: Ports, update: PartyUpdate, guest: Guest, connection: Connection, message: Entry
) -> PartyChange:
    is_prepared = False
    for before, now_ms in update.attempts():
        try:
            party = _enter(ports, before, guest, connection, message, now_ms)
            update.charge(guest.player_id, party)
        except Refusal as refusal:
            update.refuse(refusal)  # The socket stays where it was.
            continue
        if not is_prepared:  # Once, since a retry must be quick to win against a crowd.
            _prepare(ports, replace(party, changed_ms=now_ms), guest, connection.socket)
            is_prepared = True
        update.commit(party)
    return update.change


def _enter(
    ports: Ports, party: Party, guest: Guest, connection: Connection, message: Entry, now_ms: int
) -> Party:
    player_id, resume = guest.player_id, bool(message.resume)
    if isinstance(message, Watch):
        return attendance.watch(party, player_id, connection, now_ms)
    if player_id == party.host:
        return attendance.host(party, connection, now_ms, resume=resume)
    may_have_played = party.round and not party.member(player_id)
    card = items.read_scorecard(ports, party, player_id).value if may_have_played else None
    lexicon = ports.lexicons(party.options.language)
    return attendance.join(
        party, guest.person, card or Scorecard(), connection, now_ms, lexicon, resume=resume
    )


def _prepare(ports: Ports, party: Party, guest: Guest, socket: str) -> None:
    """Leave what it takes to find this socket and this name again, before the party has them."""
    presence.move(ports, socket, party.code)
    if party.viewers[socket] is None and not party.is_hosts(socket):
        whereabouts.note_visit(ports, guest.player_id, party.code)
        return
    whereabouts.note_seat(ports, guest, party.code, in_party=True)
    if guest.player_id != party.host:
        items.provide_scorecard(ports, party, guest.player_id)
