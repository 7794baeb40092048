"""What is particular to a party in the write loop."""

from wordduel.rules.parties import timeline
from wordduel.rules.parties.party import Party
from wordduel.service.players.allowances import CHANGES
from wordduel.service.venues.storing import PARTIES
from wordduel.service.venues.updates import Change, Update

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
