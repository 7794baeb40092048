"""The way of a guess in a party, and of every other action from a socket that is already there."""

from dataclasses import replace

from wordduel.features.parties import items, pushes
from wordduel.features.parties.own_words import OwnWords
from wordduel.features.parties.rules import attendance, controls, play
from wordduel.features.parties.rules.party import Party
from wordduel.features.parties.rules.scorecard import Scorecard
from wordduel.features.parties.venue import PartyUpdate
from wordduel.features.rooms.rules import receipts
from wordduel.game.refusal import Refusal
from wordduel.platform import restrictions
from wordduel.platform.ports import Ports
from wordduel.platform.store import Item
from wordduel.platform.venues import messages
from wordduel.platform.venues.messages import Action
from wordduel.platform.venues.storing import PARTIES


def answer(ports: Ports, code: str, item: Item | None, socket: str, message: Action) -> None:
    """Reply with the party, or raise the refusal to reply with."""
    update = PartyUpdate(ports, code, item)
    if isinstance(message, messages.Guess):
        _guess(ports, update, socket, message)
    else:
        _act(ports, update, socket, message)


def _guess(ports: Ports, update: PartyUpdate, socket: str, message: messages.Guess) -> None:
    # 1. Read the party, and apply the deadlines that have passed.
    for party, now_ms in update.attempts():
        try:
            # 2. Read the player's scorecard, and ask the rules.
            member = attendance.require_member(party, socket)
            stored = items.read_scorecard(ports, party, member.player_id)
            if (card := stored.value) is None:  # They have just been forgotten.
                raise Refusal("not_joined", "You are no longer in this party.")
            if is_repeat := receipts.is_among(card.receipts, message.id):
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
            card = replace(card, receipts=receipts.added(card.receipts, message.id))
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


def _act(ports: Ports, update: PartyUpdate, socket: str, message: Action) -> None:
    is_sync = isinstance(message, messages.Sync)
    for party, now_ms in update.attempts():
        is_repeat = party.is_hosts(socket) and receipts.is_among(party.host_receipts, message.id)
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
    return replace(party, host_receipts=receipts.added(party.host_receipts, message.id))


def _by_host(ports: Ports, party: Party, message: Action, now_ms: int) -> Party:
    if isinstance(message, messages.Start | messages.EndRound) and message.round_id:
        play.require_round(party, message.round_id)
    match message:
        case messages.Start():
            return controls.start(party, now_ms)
        case messages.EndRound():
            return controls.end_round(party, now_ms)
        case messages.Finish():
            return play.finish(party, now_ms)
        case messages.Rename(player_id=player_id, name=name):
            lexicon = ports.lexicons(party.options.language)
            return controls.rename(party, player_id, _checked(ports, name), lexicon)
        case messages.Kick(player_id=str(player_id), ban=ban):
            return controls.kick(party, player_id, ban=ban is not False)
        case messages.Kick():
            raise Refusal("invalid", "seat: a party has none. Give player_id.")
        case messages.Readmit(player_id=player_id):
            removed = [player_id] if party.removed_member(player_id) else []
            card = items.scorecards(ports, party, removed).get(player_id, Scorecard())
            return controls.readmit(party, player_id, card)
        case messages.Configure(options=options, locked=bool(locked)) if not options:
            return replace(party, locked=locked)
    raise Refusal("invalid", "options: a party keeps its own. Only `locked` can change.")


def _checked(ports: Ports, name: str | None) -> str | None:
    # Imported late: its tables are large, and no other message needs them.
    from wordduel.players import blocked_names
    from wordduel.players.names import checked_name

    try:
        name = None if name is None else checked_name(name)
    except ValueError as error:
        raise Refusal("invalid", f"name: {error}.") from None
    blocked_names.require_unblocked(ports, name)
    return name
