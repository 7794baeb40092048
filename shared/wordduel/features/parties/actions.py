"""The way of a guess in a party, and of every other action from a socket that is already there."""

from dataclasses import replace

from wordduel.features.parties import items, pushes
from wordduel.features.parties.items import PARTIES, OwnWords
from wordduel.features.parties.rules import attendance, controls, play
from wordduel.features.parties.rules.party import Party, Scorecard
from wordduel.features.parties.venue import PartyChange, PartyUpdate
from wordduel.game import connections
from wordduel.game.connections import Connection
from wordduel.game.refusal import Refusal
from wordduel.platform import restrictions
from wordduel.platform.allowances import REPEATS
from wordduel.platform.ports import Ports
from wordduel.platform.store import Item
from wordduel.platform.venues import messages
from wordduel.platform.venues.messages import (
    Action,
    EndRound,
    Entry,
    Finish,
    Readmit,
    Rename,
    Watch,
)
from wordduel.players import presence
from wordduel.players.guests import Guest


def enter(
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


def act(ports: Ports, code: str, item: Item | None, socket: str, message: Action) -> None:
    """Reply with the party, or raise the refusal to reply with."""
    update = PartyUpdate(ports, code, item)
    if isinstance(message, messages.Guess):
        _guess(ports, update, socket, message)
    else:
        _act_in_party(ports, update, socket, message)


def _try_to_enter(
    ports: Ports, update: PartyUpdate, guest: Guest, connection: Connection, message: Entry
) -> PartyChange:
    is_prepared = False
    for before, now_ms in update.attempts():
        try:
            party = _entered(ports, before, guest, connection, message, now_ms)
            update.charge(guest.player_id, party)
        except Refusal as refusal:
            update.refuse(refusal)  # The socket stays where it was.
            continue
        if not is_prepared:  # Once, since a retry must be quick to win against a crowd.
            _prepare(ports, replace(party, changed_ms=now_ms), guest, connection.socket)
            is_prepared = True
        update.commit(party)
    return update.change


def _entered(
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
        presence.note_visit(ports, guest.player_id, party.code)
        return
    presence.note_seat(ports, guest, party.code, in_party=True)
    if guest.player_id != party.host:
        items.provide_scorecard(ports, party, guest.player_id)


def _guess(ports: Ports, update: PartyUpdate, socket: str, message: messages.Guess) -> None:
    # 1. Read the party, and apply the deadlines that have passed.
    for party, now_ms in update.attempts():
        try:
            # 2. Read the player's scorecard, and ask the rules.
            member = attendance.require_member(party, socket)
            stored = items.read_scorecard(ports, party, member.player_id)
            if (card := stored.value) is None:  # They have just been forgotten.
                raise Refusal("not_joined", "You are no longer in this party.")
            if is_repeat := connections.has_receipt(card.receipts, message.id):
                update.commit(party)
                continue
            play.require_round(party, message.round_id)
            lexicon, own_words = ports.lexicons(party.options.language), OwnWords(ports, party)
            party, card = play.guess(party, member, card, message.word, now_ms, lexicon, own_words)
        except Refusal as refusal:
            update.refuse(refusal)
        else:
            # 3. Write the scorecard. A board's last row changes the party too, in one
            #    transaction, so that it cannot land in a round that has closed.
            card = replace(card, receipts=connections.with_receipt(card.receipts, message.id))
            update.commit(party, items.saving(stored, card, party))
    change = update.change
    pushes.raise_if_refused(ports, change)
    cards = {member.player_id: card} if card and not is_repeat else {}
    if change.before.version == change.after.version:
        # 4. If the party has moved on, a push may have missed this row: the reply must outrank it.
        latest = PARTIES.read(ports, party.code).value or party
        if latest.version != party.version:
            change, cards = replace(change, before=latest, after=latest), {}
    # 5. Tell the player, the host and the screens.
    pushes.reply(
        ports,
        change,
        socket,
        message.id,
        is_repeat=is_repeat,
        guesser_id=member.player_id,
        cards=cards,
    )


def _act_in_party(ports: Ports, update: PartyUpdate, socket: str, message: Action) -> None:
    is_sync = isinstance(message, messages.Sync)
    for party, now_ms in update.attempts():
        is_repeat = party.is_hosts(socket) and connections.has_receipt(
            party.host_receipts, message.id
        )
        try:
            sender = party.owner_of(socket)
            if sender is None:
                raise Refusal("not_joined", "Join or watch this party first.")
            # A player's `sync` is as cheap as a guess, but any other's reads every board.
            is_free = is_sync and party.viewers[socket] is not None
            if not is_repeat:
                party = _applied(ports, party, socket, message, now_ms)
            if not is_free:
                update.charge(sender, party)
        except Refusal as refusal:
            update.refuse(refusal)
        else:
            update.commit(party)
    pushes.raise_if_refused(ports, update.change)
    pushes.reply(ports, update.change, socket, message.id, is_repeat=is_repeat, catches_up=is_sync)


def _applied(ports: Ports, party: Party, socket: str, message: Action, now_ms: int) -> Party:
    if isinstance(message, messages.Sync):
        return party
    if isinstance(message, messages.Leave):
        return attendance.leave(party, socket, now_ms)
    if isinstance(message, messages.AddBot | messages.Resign | messages.Rematch):
        raise Refusal("invalid", f"action: a party has no {message.action}.")
    if not party.is_hosts(socket):
        raise Refusal("not_host", "Only the host can do that.")
    if isinstance(message, messages.Start) and party.phase == "lobby":
        restrictions.read(ports).require_unpaused()
    party = _by_host(ports, party, message, now_ms)
    return replace(party, host_receipts=connections.with_receipt(party.host_receipts, message.id))


def _by_host(ports: Ports, party: Party, message: Action, now_ms: int) -> Party:
    if isinstance(message, messages.Start | EndRound) and message.round_id:
        play.require_round(party, message.round_id)
    match message:
        case messages.Start():
            return controls.start(party, now_ms)
        case EndRound():
            return controls.end_round(party, now_ms)
        case Finish():
            return play.finish(party, now_ms)
        case Rename(player_id=player_id, name=name):
            lexicon = ports.lexicons(party.options.language)
            return controls.rename(party, player_id, _checked(ports, name), lexicon)
        case messages.Kick(player_id=str(player_id), ban=ban):
            return controls.kick(party, player_id, ban=ban is not False)
        case messages.Kick():
            raise Refusal("invalid", "seat: a party has none. Give player_id.")
        case Readmit(player_id=player_id):
            removed = [player_id] if party.removed_member(player_id) else []
            card = items.scorecards(ports, party, removed).get(player_id, Scorecard())
            return controls.readmit(party, player_id, card)
        case messages.Configure(options=options, locked=bool(locked)) if not options:
            return replace(party, locked=locked)
    raise Refusal("invalid", "options: a party keeps its own. Only `locked` can change.")


def _checked(ports: Ports, name: str | None) -> str | None:
    # Imported late: its tables are large, and no other message needs them.
    from wordduel.players import names
    from wordduel.players.names import checked_name

    try:
        name = None if name is None else checked_name(name)
    except ValueError as error:
        raise Refusal("invalid", f"name: {error}.") from None
    names.require_unblocked(ports, name)
    return name
