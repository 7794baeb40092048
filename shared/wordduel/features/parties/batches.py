"""Making a crowd's changes to a party in batches.

One write to a party can land at a time, which on AWS is a few dozen a second. So in a crowd, a
player who comes, goes or finishes a board first stores that as a *pending* change. Whoever's is the
oldest makes them all, in one write, and the others then find theirs made.

Nobody depends on another's function: after a short wait, each makes the batch for themselves.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice

from wordduel.features.parties import admission, items
from wordduel.features.parties.items import SCORECARDS, OwnWords
from wordduel.features.parties.rules import attendance, play
from wordduel.features.parties.rules.party import Member, Party, Scorecard
from wordduel.game.connections import Connection, has_receipt
from wordduel.game.durations import HOUR_MS
from wordduel.game.refusal import Refusal
from wordduel.platform import restrictions
from wordduel.platform.ports import Ports
from wordduel.platform.repository import Repository, Stored
from wordduel.platform.store import Put
from wordduel.platform.venues.loop import Update
from wordduel.platform.writes import try_write
from wordduel.players.guests import GUESTS

_CROWDED_FOR_MS = 1_000  # after a batch
_PATIENCE_MS = 200  # with each who is ahead, and so should make the batch
_MOST_PATIENCE_MS = 1_000
_LIFE_MS = 3_000  # By then its client has sent the message again.
_LARGEST_BATCH = 50  # With a scorecard for each and every page, it fits in a transaction.


@dataclass(frozen=True, slots=True)
class Coming:
    player_id: str
    connection: Connection
    resume: bool = False

    def made(self, ports: Ports, party: Party, name: str, card: Scorecard, now_ms: int) -> Party:
        lexicon = ports.lexicons(party.options.language)
        return attendance.join(
            party, self.player_id, name, card, self.connection, now_ms, lexicon, resume=self.resume
        )

    def is_made(self, party: Party) -> bool:
        return self.connection in party.connections_of(self.player_id)


@dataclass(frozen=True, slots=True)
class SentGuess:
    socket: str
    message_id: str
    round_id: str
    word: str = field(repr=False)

    def made(
        self, ports: Ports, party: Party, member: Member, card: Scorecard, now_ms: int
    ) -> tuple[Party, Scorecard]:
        play.require_round(party, self.round_id)
        lexicon = restrictions.lexicons(ports)(party.options.language)
        party, card = play.guess(
            party, member, card, self.word, now_ms, lexicon, OwnWords(ports, party)
        )
        return party, card.with_receipt(self.message_id)


@dataclass(frozen=True, slots=True)
class Pending:
    """One of the three."""

    coming: Coming | None = None
    going: tuple[str, ...] = ()  # players' sockets that have closed
    last_row: SentGuess | None = None
    at_ms: int = 0


PENDING = Repository(Pending, "pending", lasting=False)


class Batcher:
    """It goes through all of an update's attempts at one change."""

    def __init__(self, update: Update[Party], own: Pending) -> None:
        self._update, self._ports = update, update.ports
        self._own = own
        self._put: Put | None = None  # that stored it
        self._since_ms = 0

    @property
    def is_pending(self) -> bool:
        return self._put is not None

    def commit(self, party: Party, *cards: Put) -> None:
        """Given the party with its own change. In a crowd it adds the others', or else lets this
        attempt pass, so that the next can find the change made."""
        update, ports = self._update, self._ports
        if update.now_ms >= party.batched_ms + _CROWDED_FOR_MS:
            # A lost race begins a crowd, with a batch of one: a longer one would lose again.
            batched_ms = max(update.now_ms, self._own.at_ms)
            is_crowd = update.has_lost_a_race or self.is_pending
            update.commit(replace(party, batched_ms=batched_ms) if is_crowd else party, *cards)
            return
        if self._own.at_ms <= party.batched_ms:  # It is new, or landed too late for its batch.
            self._store(party)
        found = PENDING.find_all(ports, items.sort_key(party), after=f"{party.batched_ms + 1:013}")
        batch = [pending for _, pending in islice(found, _LARGEST_BATCH)] or [self._own]
        ahead = sum(pending.at_ms < self._own.at_ms for pending in batch)
        if ports.clock.now_ms() < self._since_ms + min(ahead * _PATIENCE_MS, _MOST_PATIENCE_MS):
            return
        others = [pending for pending in batch if not self._is_own_players(pending)]
        party, rows = _with_changes(ports, party, others, update.now_ms, cards)
        # Its own has now been made, so the mark passes that too, even if it is beyond the batch.
        batched_ms = max(batch[-1].at_ms, self._own.at_ms)
        update.commit(replace(party, batched_ms=batched_ms), *cards, *rows)

    def refuse(self, refusal: Refusal) -> None:
        """Withdraw it, or a later batch could make what its player was told had been refused."""
        if self._put:
            stored = Stored(PENDING, self._put.key, version=self._put.item.version)
            # Expired by any function's clock. DynamoDB never deletes what expired years ago.
            try_write(self._ports, stored.put(Pending(), self._own.at_ms - HOUR_MS))
        self._update.refuse(refusal)

    def _is_own_players(self, pending: Pending) -> bool:
        """Their other tab's coming waits for the next batch, or it would displace this socket in
        the very write that answers it."""
        coming, row = self._own.coming, self._own.last_row
        player_id = coming.player_id if coming else row and self._update.before.owner_of(row.socket)
        return pending == self._own or bool(
            pending.coming and pending.coming.player_id == player_id
        )

    def _store(self, party: Party) -> None:
        ports, now_ms = self._ports, self._ports.clock.now_ms()
        self._since_ms = self._since_ms or now_ms
        self._own = replace(self._own, at_ms=max(now_ms, party.batched_ms + 1))
        sort = f"{self._own.at_ms:013}-{ports.rng.randbytes(6).hex()}"
        self._put = PENDING.empty(items.sort_key(party), sort).put(self._own, now_ms + _LIFE_MS)
        try_write(ports, self._put)


def _with_changes(
    ports: Ports, party: Party, batch: Sequence[Pending], now_ms: int, written: Sequence[Put]
) -> tuple[Party, list[Put]]:
    """One that the rules refuse is left out. Its own function then tells its player why."""
    rows = [pending.last_row for pending in batch if pending.last_row]
    party, cards = _with_rows(ports, party, rows, now_ms, written) if rows else (party, [])
    if comings := [own.coming for own in batch if own.coming and not own.coming.is_made(party)]:
        party = _with_comings(ports, party, comings, now_ms)
    for socket in (socket for pending in batch for socket in pending.going):
        party = attendance.disconnect(party, socket, now_ms)
    return party, cards


def _with_rows(
    ports: Ports, party: Party, rows: Sequence[SentGuess], now_ms: int, written: Sequence[Put]
) -> tuple[Party, list[Put]]:
    members = [(member, row) for row in rows if (member := party.viewers.get(row.socket))]
    keys = {m.player_id: SCORECARDS.key(m.player_id, items.sort_key(party)) for m, _ in members}
    unwritten = set(keys.values()) - {put.key for put in written}
    found = {own.key: (own, card) for own, card in SCORECARDS.find_many(ports, sorted(unwritten))}
    puts = []
    for member, row in members:
        # Taken out, since a transaction can write a scorecard only once.
        stored, card = found.pop(keys[member.player_id], (None, None))
        if stored and card and not has_receipt(card.receipts, row.message_id):
            with suppress(Refusal):
                party, card = row.made(ports, party, member, card, now_ms)
                puts.append(items.item_put(stored, card, party))
    return party, puts


def _with_comings(ports: Ports, party: Party, comings: Sequence[Coming], now_ms: int) -> Party:
    ids = [coming.player_id for coming in comings]
    guests = {own.player_id: own for _, own in GUESTS.find_many(ports, [*map(GUESTS.key, ids)])}
    cards = items.scorecards(ports, party, filter(party.may_have_had, ids))
    names = admission.names_of_admitted(ports, party, guests.values())
    for coming in (coming for coming in comings if coming.player_id in names):
        guest, card = guests[coming.player_id], cards.get(coming.player_id, Scorecard())
        if not guest.banned and guest.has_device(coming.connection.device or ""):
            with suppress(Refusal):
                party = coming.made(ports, party, names[coming.player_id], card, now_ms)
    return party
