"""What is particular to a party in the write loop."""

from collections.abc import Sequence
from dataclasses import replace

from wordduel.features.parties import items
from wordduel.features.parties.items import PARTIES
from wordduel.features.parties.rules import attendance, controls, timeline
from wordduel.features.parties.rules.party import Party
from wordduel.game.refusal import Refusal
from wordduel.platform import restrictions
from wordduel.platform.allowances import CHANGES
from wordduel.platform.store import Put
from wordduel.platform.venues.loop import Change, Update

PartyChange = Change[Party]


class PartyUpdate(Update[Party]):
    repository = PARTIES
    longest_pause_ms = 400  # A whole class can join, or solve, in the same second.
    _charged = False

    def charge(self, player_id: str, party: Party) -> None:
        """Spend the player's allowance, or raise. They pay only once."""
        if not self._charged:
            # Once begun, its rounds can run up a bill by themselves.
            is_begun = party.round > 0 and self._advanced.round == 0
            CHANGES.spend(self._ports, player_id, party.options.rounds if is_begun else 1)
        self._charged = True

    def _advance(self, venue: Party) -> Party:
        return timeline.advance(venue, self._now_ms)

    def _settle(self, venue: Party) -> Party:
        return timeline.settle(venue, self._now_ms)

    def _next_deadline(self, venue: Party) -> int | None:
        return timeline.next_deadline(venue)

    def _expires_ms(self, venue: Party) -> int:
        return venue.expires_ms

    def _is_lasting(self, venue: Party) -> bool:
        return venue.round == venue.revealed_rounds  # A reveal takes its round's rows to disk too.

    def _finish(self, after: Party, beside: Sequence[Put], refusal: Refusal | None) -> None:
        dealt = self._before.round
        if after.round > dealt:  # Its words were drawn at its opening, which can be weeks ago.
            language = after.options.language
            blocked = restrictions.read(self._ports).words_in(language)
            after = controls.without_words(
                after, blocked, dealt + 1, self._ports.lexicons(language)
            )
        if after.round and not dealt:
            beside = [*beside, items.party_begun(self._now_ms)]
        if not self._before.kept_until_ms:  # Any use gives one from release 1.1 the longer life.
            after = attendance.noting_adjournment(after, self._now_ms).kept_from(self._now_ms)
        elif after != self._before:
            after = after.kept_from(self._now_ms)
        if after.expires_ms > _items_last_until_ms(self._before):
            beside = [*beside, items.party_prolonged(after.code, self._now_ms)]
        super()._finish(after, beside, refusal)


def _items_last_until_ms(party: Party) -> int:
    """Its players' items, at the least."""
    if not party.kept_until_ms:
        return party.expires_ms
    return items.items_expire_ms(replace(party, changed_ms=party.opened_ms))
