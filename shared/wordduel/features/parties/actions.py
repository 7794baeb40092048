"""What happens in a party: someone enters, a socket acts, or its timer fires."""

from dataclasses import replace

from wordduel.features.parties import admission, items, pushes
from wordduel.features.parties.batches import Batcher, Coming, Pending, SentGuess
from wordduel.features.parties.models import MESSAGES, EndRound, Finish, Readmit, Rename
from wordduel.features.parties.roster import PARTIES
from wordduel.features.parties.rules import attendance, controls, play, timeline
from wordduel.features.parties.rules.party import Party, Scorecard
from wordduel.game import connections
from wordduel.game.modes import Thinker
from wordduel.game.refusal import Refusal
from wordduel.platform import restrictions
from wordduel.platform.allowances import REPEATS
from wordduel.platform.codes import bare
from wordduel.platform.ports import Ports
from wordduel.platform.venues import messages
from wordduel.platform.venues.loop import Update
from wordduel.platform.venues.messages import Entry, VenueMessage
from wordduel.players import names, presence
from wordduel.players.guests import Guest
from wordduel.players.presence import Entrant


def enter(update: Update[Party], entrant: Entrant, message: Entry) -> None:
    _try_to_enter(update, entrant, message)
    is_full = update.change.refusal is not None and update.change.refusal.code == "room_full"
    may_ask = is_full and isinstance(message, messages.Watch)
    if (
        may_ask
        and REPEATS.allows(update.ports, entrant.guest.player_id)
        and pushes.call_roll(update)
    ):
        update = update.another()
        _try_to_enter(update, entrant, message)
    pushes.raise_if_refused(update)
    pushes.reply(update, entrant.connection.socket, message.id, catches_up=True)


def act(update: Update[Party], socket: str, message: VenueMessage) -> None:
    if isinstance(message, messages.Guess):
        _guess(update, socket, message)
    else:
        _other_action(update, socket, message)


def tick(update: Update[Party], think: Thinker, retried: bool) -> None:
    change = update.apply()
    pushes.announce(update, again=retried)
    if timeline.waits_for_host(change.before) and timeline.waits_for_host(change.after):
        pushes.call_roll(update)


def _try_to_enter(update: Update[Party], entrant: Entrant, message: Entry) -> None:
    coming = Coming(entrant.guest.player_id, entrant.connection, bool(message.resume))
    batcher, is_prepared = Batcher(update, Pending(coming)), False
    for before, now_ms in update.attempts():
        if batcher.is_pending and coming.is_made(before):
            update.commit(before)
            continue
        try:
            party = _entered(update.ports, before, coming, entrant.guest, message, now_ms)
            update.charge(coming.player_id, 1, goes_on=before.knows(coming.player_id))
        except Refusal as refusal:
            batcher.refuse(refusal)  # The socket stays where it was.
            continue
        if not is_prepared:  # Once, since a retry must be quick to win against a crowd.
            _prepare(update.ports, replace(party, changed_ms=now_ms), entrant)
            is_prepared = True
        is_player = party.viewers[coming.connection.socket] is not None
        (batcher if is_player else update).commit(party)


def _entered(
    ports: Ports, party: Party, coming: Coming, guest: Guest, message: Entry, now_ms: int
) -> Party:
    player_id, connection = coming.player_id, coming.connection
    if isinstance(message, messages.Watch):
        key = bare(message.screen_key or "")
        admission.require_overseer(ports, party, guest, key)
        return attendance.watch(party, player_id, connection, now_ms, key)
    if player_id == party.host:
        admission.require_overseer(ports, party, guest)
        return attendance.host(party, connection, now_ms, resume=coming.resume)
    name = admission.require_player(ports, party, guest)
    may_be_back = party.may_have_had(player_id)
    card = items.read_scorecard(ports, party, player_id).value if may_be_back else None
    return coming.made(ports, party, name, card or Scorecard(), now_ms)


def _prepare(ports: Ports, party: Party, entrant: Entrant) -> None:
    """Leave what it takes to find this socket and this name again, before the party has them."""
    guest, socket = entrant.guest, entrant.connection.socket
    presence.move_socket(ports, entrant, party.code)
    if party.viewers[socket] is None and not party.is_hosts(socket):
        presence.note_visit(ports, guest.player_id, party.code)
        return
    presence.note_seat(ports, entrant.venues, guest, party.code, lasting=True)
    if guest.player_id != party.host:
        items.provide_scorecard(ports, party, guest.player_id)


def _guess(update: Update[Party], socket: str, message: messages.Guess) -> None:
    ports, guess = update.ports, SentGuess(socket, message.id, message.round_id, message.word)
    batcher = Batcher(update, Pending(last_row=guess))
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
            party, card = guess.made(ports, party, member, card, now_ms)
        except Refusal as refusal:
            batcher.refuse(refusal)
        else:
            # 3. Write the scorecard. A board's last row changes the party too, in one
            #    transaction, so that it cannot land in a round that has closed. Closing a round
            #    is then one write, which cannot be left half done. Last rows therefore compete
            #    for the party's head, and a crowd's go in batches. Sealing each board at the
            #    close would avoid that, but needs a counter for places that can skip, a way to
            #    tell that all have finished, and a close that can be resumed.
            is_last = card.of_round(party.round).board.finished
            (batcher if is_last else update).commit(party, items.item_put(stored, card, party))
    change = update.change
    pushes.raise_if_refused(update)
    cards = {member.player_id: card} if card and not is_repeat else {}
    if change.before.version == change.after.version:
        # 4. A newer party can be pushed to this player after step 1 and before step 3. That push
        #    lacks the row, and would outrank a reply made from the older party. So read it again.
        latest = PARTIES.read(ports, party.code).value or party
        if latest.version != party.version:
            update.change, cards = replace(change, before=latest, after=latest), {}
    # 5. Tell the player, the host and the screens.
    pushes.reply(
        update,
        socket,
        message.id,
        is_repeat=is_repeat and not batcher.is_pending,
        guesser_id=member.player_id,
        cards=cards,
    )


def _other_action(update: Update[Party], socket: str, message: VenueMessage) -> None:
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
                party = _applied(update.ports, party, socket, message, now_ms)
            if not is_free:
                # Once begun, a party's rounds can run up a bill by themselves.
                rounds = party.options.rounds if party.round and not update.advanced.round else 0
                goes_on = not rounds and not isinstance(message, Readmit)
                update.charge(sender, rounds or 1, rounds=rounds, goes_on=goes_on)
        except Refusal as refusal:
            update.refuse(refusal)
        else:
            update.commit(party)
    pushes.raise_if_refused(update)
    pushes.reply(update, socket, message.id, is_repeat=is_repeat, catches_up=is_sync)


def _applied(ports: Ports, party: Party, socket: str, message: VenueMessage, now_ms: int) -> Party:
    if isinstance(message, messages.Sync):
        return party
    if isinstance(message, messages.Leave):
        return attendance.leave(party, socket, now_ms)
    if not isinstance(message, MESSAGES):
        raise Refusal("invalid", f"action: a party has no {message.action}.")
    if not party.is_hosts(socket):
        raise Refusal("not_host", "Only the host can do that.")
    if isinstance(message, messages.Start) and party.phase == "lobby":
        restrictions.read(ports).require_unpaused()
    party = _by_host(ports, party, message, now_ms)
    return replace(party, host_receipts=connections.with_receipt(party.host_receipts, message.id))


def _by_host(ports: Ports, party: Party, message: VenueMessage, now_ms: int) -> Party:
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
    try:
        name = None if name is None else names.checked_name(name)
    except ValueError as error:
        raise Refusal("invalid", f"name: {error}.") from None
    names.require_unblocked(ports, name)
    return name
